### The standing window, and the warning that guards are coming.

band-hostile = Hostile
band-cold = Cold
band-neutral = Neutral
band-friendly = Friendly
band-trusted = Trusted

wit-mind = Mind
    .about = Opens clever answers in a conversation. Quests raise it.
wit-luck = Luck
    .about = Opens bold answers in a conversation, and each point adds { $unseen }% to the chance that a theft goes unseen. Quests raise it.

record-clean = A clean record
    .about = The guards have nothing on you, and seem a little disappointed.
record-stained = A stained record
    .about = Merchants charge you { $surcharge }% more. At { $red }, guards attack on sight.
record-red = Outlaw
    .about = Guards attack on sight, and towns close their doors, until your karma is above { $red }.
standing-karma = Karma
    .reading = Karma { $karma }
standing-amends = How to work it off
    .hunting = for each kill that still gives experience
    .alms = for alms of { $gold } gold to { $name }, in { $place }
    .arrest = for letting a guard catch you, and a fine of { $gold } gold
standing-wanted = The guards are after you
    .red = Keep out of towns, or work off your karma
    .passing = Stay out of sight until the alarm dies down
standing-parole = The guards’ patience is short
    .about = Give alms, or get out of town

standing-towns = Towns
    .unknown = No one here has heard of you. Quests and help in an emergency will change that.
standing-points = { $points } points
    .short = { $points } · { $missing } more to reach { $band }
standing-prices = Usual prices
    .higher = Prices { $amount }% higher
    .lower = Prices { $amount }% lower
standing-refused = People refuse to serve you
standing-cellar = { $name }’s cellar
standing-quests =
    { $count ->
        [one] Another quest
       *[other] { $count } more quests
    }
standing-title = The title “{ $title }”

standing-people = People
    .about = Once a day each: a talk gives { $talk }, a gift that they like { $liked }, any other { $other }.
    .empty = You have met no one yet. Most of them do not bite.
standing-now = Now: { $place }
    .indoors = Now indoors: { $place }
standing-likes = Likes: { $item }
    .unknown =
        { $count ->
            [one] One liking still to discover
           *[other] { $count } likings still to discover
        }
standing-talk = You have not talked today
    .done = You have talked today
standing-gift = No gift yet today
    .done = You have given a gift today

standing-factions = Factions
    .about = Help given to a town counts with its faction too, up to { $cap } points a week.
standing-faction =
    .towards = { $points } / { $needed } for “{ $title }”
    .week = { $points } / { $cap } this week
    .capped = They have heard enough of you for one week.

standing-titles = Titles
    .about = A title is worn under your name. It gives no power, only airs.
    .locked = Yet to earn
standing-untitled = No title
    .about = Modesty becomes you

standing-marks = Why
    .empty = You have done nothing that anyone remembers.
standing-day =
    { $ago ->
        [0] Today
        [1] Yesterday
       *[other] { $ago } days ago
    }
standing-someone = someone
reason-talk = You stopped to talk with { $name }.
reason-gift = You gave { $name } a gift: { $subject }.
reason-quest = You finished “{ $subject }”.
reason-incident = You came when there was trouble: { $subject }.
reason-lie = { $name } caught you in a lie.
reason-theft = You were caught stealing from { $name }.
reason-assault = You attacked { $name }.
reason-murder = You killed { $name }.
reason-witness = { $name } saw what you did.
reason-hunting = You made the roads a little safer.
reason-alms = You gave alms.
reason-arrest = The guards caught you, and you paid for it.
