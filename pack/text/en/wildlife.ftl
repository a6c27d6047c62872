item-hideout-map = Hideout Map
    .about = Every bandit has one, and no two agree.

skill-root-surge = Root Surge
item-root-claw = Root Claw
    .about = Keep it out of flowerpots.

skill-kelp-line = Kelp Line
item-black-kelp = Black Kelp
    .about = Three weeks by the fire, and still wet.

creature-white-wolf = White Wolf
    .about = Its bite slows you, and hurts double from behind. Running is the wrong idea.
item-winter-pelt = Winter Pelt
    .about = Do not put it down in the snow.

creature-polar-bear = Polar Bear
    .about = Arrives on its belly, then stamps. It thinks you are after the fish.
skill-belly-slide = Belly Slide
skill-ice-breaker = Icebreaker
item-frozen-salmon = Frozen Salmon
    .about = One previous owner.

creature-ice-giant = Ice Giant
    .about = Throws the landscape at you. It has plenty left.
skill-hurled-berg = Hurled Berg
item-everice = Everice
    .about = Never melts. Innkeepers use the same piece for years.

creature-wild-horse = Wild Horse
    .about = Never starts a fight. Kicks you away, then runs you down.
skill-flying-hooves = Flying Hooves
skill-stampede = Stampede
item-horsehair = Horsehair
    .about = Fiddlers pay well, and do not ask how it went.

creature-lava-salamander = Lava Salamander
    .about = Spits at a distance and breathes fire up close. Finds the desert a little chilly.
skill-furnace-breath = Furnace Breath
item-ember-scale = Ember Scale
    .about = Keeps tea hot, and pockets brief.

creature-corvaria-ghoul = Ghoul of Corvária
    .about = Poisons, feeds as it claws, and prefers its meals half dead.
skill-carrion-pounce = Carrion Pounce
item-gnawed-bone = Gnawed Bone
    .about = It was being saved for later.

creature-emerald-jaguar = Emerald Jaguar
    .about = Circles, then pounces. By the time you admire the spots, it has chosen one on you.
skill-emerald-pounce = Emerald Pounce
item-emerald-spot = Emerald Spot
    .about = So they can change them after all.

creature-stone-troll = Stone Troll
    .about = Splits the ground, then hardens. Sunlight did this to it, and it carried on regardless.
skill-fault-line = Fault Line
item-troll-wart = Troll Wart
    .about = Masons call it a cobble, and sleep better.

creature-celestia-guardian = Guardian of Celéstia
    .about = Step out for the gold light, then back in for the blue. Nobody has told it that the city fell.
skill-outer-ward = Outer Ward
skill-inner-ward = Inner Ward
item-marble-feather = Marble Feather
    .about = Light as a feather, for marble.

skill-bandit-bolt = Bandit's Bolt
skill-whistle-up = Whistle
skill-sodden-blow = Sodden Blow
skill-hamstring = Hamstring
skill-giant-club = Giant Club
skill-herd-call = Herd Call
skill-lava-spit = Lava Spit
skill-grave-claws = Grave Claws
skill-emerald-claws = Emerald Claws
skill-sky-glaive = Sky Glaive
