island-planalto = Planalto

place-porto-alto = Porto Alto
place-primeval-nest = Ninho Primevo
place-storm-spire = Torre da Tormenta
place-golden-reach = Campina Dourada
place-leaning-wood = Mata Vergada
place-fallen-city = Cidade Caída
place-glass-garden = Jardim de Vidro
place-sword-fall = Espada Fincada
place-the-unmoored = Pedras à Deriva
place-pilgrims-way = Caminho dos Romeiros
place-wind-eyrie = Ninho dos Ventos
