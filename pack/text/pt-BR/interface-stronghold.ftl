stronghold-title = Fortaleza
    .about = Fortaleza: governe um reino de aventureiros que não aceitam ordens, só ouro.
action-stronghold = Entrar ou sair da Fortaleza
action-pause = Fortaleza: pausar ou continuar
action-pace-1 = Fortaleza: ritmo 1×
action-pace-2 = Fortaleza: ritmo 2×
action-pace-4 = Fortaleza: ritmo 4×
action-seat = Fortaleza: ir ao Castelo
hold-aim-attack = Escolha um monstro ou um covil.
hold-aim =
    { $device ->
        [touch] Toque onde
        [keys] Mova o mapa: é no centro dele que
       *[mouse] Clique onde
    } { $what ->
        [bounty] a recompensa
       *[building] a construção
    } vai ficar.
hold-build-here = Construir aqui
hold-offer-here = Oferecer { $gold } de ouro

hold-gauge-treasury = Tesouro
    .about = O ouro do reino, para construções e recompensas. É separado do ouro do seu herói.
hold-gauge-income = Coleta em { $seconds }s
    .about = O que a última coleta rendeu. Todo caixa paga imposto a cada { $every } segundos.
hold-gauge-tax = Imposto
    .about = Sua parte de cada caixa e de tudo o que os aventureiros encontram.
hold-gauge-adventurers = Aventureiros
    .about = As guildas os recrutam. Quanto mais houver, mais forte é cada evento.
hold-gauge-lairs = Covis
    .about = Destrua todos para vencer. Os que ninguém encontrou também contam.
hold-gauge-monsters = Monstros
    .about = Os monstros sobem de nível com o tempo, e seus ataques crescem. Covis distantes são ainda mais fortes.
hold-gauge-tithe = Dízimo de hoje
    .about = Parte dos impostos das suas construções vai para a bolsa do seu herói, até um limite que se renova à meia-noite UTC.
hold-pace = Ritmo
    .times = Correr a { $pace }×
hold-pause = Pausar
hold-paused = Em pausa

hold-page-build = Construir
hold-page-adventurers = Aventureiros
hold-page-bounties = Recompensas
hold-page-buildings = Construções
hold-page-chronicle = Crônica
hold-selected = Seleção
hold-found = Nos ermos
    .none = Nada foi encontrado ainda.
hold-side-guard = Guarda
    .about = Fica no seu posto, luta com o que chegar perto e não aceita recompensas.
hold-side-monster = Monstro
    .about = Uma recompensa atrai os aventureiros até ele.
hold-side-traitor = Traidor
    .about = Já foi dos seus, e agora luta pelos monstros.
hold-side-adventurer = Aventureiro
    .about = Não está mais a seu serviço.

hold-quarter-guilds = Guildas
hold-quarter-homes = Lares
hold-quarter-defence = Defesa
hold-quarter-trade = Comércio
hold-offer = { $name }, { $gold } de ouro
    .short = { $name }, { $gold } de ouro: mais do que há no tesouro
hold-takes = em { $seconds }s
hold-rank =
    { $rank ->
        [0] Em construção
       *[other] Grau { $rank } de { $ranks }
    }
    .short = Grau { $rank }
hold-lair = Covil de nível { $level }
hold-under-attack = Sob ataque
hold-damaged = Com danos
hold-works =
    { $work ->
        [repair] Consertando
        [upgrade] Melhorando
       *[founding] Construindo
    } { $percent }%
    .label = Obras
hold-upgrade = Melhorar ({ $seconds }s)
hold-next-rank = Agora → no grau { $rank }
hold-repair = Consertar
hold-demolish = Demolir
    .question = Pôr abaixo? Não dá para desfazer.
hold-fact-residents = Moradores
hold-fact-till = Ouro no caixa
hold-fact-beds = Vagas de aventureiro
hold-fact-recruits = Um recruta a cada
hold-fact-guards = Guardas
hold-fact-relief = Novo guarda a cada
hold-fact-fee = Oferenda por segundo
hold-fact-taxes = Imposto a cada { $every }s
hold-fact-level = Luta no nível
hold-fact-reach = Alcance
hold-fact-heals = Cura por segundo
hold-fact-sends = Envia
hold-fact-raids = Um ataque a cada
hold-fact-keepers = Guardiões
hold-fact-hoard = Ouro guardado
hold-fact-search = Uma busca leva
hold-fact-gold = Ouro
hold-fact-experience = Experiência
hold-sells-potion = Poções por freguês
hold-sells-gear = Equipamento até o grau
hold-sells-skill = Habilidades até o grau
hold-sells-charm = Amuletos até o grau
hold-sells-relic = Relíquias até o grau

