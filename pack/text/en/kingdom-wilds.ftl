island-amberfield = Amberfield
island-rimeholt = Rimeholt
island-cinderwaste = Cinderwaste
place-amberfield-seat = Crown Green
place-rimeholt-seat = Winter Court
place-cinderwaste-seat = The Last Hearth

creature-goblin = Goblin
creature-goblin-habit = Runs at whatever shines, with a cleaver that it stole on the way.
creature-goblin-counter = A few blows will do. Count them first: there is never just one.
skill-goblin-hack = Hack

creature-skeleton = Skeleton
creature-skeleton-habit = No one told it that the war was over. It climbs out of the ground and marches.
creature-skeleton-counter = It is brittle. Meet it before the rest of its rank arrives.
skill-rusty-cut = Rusty Cut

creature-zombie = Zombie
creature-zombie-habit = Plods in a straight line, and falls on whoever is still there.
creature-zombie-counter = Anyone can outwalk it. Wear it down from afar.
skill-dead-weight = Dead Weight

creature-spy = Spy
creature-spy-habit = Walks in like anyone else, with two knives under the cloak.
creature-spy-counter = It strikes fast and hard. Do not meet it alone.
skill-hidden-knife = Hidden Knife

creature-rebel = Rebel
creature-rebel-habit = Has a flag, an axe and a long list of complaints.
creature-rebel-counter = More will come for as long as their guild stands.
skill-rebel-axe = Grievance

creature-dragon = Dragon
creature-dragon-habit = Bites what is near, and burns everything in front of it.
creature-dragon-counter = Get to its flank when it draws breath, and bring friends.
skill-dragon-bite = Dragon's Bite
skill-dragonfire = Dragonfire

skill-tower-arrow = Tower Arrow

ally-castle-guard = Castle Guard
    .role = Guard
    .about = The only one in the kingdom who does as he is told.
ally-veteran-warrior = Veteran Warrior
    .role = Melee damage
    .about = Ran out of lairs before he ran out of temper.
ally-veteran-rogue = Veteran Rogue
    .role = Melee damage
    .about = Left the kingdom by night, with excellent references and some of the spoons.
ally-veteran-archer = Veteran Archer
    .role = Marksman
    .about = Has a story for every arrow, and a very large quiver.
ally-veteran-mage = Veteran Mage
    .role = Area damage
    .about = Was asked to carry on her research further from the thatch.
ally-veteran-acolyte = Veteran Acolyte
    .role = Healer
    .about = Has mended a whole kingdom's heroes, most of them twice.
ally-veteran-squire = Veteran Squire
    .role = Tank
    .about = Has grown into the helm at last.
