# Quem os jogadores escoltam.

npc-teimosa = Teimosa
    .role = Mula do Azeite
teimosa-greeting = (Ela mede você de cima a baixo. Já viu coisa melhor.)
teimosa-sigh = (Um suspiro comprido, com barril e tudo.)
teimosa-bray = Ió, ió.
teimosa-thistle = (Ela marca um cardo para a volta.)

npc-tico = Tico
    .role = Explorador
tico-greeting = Eu não estou perdido. Sei direitinho onde estou. A vila é que sumiu.
tico-far = Falta muito? E agora? E agora?
tico-beetle = Eu tenho um besouro. Se você ficar com medo, deixo segurar.
tico-crying = Eu não estava chorando. Estava chamando o besouro.

npc-cartografo = Doutor Azimute
    .role = Cartógrafo
cartografo-greeting = Segundo o meu mapa, estamos em alto-mar. Gostaria de uma segunda opinião.
cartografo-dune = Aquela duna não estava ali ontem. Vou mandar uma notificação.
cartografo-north = O norte fica… não, isto é uma migalha.
cartografo-dragons = Só escrevo “aqui há dragões” onde derramei alguma coisa.

npc-peregrina = Dona Véspera
    .role = Romeira
peregrina-greeting = Você trouxe o casaco dele. Ótimo. Segure pelos ombros e não fique para trás.
peregrina-news = Sereno! O padeiro teve gêmeos! E aquele ganso morreu, já pode voltar!
peregrina-waiting = Não fiquei esperando, viu? Tive uma vida cheia. Só deixei os domingos livres.
peregrina-hill = Esta ladeira era mais curta quando eu tinha vinte anos.
