creature-barn-rat = Barn Rat
creature-barn-rat-habit = Alone, it bolts and cowers. With company at its side it finds its courage, and then your ankles.
creature-barn-rat-counter = Thin them out one by one. The last rat remembers that it is a rat.

creature-clover-rabbit = Clover Rabbit
creature-clover-rabbit-habit = Grazes by daylight, and bolts in a zigzag that no one can outrun.
creature-clover-rabbit-counter = Sneak up, or put down bait, and gather its clover. While it eats, it can be tamed.

creature-scarecrow-crow = Scarecrow Crow
creature-scarecrow-crow-habit = The flock wheels out of reach, dives for the seed in your bag, and climbs again.
creature-scarecrow-crow-counter = Nothing touches them up there. Save a wide blow for the few seconds that they are down.

creature-valley-wolf = Valley Wolf
creature-valley-wolf-habit = One howls while the rest listen. Then the pack fans out and comes in from the sides.
creature-valley-wolf-counter = The howl is your head start: strike, or back off until they bunch. By day they are drowsy.

creature-wolf-cub = Wolf Cub
creature-wolf-cub-habit = Trots after the pack, and skitters away from anyone who comes close.
creature-wolf-cub-counter = It will leave its family for a honey cake. Put down bait, and tame it while it eats.

creature-stubble-boar = Stubble Boar
creature-stubble-boar-habit = Backs off for a run-up, then charges in a line that it cannot bend.
creature-stubble-boar-counter = Step out of the line, and strike while it recovers. Tame it at bait, or once it is worn down.

creature-road-bandit = Road Bandit
creature-road-bandit-habit = They ring a caravan, whistle up the gang and shoot from the sides. At a fifth of its health, each remembers an appointment.
creature-road-bandit-counter = Close in during the whistle, and keep a blow in hand for the one that runs.

creature-band-captain = Band Captain
creature-band-captain-habit = Cleaves from on high, and blows a horn that brings two more bandits.
creature-band-captain-counter = Shove him while the horn sounds, and no one comes. Parry the cleave. His key opens the camp’s chest.

creature-living-scarecrow = Living Scarecrow
creature-living-scarecrow-habit = Only a scarecrow, so long as your lantern is lit. Pass in the dark, and straw fingers drag you back to its place.
creature-living-scarecrow-counter = Keep your lantern lit to be left alone. In a fight, parry the clutch, or shove to break it.

creature-lantern-moth = Lantern Moth
creature-lantern-moth-habit = Flies to the brightest light about, and batters whoever carries it.
creature-lantern-moth-counter = Put out your lantern, or throw bait, which shines brighter. Once hurt, it cares only about you.

creature-marsh-toad = Marsh Toad
creature-marsh-toad-habit = Comes on in bounds. When its throat swells, the tongue is next, and it holds you for a second.
creature-marsh-toad-counter = The tongue goes straight. Take one step aside when you hear it gulp.

creature-wandering-bone = Wandering Bone
creature-wandering-bone-habit = Waits under the turf, rises in a ring round you, and closes in at a shuffle.
creature-wandering-bone-counter = Leave the ring before it shuts. They are slow and brittle: let them bunch, and hit them all at once.

creature-meadow-firefly = Meadow Firefly
creature-meadow-firefly-habit = Drifts over the meadow on dry summer nights, and shuns any light but its own. A new moon brings out twice as many.
creature-meadow-firefly-counter = Put out your lantern, and bring a jar for each one.

creature-gliding-squirrel = Gliding Squirrel
creature-gliding-squirrel-habit = Glides from bough to bough, and drops down to rob any loot that you leave lying.
creature-gliding-squirrel-counter = Bait brings it to the ground. There you can gather its nut, or tame it.

creature-canopy-spider = Canopy Spider
creature-canopy-spider-habit = The whole nest drops on threads behind you, where a bite hurts double.
creature-canopy-spider-counter = Run to their rope and cut it, and the nest is gone. If you stay to fight, turn round.

creature-weaver-spider = Weaver Spider
creature-weaver-spider-habit = Throws a web over you, and leaves another on the ground to slow whoever crosses.
creature-weaver-spider-counter = A shove topples it: hit hard while it is down. Step out from under the web, and cut those that lie about.

creature-bell-jay = Bell Jay
creature-bell-jay-habit = Sees you from far off and jangles, and everything with teeth in earshot comes to look.
creature-bell-jay-counter = Sneak past with your lantern out. If it rings, deal with what it has called first.

creature-root-bear = Root Bear
creature-root-bear-habit = Rears up and stamps, and roots burst out ahead of it to bog you down. Its hide dulls every blow.
creature-root-bear-counter = Parry as the paws come down. That opens its flank for seven seconds, which is the time for your best.

