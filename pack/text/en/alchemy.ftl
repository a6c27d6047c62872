# Essences, affixes, and the hints that townspeople give.

essence-life = Life
essence-heat = Heat
essence-cold = Cold
essence-light = Light
essence-mind = Mind
essence-body = Body
essence-earth = Earth
essence-water = Water
essence-air = Air
essence-shadow = Shadow
essence-poison = Poison
essence-chaos = Chaos

affix-wolf = of the Wolf
affix-bear = of the Bear
affix-turtle = of the Turtle
affix-owl = of the Owl
affix-hare = of the Hare
affix-bat = of the Bat
affix-squirrel = of the Squirrel
affix-firefly = of the Firefly
