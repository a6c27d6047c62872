island-ermo = Ermo

place-porto-miragem = Porto Miragem
place-raiders-camp = The Raider's Camp
place-thorn-basin = Thorn Basin
