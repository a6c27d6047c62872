island-bosque = Bosque

place-lumen = Lumen
place-lumen-barns = Alto do Moinho
place-lumen-fields = Campos de Lumen
place-lumen-lake = Lago de Lumen
place-stubble-pasture = Pasto do Restolho
place-south-pasture = Pasto do Sul
place-wood-edge = Orla da Mata
place-howling-wood = Mata dos Uivos
place-alpha-clearing = Clareira do Alfa
place-pine-ridge = Serra dos Pinheiros
place-birch-grove = Arvoredo das Bétulas
place-old-ruins = Ruínas Antigas
place-poppy-meadow = Prado das Papoulas
place-amber-wood = Mata de Âmbar
place-gull-head = Ponta das Gaivotas
place-shell-beach = Praia das Conchas
