item-hideout-map = Mapa de Esconderijo
    .about = Todo bandido tem um, e não há dois iguais.

skill-root-surge = Erupção de Raízes
item-root-claw = Garra-de-raiz
    .about = Mantenha longe de vasos.

skill-kelp-line = Laço de Algas
item-black-kelp = Alga-negra
    .about = Três semanas junto ao fogo, e continua molhada.

item-winter-pelt = Pele de Inverno
    .about = Não a largue na neve.

item-frozen-salmon = Salmão Congelado
    .about = Único dono.

item-everice = Gelo Eterno
    .about = Nunca derrete. Há taverneiro que usa a mesma pedra há anos.

item-horsehair = Crina
    .about = Os rabequeiros pagam bem, e não perguntam como foi.

item-ember-scale = Escama em Brasa
    .about = Conserva o chá quente. O bolso, nem tanto.

item-gnawed-bone = Osso Roído
    .about = Estava guardado para depois.

item-emerald-spot = Pinta de Esmeralda
    .about = Presente de amigo da onça.

item-troll-wart = Verruga de Troll
    .about = Os pedreiros chamam de paralelepípedo, e dormem melhor.

item-marble-feather = Pena de Mármore
    .about = Leve como uma pena, para quem é de mármore.

skill-bandit-bolt = Virote de Bandido
skill-whistle-up = Assobio
skill-sodden-blow = Golpe Encharcado
skill-hamstring = Mordida no Jarrete
skill-giant-club = Clava Gigante
skill-lava-spit = Cuspe de Lava
skill-grave-claws = Garras de Cova
skill-emerald-claws = Garras de Esmeralda
skill-sky-glaive = Glaive Celeste