hold-guide = Seu conselheiro
    .step = Conselheiro · { $step } de { $steps }
    .skip = Pular o guia
    .begin = Subir ao trono
    .end = Seguir reinando
    .again = Mostrar o guia de novo
hold-step-welcome = Seu reino espera
    .about = Há { $lairs } covis escondidos na névoa. Destrua todos para vencer, e mantenha o Castelo de pé. Seus aventureiros não aceitam ordens: você constrói, oferece ouro, e eles decidem.
hold-step-guild = Construa uma guilda
    .about = As guildas recrutam aventureiros. Escolha uma e ponha em terreno livre, perto do Castelo. Guerreiros são um começo seguro.
hold-step-resume = Deixe o tempo correr
    .about = Aperte 1×, e os pedreiros começam a obra. Você pode pausar quando quiser, e ainda assim construir.
hold-step-house = Construa uma casa
    .about = As casas pagam imposto a cada { $every } segundos. Cada uma custa mais que a anterior.
hold-step-defence = Proteja seu povo
    .about = Os ataques vêm aí. Construa uma torre de flechas ou um posto de guarda: ao contrário dos aventureiros, eles nunca saem por aí.
hold-step-adventurer = Conheça um aventureiro
    .about =
        { $recruits ->
            [0] O primeiro recruta chega logo depois que a guilda fica pronta.
           *[other] Selecione um, no mapa ou na lista, para ver o que está fazendo, e por quê.
        }
hold-step-bounty = Ofereça uma recompensa
    .about = Abra as recompensas, escolha Explorar e finque a bandeira na névoa. Quanto mais longe, mais ouro é preciso para tentar alguém.
hold-step-pace = Acelere o ritmo
    .about = Aperte 2× ou 4× enquanto tudo está calmo, e pause quando vier encrenca.
hold-step-farewell = O reino é seu
    .about = Quando acharem um covil, ponha uma recompensa nele. Lojas e uma forja fortalecem os aventureiros, e trazem o ouro deles de volta como imposto. Não demore: os monstros também crescem.
hold-counsel-ended = Este reinado terminou. Comece outro.
hold-counsel-besieged = O Castelo está sob ataque!
hold-counsel-guild = Construa uma guilda, para recrutar aventureiros.
hold-counsel-repair = O Castelo precisa de conserto.
hold-counsel-defence = Construa uma torre ou um posto de guarda.
hold-counsel-explore = Ache um covil: ofereça uma recompensa por explorar.
hold-counsel-attack = { $building }: ofereça uma recompensa quando seus aventureiros estiverem prontos.
hold-counsel-raze =
    { $lairs ->
        [one] Destrua o último covil.
       *[other] Destrua os { $lairs } covis que restam.
    }

hold-maps = Reinos
    .about = Vencer um abre o seguinte. Perder não custa nada ao seu herói.
    .question = Desistir deste reinado e começar de novo em { $kingdom }?
    .give-up = Desistir e começar
hold-map-begin =
    { $again ->
        [true] Recomeçar
       *[false] Começar
    }
hold-map-level = Monstros a partir do nível { $level }
hold-map-won = Conquistado
hold-map-shut = Vença antes em { $kingdom }
hold-won = Vitória
    .about = O último covil virou entulho, e { $kingdom } está em paz.
hold-lost = O Castelo caiu
    .about = Você perdeu { $kingdom }. Torres, guardas e recompensas pelos covis podem segurar o reino da próxima vez.
hold-tally-time = Tempo de reinado
hold-tally-razed = Covis destruídos
hold-tally-slain = Monstros abatidos
hold-tally-recruited = Recrutados
hold-tally-fallen = Caídos
hold-tally-taxes = Ouro em impostos

sandbox-event = Evento
    .action = Começar
sandbox-treasury = Ouro no tesouro
    .action = Definir
sandbox-adventurers = Mais aventureiros
    .action = Recrutar
sandbox-build = Construção
    .action = Construir
sandbox-reveal = O mapa inteiro
    .action = Revelar
sandbox-rank = Nível dos aventureiros
    .action = Definir
sandbox-end = Desfecho
    .action = Encerrar
