npc-orvalho = Orvalho
    .role = Mestre de Lanterna
orvalho-welcome = Boas-vindas a Lumen. Comece pelos ratos dos celeiros, depois do portão norte. Todo mundo começa.
orvalho-red-ground = Quando o chão ficar vermelho, esteja em outro lugar. É quase tudo o que eu sei.
orvalho-alpha = A coroa no seu mapa é o Lobo Alfa. Vá no nível oito, com poções e companhia.

npc-amora = Dona Amora
    .role = Mercadora
amora-trade = Sai poção, entra pele. Aceito até dente, e não pergunto de quem.

npc-bras = Brás
    .role = Taverneiro
bras-fallen = Quem cai lá fora acorda nesta praça, de bolso cheio. Ótimo para os negócios.
bras-reserve = Do nível cinco em diante dá para levar um segundo herói na reserva. Dois heróis, uma conta só.

npc-teles = Teles
    .role = Guarda do Portão
teles-howl = Um uivo quer dizer lobos. Nenhum uivo quer dizer que já sentaram para comer.
teles-gate = Nada segue você por este portão. Eu tenho uma cara muito séria.

npc-pipa = Pipa
    .role = Dona do Poço
pipa-rats = Um rato foge. Dois ratos acham que são um lobo!
pipa-well = Joguei uma moeda no poço e pedi ela de volta.

npc-nuno = Nuno
    .role = Padeiro
nuno-flour = Os ratos levaram um terço da farinha. O pão ficou um terço mais leve. O povo gostou.

npc-zefa = Zefa
    .role = Lavradora
zefa-boar = Javali nunca muda de ideia. Um passo para o lado e ele ara a minha roça de graça.
