island-bosque = Bosque

place-lumen = Lumen
place-lumen-barns = Mill Rise
place-lumen-fields = Lumen Fields
place-lumen-lake = Lumen Lake
place-stubble-pasture = Stubble Pasture
place-south-pasture = South Pasture
place-wood-edge = Wood's Edge
place-howling-wood = Howling Wood
place-alpha-clearing = The Alpha's Clearing
place-pine-ridge = Pine Ridge
place-birch-grove = Birch Grove
place-old-ruins = Old Ruins
place-poppy-meadow = Poppy Meadow
place-amber-wood = Amber Wood
place-gull-head = Gull Head
place-shell-beach = Shell Beach
