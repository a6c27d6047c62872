# Missões secundárias, de vila em vila.

quest-a-wish-returned = Desejo Devolvido
quest-a-wish-returned-offer = Pedi minha moeda de volta e ela não veio. Acho que o poço vaza no lago. Vai lá ver! Eu não posso ir.
quest-a-wish-returned-1 = Procure junto ao píer
quest-a-wish-returned-thanks = Essa moeda é outra. É uma moeda melhor! O poço rende juros! Pode ficar com a sorte, eu só queria o dinheiro.

quest-a-third-heavier = Um Terço Mais Pesado
quest-a-third-heavier-offer = Estou de pé desde ontem, e meus braços pediram demissão. Aprenda a assar, faça um pão e me deixe criticar sentado.
quest-a-third-heavier-1 = Faça a primeira aula de cozinha com o Nuno
quest-a-third-heavier-2 = Asse um pão de estrada com farinha e sal
quest-a-third-heavier-thanks = Solado. Torto. Segura uma flecha. É exatamente para isso que serve pão de estrada. Quase me emocionei.

quest-the-way-to-a-heart = Pelo Estômago
quest-the-way-to-a-heart-offer = Só a Coruja está acordada na minha hora. Onze anos de aceno. Leve um empadão para ela. Diga que é… da padaria em geral.
quest-the-way-to-a-heart-1 = Faça a segunda aula de cozinha
quest-the-way-to-a-heart-2 = Asse um empadão do caçador com carne de lobo, farinha e sal
quest-the-way-to-a-heart-3 = Leve o empadão à Coruja
quest-the-way-to-a-heart-3-said = Da padaria em geral. Sei. Diga à padaria em geral que eu passo na porta às quatro, e que prefiro quentinho.
quest-the-way-to-a-heart-thanks = Ela disse isso? Quentinho? Às quatro? Preciso sentar. Preciso assar. Preciso assar sentado.

quest-the-blunt-truth = Sem Fio Nem Piedade
quest-the-blunt-truth-offer = Isso é a sua arma? Já vi queijo mais afiado. Faça uma aula e uma pedra de amolar, antes que achem que fui eu.
quest-the-blunt-truth-1 = Faça a primeira aula de forja com Mestre Bigorna
quest-the-blunt-truth-2 = Faça uma pedra de amolar com cobre e carvão
quest-the-blunt-truth-thanks = Pelo menos um lado ficou plano. É um a mais que a minha primeira. Volte quando quiser bater em coisa mais quente.

quest-grandfathers-hammer = O Martelo do Vovô
quest-grandfathers-hammer-offer = Meu avô deixou um pilar a menos na Mina Velha e saiu com pressa. O martelo ficou. De lá para cá, o entulho levantou.
quest-grandfathers-hammer-1 = Acenda a lanterna e atravesse as Galerias da Mina
quest-grandfathers-hammer-2 = Pegue um golem-de-entulho pelas costas e derrube-o
quest-grandfathers-hammer-3 = Procure o martelo junto à porta do capataz
quest-grandfathers-hammer-thanks = É ele mesmo! Já trocamos a cabeça duas vezes e o cabo cinco, e eu o reconheceria em qualquer lugar.

quest-a-census-of-the-dead = Censo dos Finados
quest-a-census-of-the-dead-offer = As Catacumbas têm sessenta covas e, quando dá neblina, setenta e um moradores. Alguém está sublocando. Vá corrigir os números.
quest-a-census-of-the-dead-1 = Chegue ao portão com neblina
quest-a-census-of-the-dead-2 = Despeje o excedente
quest-a-census-of-the-dead-thanks = Você alterou os dados até caberem na teoria. Tem um grande futuro na Academia.

quest-the-lamplighters-round = A Ronda dos Acendedores
quest-the-lamplighters-round-offer = A gente tinha uma ronda, ele e eu, de meninos. Nunca mais consegui fazer. Vá de noite. Depois me conte o que sobrou.
quest-the-lamplighters-round-1 = À noite, visite o moinho onde morava o ganso
quest-the-lamplighters-round-2 = À noite, visite o píer de onde Sereno caiu
quest-the-lamplighters-round-3 = À noite, leia a casca do salgueiro dos vaga-lumes
quest-the-lamplighters-round-thanks = As iniciais dos dois, e as dele ainda erradas. Obrigado. Eu já achava que só me lembrava daquela manhã.

