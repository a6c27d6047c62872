news-dormant =
    Some of what is yours is not in the game just now: { $name }{ $more ->
        [0] {""}
       *[other] {" "}and { $more } more
    }. It lies dormant, and is kept until it comes back.
news-dormant-reign =
    Part of your realm is not in the game just now: { $name }{ $more ->
        [0] {""}
       *[other] {" "}and { $more } more
    }. It lies dormant, and is kept until it comes back.
news-dormant-back =
    What lay dormant is yours again: { $name }{ $more ->
        [0] {""}
       *[other] {" "}and { $more } more
    }.
edition-noted = Got it
edition-faults =
    { $count ->
        [one] The pack has a fault
       *[other] The pack has { $count } faults
    }
    .about = The last good pack is still running. Mend the files and save.
    .more = And { $count } more, in the server's terminal.
