# Matérias-primas.
item-flour = Farinha
    .about = Peneirada duas vezes, por causa dos ratos.
item-salt = Sal
    .about = O mar, sem a parte molhada.
item-timber = Madeira
    .about = Curada por três invernos, e ainda boia.
item-pitch = Piche
    .about = Deixa o mar de fora e os dedos grudados.
item-rope = Corda
    .about = Só faz falta a quem não trouxe.
item-sailcloth = Lona de Vela
    .about = Trama tão fechada que nem o vento passa.
item-charcoal = Carvão
    .about = Lenha, na segunda tentativa.
item-honey = Mel
    .about = As abelhas ainda não sabem.
item-glass-vial = Frasco de Vidro
    .about = Soprado em Espelho, de um fôlego só.

# Presentes.
item-ribbon = Fita
    .about = Não serve para nada, e a graça é essa.
item-sweet-bun = Pão Doce
    .about = É para outra pessoa. Vá repetindo isso.
item-plum-brandy = Aguardente de Ameixa
    .about = Um copo para o frio, outro para o causo.
item-pipe-weed = Fumo de Cachimbo
    .about = Faz qualquer silêncio parecer sabedoria.
item-picture-book = Livro de Figuras
    .about = Alguém pintou de azul o lobo da página seis.

# O que morde o anzol.
item-perch = Perca
    .about = Listrada, espinhenta e fácil de enganar.
item-herring = Arenque
    .about = É a primeira vez que fica sozinho.
item-old-boot = Bota Velha
    .about = Pé esquerdo. É sempre o pé esquerdo.
item-glass-minnow = Lambari de Vidro
    .about = Dá para ver o que ele comeu no café.
item-lantern-eel = Enguia-Lanterna
    .about = Ela lê na cama.
item-tide-bream = Sargo da Maré
    .about = Chega com a cheia, feito parente.
item-moon-carp = Carpa-da-Lua
    .about = Faz anos que tenta engolir o reflexo.
item-pearl-oyster = Ostra Perlífera
    .about = Um grão de areia e um longo rancor.
item-icefish = Peixe-Gelo
    .about = Já sai da água conservado.
item-sand-skipper = Saltador-da-Areia
    .about = Vai a pé de um oásis a outro, reclamando.
item-cloud-trout = Truta-das-Nuvens
    .about = Subiu a cachoeira e não percebeu que acabou.
item-thunder-angler = Tamboril-Trovão
    .about = Quem estava pescando era ele.

# Refeições.
item-field-bread = Pão de Estrada
    .about = Aguenta dez léguas, ou prega um prego.
skill-use-field-bread = Pão de Estrada
status-light-footed = Pé Leve
item-fish-stew = Caldeirada
    .about = O que mordeu a isca, e sal.
skill-use-fish-stew = Caldeirada
status-warm-belly = Barriga Quente
item-hunters-pie = Empadão do Caçador
    .about = O lobo tinha o mesmo plano para você.
skill-use-hunters-pie = Empadão do Caçador
status-well-fed = Bem Alimentado
item-smoked-eel = Enguia Defumada
    .about = Ainda brilha um pouco ao descer.
skill-use-smoked-eel = Enguia Defumada
status-bright-eyed = Olho Vivo
item-salt-baked-bream = Sargo ao Sal
    .about = Servido com um martelinho.
skill-use-salt-baked-bream = Sargo ao Sal
status-well-salted = Curtido no Sal
item-honeyed-trout = Truta ao Mel
    .about = Tão leve que se serve com tampa.
skill-use-honeyed-trout = Truta ao Mel
status-head-in-the-clouds = Cabeça nas Nuvens
item-two-seas-feast = Banquete dos Dois Mares
    .about = Gelo de um lado da travessa, areia do outro. Serve o grupo inteiro.
skill-use-two-seas-feast = Banquete dos Dois Mares
status-feasted = Empanturrado

# Da bancada do ferreiro.
item-whetstone = Pedra de Amolar
    .about = Dez passadas de cada lado, e sem conversa.
skill-use-whetstone = Pedra de Amolar
status-keen-edge = Fio Afiado
item-armour-oil = Óleo de Armadura
    .about = Os golpes escorregam. Você também, da cadeira.
skill-use-armour-oil = Óleo de Armadura
status-oiled = Azeitado
item-quenching-oil = Óleo de Têmpera
    .about = O aço se lembra do fogo e procura as frestas.
skill-use-quenching-oil = Óleo de Têmpera
status-tempered = Temperado

# Da prateleira da alquimista.
item-smelling-salts = Sais de Cheiro
    .about = O que quer que você tivesse saiu correndo.
skill-use-smelling-salts = Sais de Cheiro
item-bottled-fog = Névoa Engarrafada
    .about = Colhida de madrugada, de um lago distraído.
skill-use-bottled-fog = Névoa Engarrafada
status-fog-footed = Pé de Névoa

# Do estaleiro.
item-drift-net = Rede de Deriva
    .about = Quase só buracos, numa ordem muito bem pensada.
item-deep-line = Linha de Fundo
    .about = Sessenta braças e uma isca que pisca.
item-skiff = Bote
    .about = Só sabe um caminho: o do porto.
item-sloop = Chalupa
    .about = Um mastro, nenhum horário e ninguém para chamar de capitão além de você.
