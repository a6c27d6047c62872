### Os aventureiros, as recompensas e o mapa da Fortaleza.

adventurer-list = Aventureiros
adventurer-none = Ninguém chegou ainda. Construa uma guilda, e ela recrutará aventureiros.
adventurer-count =
    { $count ->
        [1] 1 aventureiro
       *[other] { $count } aventureiros
    }
adventurer-order = Ordem da lista
adventurer-order-level = Por nível
adventurer-order-name = Por nome
adventurer-order-class = Por classe
adventurer-order-temperament = Por índole
adventurer-order-activity = Por atividade
adventurer-order-health = Por vida
adventurer-calling = { $class }, nível { $level }
adventurer-veteran = Experiente
adventurer-health = { $percent }% de vida
adventurer-follow = Seguir com a câmera
adventurer-top-level = Nível máximo
adventurer-weighings = O que escolheu e o que deixou de lado
adventurer-chosen = Foi a escolha
adventurer-worth = Vale { $percent }% da melhor opção
adventurer-flees = Costuma fugir com menos de { $percent }% de vida.
adventurer-purse = Bolsa
adventurer-kills = Abates
adventurer-gifts = Dons de nascença
adventurer-ranks = Posses e treino
adventurer-suspect = Gente honesta diria o porquê. Uma recompensa desmascara espiões.
adventurer-release = Enviar à Arena
    .terms = Serviria a você na Arena, por um soldo, no nível { $level }.
    .capped = Serviria a você na Arena, por um soldo, no nível { $level }: ninguém fica acima do seu herói.
    .green = A partir do nível { $level }, pode partir para servir a você na Arena.
    .guest = Está de passagem: parte quando o evento acabar, e não pode ir à Arena.
    .early = Seu herói precisa chegar ao nível { $level } para ter um contrato na Arena.
    .full = A Arena não tem vaga para outro contrato. Encerre um por lá primeiro.
    .sure = { $name } deixará o reino para sempre.
    .confirm = Enviar

commodity-potion = Poções
    .wanted = uma poção
commodity-gear = Equipamento
    .wanted = equipamento melhor
commodity-skill = Treino
    .wanted = treino
commodity-charm = Amuletos
    .wanted = um amuleto
commodity-relic = Relíquias
    .wanted = uma relíquia

## A fala é um feito e depois um motivo. Nenhum artigo ou adjetivo depende de quem fala, nem de $subject.

activity-idling = À toa
    .option = Ficar à toa
    .deed = Estou de papo para o ar.
activity-exploring = Explorando
    .option = Explorar
    .deed =
        { $about ->
            [building] { $subject }? Quero ver isso de perto.
           *[other] Vou névoa adentro.
        }
activity-hunting = Caçando
    .option = Caçar
    .deed =
        { $about ->
            [nothing] Saí à caça.
           *[other] { $subject } à vista, e eu vou atrás.
        }
activity-defending = Defendendo
    .option = Defender
    .deed =
        { $about ->
            [nothing] Corro em defesa do reino.
            [building] { $subject } sob ataque, e eu vou acudir.
           *[other] { $subject } na cidade? Não por muito tempo.
        }
activity-raiding = Assaltando
    .option = Assaltar
    .deed =
        { $about ->
            [building] { $subject } à frente: não vai sobrar pedra sobre pedra.
           *[other] Vou arrasar um covil.
        }
activity-questing = Em missão
    .option = Recompensa
    .deed =
        { $task ->
            [explore] Vou bater o terreno pelas suas { $gold } moedas.
            [defend] Vou montar guarda pelas suas { $gold } moedas.
           *[other]
                { $about ->
                    [nothing] Vou atrás da sua recompensa de { $gold } moedas.
                   *[other] { $subject } vale { $gold } moedas, e eu vou buscá-las.
                }
        }
activity-looting = Pilhando
    .option = Abrir um baú
    .deed =
        { $gold ->
            [0] Vou abrir aquele baú.
           *[other] Vou atrás de um baú com { $gold } moedas.
        }
activity-delving = Nas ruínas
    .option = Vasculhar
    .deed = Vou vasculhar as ruínas.
activity-shopping = Comprando
    .option = Comprar
    .deed =
        { $about ->
            [building] { $subject }, aí vou eu: são { $gold } moedas por { $ware }.
           *[other] Vou gastar { $gold } moedas em { $ware }.
        }
activity-fleeing = Fugindo
    .option = Fugir
    .deed =
        { $about ->
            [nothing] Pernas, para que vos quero!
            [building] { $subject }, abra as portas, que eu vou correndo!
           *[other] { $subject } no meu encalço, e eu vou dar no pé!
        }
activity-healing = Curando-se
    .option = Curar-se
    .deed =
        { $about ->
            [building] { $subject } é onde vou tratar destas feridas.
           *[other] Vou tratar destas feridas.
        }

motive-nothing_better =
    { $voice ->
        [0] Não há nada melhor a fazer por aqui.
        [1] Me acordem quando houver recompensa.
       *[2] Ninguém me fez proposta melhor.
    }
    .against = Há coisa melhor a fazer
