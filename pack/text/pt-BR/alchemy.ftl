# Essências, afixos e as dicas que os moradores dão.

essence-life = Vida
essence-heat = Calor
essence-cold = Frio
essence-light = Luz
essence-mind = Mente
essence-body = Corpo
essence-earth = Terra
essence-water = Água
essence-air = Ar
essence-shadow = Sombra
essence-poison = Veneno
essence-chaos = Caos

affix-wolf = do Lobo
affix-bear = do Urso
affix-turtle = da Tartaruga
affix-owl = da Coruja
affix-hare = da Lebre
affix-bat = do Morcego
affix-squirrel = do Esquilo
affix-firefly = do Vaga-lume
