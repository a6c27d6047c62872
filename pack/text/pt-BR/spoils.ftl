# O que as criaturas deixam, e o que nasce no mato.

## Vale de Lumen

item-lucky-clover = Trevo-de-sorte
    .about = Deu sorte a todo mundo, menos ao trevo.
item-rabbit-meat = Carne de Coelho
    .about = Fez zigue na hora do zague.
item-black-feather = Pena Preta
    .about = Faz sombra ao meio-dia, e duas à meia-noite.
item-seed = Semente
    .about = Semeada uma vez, roubada duas.
item-chest-key = Chave de Baú
    .about = Abre o baú do acampamento dos bandidos. O capitão não a confiava a ninguém.
item-life-straw = Palha-de-vida
    .about = Fogo de palha não é: continua se mexendo.
item-moth-dust = Pó de Mariposa
    .about = Uma fungada, e toda lâmpada parece boa ideia.
item-toad-slime = Baba de Sapo
    .about = Sai da mão quando bem entende.
item-toad-leg = Perna de Sapo
    .about = Não lava o pé porque não quer.
item-bone-dust = Poeira de Osso
    .about = Deixe tampado, ou ela se recompõe.
item-jarred-firefly = Vaga-lume no Pote
    .about = Uma noite de verão, com furos na tampa.
item-jar = Pote
    .about = Para o que brilha, queima ou escorre. Cada captura gasta um.

## Bosque Alto

item-squirrel-tail = Cauda de Esquilo
    .about = Leme, cobertor e a maior parte do esquilo.
item-nut = Noz
    .about = Alguém vai passar o inverno procurando por ela.
item-silk = Seda
    .about = Fiada lá no alto, e entregue na sua nuca.
item-silk-gland = Glândula de Seda
    .about = Lembra cada ponto que já teceu.
item-thick-silk = Seda Grossa
    .about = Quem cuida das pontes remenda as cordas com ela, e não conta.
item-blue-feather = Pena Azul
    .about = Solte e espere cair. Continue esperando.
item-egg = Ovo
    .about = A mãe já contou para a vizinhança inteira.
item-bear-meat = Carne de Urso
    .about = Serve seis, e são precisos seis para mastigar.
item-thick-leather = Couro Grosso
    .about = Fica em pé sozinho, por costume.
item-dew-moss = Musgo-de-orvalho
    .about = Debaixo dele são sempre cinco da manhã.
item-doe-milk = Leite de Corça
    .about = Dado de bom grado a quem tem a mão quente.
item-trunk-mushroom = Cogumelo-tronco
    .about = Parou de andar. Conte de novo amanhã.
item-spores = Esporos
    .about = Primeiro você não vê nada; depois, vê demais.
item-marsh-spark = Faísca-de-brejo
    .about = Ainda quer que você dê só mais um passinho.
item-golden-feather = Pena Dourada
    .about = Todas as lanternas que a coruja já apagou.
item-owl-eye = Olho de Coruja
    .about = Acompanha você pela sala, e dá a volta completa.
item-sap = Seiva
    .about = Derrame na mesa, e a mesa cria raiz.

## Costa das Marés

item-crab-pincer = Pinça de Caranguejo
    .about = Ninguém a avisou de que a briga acabou.
item-shell-salt = Sal-de-casca
    .about = O caranguejo já vem temperado.
item-gull-feather = Pena de Gaivota
    .about = Provavelmente roubada de outra gaivota.
item-light-jelly = Gelatina-de-luz
    .about = Treme, brilha e queima. Não é sobremesa.
item-turtle-egg = Ovo de Tartaruga
    .about = Cem anos de vida, sem pressa de começar.
item-turtle-shell = Concha
    .about = Encoste no ouvido para ouvir o mar, bem devagar.
item-old-coin = Moeda Velha
    .about = A passagem de uma balsa que nunca veio.
item-octopus-ink = Tinta de Polvo
    .about = O que se escreve com ela tem oito sentidos.
item-sucker = Ventosa
    .about = Muito apegada ao novo dono.
item-salt-shell = Casca-de-sal
    .about = Quarenta anos de maresia, demão por demão.
item-pale-feather = Pena Clara
    .about = Marinheiro leva uma, para que o porto o encontre.

## Mina Velha

item-bat-wing = Asa de Morcego
    .about = Dizem que toda receita leva uma. Nenhuma leva.
