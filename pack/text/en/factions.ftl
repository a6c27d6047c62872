### Factions, and the titles that they and the towns give.

faction-lantern-guild = The Lantern Guild
    .about = They keep the valley’s lamps lit, and careful minutes of who let one go out.
faction-green-circle = The Green Circle
    .about = They speak for the forest. Their meetings go at the forest’s pace.
faction-salt-league = The Salt League
    .about = Four ports that agree on nothing but the price of rope.

title-wick-trimmer = Wick-Trimmer
title-light-of-lumen = Light of Lumen
title-wet-boots = Wet-Boots
title-true-reflection = True Reflection
title-sapling = Promising Sapling
title-deep-root = Deep Root
title-sure-foot = Sure-Foot
title-never-looks-down = Never Looks Down
title-lightly-salted = Lightly Salted
title-old-salt = Old Salt
title-warm-hands = Warm-Hands
title-no-mirage = No Mirage
title-head-in-the-clouds = Head in the Clouds
title-flame-bearer = Flame-Bearer
title-last-lamp-burning = Last Lamp Burning
title-leaf-of-the-circle = Leaf of the Circle
title-voice-of-the-forest = Voice of the Forest
title-deckhand = Deckhand of the League
title-star-of-four-ports = Star of the Four Ports
