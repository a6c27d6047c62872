island-ermo = Ermo

place-porto-miragem = Porto Miragem
place-raiders-camp = Acampamento do Saqueador
place-thorn-basin = Bacia dos Espinhos
