creature-white-wolf = White Wolf
creature-white-wolf-habit = Darts in, bites and is gone, so that the pack takes turns. A bite slows you, and hurts double from behind.
creature-white-wolf-counter = Running is the wrong idea. Face whichever is coming in.

creature-polar-bear = Polar Bear
creature-polar-bear-habit = Smells the wounded from far off. It arrives on its belly, then breaks the ice all round.
creature-polar-bear-counter = Heal before you cross its ice. Sidestep the slide, then back out of the circle.
skill-belly-slide = Belly Slide
skill-ice-breaker = Icebreaker

creature-ice-giant = Ice Giant
creature-ice-giant-habit = Throws pieces of the glacier, which lie where they fall and burst when you are near.
creature-ice-giant-counter = Dodge the throw. Keep clear of the berg, or jump as it bursts.
skill-hurled-berg = Hurled Berg

creature-wendigo = Wendigo
creature-wendigo-habit = Until you strike it, it moves only when you look away. Its claws hurt triple from behind.
creature-wendigo-counter = Never turn your back. Parry the wail, or step out of it.
skill-hollow-wail = Hollow Wail

creature-tamed-mammoth = Tamed Mammoth
creature-tamed-mammoth-habit = Still walks its old master’s round, and shelters whoever walks with it.
creature-tamed-mammoth-counter = Keep to its flank to mend, and gather its wool.
skill-warm-flank = Warm Flank

creature-ship-ghost = Ship’s Ghost
creature-ship-ghost-habit = Haunts the wreck by night and in fog. Blows all but pass through it.
creature-ship-ghost-counter = Light your lantern and stay close: the light makes it solid.
skill-take-shape = Take Shape

creature-corrupted-siren = Corrupted Siren
creature-corrupted-siren-habit = Sings you in, a step at a time, to where her tail can reach.
creature-corrupted-siren-counter = Strike while she sings. The tail sweeps low: jump it.
skill-drowning-song = Drowning Song
skill-tail-slap = Tail Slap

creature-wild-horse = Wild Horse
creature-wild-horse-habit = Startle one and the whole herd bolts. Struck, it kicks you away and runs you down.
creature-wild-horse-counter = Sneak near, put down bait, and tame it while it eats.
skill-herd-call = Herd Call
skill-flying-hooves = Flying Hooves
skill-stampede = Stampede

creature-corvaria-ghoul = Ghoul of Corvária
creature-corvaria-ghoul-habit = Pounces in company. Hurt, it eats any fallen beast, and is haler and stronger for each.
creature-corvaria-ghoul-counter = Shove it off its meal, or draw the fight away from the fallen.
skill-devour = Devour
skill-carrion-pounce = Carrion Pounce

creature-lava-salamander = Lava Salamander
creature-lava-salamander-habit = Spits from afar, breathes fire up close, and leaves lava where it steps in a fight.
creature-lava-salamander-counter = Never follow in its tracks. Cut across, and step aside from the breath.
skill-shed-lava = Shed Lava
skill-furnace-breath = Furnace Breath

creature-sand-scorpion = Sand Scorpion
creature-sand-scorpion-habit = Lies blind under the sand, feeling for footsteps, and comes up sting first.
creature-sand-scorpion-counter = Sneak, or stand still, and it misses you. Once it is up, keep out of the circle.
skill-tail-sting = Tail Sting

creature-cave-worm = Cave Worm
creature-cave-worm-habit = Waits under the floor. Cut it down, and there are two.
creature-cave-worm-counter = Take one at a time, and save a wide blow for the halves.
skill-split = Split

creature-cave-wormling = Wormling
creature-cave-wormling-habit = Half of a worm, with all of its appetite.
creature-cave-wormling-counter = A few blows will do. It does not split again.

creature-golden-toad = Golden Toad
creature-golden-toad-habit = Comes out at dawn and in the rain. It never attacks, but poisons whoever strikes it from close by.
creature-golden-toad-counter = Put your weapon away. Sneak up with a jar.
skill-golden-venom = Golden Venom

creature-reef-shark = Reef Shark
creature-reef-shark-habit = Comes in with the tide, and hurls itself at anyone who wades.
creature-reef-shark-counter = Sidestep the breach. Step ashore, and it loses you at once.
skill-breach = Breach

creature-warden-tree = Warden Tree
creature-warden-tree-habit = A tree like any other, until someone hurts a creature near it.
creature-warden-tree-counter = Hunt elsewhere, and it sleeps on. If it wakes, jump the bough.
skill-bough-sweep = Bough Sweep

creature-stone-troll = Stone Troll
creature-stone-troll-habit = Splits the ground in a line. Half beaten, it turns to stone and mends.
creature-stone-troll-counter = Step off the line. When it is stone, crack it with an overhead blow.
skill-turn-to-stone = Turn to Stone
skill-fault-line = Fault Line

creature-crystal-griffin = Crystal Griffin
creature-crystal-griffin-habit = Its feathers answer every blow from afar with a ray. After each fan of shards, its crest is bare.
creature-crystal-griffin-counter = Dodge the shards, then pinpoint the crest. For twelve seconds, nothing comes back.
skill-refraction = Refraction
skill-shard-fan = Shard Fan

creature-emerald-jaguar = Emerald Jaguar
creature-emerald-jaguar-habit = Circles, then pounces. Whoever runs has it on their back at once.
creature-emerald-jaguar-counter = Stand your ground. Step sideways from the pounce, and never away.
skill-run-down = Run Down
skill-emerald-pounce = Emerald Pounce

creature-wind-bird = Wind Bird
creature-wind-bird-habit = Blows you back, and flaps off when you get close, but cannot flee twice running.
creature-wind-bird-counter = Make it fly, then close in before its wings recover. It keeps blowing meanwhile.

creature-cloud-serpent = Cloud Serpent
creature-cloud-serpent-habit = Winds round you in a coil that tightens, then binds your feet.
creature-cloud-serpent-counter = Jump as the coil closes.
skill-constrict = Constrict

creature-celestia-guardian = Guardian of Celéstia
creature-celestia-guardian-habit = Strikes near with one ward and far with the other, and shields its wounded fellows.
creature-celestia-guardian-counter = Out for the gold light, in for the blue. Shove one that is raising a shield.
skill-share-ward = Shared Ward
skill-outer-ward = Outer Ward
skill-inner-ward = Inner Ward

creature-fallen-berg = Fallen Berg
skill-berg-burst = Berg Burst
creature-lava-pool = Lava
skill-scorch = Scorch
skill-gust = Gust
skill-starving-claws = Starving Claws

status-gorged = Gorged
    .about = Each meal makes its blows heavier.
status-revealed = Revealed
    .about = Solid in the lantern’s light. Strike now.
status-sheltered = Sheltered
    .about = Out of the wind: wounds mend, and blows hurt less.
status-stone-sleep = Stone Sleep
    .about = Mending, and hard to hurt. An overhead blow cracks it.
