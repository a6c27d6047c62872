skill-guards-blow = Long Arm of the Law

refusal-shunned = No one deals with an outlaw. Hunt, give alms at Lumen’s temple, or take your arrest.
refusal-unwelcome = They will not serve you. Talk, gifts and help for the town will bring them round.
refusal-no-such-choice = That is not among your choices any more.
refusal-not-witty = That needs more Mind or Luck. Both grow through quests.
refusal-once-a-day = Once a day is enough. Try tomorrow.
refusal-wants-no-gift = A gift would be wasted there.
refusal-under-protection = Your arm will not rise: not in town, and not against them.
refusal-nothing-to-atone = You have nothing to atone for.
refusal-main-quest = That quest cannot be given up.
refusal-not-earned = You have not earned that title.
refusal-nothing-to-teach = They have nothing more to teach you.
refusal-no-water = There is no deep water within a cast of here.
refusal-nothing-bites = Nothing here will bite for you just now.
refusal-no-shore = A boat needs the sea. Stand at the shore.
refusal-no-boat = You have no boat that can make that crossing.
refusal-no-partner = There is no one there to trade with.
refusal-busy = One of you is busy just now.
refusal-trade-changed = The offer has changed. Look again before you accept.
refusal-partner-has-no-room = Their bag has no room for that. Nothing changed hands.
refusal-bound = { $item_key } is bound to you, and cannot be traded.
refusal-untrained = That needs a higher rank in { $course_key }.
refusal-mastery-too-low = That needs weapon proficiency { $rank }.
refusal-affinity-too-low = That needs an affinity of { $affinity } with the trainer. Quests, gifts and talk raise it.
refusal-shut = The shop is shut. It opens { $period ->
        [small_hours] in the small hours
        [dawn] at dawn
        [dusk] at dusk
        [night] at night
       *[day] in the day
    }.
news-arrested = You are under arrest, and fined { $gold } gold.
news-quelled = Over, thanks to you: { $incident_key }.
news-traded = The trade is done.
news-trade-off = The trade is off. Nothing changed hands.

talk-accept = I will do it.
talk-decline = Not just now.
talk-farewell = Goodbye.
talk-accepted-1 = Good. I knew that I liked the look of you.
talk-accepted-2 = Thank you. Come back in one piece, if it is no trouble.
talk-accepted-3 = That is a weight off me, and on to you.
talk-accepted-4 = Off you go, then. Mind the road.
talk-gift-liked = For me? Oh, you have been paying attention!
talk-gift-other = Well. It is the thought that counts.
talk-taught = There. Now do it a hundred times, and it is yours.
talk-alms = It will buy bread for someone. Walk a little lighter.
talk-lie-found = I asked around about what you told me. Not a word of it was true.
talk-thief = Thief! Guards! Guards!
talk-shunned = I have nothing to say to you. Go, before I shout.
talk-halt = Halt! You have a debt to settle!
talk-afraid = That is the one! Keep your distance!