item-guano = Guano
    .about = O único veio da mina que nunca se esgotou.
item-crystal-dust = Cristal-pó
    .about = Não pergunte de que lado do verme saiu.
item-mine-stone = Pedra-de-mina
    .about = Já foi teto, já foi ombro, e agora quer descanso.
item-common-ore = Minério Comum
    .about = Quase tudo pedra, mas com ambições.

## Ervas

item-lavender = Lavanda
    .about = Tira as ideias ruins da cabeça e as traças do armário.
item-sunpetal = Pétala-de-sol
    .about = Guarda a tarde até bem depois da janta.
item-frostbloom = Flor-de-geada
    .about = Colhe-se de luva, ou com arrependimento.
item-dew-fern = Samambaia-de-sereno
    .about = As avós a receitam para tudo, e têm razão.
item-ironroot = Raiz-de-ferro
    .about = Você puxa, e por um tempo a ilha vem junto.
item-brine-wort = Erva-de-salmoura
    .about = Bebe o mar e fica com a parte boa.

## Geleira

item-rime-fang = Presa de Geada
    .about = É disto que se fala quando o frio morde.
item-polar-tallow = Sebo Polar
    .about = Um inverno inteiro de sono, em conserva.
item-giants-knuckle = Nó de Dedo de Gigante
    .about = Nunca precisou bater duas vezes na mesma porta.
item-hollow-antler = Galhada Oca
    .about = Sussurra o seu nome, e depois pergunta o que tem para jantar.
item-starved-heart = Coração Faminto
    .about = Não bate. Ronca.
item-mammoth-wool = Lã de Mamute
    .about = Uma escovada, onze casacos.
item-mammoth-ivory = Marfim de Mamute
    .about = Cai toda primavera, digam o que disserem os caçadores.
item-tattered-sail = Vela Esfarrapada
    .about = Enfuna com um vento que parou há sessenta anos.
item-ghost-candle = Círio Fantasma
    .about = Queima sem se gastar, e esfria a sala.
item-siren-scale = Escama de Sereia
    .about = Meio desafinada.
item-sour-pearl = Pérola Azeda
    .about = Cresceu em volta de uma nota errada.

## Ermo

item-wild-oats = Aveia-brava
    .about = Veio presa na crina. Não se olham os dentes.
item-grave-dust = Pó de Cova
    .about = De Corvária, onde ninguém para quieto.
item-salamander-tail = Cauda de Salamandra
    .about = Está criando uma salamandra nova. Use logo.
item-desert-rose = Rosa-do-deserto
    .about = Areia que ficou quieta até florir.
item-scorpion-sting = Ferrão de Escorpião
    .about = É da natureza dele.
item-worm-tooth = Dente de Verme
    .about = Um de novecentos. Não vai fazer falta.
item-glow-gland = Glândula-lume
    .about = O verme é cego. Iluminava o caminho por gentileza.
item-gilded-slime = Baba Dourada
    .about = Nem tudo que reluz é bom de pegar.
item-golden-venom = Veneno Dourado
    .about = Não há príncipe. Não beije o sapo.
item-shark-fin = Barbatana de Tubarão
    .about = Até na prateleira esvazia uma praia.
item-shark-steak = Posta de Tubarão
    .about = Um dia da caça, outro do banhista.

## Planalto

item-warden-leaf = Folha de Árvore-Guarda
    .about = Três séculos de sentinela, sem troca de turno.
item-heartwood = Cerne Vivo
    .about = Você conta os anéis, e ele conta o seu pulso.
item-troll-sinew = Tendão de Troll
    .about = Serve de cabo de ponte, o que o troll aprovaria.
item-griffin-talon = Garra de Grifo
    .about = Corta vidro, e é quase da família.
item-prism-quill = Pluma-prisma
    .about = Entra uma ideia, saem sete.
item-jaguar-ember = Brasa de Onça
    .about = É o que dá cutucar com vara curta.
item-gale-plume = Pluma de Vendaval
    .about = Guarde debaixo de algo pesado, como uma casa.
item-hail-egg = Ovo de Granizo
    .about = Posto lá no alto, sem pousar antes.
item-cloud-scale = Escama de Nuvem
    .about = Vista de perto, parece um carneirinho.
item-rain-pearl = Pérola de Chuva
    .about = As águas de março, bem enroladinhas.
item-halo-shard = Lasca de Auréola
    .about = Paira a um dedo da sua mão, julgando.
