dungeon-hollow-roots-deep = Raízes Ocas
    .about = The first tree is dead above ground. Beneath it, something still drinks.
island-hollow-roots-deep = Raízes Ocas
place-hollow-roots-deep-mouth = The Hollow Stump
place-hollow-roots-deep-1 = The Spore Garden
place-hollow-roots-deep-2 = The Sap Wells
place-hollow-roots-deep-3 = The Rotting Hall
place-hollow-roots-deep-4 = The Heartwood

dungeon-drowned-mine = Mina Afogada
    .about = The miners dug under the sea, and the sea came in with a ship and its crew.
island-drowned-mine = Mina Afogada
place-drowned-mine-mouth = The Shaft’s Foot
place-drowned-mine-1 = The Flooded Gallery
place-drowned-mine-2 = The Plunder Store
place-drowned-mine-3 = The Boiler Room
place-drowned-mine-4 = The Last Berth

dungeon-deep-catacombs = The Deep Catacombs
    .about = A bell tolls under the graveyard, and the dead get up to answer it.
island-deep-catacombs = The Deep Catacombs
place-deep-catacombs-mouth = The Last Stair
place-deep-catacombs-1 = The Ossuary
place-deep-catacombs-2 = The Hall of Tombs
place-deep-catacombs-3 = The Bone Throne
place-deep-catacombs-4 = The Buried Belfry

dungeon-tide-grotto = The Tide Grotto
    .about = Below the lowest tide, a mother guards her eggs with all eight arms.
island-tide-grotto = The Tide Grotto
place-tide-grotto-mouth = The Blowhole
place-tide-grotto-1 = The Glimmering Pools
place-tide-grotto-2 = The Coral Garden
place-tide-grotto-3 = The Leviathan’s Grave
place-tide-grotto-4 = The Nursery

dungeon-pale-sanctum = The Pale Sanctum
    .about = The giants left one keeper in their temple, and told it to suffer no sound.
island-pale-sanctum = The Pale Sanctum
place-pale-sanctum-mouth = The Hushed Porch
place-pale-sanctum-1 = The Colonnade
place-pale-sanctum-2 = The Still Waters
place-pale-sanctum-3 = The Hall of Mirrors
place-pale-sanctum-4 = The Seat of Silence
