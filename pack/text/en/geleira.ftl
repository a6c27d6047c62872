island-geleira = Geleira

place-porto-geada = Porto Geada
place-frozen-falls = Frozen Falls
place-thunder-ridge = Thunder Ridge
