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
