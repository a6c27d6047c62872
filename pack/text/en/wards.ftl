# Those whom players escort.

npc-teimosa = Teimosa
    .role = Oil Mule
teimosa-greeting = (She looks you over, and has seen better.)
teimosa-sigh = (A long sigh, with barrels in it.)
teimosa-bray = Hee-haw.
teimosa-thistle = (She notes a thistle for the way back.)

npc-tico = Tico
    .role = Explorer
tico-greeting = I'm not lost. I know exactly where I am. It's the village that's gone.
tico-far = Is it far? Is it far now? What about now?
tico-beetle = I've got a beetle. You can hold him if you get scared.
tico-crying = I wasn't crying. I was calling the beetle.

npc-cartografo = Doutor Azimute
    .role = Mapmaker
cartografo-greeting = According to my map we are at sea. I should like a second opinion.
cartografo-dune = That dune was not there yesterday. I shall be writing to it.
cartografo-north = North is… no, that is a crumb.
cartografo-dragons = I only put “here be dragons” where I have spilled something.

npc-peregrina = Dona Véspera
    .role = Pilgrim
peregrina-greeting = You have his coat. Good. Carry it by the shoulders, and keep up.
peregrina-news = Sereno! The baker's had twins! And your goose died, so you can come home!
peregrina-waiting = I did not wait, mind. I had a very full life. I merely kept Sundays free.
peregrina-hill = This hill was shorter when I was twenty.
