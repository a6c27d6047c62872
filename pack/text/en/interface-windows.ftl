### The windows.

window-character = Character
window-skills = Skills
window-bag = Bag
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

bag-sort = Sort
bag-loot-all = Loot all
bag-auto-loot = Auto-loot
bag-choose = Choose an item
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

sandbox-about = Try any part of the game at once. Nothing here is kept.
sandbox-level = Level
    .action = Set level
sandbox-class = Class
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
