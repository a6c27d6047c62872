creature-barn-rat = Rato-de-celeiro
creature-barn-rat-habit = Sozinho, dispara e se encolhe. Com companhia, encontra a coragem e, logo depois, o seu tornozelo.
creature-barn-rat-counter = Derrube um de cada vez. O último rato se lembra de que é um rato.

creature-clover-rabbit = Coelho-de-trevo
creature-clover-rabbit-habit = Pasta à luz do dia e dispara num zigue-zague que ninguém alcança.
creature-clover-rabbit-counter = Chegue de mansinho, ou ponha uma isca, e colha o trevo. Enquanto come, ele se deixa domar.

creature-scarecrow-crow = Corvo-de-espantalho
creature-scarecrow-crow-habit = O bando gira fora de alcance, mergulha nas sementes da sua bolsa e torna a subir.
creature-scarecrow-crow-counter = Lá em cima nada os atinge. Guarde um golpe largo para os poucos segundos em que descem.

creature-valley-wolf = Lobo-do-vale
creature-valley-wolf-habit = Um uiva enquanto os outros escutam. Depois a matilha se abre e vem pelos lados.
creature-valley-wolf-counter = O uivo é a sua vantagem: ataque, ou recue até que se juntem. De dia, andam sonolentos.

creature-wolf-cub = Filhote de Lobo
creature-wolf-cub-habit = Trota atrás da matilha e escapole de quem chega perto.
creature-wolf-cub-counter = Troca a família por um bolo de mel. Ponha uma isca e dome-o enquanto come.

creature-stubble-boar = Javali-de-restolho
creature-stubble-boar-habit = Recua para tomar impulso e investe numa reta que não sabe entortar.
creature-stubble-boar-counter = Saia da linha e bata enquanto ele se recompõe. Dome-o na isca, ou quando estiver exausto.

creature-road-bandit = Bandido-de-estrada
creature-road-bandit-habit = Cercam a caravana, assobiam para o bando e atiram dos lados. Com um quinto da vida, cada um se lembra de um compromisso.
creature-road-bandit-counter = Avance durante o assobio e guarde um golpe para o que fugir.

creature-band-captain = Capitão-de-bando
creature-band-captain-habit = Golpeia lá do alto e sopra uma trompa que traz mais dois bandidos.
creature-band-captain-counter = Empurre-o enquanto a trompa soa, e ninguém vem. Apare o golpe. A chave dele abre o baú do acampamento.

creature-living-scarecrow = Espantalho-vivo
creature-living-scarecrow-habit = É só um espantalho, enquanto a sua lanterna estiver acesa. Passe no escuro, e dedos de palha arrastam você para o canto dele.
creature-living-scarecrow-counter = De lanterna acesa, você passa em paz. Na luta, apare o agarrão ou empurre para se soltar.

creature-lantern-moth = Mariposa-de-lanterna
creature-lantern-moth-habit = Voa para a luz mais forte e se debate contra quem a carrega.
creature-lantern-moth-counter = Apague a lanterna ou jogue uma isca, que brilha mais. Depois de ferida, ela só quer saber de você.

creature-marsh-toad = Sapo-do-brejo
creature-marsh-toad-habit = Avança aos saltos. Quando o papo incha, lá vem a língua, que prende por um segundo.
creature-marsh-toad-counter = A língua vai reto. Dê um passo para o lado quando ouvir o sapo engolir.

creature-wandering-bone = Osso-errante
creature-wandering-bone-habit = Espera sob a relva, levanta-se em círculo à sua volta e fecha a roda arrastando os pés.
creature-wandering-bone-counter = Saia da roda antes que feche. São lentos e quebradiços: deixe que se juntem e acerte todos de uma vez.

creature-meadow-firefly = Vaga-lume-de-prado
creature-meadow-firefly-habit = Vagueia pelo prado nas noites secas de verão e foge de toda luz que não seja a sua. Na lua nova, aparece o dobro.
creature-meadow-firefly-counter = Apague a lanterna e leve um pote para cada um.

creature-gliding-squirrel = Esquilo-planador
creature-gliding-squirrel-habit = Plana de galho em galho e desce para furtar o saque que você deixa no chão.
creature-gliding-squirrel-counter = A isca o traz ao chão. Ali dá para colher a noz dele, ou domá-lo.

creature-canopy-spider = Aranha-de-copa
creature-canopy-spider-habit = O ninho inteiro desce por fios às suas costas, onde a picada dói o dobro.
creature-canopy-spider-counter = Corra até a corda e corte-a: o ninho some. Se ficar para lutar, vire-se.

creature-weaver-spider = Aranha-tecelã
creature-weaver-spider-habit = Lança uma teia sobre você e deixa outra no chão, para atrasar quem passa.
creature-weaver-spider-counter = Um empurrão a derruba: bata forte enquanto está caída. Saia de baixo da teia e corte as que ficarem.

creature-bell-jay = Gaio-de-guizo
creature-bell-jay-habit = Vê você de longe e chocalha, e tudo o que tem dentes por perto vem conferir.
creature-bell-jay-counter = Esgueire-se de lanterna apagada. Se ele tocar, cuide primeiro de quem veio.

creature-root-bear = Urso-de-raiz
creature-root-bear-habit = Fica de pé e pisa, e raízes rebentam à frente para atolar você. O couro amortece todo golpe.
creature-root-bear-counter = Apare quando as patas descerem. O flanco fica aberto por sete segundos: é a hora do seu melhor golpe.

