# Raw goods.
item-flour = Flour
    .about = Sifted twice, for rats.
item-salt = Salt
    .about = The sea, with the wet part left out.
item-timber = Timber
    .about = Seasoned for three winters, and it floats.
item-pitch = Pitch
    .about = Keeps the sea out, and your fingers together.
item-rope = Rope
    .about = You will want it if you haven’t got it.
item-sailcloth = Sailcloth
    .about = Woven too tight for the wind to get through.
item-charcoal = Charcoal
    .about = Wood, on its second try.
item-honey = Honey
    .about = The bees have not been told.
item-glass-vial = Glass Vial
    .about = Blown in Espelho, in one breath.

# Gifts.
item-ribbon = Ribbon
    .about = Of no use at all, which is the point.
item-sweet-bun = Sweet Bun
    .about = It is for someone else. Keep telling yourself that.
item-plum-brandy = Plum Brandy
    .about = One glass for the cold, and one for the story.
item-pipe-weed = Pipe-Weed
    .about = Makes any silence look like wisdom.
item-picture-book = Picture Book
    .about = The wolf on page six has been coloured in blue.

# What takes a hook.
item-perch = Perch
    .about = Striped, spiny and easily fooled.
item-herring = Herring
    .about = It has never been alone before.
item-old-boot = Old Boot
    .about = A left one. They are always left ones.
item-glass-minnow = Glass Minnow
    .about = You can see what it had for breakfast.
item-lantern-eel = Lantern Eel
    .about = It reads in bed.
item-tide-bream = Tide Bream
    .about = Comes in with the flood, like a relative.
item-moon-carp = Moon Carp
    .about = It has been trying to swallow the reflection for years.
item-pearl-oyster = Pearl Oyster
    .about = One grain of sand, and a long grudge.
item-icefish = Icefish
    .about = It comes out of the water already preserved.
item-sand-skipper = Sand Skipper
    .about = Walks from one oasis to the next, complaining.
item-cloud-trout = Cloud Trout
    .about = Swam up a waterfall and did not notice the top.
item-thunder-angler = Thunder Angler
    .about = It was fishing for you.

# Meals.
item-field-bread = Field Bread
    .about = Good for ten leagues, or for one nail.
skill-use-field-bread = Field Bread
status-light-footed = Light-Footed
item-fish-stew = Fish Stew
    .about = Whatever bit, and salt.
skill-use-fish-stew = Fish Stew
status-warm-belly = Warm Belly
item-hunters-pie = Hunter’s Pie
    .about = The wolf had the same plan for you.
skill-use-hunters-pie = Hunter’s Pie
status-well-fed = Well Fed
item-smoked-eel = Smoked Eel
    .about = Still glows a little on the way down.
skill-use-smoked-eel = Smoked Eel
status-bright-eyed = Bright-Eyed
item-salt-baked-bream = Salt-Baked Bream
    .about = Served with a small hammer.
skill-use-salt-baked-bream = Salt-Baked Bream
status-well-salted = Well Salted
item-honeyed-trout = Honeyed Trout
    .about = So light that it is served under a lid.
skill-use-honeyed-trout = Honeyed Trout
status-head-in-the-clouds = Head in the Clouds
item-two-seas-feast = Feast of Two Seas
    .about = Ice on one side of the dish, sand on the other. It feeds the whole party.
skill-use-two-seas-feast = Feast of Two Seas
status-feasted = Feasted

# From the smith’s bench.
item-whetstone = Whetstone
    .about = Ten strokes a side, and no talking.
skill-use-whetstone = Whetstone
status-keen-edge = Keen Edge
item-armour-oil = Armour Oil
    .about = Blows slide off it. So do chairs.
skill-use-armour-oil = Armour Oil
status-oiled = Oiled
item-quenching-oil = Quenching Oil
    .about = The steel remembers the fire, and looks for gaps.
skill-use-quenching-oil = Quenching Oil
status-tempered = Tempered

# From the alchemist’s shelf.
item-smelling-salts = Smelling Salts
    .about = Whatever ailed you has left the room.
skill-use-smelling-salts = Smelling Salts
item-bottled-fog = Bottled Fog
    .about = Gathered at dawn, from a lake that was not looking.
skill-use-bottled-fog = Bottled Fog
status-fog-footed = Fog-Footed

# From the shipyard.
item-drift-net = Drift Net
    .about = Mostly holes, in a very particular order.
item-deep-line = Deep Line
    .about = Sixty fathoms, and a lure that winks.
item-skiff = Skiff
    .about = It knows one way, and that is the way to port.
item-sloop = Sloop
    .about = One mast, no timetable, and nobody to call captain but you.
