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

npc-maresia = Maresia
    .role = Ferry Boatswain
maresia-aboard = Capitão Sal's ferry, at your service. Shake the sand out before you board; we are heavy enough.
maresia-real = Yes, the town is real. We moored at the other one twice before we learned.
maresia-onward = Planalto is the next stop, from level forty-five. After that the chart just says good luck.

npc-tiao = Tião Fole
    .role = Smith
tiao-forge = Bring me steel and a key. At noon I do not even light the forge.
tiao-raider = The raider camps north of the east road. Go at thirty-six, and step aside from his guns, never back.

npc-samir = Seu Samir
    .role = Merchant
samir-trade = For you, my friend, the same price as for everyone. But I weep as I say it.
samir-greater = Take the greater potions. Out there, the small ones evaporate on the way to your mouth.

npc-cacimba = Vó Cacimba
    .role = Keeper of the Fountain
cacimba-water = If you see water and it stays put, that is Sweetwater. The road forks just before it.
cacimba-thorns = North, through the giant's ribs, lies Thorn Basin. Wait for level forty-one. Whoever shoots there has never been seen to hurry.
