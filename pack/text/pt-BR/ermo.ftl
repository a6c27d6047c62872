island-ermo = Ermo

place-porto-miragem = Porto Miragem
place-raiders-camp = Acampamento do Saqueador
place-thorn-basin = Bacia dos Espinhos
place-sweetwater = Oásis da Água Doce
place-singing-dunes = Dunas Cantantes
place-white-pan = Salina Branca
place-painted-mesas = Mesas Pintadas
place-giants-rest = Repouso dos Gigantes
place-buried-temple = Templo Soterrado
place-needle-garden = Jardim das Agulhas
place-coral-shallows = Baixios de Coral
place-worm-caves = Tocas dos Vermes
