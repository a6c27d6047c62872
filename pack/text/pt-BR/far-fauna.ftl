creature-white-wolf = Lobo-Branco
creature-white-wolf-habit = Avança, morde e some, e a alcateia se reveza. A mordida atrasa você, e dói em dobro pelas costas.
creature-white-wolf-counter = Correr é má ideia. Encare o que estiver vindo.

creature-polar-bear = Urso-polar
creature-polar-bear-habit = Fareja os feridos de longe. Vem deslizando de barriga, depois quebra o gelo ao redor.
creature-polar-bear-counter = Cure-se antes de cruzar o gelo. Desvie do deslize, depois saia do círculo.
skill-belly-slide = Barrigada
skill-ice-breaker = Quebra-gelo

creature-ice-giant = Gigante-de-gelo
creature-ice-giant-habit = Atira pedaços da geleira, que ficam onde caem e estouram se você está perto.
creature-ice-giant-counter = Desvie do arremesso. Fique longe do bloco, ou pule quando ele estourar.
skill-hurled-berg = Arremesso de Gelo

creature-wendigo = Wendigo
creature-wendigo-habit = Até levar o primeiro golpe, só se move quando você não olha. Pelas costas, as garras ferem o triplo.
creature-wendigo-counter = Nunca dê as costas. Apare o lamento, ou saia da frente.
skill-hollow-wail = Lamento Oco

creature-tamed-mammoth = Mamute-domado
creature-tamed-mammoth-habit = Ainda faz a ronda do antigo dono, e abriga quem anda com ele.
creature-tamed-mammoth-counter = Ande ao lado dele para se curar, e colha a lã.
skill-warm-flank = Flanco Quente

creature-ship-ghost = Fantasma do Navio
creature-ship-ghost-habit = Assombra o naufrágio à noite e na neblina. Os golpes mal o tocam.
creature-ship-ghost-counter = Acenda a lanterna e fique perto: a luz o torna sólido.
skill-take-shape = Tomar Forma

creature-corrupted-siren = Sereia-corrompida
creature-corrupted-siren-habit = Puxa você com o canto, passo a passo, até o alcance da cauda.
creature-corrupted-siren-counter = Ataque enquanto ela canta. A cauda vem rasteira: pule.
skill-drowning-song = Canto que Afoga
skill-tail-slap = Rabanada

creature-wild-horse = Cavalo-selvagem
creature-wild-horse-habit = Assuste um e a manada dispara. Ferido, dá um coice e depois atropela.
creature-wild-horse-counter = Chegue de mansinho, ponha a isca e dome-o enquanto come.
skill-herd-call = Chamado da Manada
skill-flying-hooves = Patada
skill-stampede = Debandada

creature-corvaria-ghoul = Ghoul de Corvária
creature-corvaria-ghoul-habit = Salta em bando. Ferido, come qualquer bicho caído, e sai mais são e mais forte de cada um.
creature-corvaria-ghoul-counter = Empurre-o durante a refeição, ou leve a luta para longe dos caídos.
skill-devour = Devorar
skill-carrion-pounce = Bote Carniceiro

creature-lava-salamander = Salamandra-de-lava
creature-lava-salamander-habit = Cospe de longe, sopra fogo de perto e, na luta, deixa lava por onde pisa.
creature-lava-salamander-counter = Nunca siga o rastro. Corte caminho, e desvie do sopro.
skill-shed-lava = Verter Lava
skill-furnace-breath = Bafo de Fornalha

creature-sand-scorpion = Escorpião-de-areia
creature-sand-scorpion-habit = Espera cego sob a areia, atento aos passos, e sai de ferrão em riste.
creature-sand-scorpion-counter = Ande de mansinho, ou pare, e ele não nota você. Se ele sair, fuja do círculo.
skill-tail-sting = Ferroada