creature-moss-deer = Moss Deer
creature-moss-deer-habit = The moss on its back glows from far off. It is gone long before an ordinary footstep gets near.
creature-moss-deer-counter = Sneak up with your lantern out to gather its moss and milk. At bait, it can be tamed.

creature-walking-fungus = Walking Fungus
creature-walking-fungus-habit = Shuffles about in a clump. A cap that starts to leak is about to cough spores, and the blinded mostly miss.
creature-walking-fungus-counter = Step out of the ring when a cap swells, or fight from afar. They cannot catch anyone.

creature-pond-fire = Pond Fire
creature-pond-fire-habit = A friendly light that keeps just ahead of you, all the way to the water. There it turns round.
creature-pond-fire-counter = Do not follow, and it goes out. If you want its spark, strike while you are on dry ground.

creature-lantern-owl = Lantern Owl
creature-lantern-owl-habit = Hangs overhead until it sees a lantern, then stoops on it in a long, quiet line.
creature-lantern-owl-counter = Put out the light and it spares you. To hunt it, stay lit, sidestep or parry, and strike before it climbs.

creature-living-root = Living Root
creature-living-root-habit = Sprouts in a ring round you, and scythes at your ankles.
creature-living-root-counter = The sweep is low: jump it. Each root snaps in a couple of blows.

creature-tide-crab = Tide Crab
creature-tide-crab-habit = Boils out of the sand by the dozen at low tide. Ordinary blows skid off its shell.
creature-tide-crab-counter = An overhead blow cracks every shell in front of you. After that, anything will do.

creature-thief-gull = Thief Gull
creature-thief-gull-habit = Swoops, pecks a few coins from your pocket, and flaps out of reach to admire them.
creature-thief-gull-counter = Strike while it is down. Kill it, and every coin comes back.

creature-light-jellyfish = Light Jellyfish
creature-light-jellyfish-habit = Glows in the shallows on the night’s high tide. It means no harm, and paralyses whoever touches it.
creature-light-jellyfish-counter = Stop at arm’s length, and gather it in a jar.

creature-shell-turtle = Shell Turtle
creature-shell-turtle-habit = Hauls itself ashore at dusk. Under a full moon it stays the night, and digs a nest.
creature-shell-turtle-counter = Wait for it to finish, then gather from the nest. It will come to bait, eventually, and can be tamed there.

creature-drowned = Drowned One
creature-drowned-habit = They trudge from the sea in single file. Keep your distance, and one throws you a line of kelp and hauls you to the water.
creature-drowned-counter = Step aside from the line. If you are caught, shove or kill the one that holds it.

creature-tentacle = Tentacle
creature-tentacle-habit = The tip of an octopus’s arm. It comes up beside you, coils, and does not let go.
creature-tentacle-counter = Strike it off: a blow or two will do.

creature-cave-octopus = Cave Octopus
creature-cave-octopus-habit = Ink boils under your feet, and then its arms come up through it. Whoever stands close gets the lash.
creature-cave-octopus-counter = Leave the ink at once. If you are held, strike the tips first. The lash can be parried.

creature-salt-claw = Salt Claw
creature-salt-claw-habit = Its claw breaks any shield, and its crust dulls any blade. After each great blow, its eyes stand out on their stalks.
creature-salt-claw-counter = Dodge the claw, then pinpoint the eyes while the golden sight shows. That cracks its shell for six seconds.

creature-bell-gull = Bell Gull
creature-bell-gull-habit = Rings out through fog and the small hours, and whoever hears it walks the faster. Daylight melts it away.
creature-bell-gull-counter = Stay near for its cry. For a feather, sneak up or put down bait.

creature-mine-bat = Mine Bat
creature-mine-bat-habit = You hear the chitter long before you see anything. Then the whole cloud is swirling round you.
creature-mine-bat-counter = Light your lantern when you hear them. They will not enter its light, and can be shot at its edge.

creature-stone-worm = Stone Worm
creature-stone-worm-habit = Cracks creep along the floor and the pebbles dance. Then it bursts out along that very line.
creature-stone-worm-counter = Step off the cracks, and strike at once: in eight seconds it is underground again.

creature-rubble-golem = Rubble Golem
creature-rubble-golem-habit = Stamps, and the roof falls where you stand. Its front is solid rock, and it turns like a millstone.
creature-rubble-golem-counter = Move when the grit trickles down. Keep circling, and strike its back.

creature-caravan = Caravan Mule
creature-bandit-chest = Bandits’ Chest
creature-spider-rope = Spiders’ Rope
creature-web = Web
creature-turtle-nest = Turtle’s Nest
creature-lavender = Lavender
creature-sunpetal = Sunpetal
creature-frostbloom = Frostbloom
creature-dew-fern = Dew Fern
creature-ironroot = Ironroot
creature-brine-wort = Brinewort
