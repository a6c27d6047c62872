# Side quests, town by town.

quest-a-wish-returned = A Wish, Returned
quest-a-wish-returned-offer = I wished for my coin back, and it didn't come. I think the well leaks into the lake. Go and look! I'm not allowed.
quest-a-wish-returned-1 = Search by the jetty
quest-a-wish-returned-thanks = That's a different coin. It's a better coin! The well pays interest! You can have the luck, I only wanted the money.

quest-a-third-heavier = A Third Heavier
quest-a-third-heavier-offer = I have been up since yesterday, and my arms have resigned. Learn to bake, make one loaf, and let me criticise it sitting down.
quest-a-third-heavier-1 = Take a first cooking lesson from Nuno
quest-a-third-heavier-2 = Bake field bread from flour and salt
quest-a-third-heavier-thanks = Dense. Lopsided. Would stop an arrow. That is exactly what a field loaf is for. I am almost moved.

quest-the-way-to-a-heart = The Way to a Heart
quest-the-way-to-a-heart-offer = Only Coruja is awake when I am. Eleven years of nodding. Take her a hunter's pie. Say it is from… the bakery in general.
quest-the-way-to-a-heart-1 = Take a second cooking lesson
quest-the-way-to-a-heart-2 = Bake a hunter's pie from wolf meat, flour and salt
quest-the-way-to-a-heart-3 = Take the pie to Coruja
quest-the-way-to-a-heart-3-said = From the bakery in general. Well. Tell the bakery in general that I pass its door at four, and I like them warm.
quest-the-way-to-a-heart-thanks = She said that? Warm? Four o'clock? I must sit down. I must bake. I must sit down and bake.

quest-the-blunt-truth = The Blunt Truth
quest-the-blunt-truth-offer = Is that your weapon? I have seen sharper cheese. Take a lesson and make a whetstone, before somebody thinks I forged it.
quest-the-blunt-truth-1 = Take a first smithing lesson from Mestre Bigorna
quest-the-blunt-truth-2 = Make a whetstone from copper and charcoal
quest-the-blunt-truth-thanks = Flat on one side, at least. That is one side more than my first. Come back when you want to hit something hotter.

quest-grandfathers-hammer = Grandfather's Hammer
quest-grandfathers-hammer-offer = My grandfather cut one pillar too few in Mina Velha, and left in a hurry. His hammer stayed. The rubble has got up since.
quest-grandfathers-hammer-1 = Light your lantern and cross the Galleries
quest-grandfathers-hammer-2 = Get behind a rubble golem, and bring it down
quest-grandfathers-hammer-3 = Look for the hammer by the foreman's door
quest-grandfathers-hammer-thanks = The very one! We have changed the head twice and the handle five times, and I would know it anywhere.

quest-a-census-of-the-dead = A Census of the Dead
quest-a-census-of-the-dead-offer = The Catacombs have sixty graves and, in fog, seventy-one residents. Someone is subletting. Go and correct the figures.
quest-a-census-of-the-dead-1 = Reach the gate in fog
quest-a-census-of-the-dead-2 = Evict the surplus
quest-a-census-of-the-dead-thanks = You altered the data until it fitted the theory. You have a great future in the Academy.

quest-the-lamplighters-round = The Lamplighters' Round
quest-the-lamplighters-round-offer = We had a round, he and I, as boys. I have not been able to walk it since. Go by night. Tell me what's left.
quest-the-lamplighters-round-1 = By night, visit the mill where the goose lived
quest-the-lamplighters-round-2 = By night, visit the jetty that Sereno fell off
quest-the-lamplighters-round-3 = By night, read the bark of the fireflies' willow
quest-the-lamplighters-round-thanks = Two sets of initials, and his still spelled wrong. Thank you. I had begun to think I only remembered the one morning.

quest-wake-the-boatman = Wake the Boatman
quest-wake-the-boatman-offer = Remo tasted one of my cordials, and has been smiling at a wall since Tuesday. I need smelling salts, and a pupil to blame!
quest-wake-the-boatman-1 = Take a first alchemy lesson from Mira
quest-wake-the-boatman-2 = Pick lavender
quest-wake-the-boatman-3 = Make smelling salts from lavender, salt and a vial
quest-wake-the-boatman-thanks = He woke up, said a word I had to look up, and rowed off. A complete cure! I have labelled the cordial.

quest-not-lost = Not Lost
quest-not-lost-offer = My grandson Tico followed a beetle into the Amber Wood. Fetch him before the wolves do. He will tell you he is not lost.
quest-not-lost-1 = Lead Tico from the Amber Wood home to Espelho
quest-not-lost-thanks = Two arms, two legs, one beetle. Bless you. He is to be hugged and then grounded, for about the same length of time.

quest-the-second-moon = The Second Moon
quest-the-second-moon-offer = They say the moon in our lake is a reflection. I say it's a separate moon. Check the one in Lumen Lake, when it's full.
quest-the-second-moon-1 = Look into Lumen Lake under a full moon
quest-the-second-moon-2 = Put out the lights that are pretending to be moons
quest-the-second-moon-thanks = They have one too? That makes three. I knew there was more to it. Do not tell Prata; she thinks everything is a mirror.

quest-the-wood-hits-back = The Wood Hits Back
quest-the-wood-hits-back-offer = Thirty years I've chopped wood, and at Raízes Ocas it has started chopping me. Goes for the ankles. Jump, then swing.
quest-the-wood-hits-back-1 = Jump the living roots, and cut them down
quest-the-wood-hits-back-thanks = Both feet still on? Good. Carvalho says the roots were only expressing themselves. So was I.