creature-cave-worm = Verme-de-cavernas
creature-cave-worm-habit = Espera sob o chão. Derrube um, e serão dois.
creature-cave-worm-counter = Enfrente um por vez, e guarde um golpe amplo para as metades.
skill-split = Partir-se

creature-cave-wormling = Vermezinho
creature-cave-wormling-habit = Metade de um verme, com o apetite inteiro.
creature-cave-wormling-counter = Bastam poucos golpes. Não se divide de novo.

creature-golden-toad = Sapo-dourado
creature-golden-toad-habit = Sai na alvorada e na chuva. Nunca ataca, mas envenena quem o golpeia de perto.
creature-golden-toad-counter = Guarde a arma. Chegue de mansinho com um pote.
skill-golden-venom = Peçonha Dourada

creature-reef-shark = Tubarão-de-recife
creature-reef-shark-habit = Vem com a maré, e se atira sobre quem entra na água.
creature-reef-shark-counter = Desvie do salto. Pise em terra, e ele perde você na hora.
skill-breach = Bote

creature-warden-tree = Árvore-Guarda
creature-warden-tree-habit = Uma árvore como as outras, até alguém ferir um bicho por perto.
creature-warden-tree-counter = Cace em outro lugar, e ela dorme. Se acordar, pule o galho.
skill-bough-sweep = Varrida de Galho

creature-stone-troll = Troll-de-pedra
creature-stone-troll-habit = Racha o chão em linha. Com meia vida, vira pedra e se cura.
creature-stone-troll-counter = Saia da linha. Quando virar pedra, rache-o com um golpe de cima.
skill-turn-to-stone = Virar Pedra
skill-fault-line = Falha no Chão

creature-crystal-griffin = Grifo-de-cristal
creature-crystal-griffin-habit = As penas respondem com um raio a todo golpe de longe. Após cada leque de cacos, a crista fica exposta.
creature-crystal-griffin-counter = Desvie dos cacos e acerte o ponto fraco. Por doze segundos, nada volta.
skill-refraction = Refração
skill-shard-fan = Leque de Estilhaços

creature-emerald-jaguar = Onça-de-esmeralda
creature-emerald-jaguar-habit = Ronda, depois dá o bote. Quem corre logo a tem nas costas.
creature-emerald-jaguar-counter = Não recue. Escape do bote para o lado, nunca para longe.
skill-run-down = Perseguição
skill-emerald-pounce = Bote Esmeralda

creature-wind-bird = Pássaro-do-vento
creature-wind-bird-habit = Sopra você para trás, e voa se você chega perto, mas não foge duas vezes seguidas.
creature-wind-bird-counter = Force o voo, e avance antes que as asas se refaçam. O sopro não para.

creature-cloud-serpent = Serpente-de-nuvem
creature-cloud-serpent-habit = Gira ao seu redor num laço que aperta, e prende os seus pés.
creature-cloud-serpent-counter = Pule quando o laço fechar.
skill-constrict = Constrição

creature-celestia-guardian = Guardião de Celéstia
creature-celestia-guardian-habit = Fere perto com um selo e longe com o outro, e protege os companheiros feridos.
creature-celestia-guardian-counter = Saia na luz dourada, entre na azul. Empurre o que estiver erguendo um escudo.
skill-share-ward = Égide Partilhada
skill-outer-ward = Selo Externo
skill-inner-ward = Selo Interno

creature-fallen-berg = Bloco de Gelo
skill-berg-burst = Estouro de Gelo
creature-lava-pool = Lava
skill-scorch = Chamuscar
skill-gust = Rajada
skill-starving-claws = Garras da Fome

status-gorged = Empanturrado
    .about = Cada refeição deixa os golpes mais pesados.
status-revealed = Revelado
    .about = Sólido à luz da lanterna. Ataque agora.
status-sheltered = Abrigado
    .about = Longe do vento: as feridas saram, e os golpes doem menos.
status-stone-sleep = Sono de Pedra
    .about = Cura-se, quase invulnerável. Um golpe de cima o racha.