quest-wake-the-boatman = Acorda, Barqueiro
quest-wake-the-boatman-offer = O Remo provou um licor meu e está sorrindo para a parede desde terça. Preciso de sais de cheiro, e de alguém para culpar!
quest-wake-the-boatman-1 = Faça a primeira aula de alquimia com a Mira
quest-wake-the-boatman-2 = Colha lavanda
quest-wake-the-boatman-3 = Faça sais de cheiro com lavanda, sal e um frasco
quest-wake-the-boatman-thanks = Ele acordou, disse uma palavra que fui procurar no dicionário e saiu remando. Cura completa! Já pus rótulo no licor.

quest-not-lost = Perdido, Não
quest-not-lost-offer = Meu neto Tico foi atrás de um besouro na Mata de Âmbar. Busque-o antes dos lobos. Ele vai dizer que não está perdido.
quest-not-lost-1 = Leve Tico da Mata de Âmbar de volta a Espelho
quest-not-lost-thanks = Dois braços, duas pernas, um besouro. Bendita hora. Vai levar abraço e castigo, os dois do mesmo tamanho.

quest-the-second-moon = A Segunda Lua
quest-the-second-moon-offer = Dizem que a lua do nosso lago é reflexo. Para mim é outra lua. Confira a do Lago de Lumen, quando estiver cheia.
quest-the-second-moon-1 = Olhe o Lago de Lumen numa noite de lua cheia
quest-the-second-moon-2 = Apague as luzes que se fingem de lua
quest-the-second-moon-thanks = Lá também tem? Então são três. Eu sabia que tinha coisa aí. Não conte à Prata; para ela tudo é espelho.

quest-the-wood-hits-back = A Lenha Revida
quest-the-wood-hits-back-offer = Trinta anos cortando lenha, e nas Raízes Ocas a lenha deu de me cortar. Vai na canela. Pule, depois bata.
quest-the-wood-hits-back-1 = Pule as raízes-vivas e corte-as
quest-the-wood-hits-back-thanks = Os dois pés no lugar? Ótimo. O Carvalho diz que as raízes só estavam se expressando. Eu também.

quest-strictly-for-curses = É Só Para Maldição
quest-strictly-for-curses-offer = Preciso de lavanda. Para maldições. Horrendas. Dá no Prado dos Vaga-lumes, a oeste de Lumen. Traga escondida.
quest-strictly-for-curses-1 = Colha lavanda
quest-strictly-for-curses-2 = Leve a lavanda à Urtiga, com discrição
quest-strictly-for-curses-2-said = Isso. Muito sinistra. Vai para baixo do meu travesseiro, onde há de… apodrecer. Conte a alguém e você acorda coaxando.
quest-strictly-for-curses-thanks = A cabana da Urtiga agora tem um cheiro maravilhoso. Ninguém em Galho-Velho ousa comentar.

quest-the-short-cut = O Atalho
quest-the-short-cut-offer = Meu marido seguiu uma luzinha no Brejo do Fogo-Fátuo. Disse que era atalho. Vá à noite, meu bem, e veja onde vai dar.
quest-the-short-cut-1 = À noite, apague as luzes
quest-the-short-cut-2 = Veja aonde elas levavam
quest-the-short-cut-thanks = Uma cabana seca, uma rede e trinta anos de almanaque de pesca? Então não se afogou, se escondeu. Fico bem mais tranquila.

quest-dead-letters = Cartas Extraviadas
quest-dead-letters-offer = Achei três cartas num ninho de esquilo! Um pouco roídas, um pouco nove anos atrasadas. Entregue você. O povo se emociona demais.
quest-dead-letters-1 = Entregue uma carta a Mel, em Galho-Velho
quest-dead-letters-1-said = “Cuide da minha abelha até sexta.” Ah. Eu bem que me perguntava de quem era. Agora são quarenta mil.
quest-dead-letters-2 = Entregue uma carta a Tostão, em Lumen
quest-dead-letters-2-said = Uma cobrança! Vencida há nove anos! Espere, o credor sou eu. Com juros. Que coisa linda é o correio.
quest-dead-letters-3 = Entregue uma carta a Garça, em Espelho
quest-dead-letters-3-said = “Lamentamos, mas a senhora não serve para a guarda.” Irregular. A guarda sou eu. Vou ter de levar o caso a mim mesma.
quest-dead-letters-thanks = As três, e ninguém atirou nada? Então meu histórico continua perfeito. A gente nunca promete quando.

