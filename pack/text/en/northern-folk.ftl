npc-capitao-sal = Capitão Sal
    .role = Ferry Captain
capitao-sal-ferry = Four islands, one ferry, and she has only sunk the once. Where to?
capitao-sal-levels = Geleira at level twenty, no sooner. I will carry you before that, but I hate carrying people back.
capitao-sal-pirate = West along the beach there is a wreck, and a captain who will not admit it. Keep out of his line of fire.

npc-marola = Dona Marola
    .role = Merchant
marola-trade = Fish on the left, potions on the right. I have only mixed them up twice.
marola-stock = Stock up before you sail. The bosses out there do not wait while you go shopping.

npc-ancora = Rita Âncora
    .role = Smith
ancora-forge = Anchors, hooks, swords. It is all iron that somebody hopes will hold. Show me what you have gathered.
ancora-bear = A bear sleeps under the roots, far to the north-west, past Galho-Velho. Let me see your armour first.

npc-bigorna = Mestre Bigorna
    .role = Smith
bigorna-forge = Bring me what the beasts drop, and I will make you something to drop more beasts with.
bigorna-port = When the vale gets small, leave by the south gate and keep to the wide road. It ends at Porto Sal, and the ferry.

npc-neves = Imediata Neves
    .role = Ferry Keeper
neves-ferry = The captain stays aboard. He says that the cold is bad for the gull. Where to?
neves-roads = Follow the red rags. West at the fork for the tiger, north over the pass for the wolf, back here for soup.

npc-brasa = Tonho Brasa
    .role = Smith
brasa-forge = I took up smithing for the fire. The swords are a side effect. What do you need?
brasa-ice = Fire melts ice and lightning shatters it. Soak a beast first, and ice will hold it still for you.

npc-quentinha = Vó Quentinha
    .role = Merchant
quentinha-trade = I keep the potions under my coat, so that they pour. No extra charge.
quentinha-night = The sun has not come into this harbour for forty years. We put up the green lights instead.