motive-curiosity =
    { $voice ->
        [0] Preciso saber o que há por lá.
        [1] Alguém tem de olhar primeiro.
       *[2] Não durmo enquanto não vir.
    }
    .against = Intriga, mas pode esperar
motive-easy_prey =
    { $voice ->
        [0] Não é páreo para mim.
        [1] Serviço fácil, e o treino me faz bem.
       *[2] Volto antes do jantar.
    }
    .against = Fácil, mas não vale a ida
motive-glory =
    { $voice ->
        [0] Esta vai virar cantiga.
        [1] Já era hora de uma luta que valha contar.
       *[2] Que os bardos escrevam certo o meu nome.
    }
    .against = A glória pode esperar
motive-duty =
    { $voice ->
        [0] Esta casa também é minha.
        [1] Se eu não for, quem vai?
       *[2] Fiz um juramento, e foi para valer.
    }
    .against = Alguém há de cuidar disso
motive-gold =
    { $voice ->
        [0] Ouro é ouro.
        [1] Minha bolsa não se enche sozinha.
       *[2] Por essa quantia, não faço perguntas.
    }
    .against = É pouco ouro
motive-ambition =
    { $voice ->
        [0] Ninguém neste reino vai me superar.
        [1] Ouro na bolsa nunca ganhou briga.
       *[2] O próximo monstro vai ter uma surpresa.
    }
    .against = Pode esperar
motive-wounds =
    { $voice ->
        [0] Na cova não sirvo para nada.
        [1] Quase todo este sangue é meu.
       *[2] Mais um golpe e já era.
    }
    .against = As feridas podem esperar
motive-outmatched =
    { $voice ->
        [0] Sei reconhecer uma luta perdida.
        [1] Não me pagam o bastante para isso.
       *[2] Eu volto, e volto com amigos.
    }
    .against = Luta desigual
motive-too_far = É longe, mas nada mais perto vale a pena.
    .against = Longe demais
motive-too_dangerous = Pode ser o meu fim, mas não vejo saída melhor.
    .against = Perigo demais
motive-secret =
    { $voice ->
        [0] Meus motivos são só meus.
        [1] Por que a pergunta? Onde fica mesmo o tesouro?
       *[2] Sou só gente comum, em aventuras comuns.
    }
    .against = Não quer dizer

bounty-attack = Atacar
    .title = Recompensa de ataque
    .aim = Aponte um monstro ou um covil no mapa, ou escolha aqui.
    .terms = É dividida entre os aventureiros que estiverem perto quando o alvo cair. Sem nenhum, o ouro volta.
bounty-explore = Explorar
    .title = Recompensa de exploração
    .aim = Aponte um lugar no mapa, ou escolha aqui.
    .terms = É paga a quem chegar primeiro à bandeira.
bounty-defend = Defender
    .title = Recompensa de defesa
    .aim = Aponte um lugar no mapa, ou escolha aqui.
    .terms = É paga ao longo de { $watch } s de vigia, aos aventureiros a até { $radius } m.
bounty-gold = Ouro a oferecer
bounty-target = Onde colocá-la
bounty-offer = Oferecer
    .gold = Oferecer { $gold } de ouro
bounty-no-foes = Não há covil nem monstro à vista. Mande explorar a região primeiro.
bounty-in-view = O centro da vista
bounty-unseen = Inimigo fora de vista
bounty-bearing =
    { $metres } m { $point ->
       *[0] ao norte
        [1] a nordeste
        [2] a leste
        [3] a sudeste
        [4] ao sul
        [5] a sudoeste
        [6] a oeste
        [7] a noroeste
    }
    .home = Coração do reino
bounty-standing = Em aberto · { $count }/{ $most }
    .none = Aventureiros não aceitam ordens, mas aceitam ouro. Escolha uma quantia e depois uma bandeira.
bounty-takers =
    { $count ->
        [0] Ninguém acha que vale a pena
        [1] Aceita por { $first }
        [2] Aceita por { $first } e { $second }
       *[other] Aceita por { $first } e mais { $others }
    }
    .paused = Ninguém aceita com o tempo parado
    .list = Quem a aceitou
bounty-spurned = Ninguém acha que vale a pena ainda. Eles pesam o ouro contra a distância e o perigo.
    .paused = Ninguém a aceitou. Os aventureiros só a consideram enquanto o tempo corre.
bounty-watch = Vigia cumprida
    .served = { $seconds } de { $watch } s cumpridos
bounty-quick = Oferecer recompensa
    .of = Oferecer recompensa de { $gold } de ouro
bounty-raise = Aumentar a recompensa em
    .by = Aumentar a recompensa em { $gold } de ouro
bounty-withdraw = Retirar
    .terms =
        { $forfeit ->
            [0] Retirá-la devolve todas as { $refund } moedas.
           *[other] Já foi aceita: retirá-la devolve { $refund } moedas, e { $forfeit } se perdem.
        }
    .sure = Retirar mesmo assim?

minimap-kingdom = Mapa do reino. As setas movem a vista, e Enter volta ao centro.
