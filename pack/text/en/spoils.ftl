# What creatures leave, and what grows wild.

## Vale de Lumen

item-lucky-clover = Lucky Clover
    .about = It brought luck to everyone but the clover.
item-rabbit-meat = Rabbit Meat
    .about = It zigged when it should have zagged.
item-black-feather = Black Feather
    .about = It casts a shadow at noon, and two at midnight.
item-seed = Seed
    .about = Sown once, stolen twice.
item-chest-key = Chest Key
    .about = Opens the chest at the bandits’ camp. The captain trusted nobody else with it.
item-life-straw = Life Straw
    .about = The last straw, and it is still moving.
item-moth-dust = Moth Dust
    .about = One sniff, and every lamp looks like a good idea.
item-toad-slime = Toad Slime
    .about = It leaves your hand in its own time.
item-toad-leg = Toad Leg
    .about = Unwashed. It lived by the lake, and did not care to.
item-bone-dust = Bone Dust
    .about = Keep the lid on, or it pulls itself together.
item-jarred-firefly = Firefly in a Jar
    .about = A summer night, with holes in the lid.
item-jar = Jar
    .about = For whatever glows, stings or oozes. Each catch takes one.

## Bosque Alto

item-squirrel-tail = Squirrel Tail
    .about = Rudder, blanket and most of the squirrel.
item-nut = Nut
    .about = Somebody will be looking for this all winter.
item-silk = Silk
    .about = Spun overhead, and delivered to the back of your neck.
item-silk-gland = Silk Gland
    .about = It remembers every pattern that it ever spun.
item-thick-silk = Thick Silk
    .about = The bridge-keepers mend their ropes with it, and tell no one.
item-blue-feather = Blue Feather
    .about = Drop it and wait. Go on waiting.
item-egg = Egg
    .about = Its mother has told the whole neighbourhood.
item-bear-meat = Bear Meat
    .about = Feeds six, and takes six to chew.
item-thick-leather = Thick Leather
    .about = It stands up by itself, out of habit.
item-dew-moss = Dew Moss
    .about = It is always five in the morning underneath.
item-doe-milk = Doe’s Milk
    .about = Given freely, to those with warm hands.
item-trunk-mushroom = Trunk Mushroom
    .about = It has stopped walking. Count them again tomorrow.
item-spores = Spores
    .about = They make you see nothing, and then far too much.
item-marsh-spark = Marsh Spark
    .about = It still wants you to step a little to the left.
item-golden-feather = Golden Feather
    .about = All the lanterns that the owl ever put out.
item-owl-eye = Owl’s Eye
    .about = It follows you round the room, and then keeps going.
item-sap = Sap
    .about = Spill it on the table and the table takes root.

## Costa das Marés

item-crab-pincer = Crab Pincer
    .about = It has not been told that the fight is over.
item-shell-salt = Shell Salt
    .about = The crab comes ready seasoned.
item-gull-feather = Gull Feather
    .about = Probably stolen from another gull.
item-light-jelly = Light Jelly
    .about = Wobbles, glows and stings. Not a pudding.
item-turtle-egg = Turtle Egg
    .about = A hundred years, in no hurry to begin.
item-turtle-shell = Shell
    .about = Hold it to your ear to hear the sea, slowly.
item-old-coin = Old Coin
    .about = The fare for a ferry that never came.
item-octopus-ink = Octopus Ink
    .about = Whatever you write with it has eight meanings.
item-sucker = Sucker
    .about = Very attached to its new owner.
item-salt-shell = Salt Shell
    .about = Forty years of spray, one coat at a time.
item-pale-feather = Pale Feather
    .about = Sailors wear one, so that the harbour can find them.

## Mina Velha

item-bat-wing = Bat Wing
    .about = Every recipe is said to need one. None does.
item-guano = Guano
    .about = The only seam that the mine never worked out.
item-crystal-dust = Crystal Dust
    .about = Do not ask which end of the worm.
item-mine-stone = Mine Stone
    .about = It was a ceiling, then a shoulder, and would like a rest.
item-common-ore = Common Ore
    .about = Mostly rock, with ambitions.

## Herbs

item-lavender = Lavender
    .about = Clears the head, and the wardrobe of moths.
item-sunpetal = Sunpetal
    .about = It keeps the afternoon until well after supper.
item-frostbloom = Frostbloom
    .about = Picked with gloves, or with regret.
item-dew-fern = Dew Fern
    .about = Grandmothers put it on everything, and are right.
item-ironroot = Ironroot
    .about = You pull, and for a while the island comes too.
item-brine-wort = Brine Wort
    .about = It drinks the sea and keeps the good part.

## Geleira

item-rime-fang = Rime Fang
    .about = This is what people mean by a biting wind.
item-polar-tallow = Polar Tallow
    .about = A whole winter’s sleep, in a tub.
item-giants-knuckle = Giant’s Knuckle
    .about = It has knocked on very few doors twice.
item-hollow-antler = Hollow Antler
    .about = It whispers your name, and then asks what is for dinner.
item-starved-heart = Starved Heart
    .about = It does not beat. It rumbles.
item-mammoth-wool = Mammoth Wool
    .about = One combing, eleven jumpers.
item-mammoth-ivory = Mammoth Ivory
    .about = Shed every spring, whatever the hunters boast.
item-tattered-sail = Tattered Sail
    .about = It fills with a wind that dropped sixty years ago.
item-ghost-candle = Ghost Candle
    .about = It burns upwards from nothing, and chills the room.
item-siren-scale = Siren Scale
    .about = Slightly flat.
item-sour-pearl = Sour Pearl
    .about = It grew round a wrong note.

## Ermo

item-wild-oats = Wild Oats
    .about = Combed from a mane. The horse had been sowing them.
item-grave-dust = Grave Dust
    .about = From Corvária, where nobody stays put.
item-salamander-tail = Salamander Tail
    .about = It is growing a new salamander. Use it soon.
item-desert-rose = Desert Rose
    .about = Sand that sat still long enough to flower.
item-scorpion-sting = Scorpion Sting
    .about = It is in its nature.
item-worm-tooth = Worm Tooth
    .about = One of nine hundred. It will not be missed.
item-glow-gland = Glow Gland
    .about = The worm is blind. It lit the way out of courtesy.
item-gilded-slime = Gilded Slime
    .about = Not all that glitters is pleasant to hold.
item-golden-venom = Golden Venom
    .about = There is no prince. Do not kiss the toad.
item-shark-fin = Shark Fin
    .about = Even on a shelf, it clears a beach.
item-shark-steak = Shark Steak
    .about = A rare reversal.

## Planalto

item-warden-leaf = Warden’s Leaf
    .about = Three centuries on watch, and never once relieved.
item-heartwood = Heartwood
    .about = Count the rings, and it counts your pulse.
item-troll-sinew = Troll Sinew
    .about = Bridges hang from it, which the troll would have liked.
item-griffin-talon = Griffin Talon
    .about = It cuts glass, which is practically family.
item-prism-quill = Prism Quill
    .about = One thought goes in, and seven come out.
item-jaguar-ember = Jaguar’s Ember
    .about = What burns so bright in the forests of the night.
item-gale-plume = Gale Plume
    .about = Keep it under something heavy, such as a house.
item-hail-egg = Hail Egg
    .about = Laid at a great height, without landing first.
item-cloud-scale = Cloud Scale
    .about = The lining really is silver.
item-rain-pearl = Rain Pearl
    .about = A wet fortnight, rolled up small.
item-halo-shard = Halo Shard
    .about = It hovers a finger’s width above your palm, judging.
