### The Stronghold's adventurers, bounties and map.

adventurer-list = Adventurers
adventurer-none = No one has come yet. Build a guild, and it will recruit adventurers.
adventurer-count =
    { $count ->
        [one] 1 adventurer
       *[other] { $count } adventurers
    }
adventurer-order = Order of the list
adventurer-order-level = By level
adventurer-order-name = By name
adventurer-order-class = By class
adventurer-order-temperament = By temperament
adventurer-order-activity = By activity
adventurer-order-health = By health
adventurer-calling = Level { $level } { $class }
adventurer-veteran = Veteran
adventurer-health = { $percent }% health
adventurer-follow = Follow with the camera
adventurer-top-level = Highest level
adventurer-weighings = What they chose, and what they passed over
adventurer-chosen = Chosen
adventurer-worth = Worth { $percent }% of the best
adventurer-flees = Usually flees below { $percent }% health.
adventurer-purse = Purse
adventurer-kills = Kills
adventurer-gifts = Inborn gifts
adventurer-ranks = Kit and training
adventurer-suspect = An honest adventurer would say why. A bounty unmasks a spy.
adventurer-release = Send to the Arena
    .terms = Would serve you in the Arena, for a wage, as a mercenary of level { $level }.
    .capped = Would serve you in the Arena, for a wage, as a mercenary of level { $level }, since none can be above your hero.
    .green = From level { $level }, can leave to serve you in the Arena.
    .guest = A guest, who leaves when the event ends and cannot go to the Arena.
    .early = Your hero must reach level { $level } to hold a contract in the Arena.
    .full = The Arena has no room for another contract. End one there first.
    .sure = { $name } will leave the kingdom for good.
    .confirm = Send

commodity-potion = Potions
    .wanted = a potion
commodity-gear = Gear
    .wanted = better gear
commodity-skill = Training
    .wanted = training
commodity-charm = Charms
    .wanted = a charm
commodity-relic = Relics
    .wanted = a relic

## An adventurer's sentence is a deed and then a motive. $about is the kind of the subject, or "nothing".

activity-idling = Idling
    .option = Idle
    .deed = I’m taking my ease.
activity-exploring = Exploring
    .option = Explore
    .deed =
        { $about ->
            [building] I’m going to take a closer look at that { $subject }.
           *[other] I’m off into the fog.
        }
activity-hunting = Hunting
    .option = Hunt
    .deed =
        { $about ->
            [nothing] I’m on the hunt.
            [hero] I’m going after { $subject }.
           *[other] I’m going after that { $subject }.
        }
activity-defending = Defending
    .option = Defend
    .deed =
        { $about ->
            [nothing] I’m running to the kingdom’s defence.
            [building] I’m running to save the { $subject }.
            [hero] I’m driving { $subject } out of town.
           *[other] I’m driving that { $subject } out of town.
        }
activity-raiding = Raiding
    .option = Raid
    .deed =
        { $about ->
            [building] I’m going to raze the { $subject }.
           *[other] I’m going to raze a lair.
        }
activity-questing = On a bounty
    .option = Bounty
    .deed =
        { $task ->
            [explore] I’m scouting the land for your { $gold } gold.
            [defend] I’m standing watch for your { $gold } gold.
           *[other]
                { $about ->
                    [nothing] I’m after your bounty of { $gold } gold.
                    [hero] I’m after the { $gold } gold on the head of { $subject }.
                   *[other] I’m after the { $gold } gold that you put on that { $subject }.
                }
        }
activity-looting = Looting
    .option = Open a chest
    .deed =
        { $gold ->
            [0] I’m going to open that chest.
           *[other] I’m going for a chest with { $gold } gold in it.
        }
activity-delving = In the ruins
    .option = Search
    .deed = I’m going to search the ruins.
activity-shopping = Shopping
    .option = Buy
    .deed =
        { $about ->
            [building] I’m off to the { $subject } to spend { $gold } gold on { $ware }.
           *[other] I’m off to spend { $gold } gold on { $ware }.
        }
activity-fleeing = Fleeing
    .option = Flee
    .deed =
        { $about ->
            [nothing] I’m getting out of here!
            [building] I’m running for the { $subject }!
            [hero] I’m running from { $subject }!
           *[other] I’m running from that { $subject }!
        }
activity-healing = Healing
    .option = Heal
    .deed =
        { $about ->
            [building] I’m getting patched up at the { $subject }.
           *[other] I’m seeing to my wounds.
        }