quest-flying-lessons = Aula de Voo
quest-flying-lessons-offer = Vou planar lá da plataforma mais alta. Só falta um esquilo para me ensinar. Arranja um! Eles gostam de bolo.
quest-flying-lessons-1 = Faça um esquilo-planador descer até a sua isca
quest-flying-lessons-2 = Dome-o enquanto ele come
quest-flying-lessons-thanks = Ele tem pele sobrando! Assim não vale! Tá bom. Espero ficar velho e pelancudo que nem o vovô. Fica com ele.

quest-word-from-the-wastes = Notícias do Ermo
quest-word-from-the-wastes-offer = Você conheceu minha mestra. Não conte como foi. Ela deve ter deixado um alvo entre as pedras vermelhas. Ache. Diga como ficaram as flechas.
quest-word-from-the-wastes-1 = Passe pelas salamandras
quest-word-from-the-wastes-2 = Ache o alvo da arqueira, depois do arco de pedra
quest-word-from-the-wastes-thanks = As flechas formam “levante o cotovelo”? Cinco anos calada, e é isso que ela… Tem razão. Ele cai mesmo. Agora saia, por favor.

quest-the-art-of-waiting = A Arte de Esperar
quest-the-art-of-waiting-offer = Você tem cara de quem vive correndo. Tem cura. Pegue uma vara, pare perto da água e não faça nada até dar certo.
quest-the-art-of-waiting-1 = Faça a primeira aula de pesca com o Anzol
quest-the-art-of-waiting-2 = Fisgue três de qualquer coisa, em qualquer margem
quest-the-art-of-waiting-thanks = Três! E de que tamanho era o que escapou? Não. Abra mais. Mais. Pronto, agora você é do ramo.

quest-a-reading-lamp = Luz de Cabeceira
quest-a-reading-lamp-offer = O azeite subiu, então eu leio à luz de enguia. A minha enfraqueceu com a idade. Elas mordem à noite, em todo o Bosque.
quest-a-reading-lamp-1 = Fisgue uma enguia-lanterna, à noite
quest-a-reading-lamp-thanks = Que claridade boa. A velha se aposenta no porto, com salário integral. Agora eu descubro como o livro acaba.

quest-mostly-holes = Quase Só Buraco
quest-mostly-holes-offer = Todo mundo quer começar por um navio. Você começa por uma rede. Ela é feita para entrar água, então fica difícil errar.
quest-mostly-holes-1 = Faça a primeira aula de carpintaria naval com a Quilha
quest-mostly-holes-2 = Faça uma rede de deriva com corda e madeira
quest-mostly-holes-thanks = Vaza que é uma beleza. Se o seu primeiro barco vazar metade disso, vai ter de navegar nele do mesmo jeito.

quest-what-the-tide-keeps = O Que a Maré Guarda
quest-what-the-tide-keeps-offer = Meu primeiro barco está nas Grutas da Maré, para onde foi sem mim. Busque a placa na maré baixa. Um polvo se mudou para lá.
quest-what-the-tide-keeps-1 = Na maré baixa, despeje o polvo
quest-what-the-tide-keeps-2 = Ache a placa antes que o mar volte
quest-what-the-tide-keeps-thanks = “Inafundável”. Eu tinha dezenove anos. Vai para cima da bancada, para eu olhar sempre que tiver certeza de alguma coisa.

quest-all-that-glitters = Nem Tudo Que Reluz
quest-all-that-glitters-offer = Meu amigo, na Água Doce há um sapo que sua ouro! Ao amanhecer! Leve um pote. Dividimos meio a meio: setenta, trinta.
quest-all-that-glitters-1 = Ao amanhecer ou na chuva, chegue de mansinho num sapo-dourado, com um pote
quest-all-that-glitters-thanks = É baba. Baba amarela. Fique com ela, meu amigo, com toda. E leve minha sorte junto, que para mim não serviu de nada.
