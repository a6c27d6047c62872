### What the Stronghold says of its events, and of its lesser news.

herald-events = Events
herald-go = Go there
herald-names = Falls on { $names }
herald-others = { $count } others

chronicle-past = Events
chronicle-news = News
chronicle-almanac = Almanac
chronicle-empty = Nothing has happened yet. Fate leaves a reign alone until { $grace }.
chronicle-no-news = There is no news since you arrived.
chronicle-lasts = Lasts { $seconds } s
chronicle-at-once = Instant
chronicle-intensity = Intensity ×{ NUMBER($intensity, maximumFractionDigits: 2) }
chronicle-rules = Every { $beat } s there is a { $chance }% chance of an event, and at least { $gap } s pass between two. One with no one to fall on is left out of the draw. Each adventurer adds { $each } to the intensity, which multiplies counts and sums. The figures below are for today’s: ×{ NUMBER($intensity, maximumFractionDigits: 2) }.
chronicle-kind-threat = Threat
    .many = Threats
chronicle-kind-boon = Boon
    .many = Boons
chronicle-kind-instant = Instant
    .many = Instants
chronicle-kind-structure = Structure
    .many = Structures

rate-tax = Taxes
rate-costs = Cost of building, upgrading and repairing
rate-prices = Prices for adventurers
rate-healing = Adventurers’ healing
rate-experience = Experience
rate-recruiting = Speed of recruiting
rate-work = Speed of building and repairing
rate-drops = Chance that a monster leaves a chest
rate-sight = Range of sight
rate-courage = Adventurers’ courage
rate-recoil = Damage that adventurers deal themselves
rate-sharing = Shared experience
rate-fog = Fog

circle-adventurers = adventurers
circle-guards = guards
circle-buildings = buildings
circle-monsters = monsters

act-times = { $name } ×{ $times }
act-setting =
    { $rate ->
        [tax] The tax rate goes to { $percent }%
        [recoil] Adventurers take { $percent }% of the damage that they deal, short of death
        [sharing] Every adventurer gains { $percent }% of each other’s experience
        [fog]
            { $percent ->
                [0] Explored land stays clear
               *[other] The fog covers all that no one sees
            }
       *[other] { $name }: { $percent }%
    }
act-class = every { $class }
act-again = { $line }, and again every { $seconds } s
act-every = Every { $seconds } s: { $line }
act-perhaps = 1 in { $odds }: { $line }
act-monsters =
    { $count ->
        [one] 1 monster
       *[other] { $count } monsters
    }
act-spawn =
    { $from ->
        [seat] { $who } beside the Castle
       *[edge] { $who } from the edge of the map
    }
act-stronger =
    { $levels ->
        [one] 1 level
       *[other] { $levels } levels
    } above other monsters
act-steals = Each blow on a building steals { $steals } gold
act-infiltrate = { $who } in disguise, each stealing { $steals } gold a second in town
act-raise = On the map: { $copies } × { $building }
act-lair = Raids every { $every } s ({ $creatures }), and half as often once its time is up
act-hoard = Stays until it is razed, and hides { $hoard } gold
act-ruins = A search takes { $search } s, and gives { $gold } gold and { $experience } XP
act-sells =
    { $effects ->
        [none] On sale: { $wares }
       *[other] On sale: { $wares }. Each purchase gives { $effects }
    }
act-batter = { $damage } damage to every building, though none falls
act-desert =
    { $count ->
        [one] 1 adventurer leaves
       *[other] Up to { $count } adventurers leave
    }, but never the last
act-join =
    { $count ->
        [one] 1 adventurer joins
       *[other] { $count } adventurers join
    }{ $levels ->
        [0] {""}
        [one] , 1 level above the average
       *[other] , { $levels } levels above the average
    }
act-endow = { $name } +{ $ranks } for every adventurer
    .less = { $name } −{ $ranks } for every adventurer
    .all = { $name } back to 0 for every adventurer
act-exalt =
    One { $on ->
        [adventurers] adventurer
        [guards] guard
        [buildings] building
       *[monsters] monster
    }, for life: level +{ $levels }, { $effects }
act-chests =
    { $count ->
        [one] 1 new chest
       *[other] { $count } new chests
    }
act-enrich =
    { $on ->
        [buildings] { $gold } gold in every building’s till, to be taxed
       *[other] { $gold } gold in every adventurer’s purse
    }
act-treasury = The treasury gains { $gold } gold
    .less = The treasury loses up to { $gold } gold

deed-mend = Every building is restored to 100% health
deed-heal = Every adventurer is restored to 100% health
deed-betray = 1 adventurer joins the monsters
deed-duplicate = 1 adventurer is doubled, all but their purse
deed-reveal = The fog lifts from every chest
deed-scatter = Every adventurer is sent to a random place
deed-shuffle_gifts = Each adventurer’s gifts are spread anew, and keep their total
deed-shuffle_levels = The adventurers’ levels are dealt out again, and keep their total

bond-exchange = Each pair trades places and temperaments
bond-tutelage = The lesser of each pair rises halfway to the other’s level
bond-fellowship = Each of a pair gets the better gear of the two, and half of their gold

bulletin-several = { $subject } and { $others } more
bulletin-besieged = The { $subject } is under attack!
bulletin-attacked = Under attack: { $who }
bulletin-lost = In rubble: { $who }
bulletin-razed = Lair razed: { $who }
bulletin-found = Lair found: { $who }
bulletin-unmasked = Unmasked as a spy: { $who }
bulletin-fell = { $who } fell
bulletin-stolen = { $gold } gold stolen from the treasury
bulletin-seasoned = Now a veteran: { $who }
bulletin-released = { $who } left for the Arena
bulletin-claimed =
    { $count ->
        [one] A bounty of { $gold } gold was claimed
       *[other] { $count } bounties claimed, for { $gold } gold
    }
bulletin-built = Built: { $who }
bulletin-upgraded = Upgraded: { $who }
bulletin-ended = Over: { $who }
bulletin-repaired = Repaired: { $who }
bulletin-recruited = { $who } joined the kingdom
bulletin-took =
    { $count ->
        [one] { $subject } took a bounty
       *[other] Bounties taken, lately by { $subject }
    }
bulletin-looted = Adventurers found { $gold } gold
