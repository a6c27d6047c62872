### A janela de alquimia, a algibeira, as marcas e os afixos.

window-alchemy = Alquimia
action-alchemy = Alquimia
kind-elixir = Elixir
kind-ingredient = Ingrediente
name-affixed = { $item } { $affix }
name-marked = { $item } ({ $mark })
gear-affix = O afixo acrescenta { $stats }.
bag-brew = Preparar
    .hint = Clique duas vezes ou com o botão direito para pôr no caldeirão.

mark-full_moon = lua cheia
    .when = Na lua cheia
    .found = Obtido sob a lua cheia.
mark-rain = chuva
    .when = Na chuva
    .found = Obtido debaixo de chuva.
mark-small_hours = madrugada
    .when = De madrugada
    .found = Obtido de madrugada.

pouch-title = Algibeira
    .counted = Algibeira ({ $count })
pouch-empty = Sua algibeira está vazia. Os ingredientes vêm de ervas e criaturas, e não ocupam lugar na mochila.
pouch-sieve = Mostrar uma essência
pouch-all = Tudo

alchemy-cauldron = Caldeirão
alchemy-book = Receitas
alchemy-elixirs = Elixires
    .about = Os elixires dividem uma só recarga, separada da das poções. Os efeitos de elixires diferentes se somam.
    .none = Nada engarrafado por enquanto. O que você preparar fica aqui, e na mochila.
alchemy-found = Descobertas: { $found } de { $all }
alchemy-first = Você já tem o bastante para um primeiro elixir
alchemy-dose = { $essence } { $intensity }
    .dormant = { $essence } { $intensity } (dormente)
alchemy-dormant = dormente
    .about = Dormente: nenhum caldeirão despertou esta essência ainda.
alchemy-unmarked = Em outras horas
alchemy-take-out = Tirar { $item }
alchemy-empty = Esvaziar
alchemy-bare = Caldeirão vazio
    .about = Ponha até quatro ingredientes. A essência mais forte decide o preparo, ou as duas mais fortes, se estiverem parelhas.
alchemy-thin = Ralo demais
    .about = Por enquanto é só sopa. Ponha mais da mesma essência.
alchemy-strange = Algo novo
    .about = Você nunca sentiu esse cheiro. Prepare para ver no que dá.
alchemy-familiar = Tem cheiro de { $brew }
    .heard = Bem como lhe contaram. Prepare para ter certeza.
    .made = Mas numa força que você nunca fez.
alchemy-potency = Potência { $potency } de { $next }
    .full = Potência { $potency }: a máxima
alchemy-fighting = Não dá para preparar nada no meio da luta.
alchemy-lacking = Está faltando: { $item }
alchemy-brew = Preparar { $count }
alchemy-bottled = Engarrafado: { $item }
alchemy-discovery = Receita nova

book-found = Descobertas
book-hinted = De ouvir falar
book-blank = Páginas em branco
    .about = Experimente uma mistura, ou deixe os mais velhos de cada vila falarem.
book-needs = Potência { $from }
book-recipe = { $item }, de { $list }. Dá para { $most }.
book-fill = Clique para encher o caldeirão: { $list }.
book-quote = “{ $line }” — { $npc }
book-essences =
    { $count ->
        [one] Uma essência
       *[other] Duas essências
    }
