### The windows.

window-character = Character
window-skills = Skills
window-bag = Bag
window-quests = Quests
window-bestiary = Field guide
window-standing = Standing
window-trade = Trade
window-party = Party
window-map = Map
window-settings = Settings
window-sandbox = Sandbox
window-close = Close
window-cancel = Cancel

character-empty = empty
character-unequip-hint = Click to take it off
character-plain-hit = Plain hit
    .about = The damage that you deal to an ordinary creature of your level. Each skill multiplies it.
character-proficiency = Proficiency
    .about = Rises with every { $uses } skills that you use in combat, up to your level. Each rank adds { $attack } attack.
character-attributes = Attributes
character-points =
    { $points ->
        [one] { $points } point to spend
       *[other] { $points } points to spend
    }
character-spend = Add a point to { $attribute }
    .about = Spends one point. Hold Shift to spend them all.
character-reserve = Reserve hero
character-reserve-locked = From level { $level }, a second hero waits to swap in.

skills-basic = Basic attack
skills-passive = Passive
skills-entry = On swapping in
skills-locked = Unlocks at level { $level }
skills-jobs = Second job
skills-reactions = Reactions

jobs-ahead = At level { $level } you choose one of these. It adds to your class, and takes nothing away.
jobs-choose = You have earned a second job. You can change your mind later, in any town.
jobs-change = You can change your job in any town, free of charge.
jobs-take = Choose
jobs-become = Choose { $job }
jobs-taken = Your job
reactions-about = Some weapons and skills leave an aura on what they hit. Land another on top, by yourself, with your reserve or with a friend, and both are used up in a reaction.

bag-sort = Sort
bag-loot-all = Loot all
bag-auto-loot = Auto-loot
bag-choose = Choose an item
bag-slots = Bag: { $used } / { $slots }
bag-empty = Your bag is empty.
bag-equip = Equip
    .hint = Double-click to equip
bag-drink = Drink
    .hint = Double-click to drink
bag-discard = Discard
bag-discard-question = Lose { $item } for good?

shop-buy = Buy
shop-buy-count =
    { $count ->
        [1] Buy
       *[other] Buy { $count }
    }
shop-sell = Sell
shop-sell-all = Sell all
shop-owned = You have { $count }

party-about = Up to { $size } players. A member within { $reach } m of a kill gets { $share }% of its experience without striking a blow.
party-guest = A player’s name
party-invite = Invite
party-invite-target = Invite to party
party-invitation = Invitation
party-invites-you = { $name } invites you to a party.
party-accept = Join
party-decline = Decline
party-leave = Leave the party
party-promote = Make leader
party-dismiss = Dismiss
party-leader = Leader
party-offline = Offline
party-far = Far
party-fallen = Fallen
party-out-of-sight = { $name } is out of sight.

sandbox-about = Try any part of the game at once. Nothing here is kept.
sandbox-level = Level
    .action = Set level
sandbox-class = Class
    .action = Become
sandbox-job = Second job
    .action = Become
sandbox-gear = Gear
    .about = A full set, of your level
    .action = Gear up
sandbox-give = Item
    .action = Give
sandbox-count = Count
sandbox-goto = Destination
    .action = Go
sandbox-spawn = Creature
    .action = Spawn
sandbox-people = People
sandbox-hero = Hero
sandbox-world = World
sandbox-auto = As the calendar has it
sandbox-time = Time of day
    .action = Skip to
sandbox-weather = Weather
    .action = Set
sandbox-moon = Moon
    .action = Set
sandbox-tide = Tide
    .action = Set
sandbox-season = Season
    .action = Set
sandbox-day = Minutes in a day
    .action = Set
sandbox-speed = Times as fast
    .action = Set
sandbox-quest = Quest
    .action = Start
sandbox-incident = Incident
    .action = Start
sandbox-affinity = Person
    .action = Set
sandbox-reputation = Town
    .action = Set
sandbox-karma = Karma
    .action = Set
sandbox-wits = Mind and Luck
    .action = Set
sandbox-points = Points
