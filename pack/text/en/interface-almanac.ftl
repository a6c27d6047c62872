## The almanac

almanac-summary = Almanac: { $standing }. { $coming }
almanac-coming = { $what } in { $wait }
almanac-day = Almanac · day { $day }
almanac-now = Now
almanac-next = Next
almanac-wait = In
almanac-held = Held still
almanac-hint = Each creature keeps its own hours. The field guide tells which are about.
almanac-tidings = News of the wilds

wait-seconds = { $seconds } s
wait-minutes = { $minutes } min
wait-hours = { $hours } h { $minutes } min

## Each has a name, a way to say when something happens, and the news that it has come

period-small_hours = Small hours
    .when = in the small hours
    .news = The small hours. Even the inn is asleep.
period-dawn = Dawn
    .when = at dawn
    .news = Dawn breaks, and the night’s things go home.
period-day = Day
    .when = by day
    .news = The sun is up.
period-dusk = Dusk
    .when = at dusk
    .news = Dusk gathers. Have your lantern ready.
period-night = Night
    .when = at night
    .news = Night falls. Other things are about now.

weather-clear = Clear skies
    .when = in clear weather
    .news = The sky clears.
weather-rain = Rain
    .when = in rain
    .news = It comes on to rain.
weather-fog = Fog
    .when = in fog
    .news = Fog rolls in.
weather-storm = Storm
    .when = in a storm
    .news = A storm breaks.

moon-new = New moon
    .when = at the new moon
    .news = The moon is new. The nights will be dark.
moon-waxing = Waxing moon
    .when = under a waxing moon
    .news = The moon begins to wax.
moon-full = Full moon
    .when = under a full moon
    .news = The moon is full. Sensible folk stay in.
moon-waning = Waning moon
    .when = under a waning moon
    .news = The moon begins to wane.

tide-low = Low tide
    .when = at low tide
    .news = The tide goes out, and the sea caves open.
tide-high = High tide
    .when = at high tide
    .news = The tide comes in.

season-spring = Spring
    .when = in spring
    .news = Spring has come.
season-summer = Summer
    .when = in summer
    .news = Summer has come.
season-autumn = Autumn
    .when = in autumn
    .news = Autumn has come.
season-winter = Winter
    .when = in winter
    .news = Winter has come.
