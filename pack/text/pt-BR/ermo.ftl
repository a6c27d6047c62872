island-ermo = Ermo

place-porto-miragem = Porto Miragem
place-raiders-camp = Acampamento do Saqueador
place-thorn-basin = Bacia dos Espinhos
place-sweetwater = Oásis da Água Doce
place-singing-dunes = Dunas Cantantes
place-white-pan = Salina Branca
place-painted-mesas = Mesas Pintadas
place-giants-rest = Repouso dos Gigantes
place-buried-temple = Templo Soterrado
place-needle-garden = Jardim das Agulhas
place-coral-shallows = Baixios de Coral
place-worm-caves = Tocas dos Vermes

npc-maresia = Maresia
    .role = Contramestra da balsa
maresia-aboard = Balsa do Capitão Sal, às ordens. Sacuda a areia antes de embarcar, que peso já temos de sobra.
maresia-real = Sim, a cidade é de verdade. Atracamos duas vezes na outra antes de aprender.
maresia-onward = A próxima parada é o Planalto, do nível quarenta e cinco em diante. Dali para a frente, o mapa só diz boa sorte.

npc-tiao = Tião Fole
    .role = Ferreiro
tiao-forge = Traga aço e uma chave. Ao meio-dia eu nem acendo a forja.
tiao-raider = O saqueador acampa ao norte da estrada do leste. Vá no nível trinta e seis, e fuja das pistolas para o lado, nunca para trás.

npc-samir = Seu Samir
    .role = Mercador
samir-trade = Para você, meu amigo, o mesmo preço de todo mundo. Mas digo isso chorando.
samir-greater = Leve as poções grandes. Lá fora, as pequenas evaporam a caminho da boca.

npc-cacimba = Vó Cacimba
    .role = Guardiã da fonte
cacimba-water = Se você vir água e ela ficar parada no lugar, é a Água Doce. A estrada se divide logo antes.
cacimba-thorns = Ao norte, passando pelas costelas do gigante, fica a Bacia dos Espinhos. Espere o nível quarenta e um. Quem atira por lá nunca teve pressa.
