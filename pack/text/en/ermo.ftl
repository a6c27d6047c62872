island-ermo = Ermo

place-porto-miragem = Porto Miragem
place-raiders-camp = The Raider's Camp
place-thorn-basin = Thorn Basin
place-sweetwater = Sweetwater Oasis
place-singing-dunes = The Singing Dunes
place-white-pan = The White Pan
place-painted-mesas = Painted Mesas
place-giants-rest = Giants' Rest
place-buried-temple = The Buried Temple
place-needle-garden = Needle Garden
place-coral-shallows = Coral Shallows
place-worm-caves = The Worm Caves
