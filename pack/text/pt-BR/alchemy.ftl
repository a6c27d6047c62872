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

zefa-mending = Quatro grãos tomados dos ratos, bem fervidos, e o corte fecha na sua frente. Tudo o que tem Vida serve.
zefa-oakheart = Palha de espantalho que andou: Vida e Terra juntas. Meu avô bebia, e a gente tinha de podá-lo.
orvalho-insight = Pó de mariposa é metade Luz, metade Mente. Ferva duas pitadas, e você verá a brecha antes de ela abrir.
orvalho-halo = Dois potes de vaga-lumes, e mais nada. Luz pura apara lâmina, por um tempo.
amora-embers = Duas pétalas-de-sol no caldeirão, meu bem, e você bate como a pimenta do meu finado. É o Calor.
bras-vigour = Carne de lobo e presa de javali, no fogo até se renderem. É puro Corpo. Sirvo aos domingos.
marola-undertow = Alga-negra é Água e Frio. Beba, e o que você tirar deles a onda traz para você.
capitao-sal-wisp = Luz e Água, como nas águas-vivas. Com um gole meu grumete fugiu da maré. E do contrato.
quentinha-cool-nerve = Presas de geada, criança. Com bastante Frio no caldeirão, a mão acha o ponto fraco sozinha.
quentinha-rampage = Lã de mamute pelo Calor, sebo pelo Corpo, meio a meio. Guarde antes a louça boa.
cacimba-wellspring = Só Água, e bastante. Mago não passa de um poço com opinião.
cacimba-clay = Terra e Água, como minha mãe fazia moringa. Quem bebe é quem mais apanha, e quem menos liga.
alambique-daybreak = Vida e Luz em equilíbrio dão uma pequena alvorada, que cura quem estiver perto. Publiquei um tratado.
