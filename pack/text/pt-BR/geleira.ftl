island-geleira = Geleira

place-porto-geada = Porto Geada
place-frozen-falls = Cascata Congelada
place-thunder-ridge = Serra do Trovão
