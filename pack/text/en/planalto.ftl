island-planalto = Planalto

place-porto-alto = Porto Alto
place-primeval-nest = The Primeval Nest
place-storm-spire = Storm Spire
