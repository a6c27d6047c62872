island-geleira = Geleira

place-porto-geada = Porto Geada
place-frozen-falls = Frozen Falls
place-thunder-ridge = Thunder Ridge
place-mirror-ice = Mirror Ice
place-mammoth-graves = Mammoth Graves
place-crystal-garden = Crystal Garden
place-blue-maze = The Blue Maze
place-steaming-springs = Steaming Springs
place-trappers-rest = Trapper's Rest
place-wolfs-fork = Wolf's Fork
place-high-pass = High Pass
place-ghost-wreck = The Ghost Wreck
place-siren-rocks = Siren Rocks
