npc-capitao-sal = Capitão Sal
    .role = Capitão da Balsa
capitao-sal-ferry = Quatro ilhas, uma balsa, e ela só afundou uma vez. Para onde vamos?
capitao-sal-levels = Geleira é no nível vinte, não antes. Até levo mais cedo, mas detesto trazer gente de volta deitada.
capitao-sal-pirate = A oeste, pela praia, há um naufrágio e um capitão que não admite. Fique fora da linha de tiro dele.

npc-marola = Dona Marola
    .role = Mercadora
marola-trade = Peixe à esquerda, poção à direita. Só confundi duas vezes.
marola-stock = Abasteça antes de zarpar. Os chefes de lá não esperam você ir às compras.

npc-ancora = Rita Âncora
    .role = Ferreira
ancora-forge = Âncora, anzol, espada. É tudo ferro que alguém torce para aguentar. Mostre o que você juntou.
ancora-bear = Um urso dorme sob as raízes, lá no noroeste, depois de Galho-Velho. Deixe-me ver sua armadura antes.

npc-bigorna = Mestre Bigorna
    .role = Ferreiro
bigorna-forge = Traga o que os bichos deixam cair, e eu faço algo para derrubar mais bichos.
bigorna-port = Quando o vale ficar pequeno, saia pelo portão sul e siga a estrada larga. Ela acaba em Porto Sal, na balsa.

npc-neves = Imediata Neves
    .role = Guardiã da Balsa
neves-ferry = O capitão não desembarca. Diz que o frio faz mal à gaivota. Para onde vamos?
neves-roads = Siga os panos vermelhos. Na encruzilhada, oeste para o tigre, norte para o lobo, e meia-volta para a sopa.

npc-brasa = Tonho Brasa
    .role = Ferreiro
brasa-forge = Virei ferreiro por causa do fogo. As espadas são efeito colateral. Do que você precisa?
brasa-ice = Fogo derrete gelo, e raio o estilhaça. Molhe o bicho antes, e o gelo o segura para você.

npc-quentinha = Vó Quentinha
    .role = Mercadora
quentinha-trade = Guardo as poções debaixo do casaco, senão não escorrem. Não cobro a mais por isso.
quentinha-night = Faz quarenta anos que o sol não entra neste porto. Penduramos as luzes verdes no lugar.
