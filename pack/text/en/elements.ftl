element-fire = Fire
element-ice = Ice
element-lightning = Lightning
element-water = Water
element-arcane = Arcane
element-thorn = Thorn
element-earth = Earth