motive-nothing_better =
    { $voice ->
        [0] There’s nothing better to do round here.
        [1] Wake me when there’s a bounty.
       *[2] No one has made me a better offer.
    }
    .against = Better things to do
motive-curiosity =
    { $voice ->
        [0] I have to know what’s there.
        [1] Someone has to be the first to look.
       *[2] I won’t sleep until I’ve seen it.
    }
    .against = Intriguing, but it can wait
motive-easy_prey =
    { $voice ->
        [0] It’s no match for me.
        [1] Easy work, and I can use the practice.
       *[2] I’ll be back before supper.
    }
    .against = Easy, but not worth the walk
motive-glory =
    { $voice ->
        [0] They’ll sing about this one.
        [1] It’s time I had a fight worth telling of.
       *[2] Make sure that the bards spell my name right.
    }
    .against = Glory can wait
motive-duty =
    { $voice ->
        [0] This is my home too.
        [1] If I don’t, who will?
       *[2] I swore an oath, and I meant it.
    }
    .against = Someone else will see to it
motive-gold =
    { $voice ->
        [0] Gold is gold.
        [1] My purse won’t fill itself.
       *[2] For that much, I ask no questions.
    }
    .against = Not enough gold in it
motive-ambition =
    { $voice ->
        [0] I mean to be the best in the kingdom.
        [1] Gold in a purse never won a fight.
       *[2] The next monster is in for a surprise.
    }
    .against = It can wait
motive-wounds =
    { $voice ->
        [0] I’m no use to anyone dead.
        [1] Most of this blood is mine.
       *[2] One more blow would finish me.
    }
    .against = The wounds can wait
motive-outmatched =
    { $voice ->
        [0] I know a lost fight when I see one.
        [1] No one pays me enough for those odds.
       *[2] I’ll be back, with friends.
    }
    .against = Outmatched
motive-too_far = It’s a long way, but nothing nearer is worth it.
    .against = Too far
motive-too_dangerous = It may be the end of me, but I see no better way.
    .against = Too dangerous
motive-secret =
    { $voice ->
        [0] My reasons are my own.
        [1] Why do you ask? Where did you say the treasury was?
       *[2] Just an ordinary adventurer, adventuring.
    }
    .against = Will not say

bounty-attack = Attack
    .title = Attack bounty
    .aim = Press a monster or a lair on the map, or choose one here.
    .terms = Shared by the adventurers who are near when it falls. If none is, the gold comes back.
bounty-explore = Explore
    .title = Exploration bounty
    .aim = Press a spot on the map, or choose one here.
    .terms = Paid to whoever reaches the flag first.
bounty-defend = Defend
    .title = Defence bounty
    .aim = Press a spot on the map, or choose one here.
    .terms = Paid out over { $watch } s of watch, to the adventurers within { $radius } m.
bounty-gold = Gold to offer
bounty-target = Where to put it
bounty-offer = Offer
    .gold = Offer { $gold } gold
bounty-no-foes = No lair or monster is in sight. Have the land explored first.
bounty-in-view = The middle of the view
bounty-unseen = A foe out of sight
bounty-bearing =
    { $metres } m { $point ->
       *[0] north
        [1] north-east
        [2] east
        [3] south-east
        [4] south
        [5] south-west
        [6] west
        [7] north-west
    }
    .home = The kingdom’s heart
bounty-standing = Standing · { $count }/{ $most }
    .none = Adventurers take no orders, but they do take gold. Choose a sum, and then a flag.
bounty-takers =
    { $count ->
        [0] No one finds it worth it yet
        [1] Taken by { $first }
        [2] Taken by { $first } and { $second }
       *[other] Taken by { $first } and { $others } others
    }
    .paused = No takers, while time stands still
    .list = Who has taken it
bounty-spurned = No one finds it worth it yet. They weigh the gold against the way there and the danger.
    .paused = No one has taken it. Adventurers weigh it only while time runs.
bounty-watch = Watch served
    .served = { $seconds } of { $watch } s served
bounty-quick = Offer a bounty
    .of = Offer a bounty of { $gold } gold
bounty-raise = Raise the bounty by
    .by = Raise the bounty by { $gold } gold
bounty-withdraw = Withdraw
    .terms =
        { $forfeit ->
            [0] Withdrawing it returns all { $refund } gold.
           *[other] It has been taken: withdrawing it returns { $refund } gold, and forfeits { $forfeit }.
        }
    .sure = Withdraw it all the same?

minimap-kingdom = Map of the kingdom. The arrow keys look round it, and Enter looks at its middle.
