# Incidentes, e os boatos que dizem onde eles estão.

incident-wolves-at-the-fold = Lobos no Curral
incident-wolves-at-the-fold-rumour-1 = Lobos no celeiro do Pasto do Sul! Saia pelo portão sul, e correndo!
incident-wolves-at-the-fold-rumour-2 = Ouviu os balidos no Pasto do Sul? Não é carneiro dando boa notícia.

incident-caravan-ambush = Emboscada à Caravana
incident-caravan-ambush-rumour-1 = Assobios na Estrada das Caravanas, a oeste de Espelho. Passarinho não assobia em revezamento.
incident-caravan-ambush-rumour-2 = Os bandidos pararam as carroças na Estrada das Caravanas! Minha encomenda está lá!
incident-caravan-ambush-rumour-3 = Dizem que o capitão do bando foi em pessoa à Estrada das Caravanas. O mês deve estar apertado.

incident-the-toadstools-march = A Marcha dos Cogumelos
incident-the-toadstools-march-rumour-1 = A Floresta dos Cogumelos está mais perto do que de manhã. Alguém devia ir a noroeste conversar com ela.
incident-the-toadstools-march-rumour-2 = Esporos no vento. Os cogumelos estão marchando lá na floresta deles, e nunca limpam o pé.

incident-spiders-on-the-ropes = Aranhas nas Cordas
incident-spiders-on-the-ropes-rumour-1 = Apareceu uma ponte de corda nova nas Árvores Ocas, e não foi ninguém daqui que fez.
incident-spiders-on-the-ropes-rumour-2 = As aranhas estão em polvorosa nas Árvores Ocas, ao sul de Ramalta. Recolham as escadas!

incident-the-lighthouse-gutters = O Farol Vacila
incident-the-lighthouse-gutters-rumour-1 = O farol da Ponta das Gaivotas está falhando, e há pegadas molhadas subindo a trilha.
incident-the-lighthouse-gutters-rumour-2 = Os afogados estão subindo a Ponta das Gaivotas, a nordeste do porto. Querem reclamar do farol.

incident-the-soup-sledge = O Trenó da Sopa
incident-the-soup-sledge-rumour-1 = Os lobos cercaram o trenó da sopa no Pouso do Caçador. Agora passou dos limites.
incident-the-soup-sledge-rumour-2 = Sinal de fumaça no Pouso do Caçador, na estrada do norte. Ou quer dizer “lobos”, ou queimaram o ensopado.

incident-ghouls-at-the-well = Ghouls no Oásis
incident-ghouls-at-the-well-rumour-1 = Os ghouls desceram até a Água Doce, e não é de água que estão atrás.
incident-ghouls-at-the-well-rumour-2 = Tem caravana encurralada no Oásis da Água Doce, na estrada do norte. Conferi duas vezes: não é miragem.

incident-a-piece-of-the-storm = Um Pedaço da Tormenta
incident-a-piece-of-the-storm-rumour-1 = Soltou um pedaço da tormenta e caiu na Campina Dourada. Está se mexendo.
incident-a-piece-of-the-storm-rumour-2 = Está chovendo serpente na Campina Dourada, junto da cabeça do rei. Leve chapéu.
