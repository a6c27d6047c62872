element-fire = Fogo
element-ice = Gelo
element-lightning = Raio
element-water = Água
element-arcane = Arcano
element-thorn = Espinho
element-earth = Terra
