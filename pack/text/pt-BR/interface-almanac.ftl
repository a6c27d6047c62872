## The almanac

almanac-summary = Almanaque: { $standing }. { $coming }
almanac-coming = { $what } em { $wait }
almanac-day = Almanaque · dia { $day }
almanac-now = Agora
almanac-next = A seguir
almanac-wait = Em
almanac-held = Sem mudança
almanac-hint = Cada criatura tem sua hora. O guia de campo diz quais estão à solta.
almanac-tidings = Notícias do campo

wait-seconds = { $seconds } s
wait-minutes = { $minutes } min
wait-hours = { $hours } h { $minutes } min

## Each has a name, a way to say when something happens, and the news that it has come

period-small_hours = Madrugada
    .when = de madrugada
    .news = É madrugada. Até a taverna dorme.
period-dawn = Amanhecer
    .when = ao amanhecer
    .news = Amanhece, e o que é da noite volta à toca.
period-day = Dia
    .when = de dia
    .news = O sol já vai alto.
period-dusk = Entardecer
    .when = ao entardecer
    .news = Entardece. Deixe a lanterna à mão.
period-night = Noite
    .when = à noite
    .news = Cai a noite. Agora são outros os bichos.

weather-clear = Céu limpo
    .when = com céu limpo
    .news = O tempo abre.
weather-rain = Chuva
    .when = na chuva
    .news = Chove.
weather-fog = Neblina
    .when = na neblina
    .news = Baixa a neblina.
weather-storm = Tempestade
    .when = na tempestade
    .news = Desaba um temporal.

moon-new = Lua nova
    .when = na lua nova
    .news = É lua nova. As noites serão escuras.
moon-waxing = Lua crescente
    .when = na lua crescente
    .news = A lua começa a crescer.
moon-full = Lua cheia
    .when = na lua cheia
    .news = É lua cheia. Quem tem juízo não sai.
moon-waning = Lua minguante
    .when = na lua minguante
    .news = A lua começa a minguar.

tide-low = Maré baixa
    .when = na maré baixa
    .news = A maré baixa, e as grutas se abrem.
tide-high = Maré alta
    .when = na maré alta
    .news = A maré sobe.

season-spring = Primavera
    .when = na primavera
    .news = Chegou a primavera.
season-summer = Verão
    .when = no verão
    .news = Chegou o verão.
season-autumn = Outono
    .when = no outono
    .news = Chegou o outono.
season-winter = Inverno
    .when = no inverno
    .news = Chegou o inverno.
