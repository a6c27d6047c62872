island-planalto = Planalto

place-porto-alto = Porto Alto
place-primeval-nest = The Primeval Nest
place-storm-spire = Storm Spire
place-golden-reach = Golden Reach
place-leaning-wood = The Leaning Wood
place-fallen-city = The Fallen City
place-glass-garden = Glass Garden
place-sword-fall = Swordfall
place-the-unmoored = The Unmoored
place-pilgrims-way = Pilgrims' Way
place-wind-eyrie = Wind Eyrie

npc-sotavento = Sotavento
    .role = Ferry Helmsman
sotavento-aboard = End of the line. Capitão Sal will take you anywhere from here, so long as it is back.
sotavento-storm = That storm has not moved in forty years. I steer by it.

npc-faisca = Faísca
    .role = Smith
faisca-forge = I hold the steel up and wait for the weather. Bring the makings, and stand well back.
faisca-owlbear = The owlbear nests off the west road. Go at fifty-two, and do not admire the eggs.

npc-alambique = Doutor Alambique
    .role = Merchant
alambique-trade = The last potions before the end of the world. I mention it only to explain the queue.
alambique-rocks = The rocks float because of the crystals. Why the crystals float, I am paid too little to say.

npc-aurora = Aurora
    .role = Warden of the Gate
aurora-road = Keep north, through the Fallen City and between the pylons. You cannot miss the spire. It seldom misses you.
aurora-book = I write down everyone who goes up to the archmage. Be level sixty, bring friends, and I may get to use the second column.
