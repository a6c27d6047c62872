stronghold-title = Stronghold
    .about = Stronghold: rule a kingdom of adventurers who take no orders, only gold.
action-stronghold = Enter or leave the Stronghold
action-pause = Stronghold: pause or resume
action-pace-1 = Stronghold: pace 1×
action-pace-2 = Stronghold: pace 2×
action-pace-4 = Stronghold: pace 4×
action-seat = Stronghold: go to the Castle
hold-aim-attack = Choose a monster or a lair.
hold-aim =
    { $device ->
        [touch] Tap where the { $what } should go.
        [keys] Pan the map: the { $what } goes at its middle.
       *[mouse] Click where the { $what } should go.
    }
hold-build-here = Build here
hold-offer-here = Offer { $gold } gold

hold-gauge-treasury = Treasury
    .about = The kingdom's gold, for buildings and bounties. It is apart from your hero's.
hold-gauge-income = Taxes in { $seconds }s
    .about = What the last collection brought. Every till is taxed each { $every } seconds.
hold-gauge-tax = Tax rate
    .about = Your share of every till, and of all that adventurers find.
hold-gauge-adventurers = Adventurers
    .about = Guilds recruit them. The more there are, the stronger every event is.
hold-gauge-lairs = Lairs left
    .about = Raze them all to win. Those that no one has found are counted too.
hold-gauge-monsters = Monsters
    .about = Monsters gain levels with time, and their raids grow. Remote lairs are stronger still.
hold-gauge-tithe = Tithe today
    .about = A share of your buildings' taxes goes to your hero's wallet, up to a cap that renews at midnight UTC.
hold-pace = Pace
    .times = Run at { $pace }×
hold-pause = Pause
hold-paused = Paused

hold-page-build = Build
hold-page-adventurers = Adventurers
hold-page-bounties = Bounties
hold-page-buildings = Buildings
hold-page-chronicle = Chronicle
hold-selected = Selected
hold-found = In the wilds
    .none = Nothing has been found yet.
hold-side-guard = Guard
    .about = Keeps to its post, fights whatever comes near, and takes no bounties.
hold-side-monster = Monster
    .about = A bounty draws adventurers to it.
hold-side-traitor = Traitor
    .about = Once one of yours, and now fighting for the monsters.
hold-side-adventurer = Adventurer
    .about = No longer in your service.

hold-quarter-guilds = Guilds
hold-quarter-homes = Homes
hold-quarter-defence = Defence
hold-quarter-trade = Trade
hold-offer = { $name }, { $gold } gold
    .short = { $name }, { $gold } gold: more than the treasury holds
hold-takes = in { $seconds }s
hold-rank =
    { $rank ->
        [0] Being built
       *[other] Rank { $rank } of { $ranks }
    }
    .short = Rank { $rank }
hold-lair = Lair of level { $level }
hold-under-attack = Under attack
hold-damaged = Damaged
hold-works =
    { $work ->
        [repair] Repairing
        [upgrade] Upgrading
       *[founding] Building
    } { $percent }%
    .label = Works
hold-upgrade = Upgrade ({ $seconds }s)
hold-next-rank = Now → at rank { $rank }
hold-repair = Repair
hold-demolish = Demolish
    .question = Pull it down? This cannot be undone.
hold-fact-residents = Residents
hold-fact-till = Gold in its till
hold-fact-beds = Room for adventurers
hold-fact-recruits = A recruit every
hold-fact-guards = Guards
hold-fact-relief = A new guard every
hold-fact-fee = Offering a second
hold-fact-taxes = Taxes every { $every }s
hold-fact-level = Fights at level
hold-fact-reach = Range
hold-fact-heals = Healing a second
hold-fact-sends = Sends
hold-fact-raids = A raid every
hold-fact-keepers = Keepers
hold-fact-hoard = Gold in its hoard
hold-fact-search = A search takes
hold-fact-gold = Gold
hold-fact-experience = Experience
hold-sells-potion = Potions a customer
hold-sells-gear = Gear up to rank
hold-sells-skill = Skills up to rank
hold-sells-charm = Charms up to rank
hold-sells-relic = Relics up to rank

hold-guide = Your steward
    .step = Steward · { $step } of { $steps }
    .skip = Skip the guide
    .begin = Take the throne
    .end = Rule on
    .again = Show the guide again
hold-step-welcome = Your kingdom awaits
    .about = { $lairs } lairs hide in the fog. Raze them all to win, and keep your Castle standing. Your adventurers take no orders: you build, you offer gold, and they decide.
hold-step-guild = Build a guild
    .about = Guilds recruit adventurers. Choose one, and place it on open ground near the Castle. Warriors make a safe start.
hold-step-resume = Let time run
    .about = Press 1×, and the masons set to work. You can pause whenever you like, and still build.
hold-step-house = Build a house
    .about = Houses pay taxes every { $every } seconds. Each costs more than the last.
hold-step-defence = Guard your people
    .about = Raids are coming. Build an arrow tower or a guard post: unlike adventurers, they never wander off.
hold-step-adventurer = Meet an adventurer
    .about =
        { $recruits ->
            [0] Your first recruit comes soon after the guild is finished.
           *[other] Select one, on the map or in the list, to see what they are doing, and why.
        }
hold-step-bounty = Offer a bounty
    .about = Open the bounties, choose Explore, and plant the flag in the fog. The further it is, the more gold it takes to tempt anyone.
hold-step-pace = Quicken the pace
    .about = Press 2× or 4× while all is quiet, and pause when trouble comes.
hold-step-farewell = The realm is yours
    .about = When a lair is found, put a bounty on it. Shops and a forge make adventurers stronger, and bring their gold back as tax. Do not linger: the monsters grow too.
hold-counsel-ended = This reign has ended. Begin another.
hold-counsel-besieged = The Castle is under attack!
hold-counsel-guild = Build a guild, to recruit adventurers.
hold-counsel-repair = The Castle needs repair.
hold-counsel-defence = Build a tower or a guard post.
hold-counsel-explore = Find a lair: offer a bounty to explore.
hold-counsel-attack = { $building }: put a bounty on it when your adventurers are ready.
hold-counsel-raze =
    { $lairs ->
        [one] Raze the last lair.
       *[other] Raze the { $lairs } lairs that remain.
    }

hold-maps = Kingdoms
    .about = Winning one opens the next. Losing costs your hero nothing.
    .question = Give up this reign, and begin anew in { $kingdom }?
    .give-up = Give up and begin
hold-map-begin =
    { $again ->
        [true] Begin again
       *[false] Begin
    }
hold-map-level = Monsters from level { $level }
hold-map-won = Won
hold-map-shut = Win { $kingdom } first
hold-won = Victory
    .about = The last lair is rubble, and { $kingdom } is at peace.
hold-lost = The Castle has fallen
    .about = { $kingdom } is lost. Towers, guards and bounties on the lairs may hold it next time.
hold-tally-time = Time reigned
hold-tally-razed = Lairs razed
hold-tally-slain = Monsters slain
hold-tally-recruited = Recruited
hold-tally-fallen = Fallen
hold-tally-taxes = Gold in taxes

sandbox-event = Event
    .action = Start
sandbox-treasury = Gold in the treasury
    .action = Set
sandbox-adventurers = More adventurers
    .action = Recruit
sandbox-build = Building
    .action = Build
sandbox-reveal = The whole map
    .action = Reveal
sandbox-rank = Adventurers' level
    .action = Set
sandbox-end = Ending
    .action = End
