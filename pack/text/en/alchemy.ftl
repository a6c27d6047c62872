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

zefa-mending = Four grains from the rats, boiled down, and a cut closes while you watch. Anything with Life in it will do.
zefa-oakheart = Straw from a scarecrow that walked: Life and Earth together. My grandfather drank it, and we had to prune him.
orvalho-insight = Moth dust is half Light and half Mind. Brew two pinches, and you will see the opening before it opens.
orvalho-halo = Two jars of fireflies, and nothing else. Pure Light turns a blade, for a while.
amora-embers = Two sunpetals in the pot, dear, and you will hit like my late husband’s cooking. It is the Heat.
bras-vigour = Wolf meat and boar tusk, stewed until they give in. All Body. I serve it on Sundays.
marola-undertow = Black kelp is Water and Cold. Drink it, and what you take from them washes back to you.
capitao-sal-wisp = Light and Water, as in those jellyfish. One swig and my cabin boy outran the tide. And his contract.
quentinha-cool-nerve = Rime fangs, child. Enough Cold in the pot and your hand finds the soft spot by itself.
quentinha-rampage = Mammoth wool for Heat, tallow for Body, in like measure. Put the good plates away first.
cacimba-wellspring = Water alone, and plenty of it. A mage is only a well with opinions.
cacimba-clay = Earth and Water, as my mother made pots. Whoever drinks it gets hit the most, and minds it the least.
alambique-daybreak = Life and Light in balance make a small sunrise, which heals all who stand near. I have a paper on it.
