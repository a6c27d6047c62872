island-planalto = Planalto

place-porto-alto = Porto Alto
place-primeval-nest = Ninho Primevo
place-storm-spire = Torre da Tormenta
