### A janela de reputação, e o aviso de que os guardas vêm aí.

band-hostile = Hostil
band-cold = Frio
band-neutral = Neutro
band-friendly = Amigável
band-trusted = De confiança

wit-mind = Mente
    .about = Abre respostas espertas nas conversas. Sobe com missões.
wit-luck = Sorte
    .about = Abre respostas ousadas nas conversas, e cada ponto soma { $unseen }% à chance de um furto passar despercebido. Sobe com missões.

record-clean = Ficha limpa
    .about = Os guardas não têm nada contra você, e parecem meio decepcionados.
record-stained = Ficha suja
    .about = Os comerciantes cobram { $surcharge }% a mais. Em { $red }, os guardas atacam assim que veem você.
record-red = Fora da lei
    .about = Os guardas atacam assim que veem você, e as vilas fecham as portas, até seu carma passar de { $red }.
standing-karma = Carma
    .reading = Carma { $karma }
standing-amends = Como se redimir
    .hunting = por abate que ainda dê experiência
    .alms = por esmola de { $gold } de ouro a { $name }, em { $place }
    .arrest = por deixar um guarda pegar você, com multa de { $gold } de ouro
standing-wanted = Os guardas estão atrás de você
    .red = Evite as vilas, ou limpe seu carma
    .passing = Suma de vista até o alarme passar
standing-parole = A trégua dos guardas é curta
    .about = Dê esmola, ou saia da cidade

standing-towns = Vilas
    .unknown = Ninguém aqui ouviu falar de você. Missões e ajuda numa emergência mudam isso.
standing-points = { $points } pontos
    .short = { $points } · mais { $missing } para { $band }
standing-prices = Preços normais
    .higher = Preços { $amount }% mais altos
    .lower = Preços { $amount }% mais baixos
standing-refused = Ninguém quer atender você
standing-cellar = O porão de { $name }
standing-quests =
    { $count ->
        [one] Mais uma missão
       *[other] Mais { $count } missões
    }
standing-title = O título “{ $title }”

standing-people = Pessoas
    .about = Uma vez por dia: uma conversa dá { $talk }, um presente do agrado dá { $liked }, e qualquer outro, { $other }.
    .empty = Você ainda não conhece ninguém. A maioria não morde.
standing-now = Agora: { $place }
    .indoors = Agora em casa: { $place }
standing-likes = Gosta de: { $item }
    .unknown =
        { $count ->
            [one] Um gosto ainda por descobrir
           *[other] { $count } gostos ainda por descobrir
        }
standing-talk = Vocês ainda não conversaram hoje
    .done = Vocês já conversaram hoje
standing-gift = Nenhum presente hoje
    .done = Você já deu um presente hoje

standing-factions = Facções
    .about = A ajuda a uma vila também conta para a facção dela, até { $cap } pontos por semana.
standing-faction =
    .towards = { $points } / { $needed } para “{ $title }”
    .week = { $points } / { $cap } nesta semana
    .capped = Já ouviram falar o bastante de você nesta semana.

standing-titles = Títulos
    .about = O título aparece sob o seu nome. Não dá poder, só pose.
    .locked = Por conquistar
standing-untitled = Sem título
    .about = A modéstia lhe cai bem

standing-marks = Por quê
    .empty = Você ainda não fez nada de que alguém se lembre.
standing-day =
    { $ago ->
        [0] Hoje
        [1] Ontem
       *[other] Há { $ago } dias
    }
standing-someone = alguém
reason-talk = Você parou para conversar com { $name }.
reason-gift = Você deu um presente a { $name }: { $subject }.
reason-quest = Você cumpriu “{ $subject }”.
reason-incident = Você acudiu na hora do aperto: { $subject }.
reason-lie = { $name } pegou você na mentira.
reason-theft = Pegaram você furtando de { $name }.
reason-assault = Você atacou { $name }.
reason-murder = Você matou { $name }.
reason-witness = { $name } viu o que você fez.
reason-hunting = Você deixou as estradas um pouco mais seguras.
reason-alms = Você deu esmola.
reason-arrest = Os guardas pegaram você, e você pagou por isso.
