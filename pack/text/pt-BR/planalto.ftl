island-planalto = Planalto

place-porto-alto = Porto Alto
place-primeval-nest = Ninho Primevo
place-storm-spire = Torre da Tormenta
place-golden-reach = Campina Dourada
place-leaning-wood = Mata Vergada
place-fallen-city = Cidade Caída
place-glass-garden = Jardim de Vidro
place-sword-fall = Espada Fincada
place-the-unmoored = Pedras à Deriva
place-pilgrims-way = Caminho dos Romeiros
place-wind-eyrie = Ninho dos Ventos

npc-sotavento = Sotavento
    .role = Timoneiro da balsa
sotavento-aboard = Fim da linha. Daqui o Capitão Sal leva você a qualquer lugar, desde que seja de volta.
sotavento-storm = Aquela tormenta não sai do lugar há quarenta anos. Eu me guio por ela.

npc-faisca = Faísca
    .role = Ferreira
faisca-forge = Eu levanto o aço e espero o tempo virar. Traga o material e fique bem longe.
faisca-owlbear = O Owlbear faz ninho perto da estrada do oeste. Vá no nível cinquenta e dois, e não fique admirando os ovos.

npc-alambique = Doutor Alambique
    .role = Mercador
alambique-trade = As últimas poções antes do fim do mundo. Só digo isso para explicar a fila.
alambique-rocks = As pedras flutuam por causa dos cristais. Por que os cristais flutuam, ganho pouco para dizer.

npc-aurora = Aurora
    .role = Sentinela do portão
aurora-road = Siga para o norte, pela Cidade Caída e entre os pilares. Não há como errar a torre. Ela também raramente erra você.
aurora-book = Anoto todos os que sobem até o arquimago. Chegue ao nível sessenta, leve amigos, e talvez eu estreie a segunda coluna.
