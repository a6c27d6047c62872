### The alchemy window, the pouch, marks and affixes.

window-alchemy = Alchemy
action-alchemy = Alchemy
kind-elixir = Elixir
kind-ingredient = Ingredient
name-affixed = { $item } { $affix }
name-marked = { $item } ({ $mark })
gear-affix = Its affix adds { $stats }.
bag-brew = Brew
    .hint = Double-click or right-click to put it in the cauldron.

mark-full_moon = full moon
    .when = Under a full moon
    .found = Found under a full moon.
mark-rain = rain
    .when = In the rain
    .found = Found in the rain.
mark-small_hours = small hours
    .when = In the small hours
    .found = Found in the small hours.

pouch-title = Pouch
    .counted = Pouch ({ $count })
pouch-empty = Your pouch is empty. Ingredients come from herbs and creatures, and take no room in the bag.
pouch-sieve = Show one essence
pouch-all = All

alchemy-cauldron = Cauldron
alchemy-book = Recipe book
alchemy-elixirs = Elixirs
    .about = All elixirs share one cooldown, apart from that of potions. Different ones work together.
    .none = Nothing is bottled yet. What you brew will wait here, and in your bag.
alchemy-found = Brews found: { $found } of { $all }
alchemy-first = You have enough for a first elixir
alchemy-dose = { $essence } { $intensity }
    .dormant = { $essence } { $intensity } (dormant)
alchemy-dormant = dormant
    .about = Dormant: no cauldron has yet woken this essence.
alchemy-unmarked = At other times
alchemy-take-out = Take out { $item }
alchemy-empty = Empty
alchemy-bare = An empty cauldron
    .about = Add up to four ingredients. The strongest essence decides the brew, or the strongest two if they are close.
alchemy-thin = Too thin
    .about = So far it is only soup. Add more of the same essence.
alchemy-strange = Something new
    .about = You have never smelt the like. Brew it and see.
alchemy-familiar = It smells of { $brew }
    .heard = Just as you were told. Brew it to be sure.
    .made = But of a strength that you have never made.
alchemy-potency = Potency { $potency } of { $next }
    .full = Potency { $potency }: the best
alchemy-fighting = You cannot brew in a fight.
alchemy-lacking = You need more: { $item }
alchemy-brew = Brew { $count }
alchemy-bottled = Bottled: { $item }
alchemy-discovery = A new recipe

book-found = Found
book-hinted = Heard of
book-blank = Blank pages
    .about = Try a mixture, or let the old folk of each town talk.
book-needs = Potency { $from }
book-recipe = { $item }, from { $list }. Enough for { $most }.
book-fill = Click to fill the cauldron: { $list }.
book-quote = “{ $line }” — { $npc }
book-essences =
    { $count ->
        [one] One essence
       *[other] Two essences
    }
