island-geleira = Geleira

place-porto-geada = Porto Geada
place-frozen-falls = Cascata Congelada
place-thunder-ridge = Serra do Trovão
place-mirror-ice = Lago Vidrado
place-mammoth-graves = Cemitério dos Mamutes
place-crystal-garden = Jardim de Cristal
place-blue-maze = Labirinto Azul
place-steaming-springs = Fontes Fumegantes
place-trappers-rest = Pouso do Caçador
place-wolfs-fork = Encruzilhada do Lobo
place-high-pass = Passo Alto
place-ghost-wreck = Navio Fantasma
place-siren-rocks = Rochedos das Sereias
