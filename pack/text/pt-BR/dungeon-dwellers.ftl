boss-rot-shambler = Tronco Podre
    .about = Um tronco caído que não quis ficar no chão. Fique no flanco e saia quando os cogumelos incharem.
skill-deadfall = Tombo
skill-spore-burst = Estouro de Esporos

boss-root-mother = Mãe-das-Raízes
    .about = Cada raiz do bosque é um dedo seu. Corte as raízes-coração antes que ela beba delas.
skill-root-lance = Lança de Raiz
skill-bramble-bed = Leito de Espinhos
skill-root-wreath = Coroa de Raízes
root-mother-call = Cortem todas as raízes-coração antes que ela beba!
skill-sap-feast = Banquete de Seiva

boss-salamander = Salamandra
    .about = Nasceu na caldeira e nunca se mudou. Contorne o bafo e cuidado com as brasas que caem.
skill-boiler-breath = Bafo de Caldeira
skill-coal-shower = Chuva de Brasas

boss-drowned-captain = Capitão Afogado
    .about = Afundou com o navio e continuou descendo. Quando ele inunda a galeria, só resta um bolsão de ar.
skill-anchor-swing = Giro de Âncora
skill-drop-anchor = Largar Âncora
skill-bilge-surge = Vaga do Porão
drowned-captain-call = A mina está inundando! Todos para o círculo de ar!
skill-all-hands-down = Todos a Pique

boss-bone-warden = Zelador dos Ossos
    .about = Já cavou uma cova para cada visita. Desvie da pá e nunca fique onde o chão se mexe.
skill-grave-furrow = Cova Rasa
skill-rib-cage = Gaiola de Costelas

boss-faceless-ringer = Sineiro Sem Rosto
    .about = Toca pelos mortos e nunca lhe falta serviço. Bem debaixo do sino, o dobre não se ouve.
skill-death-knell = Dobre de Finados
skill-falling-bell = Sino em Queda
skill-great-peal = Grande Repique
faceless-ringer-call = Calem os sinos! Cada um em um círculo diferente!
skill-last-toll = Última Badalada

boss-reef-lurker = Tocaia-do-Recife
    .about = A luzinha bonita tem dentes atrás. Quando os espinhos sobem, o lugar mais seguro é junto ao casco.
skill-lure-and-snap = Isca e Bote
skill-reef-spines = Espinhos de Coral

boss-octopus-matriarch = Polvo-Matriarca
    .about = Guarda a mesma ninhada há cem anos. Sua maré negra encontra quem fica junto.
skill-eightfold-lash = Açoite de Oito Braços
skill-ink-jet = Jato de Tinta
skill-deep-embrace = Abraço das Profundezas
octopus-matriarch-call = Espalhem-se! Longe dela e uns dos outros!
skill-black-tide = Maré Negra

boss-mirror-sentinel = Sentinela de Espelhos
    .about = Há eras só vê a si mesma. Desvie do clarão e recue quando os espelhos girarem.
skill-mirror-glare = Clarão do Espelho
skill-glass-storm = Tormenta de Vidro

boss-pale-warden = Guardião Pálido
    .about = A cidade caiu e ninguém veio rendê-lo. Seu olhar só vê o que se move.
skill-pale-crescent = Crescente Pálido
skill-cold-verdict = Veredito Frio
skill-circle-of-swords = Círculo de Espadas
pale-warden-call = Ele só vê o que se move! Parem de andar e de atacar!
skill-pale-gaze = Olhar Pálido

creature-imp = Diabrete
creature-imp-habit = Atira faíscas e foge aos pulos quando você chega perto.
creature-imp-counter = Precisa tomar fôlego depois de cada fuga. Vá atrás na hora.
skill-thrown-spark = Faísca

creature-heart-root = Raiz-coração
creature-heart-root-habit = Incha de seiva para a Mãe-das-Raízes beber.
creature-heart-root-counter = Não revida. Separem-se e cortem todas a tempo.

creature-sap-tick = Carrapato-de-seiva
creature-sap-tick-habit = Avança aos saltos e se cura a cada mordida.
creature-sap-tick-counter = Acabe com um antes de passar ao próximo.
skill-tap-sap = Sangria

creature-candle-mourner = Carpideira-de-vela
creature-candle-mourner-habit = Chora cera quente aos seus pés e remenda com ela as outras carpideiras.
creature-candle-mourner-counter = Saia da cera, e ataquem todos a mesma.
skill-wax-tears = Lágrimas de Cera
skill-wax-seal = Lacre de Cera

creature-spine-puffer = Baiacu-de-espinho
creature-spine-puffer-habit = Nada no ar úmido e se infla em espinhos venenosos.
creature-spine-puffer-counter = Recue quando ele inchar, ou empurre-o para esvaziá-lo.
skill-puff-up = Inflar

creature-pale-effigy = Efígie Pálida
creature-pale-effigy-habit = É estátua enquanto você a encara. Dê as costas e ela já chegou.
creature-pale-effigy-counter = Mantenha-as à sua frente e enfrente uma de cada vez.
skill-marble-touch = Toque de Mármore

set-deep-roots = Raízes Fundas
item-root-ring = Anel de Raiz
item-amber-amulet = Amuleto de Âmbar
item-vine-bracelet = Bracelete de Cipó
item-bark-belt = Cinto de Casca
item-mother-sap = Seiva-mãe
    .about = Ainda morna, e ainda tentando crescer.

set-lost-crew = Tripulação Perdida
item-captains-signet = Sinete do Capitão
item-doubloon-amulet = Amuleto de Dobrão
item-brig-shackle = Grilhão do Porão
item-hawser-belt = Cinto de Amarra
item-salt-anchor = Âncora-de-sal
    .about = Nunca segurou navio nenhum. Só um capitão.