creature-moss-deer = Cervo-de-musgo
creature-moss-deer-habit = O musgo do lombo brilha de longe. Some muito antes que um passo comum se aproxime.
creature-moss-deer-counter = Esgueire-se de lanterna apagada para colher o musgo e o leite. Na isca, ele se deixa domar.

creature-walking-fungus = Fungo-andante
creature-walking-fungus-habit = Arrasta-se em touceira. Chapéu que começa a vazar vai tossir esporos, e quem fica cego erra mais do que acerta.
creature-walking-fungus-counter = Saia do círculo quando um chapéu inchar, ou lute de longe. Eles não alcançam ninguém.

creature-pond-fire = Fogo-de-lagoa
creature-pond-fire-habit = Uma luz amiga que vai logo à sua frente, até a beira d’água. Lá, ela se vira.
creature-pond-fire-counter = Não siga, e ele se apaga. Se quiser a faísca, ataque enquanto pisa em chão firme.

creature-lantern-owl = Coruja-de-lanterna
creature-lantern-owl-habit = Paira lá no alto até ver uma lanterna, e então mergulha nela numa reta longa e silenciosa.
creature-lantern-owl-counter = Apague a luz, e ela poupa você. Para caçá-la, fique aceso, desvie ou apare, e ataque antes que suba.

creature-living-root = Raiz-viva
creature-living-root-habit = Brota em círculo à sua volta e ceifa na altura dos tornozelos.
creature-living-root-counter = A rasteira é baixa: pule. Cada raiz se parte com um par de golpes.

creature-tide-crab = Caranguejo-de-maré
creature-tide-crab-habit = Ferve da areia às dúzias na maré baixa. Golpe comum escorrega na casca.
creature-tide-crab-counter = Um golpe de cima racha todas as cascas à sua frente. Depois disso, qualquer coisa serve.

creature-thief-gull = Gaivota-ladra
creature-thief-gull-habit = Dá um rasante, bica umas moedas do seu bolso e sobe para admirá-las.
creature-thief-gull-counter = Ataque enquanto ela está embaixo. Mate-a, e cada moeda volta.

creature-light-jellyfish = Água-viva-de-luz
creature-light-jellyfish-habit = Brilha no raso, na maré alta da noite. Não quer mal a ninguém, e paralisa quem encosta.
creature-light-jellyfish-counter = Pare à distância de um braço e colha-a com um pote.

creature-shell-turtle = Tartaruga-de-concha
creature-shell-turtle-habit = Arrasta-se para a praia ao entardecer. Na lua cheia, passa a noite e cava um ninho.
creature-shell-turtle-counter = Espere que termine e colha do ninho. Ela vem à isca, sem pressa, e ali se deixa domar.

creature-drowned = Afogado
creature-drowned-habit = Saem do mar em fila, a passo lento. Se você se afasta, um deles lhe joga uma corda de algas e puxa para a água.
creature-drowned-counter = Saia da frente da corda. Se for pego, empurre ou mate o que a segura.

creature-tentacle = Tentáculo
creature-tentacle-habit = A ponta de um braço de polvo. Surge ao seu lado, enrosca e não larga.
creature-tentacle-counter = Corte-a fora: um ou dois golpes bastam.

creature-cave-octopus = Polvo-de-gruta
creature-cave-octopus-habit = A tinta ferve sob os seus pés, e os braços sobem por ela. Quem fica perto leva a chicotada.
creature-cave-octopus-counter = Saia logo da tinta. Se for agarrado, ataque primeiro as pontas. A chicotada pode ser aparada.

creature-salt-claw = Garra-de-sal
creature-salt-claw-habit = A garra quebra qualquer escudo, e a crosta cega qualquer lâmina. Depois de cada grande golpe, os olhos saltam das hastes.
creature-salt-claw-counter = Desvie da garra e dê um golpe certeiro nos olhos enquanto a mira dourada aparece. A casca racha por seis segundos.

creature-bell-gull = Gaivota-sino
creature-bell-gull-habit = Badala na neblina e na madrugada, e quem a ouve anda mais depressa. A luz do dia a desfaz.
creature-bell-gull-counter = Fique por perto para ouvir o grito. Para ganhar uma pena, esgueire-se ou ponha uma isca.

creature-mine-bat = Morcego-de-mina
creature-mine-bat-habit = Os guinchos chegam muito antes de se ver qualquer coisa. De repente, a nuvem inteira gira à sua volta.
creature-mine-bat-counter = Acenda a lanterna quando os ouvir. Eles não entram na luz, e podem ser alvejados na borda dela.

creature-stone-worm = Verme-de-pedra
creature-stone-worm-habit = Rachaduras correm pelo chão e os seixos dançam. Então ele irrompe bem naquela linha.
creature-stone-worm-counter = Saia das rachaduras e ataque logo: em oito segundos ele volta para baixo da terra.

creature-rubble-golem = Golem-de-entulho
creature-rubble-golem-habit = Pisa, e o teto desaba onde você está. A frente é rocha maciça, e ele gira como uma mó.
creature-rubble-golem-counter = Mexa-se quando cair cascalho. Fique rodeando e bata nas costas.

creature-caravan = Mula de Caravana
creature-bandit-chest = Baú dos Bandidos
creature-spider-rope = Corda das Aranhas
creature-web = Teia
creature-turtle-nest = Ninho de Tartaruga
creature-lavender = Lavanda
creature-sunpetal = Pétala-de-sol
creature-frostbloom = Flor-de-geada
creature-dew-fern = Samambaia-de-orvalho
creature-ironroot = Raiz-de-ferro
creature-brine-wort = Erva-salgada