quest-strictly-for-curses = Strictly for Curses
quest-strictly-for-curses-offer = I need lavender. For curses. Dreadful ones. It grows in the Firefly Meadow, west of Lumen. Carry it where nobody can see.
quest-strictly-for-curses-1 = Pick lavender
quest-strictly-for-curses-2 = Bring the lavender to Urtiga, discreetly
quest-strictly-for-curses-2-said = Yes. Very sinister. It goes under my pillow, where it will… fester. Tell anyone, and you will wake up amphibious.
quest-strictly-for-curses-thanks = Urtiga's hut now smells wonderful. Nobody in Galho-Velho dares to mention it.

quest-the-short-cut = The Short Cut
quest-the-short-cut-offer = My husband followed a light into Wisp Marsh. Said it knew a short cut. Go after dark, dear, and see where it comes out.
quest-the-short-cut-1 = After dark, put out the lights
quest-the-short-cut-2 = See where they were leading
quest-the-short-cut-thanks = A dry hut, a hammock and thirty years of fishing almanacs? So he was not drowned, he was hiding. I feel much better.

quest-dead-letters = Dead Letters
quest-dead-letters-offer = Found three letters in a squirrel's nest! Slightly chewed, slightly nine years late. You deliver them. People get so emotional.
quest-dead-letters-1 = Deliver a letter to Mel, in Galho-Velho
quest-dead-letters-1-said = “Please mind my one bee until Friday.” Ah. I did wonder whose she was. There are forty thousand of her now.
quest-dead-letters-2 = Deliver a letter to Tostão, in Lumen
quest-dead-letters-2-said = A bill! Nine years overdue! Oh, wait, it is owed to me. With interest. What a beautiful thing the post is.
quest-dead-letters-3 = Deliver a letter to Garça, in Espelho
quest-dead-letters-3-said = “We regret that you are not suited to the guard.” Irregular. I am the guard. I shall have to take this up with myself.
quest-dead-letters-thanks = All three, and nobody threw anything? That keeps my record perfect. We never promise when.

quest-flying-lessons = Flying Lessons
quest-flying-lessons-offer = I'm going to glide off the top platform. I just need a squirrel to show me how. Get one! They like cake.
quest-flying-lessons-1 = Bring a gliding squirrel down to your bait
quest-flying-lessons-2 = Tame it while it eats
quest-flying-lessons-thanks = It's got extra skin! That's cheating! Fine. I'll wait until I'm old and baggy like Grandad. You keep him.

quest-word-from-the-wastes = Word from the Wastes
quest-word-from-the-wastes-offer = You met my teacher. Don't say how it went. She would have left a target somewhere high and red. Find it. Tell me the grouping.
quest-word-from-the-wastes-1 = Get past the salamanders
quest-word-from-the-wastes-2 = Find the archer's target, beyond the arch
quest-word-from-the-wastes-thanks = The arrows spell “elbow up”? Five years of silence, and that is what she… She's right. It does drop. Go away, please.

quest-the-art-of-waiting = The Art of Waiting
quest-the-art-of-waiting-offer = You look like someone who runs everywhere. It's curable. Take a rod, stand by some water, and do nothing until it works.
quest-the-art-of-waiting-1 = Take a first fishing lesson from Anzol
quest-the-art-of-waiting-2 = Land three of anything, from any shore
quest-the-art-of-waiting-thanks = Three! And how big was the one that got away? No. Wider. Wider. There, now you're a fisher.

quest-a-reading-lamp = A Reading Lamp
quest-a-reading-lamp-offer = Lamp oil's gone up, so I read by eel. Mine has dimmed with age. They bite after dark, anywhere on Bosque.
quest-a-reading-lamp-1 = Land a lantern eel, at night
quest-a-reading-lamp-thanks = Lovely and bright. The old one retires to the harbour on full pay. Now I'll learn how that book ends.

quest-mostly-holes = Mostly Holes
quest-mostly-holes-offer = Everyone wants to start with a ship. You'll start with a net. It's meant to let water in, so you can hardly fail.
quest-mostly-holes-1 = Take a first shipwright's lesson from Quilha
quest-mostly-holes-2 = Make a drift net from rope and timber
quest-mostly-holes-thanks = It leaks beautifully. If your first boat lets in half as much, I shall still make you sail it.

quest-what-the-tide-keeps = What the Tide Keeps
quest-what-the-tide-keeps-offer = My first boat is in the Tide Caves, where she went without me. Fetch her nameplate at low water. An octopus has moved in.
quest-what-the-tide-keeps-1 = At low tide, evict the octopus
quest-what-the-tide-keeps-2 = Find the nameplate before the sea comes back
quest-what-the-tide-keeps-thanks = “Unsinkable”. I was nineteen. It goes over my bench, where I can see it whenever I feel sure of something.

quest-all-that-glitters = All That Glitters
quest-all-that-glitters-offer = My friend, at Sweetwater there is a toad that sweats gold! At dawn! Take a jar. We split it evenly, seventy-thirty.
quest-all-that-glitters-1 = At dawn or in rain, sneak up on a golden toad with a jar
quest-all-that-glitters-thanks = It is slime. Yellow slime. Keep it, my friend, keep all of it. And take my luck too; it has done nothing for me.
