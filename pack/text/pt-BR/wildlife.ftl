item-hideout-map = Mapa de Esconderijo
    .about = Todo bandido tem um, e não há dois iguais.

skill-root-surge = Erupção de Raízes
item-root-claw = Garra-de-raiz
    .about = Mantenha longe de vasos.

skill-kelp-line = Laço de Algas
item-black-kelp = Alga-negra
    .about = Três semanas junto ao fogo, e continua molhada.

creature-white-wolf = Lobo-Branco
    .about = A mordida atrasa, e dói o dobro pelas costas. Fugir é má ideia.
item-winter-pelt = Pele de Inverno
    .about = Não a largue na neve.

creature-polar-bear = Urso-polar
    .about = Chega de barriga, depois pisoteia. Acha que você quer o peixe.
skill-belly-slide = Barrigada
skill-ice-breaker = Quebra-gelo
item-frozen-salmon = Salmão Congelado
    .about = Único dono.

creature-ice-giant = Gigante-de-gelo
    .about = Atira a paisagem em você. E ainda sobra muita.
skill-hurled-berg = Arremesso de Gelo
item-everice = Gelo Eterno
    .about = Nunca derrete. Há taverneiro que usa a mesma pedra há anos.

creature-wild-horse = Cavalo-selvagem
    .about = Nunca começa a briga. Dá uma patada, depois passa por cima.
skill-flying-hooves = Patada
skill-stampede = Debandada
item-horsehair = Crina
    .about = Os rabequeiros pagam bem, e não perguntam como foi.

creature-lava-salamander = Salamandra-de-lava
    .about = Cospe de longe e sopra fogo de perto. Acha o deserto meio fresco.
skill-furnace-breath = Bafo de Fornalha
item-ember-scale = Escama em Brasa
    .about = Conserva o chá quente. O bolso, nem tanto.

creature-corvaria-ghoul = Ghoul de Corvária
    .about = Envenena, come enquanto arranha e prefere a refeição meio morta.
skill-carrion-pounce = Bote Carniceiro
item-gnawed-bone = Osso Roído
    .about = Estava guardado para depois.

creature-emerald-jaguar = Onça-de-esmeralda
    .about = Rodeia, depois dá o bote. Não cutuque com vara curta.
skill-emerald-pounce = Bote Esmeralda
item-emerald-spot = Pinta de Esmeralda
    .about = Presente de amigo da onça.

creature-stone-troll = Troll-de-pedra
    .about = Racha o chão, depois endurece. O sol o petrificou, e ele nem reparou.
skill-fault-line = Falha no Chão
item-troll-wart = Verruga de Troll
    .about = Os pedreiros chamam de paralelepípedo, e dormem melhor.

creature-celestia-guardian = Guardião de Celéstia
    .about = Na luz dourada, afaste-se; na azul, volte para perto. Ninguém lhe contou que a cidade caiu.
skill-outer-ward = Selo Externo
skill-inner-ward = Selo Interno
item-marble-feather = Pena de Mármore
    .about = Leve como uma pena, para quem é de mármore.

skill-bandit-bolt = Virote de Bandido
skill-whistle-up = Assobio
skill-sodden-blow = Golpe Encharcado
skill-hamstring = Mordida no Jarrete
skill-giant-club = Clava Gigante
skill-herd-call = Chamado da Manada
skill-lava-spit = Cuspe de Lava
skill-grave-claws = Garras de Cova
skill-emerald-claws = Garras de Esmeralda
skill-sky-glaive = Glaive Celeste
