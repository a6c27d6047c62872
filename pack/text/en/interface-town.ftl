### The forge and the ferry.

forge-gear = Gear
forge-synthesis = Synthesis
    .about = Coarse metal, folded until it is finer. The best steels come no other way.
forge-keys = Craft keys
    .about = A key buys a smith’s best work on one piece of its colour. Lesser keys merge into the next.
forge-tier = Tier
forge-weapons = Weapons
forge-accessories = Accessories
forge-preview = Preview
forge-against = Average, against your { $item } of level { $level }
forge-against-nothing = Nothing is worn in its place.
forge-without-key = Without a key
forge-with-key = With a craft key
    .held = With a key ({ $count })
forge-rolls = Workmanship { $lowest }–{ $highest }%
forge-takes = What it takes
forge-fee = Gold
forge-strike = Forge
forge-product = What to make
forge-count = How many
forge-fewer = One fewer
forge-more = One more
forge-most = Most
forge-make = Make { $count }
forge-done = Fresh from the anvil
forge-continue = Continue
forge-verdict-masterwork = A masterwork. The smith is sorry to see it go.
forge-verdict-fine = Fine work. It rings like a bell.
forge-verdict-sound = Sound, honest work.
forge-verdict-rough = A little rough. The smith blames the coal.

ferry-sail = Set sail
ferry-sail-anyway = Sail anyway
ferry-unvisited = Unexplored
ferry-too-high =
    { $levels ->
        [one] You are a level short. Only the port is safe.
       *[other] You are { $levels } levels short. Only the port is safe.
    }
