### As facções, e os títulos dados por elas e pelas vilas.

faction-lantern-guild = Guilda das Lanternas
    .about = Mantém acesas as luzes do vale, e registra em ata quem deixou alguma apagar.
faction-green-circle = Círculo Verde
    .about = Fala pela floresta. As reuniões andam no ritmo dela.
faction-salt-league = Liga do Sal
    .about = Quatro portos que só concordam no preço da corda.

title-wick-trimmer = Apara-Pavio
title-light-of-lumen = Luz de Lumen
title-wet-boots = Bota-Molhada
title-true-reflection = Reflexo Fiel
title-sapling = Muda Promissora
title-deep-root = Raiz Funda
title-sure-foot = Pé Firme
title-never-looks-down = Nunca Olha para Baixo
title-lightly-salted = Pitada de Sal
title-old-salt = Sal Grosso
title-warm-hands = Mão Quente
title-no-mirage = De Carne e Osso
title-head-in-the-clouds = Cabeça nas Nuvens
title-flame-bearer = Porta-Chama
title-last-lamp-burning = Última Luz Acesa
title-leaf-of-the-circle = Folha do Círculo
title-voice-of-the-forest = Voz da Floresta
title-deckhand = Grumete da Liga
title-star-of-four-ports = Estrela dos Quatro Portos
