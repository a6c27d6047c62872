# Incidents, and the rumours that say where they are.

incident-wolves-at-the-fold = Wolves at the Fold
incident-wolves-at-the-fold-rumour-1 = Wolves at the barn in the South Pasture! Out by the south gate, and run!
incident-wolves-at-the-fold-rumour-2 = Hear that bleating from the South Pasture? That is not a sheep with good news.

incident-caravan-ambush = Caravan Ambush
incident-caravan-ambush-rumour-1 = Whistling on the Caravan Road, west of Espelho. Birds do not whistle in turns.
incident-caravan-ambush-rumour-2 = Bandits have stopped the wagons on the Caravan Road! My parcel is in there!
incident-caravan-ambush-rumour-3 = They say the band's captain has come to the Caravan Road in person. He must be short this month.

incident-the-toadstools-march = The Toadstools March
incident-the-toadstools-march-rumour-1 = The Mushroom Forest is nearer than it was this morning. Somebody should go north-west and have a word.
incident-the-toadstools-march-rumour-2 = Spores on the wind. The toadstools are marching in the Mushroom Forest, and they never wipe their feet.

incident-spiders-on-the-ropes = Spiders on the Ropes
incident-spiders-on-the-ropes-rumour-1 = There is a new rope bridge at the Hollow Trees, and none of us built it.
incident-spiders-on-the-ropes-rumour-2 = The spiders are swarming at the Hollow Trees, south of Ramalta. Pull up the ladders!

incident-the-lighthouse-gutters = The Lighthouse Gutters
incident-the-lighthouse-gutters-rumour-1 = The light on Gull Head is guttering, and there are wet footprints going up the path.
incident-the-lighthouse-gutters-rumour-2 = The drowned are climbing Gull Head again, north-east of the port. They only want to complain about the light.

incident-the-soup-sledge = The Soup Sledge
incident-the-soup-sledge-rumour-1 = Wolves have the soup sledge surrounded at Trapper's Rest. This is no longer a joke.
incident-the-soup-sledge-rumour-2 = Smoke signal from Trapper's Rest, up the north road. It says “wolves”, or else they have burnt the stew.

incident-ghouls-at-the-well = Ghouls at the Well
incident-ghouls-at-the-well-rumour-1 = Ghouls have come down to Sweetwater, and it is not the water they are after.
incident-ghouls-at-the-well-rumour-2 = A caravan is trapped at Sweetwater Oasis, up the north road. I checked twice: it is not a mirage.

incident-a-piece-of-the-storm = A Piece of the Storm
incident-a-piece-of-the-storm-rumour-1 = A piece has come off the storm and landed on Golden Reach. It is wriggling.
incident-a-piece-of-the-storm-rumour-2 = Serpents are raining on Golden Reach, by the king's head. Take a hat.
