### O que a Fortaleza diz dos seus eventos e das notícias menores.

herald-events = Eventos
herald-go = Ir até lá
herald-names = Recai sobre { $names }
herald-others = mais { $count }

chronicle-past = Eventos
chronicle-news = Notícias
chronicle-almanac = Almanaque
chronicle-empty = Nada aconteceu ainda. O destino deixa um reinado em paz até { $grace }.
chronicle-no-news = Não há notícias desde que você chegou.
chronicle-lasts = Dura { $seconds } s
chronicle-at-once = Instantâneo
chronicle-intensity = Intensidade ×{ NUMBER($intensity, maximumFractionDigits: 2) }
chronicle-rules = A cada { $beat } s há { $chance }% de chance de um evento, e passam ao menos { $gap } s entre dois. O que não tem sobre quem recair fica fora do sorteio. Cada aventureiro soma { $each } à intensidade, que multiplica contagens e quantias. Os números abaixo valem para a de agora: ×{ NUMBER($intensity, maximumFractionDigits: 2) }.
chronicle-kind-threat = Ameaça
    .many = Ameaças
chronicle-kind-boon = Benefício
    .many = Benefícios
chronicle-kind-instant = Instantâneo
    .many = Instantâneos
chronicle-kind-structure = Estrutura
    .many = Estruturas

rate-tax = Impostos
rate-costs = Custo de construir, melhorar e reparar
rate-prices = Preços para os aventureiros
rate-healing = Cura dos aventureiros
rate-experience = Experiência
rate-recruiting = Ritmo de recrutamento
rate-work = Ritmo de obras e reparos
rate-drops = Chance de um monstro deixar um baú
rate-sight = Alcance de visão
rate-courage = Coragem dos aventureiros
rate-recoil = Autodano dos aventureiros
rate-sharing = Experiência compartilhada
rate-fog = Névoa

circle-adventurers = aventureiros
circle-guards = guardas
circle-buildings = construções
circle-monsters = monstros

act-times = { $name } ×{ $times }
act-setting =
    { $rate ->
        [tax] A taxa de impostos vai para { $percent }%
        [recoil] Os aventureiros sofrem { $percent }% do dano que causam, sem morrer disso
        [sharing] Cada aventureiro ganha { $percent }% da experiência dos outros
        [fog]
            { $percent ->
                [0] O terreno explorado continua à vista
               *[other] A névoa cobre tudo o que ninguém está vendo
            }
       *[other] { $name }: { $percent }%
    }
act-class = classe { $class }
act-again = { $line }, e de novo a cada { $seconds } s
act-every = A cada { $seconds } s: { $line }
act-perhaps = 1 em { $odds }: { $line }
act-monsters =
    { $count ->
        [one] 1 monstro
       *[other] { $count } monstros
    }
act-spawn =
    { $from ->
        [seat] { $who } ao lado do Castelo
       *[edge] { $who } pela borda do mapa
    }
act-stronger =
    { $levels ->
        [one] 1 nível
       *[other] { $levels } níveis
    } acima dos outros monstros
act-steals = Cada golpe em uma construção rouba { $steals } de ouro
act-infiltrate = { $who } sob disfarce: cada um rouba { $steals } de ouro por segundo na cidade
act-raise = No mapa: { $copies } × { $building }
act-lair = Ataca a cada { $every } s ({ $creatures }), e na metade do ritmo quando o tempo acabar
act-hoard = Só some se vier abaixo, e esconde { $hoard } de ouro
act-ruins = Uma busca leva { $search } s e rende { $gold } de ouro e { $experience } XP
act-sells =
    { $effects ->
        [none] À venda: { $wares }
       *[other] À venda: { $wares }. Cada compra dá { $effects }
    }
act-batter = { $damage } de dano em cada construção, sem derrubar nenhuma
act-desert =
    { $count ->
        [one] 1 aventureiro parte
       *[other] Até { $count } aventureiros partem
    }, mas nunca o último
act-join =
    { $count ->
        [one] Chega 1 aventureiro
       *[other] Chegam { $count } aventureiros
    }{ $levels ->
        [0] {""}
        [one] , 1 nível acima da média
       *[other] , { $levels } níveis acima da média
    }
act-endow = { $name } +{ $ranks } para cada aventureiro
    .less = { $name } −{ $ranks } para cada aventureiro
    .all = { $name } de volta a 0 para cada aventureiro
act-exalt =
    { $on ->
        [adventurers] Um aventureiro
        [guards] Um guarda
        [buildings] Uma construção
       *[monsters] Um monstro
    }, para sempre: nível +{ $levels }, { $effects }
act-chests =
    { $count ->
        [one] 1 baú novo
       *[other] { $count } baús novos
    }
act-enrich =
    { $on ->
        [buildings] { $gold } de ouro no cofre de cada construção, sujeito a imposto
       *[other] { $gold } de ouro na bolsa de cada aventureiro
    }
act-treasury = O tesouro ganha { $gold } de ouro
    .less = O tesouro perde até { $gold } de ouro

deed-mend = Toda construção volta a 100% de vida
deed-heal = Todo aventureiro volta a 100% de vida
deed-betray = 1 aventureiro passa para o lado dos monstros
deed-duplicate = 1 aventureiro é duplicado, menos a bolsa
deed-reveal = A névoa se ergue de todos os baús
deed-scatter = Cada aventureiro vai parar em um lugar aleatório
deed-shuffle_gifts = Os dons de cada aventureiro são redistribuídos, e o total se mantém
deed-shuffle_levels = Os níveis dos aventureiros são redistribuídos, e o total se mantém

bond-exchange = Cada par troca de lugar e de índole
bond-tutelage = Em cada par, quem tem menos nível sobe metade da diferença
bond-fellowship = Em cada par, ambos ficam com o melhor equipamento e com metade do ouro

bulletin-several = { $subject } e mais { $others }
bulletin-besieged = { $subject } sob ataque!
bulletin-attacked = Sob ataque: { $who }
bulletin-lost = Em escombros: { $who }
bulletin-razed = Covil arrasado: { $who }
bulletin-found = Covil descoberto: { $who }
bulletin-unmasked = Caiu o disfarce de { $who }
bulletin-fell =
    { $who } { $count ->
        [one] tombou
       *[other] tombaram
    }
bulletin-stolen = Roubaram { $gold } de ouro do tesouro
bulletin-seasoned = Agora experiente: { $who }
bulletin-released =
    { $who } { $count ->
        [one] partiu
       *[other] partiram
    } para a Arena
bulletin-claimed =
    { $count ->
        [one] Recompensa paga: { $gold } de ouro
       *[other] { $count } recompensas pagas: { $gold } de ouro
    }
bulletin-built = Obra pronta: { $who }
bulletin-upgraded = Melhoria pronta: { $who }
bulletin-ended = Acabou: { $who }
bulletin-repaired = Reparo pronto: { $who }
bulletin-recruited =
    { $who } { $count ->
        [one] chegou
       *[other] chegaram
    } ao reino
bulletin-took =
    { $count ->
        [one] { $subject } aceitou uma recompensa
       *[other] Recompensas aceitas, a última por { $subject }
    }
bulletin-looted = Aventureiros acharam { $gold } de ouro
