item-hideout-map = Hideout Map
    .about = Every bandit has one, and no two agree.

skill-root-surge = Root Surge
item-root-claw = Root Claw
    .about = Keep it out of flowerpots.

skill-kelp-line = Kelp Line
item-black-kelp = Black Kelp
    .about = Three weeks by the fire, and still wet.

item-winter-pelt = Winter Pelt
    .about = Do not put it down in the snow.

item-frozen-salmon = Frozen Salmon
    .about = One previous owner.

item-everice = Everice
    .about = Never melts. Innkeepers use the same piece for years.

item-horsehair = Horsehair
    .about = Fiddlers pay well, and do not ask how it went.

item-ember-scale = Ember Scale
    .about = Keeps tea hot, and pockets brief.

item-gnawed-bone = Gnawed Bone
    .about = It was being saved for later.

item-emerald-spot = Emerald Spot
    .about = So they can change them after all.

item-troll-wart = Troll Wart
    .about = Masons call it a cobble, and sleep better.

item-marble-feather = Marble Feather
    .about = Light as a feather, for marble.

skill-bandit-bolt = Bandit's Bolt
skill-whistle-up = Whistle
skill-sodden-blow = Sodden Blow
skill-hamstring = Hamstring
skill-giant-club = Giant Club
skill-lava-spit = Lava Spit
skill-grave-claws = Grave Claws
skill-emerald-claws = Emerald Claws
skill-sky-glaive = Sky Glaive
