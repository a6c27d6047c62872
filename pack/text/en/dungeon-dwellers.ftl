boss-rot-shambler = Rot Shambler
    .about = A fallen trunk that would not stay down. Keep to its flank, and leave when the toadstools swell.
skill-deadfall = Deadfall
skill-spore-burst = Spore Burst

boss-root-mother = Root Mother
    .about = Every root in the wood is one of her fingers. Cut down her heart roots before she drinks from them.
skill-root-lance = Root Lance
skill-bramble-bed = Bramble Bed
skill-root-wreath = Root Wreath
root-mother-call = Cut down every heart root before she drinks!
skill-sap-feast = Sap Feast

boss-salamander = Salamander
    .about = It hatched in the boiler and never moved out. Step round its breath, and watch for falling coals.
skill-boiler-breath = Boiler Breath
skill-coal-shower = Coal Shower

boss-drowned-captain = Drowned Captain
    .about = He went down with his ship, and kept going. When he floods the gallery, there is one pocket of air.
skill-anchor-swing = Anchor Swing
skill-drop-anchor = Drop Anchor
skill-bilge-surge = Bilge Surge
drowned-captain-call = The mine is flooding! Everyone into the circle of air!
skill-all-hands-down = All Hands Down

boss-bone-warden = Bone Warden
    .about = He has dug a grave for every visitor. Step aside from the spade, and never stand where the ground stirs.
skill-grave-furrow = Grave Furrow
skill-rib-cage = Rib Cage

boss-faceless-ringer = Faceless Ringer
    .about = It rings for the dead, and is never short of work. The knell is silent right under the bell.
skill-death-knell = Death Knell
skill-falling-bell = Falling Bell
skill-great-peal = Great Peal
faceless-ringer-call = Still the bells! Each of you stand in a different circle!
skill-last-toll = Last Toll

boss-reef-lurker = Reef Lurker
    .about = The pretty light has teeth behind it. When its spines rise, the safest place is against its shell.
skill-lure-and-snap = Lure and Snap
skill-reef-spines = Reef Spines

boss-octopus-matriarch = Octopus Matriarch
    .about = She has guarded one clutch for a hundred years. Her black tide finds those who stand together.
skill-eightfold-lash = Eightfold Lash
skill-ink-jet = Ink Jet
skill-deep-embrace = Deep Embrace
octopus-matriarch-call = Spread out! Keep away from her and from one another!
skill-black-tide = Black Tide

boss-mirror-sentinel = Mirror Sentinel
    .about = It has seen nothing but itself for an age. Sidestep its glare, and back away when the mirrors spin.
skill-mirror-glare = Mirror Glare
skill-glass-storm = Glass Storm

boss-pale-warden = Pale Warden
    .about = The city fell, and nobody relieved him. His gaze sees only what moves.
skill-pale-crescent = Pale Crescent
skill-cold-verdict = Cold Verdict
skill-circle-of-swords = Circle of Swords
pale-warden-call = He sees only what moves! Stop walking and stop attacking!
skill-pale-gaze = Pale Gaze

creature-imp = Imp
creature-imp-habit = Throws sparks, and skips away when you come close.
creature-imp-counter = It must catch its breath after each retreat. Follow it at once.
skill-thrown-spark = Thrown Spark

creature-heart-root = Heart Root
creature-heart-root-habit = Swells with sap for the Root Mother to drink.
creature-heart-root-counter = It cannot fight back. Split up, and cut them all down in time.

creature-sap-tick = Sap Tick
creature-sap-tick-habit = Comes at you in bounds, and heals with every bite.
creature-sap-tick-counter = Finish one before you start on the next.
skill-tap-sap = Tap

creature-candle-mourner = Candle Mourner
creature-candle-mourner-habit = Weeps hot wax at your feet, and mends other mourners with it.
creature-candle-mourner-counter = Step out of the wax, and all strike the same one.
skill-wax-tears = Wax Tears
skill-wax-seal = Wax Seal

creature-spine-puffer = Spine Puffer
creature-spine-puffer-habit = Swims through the damp air, and puffs out poisoned spines.
creature-spine-puffer-counter = Back off as it swells, or shove it to let the air out.
skill-puff-up = Puff Up

creature-pale-effigy = Pale Effigy
creature-pale-effigy-habit = A statue while you face it. Turn away, and it is upon you.
creature-pale-effigy-counter = Keep them in front of you, and take them one at a time.
skill-marble-touch = Marble Touch

set-deep-roots = Deep Roots
item-root-ring = Root Ring
item-amber-amulet = Amber Amulet
item-vine-bracelet = Vine Bracelet
item-bark-belt = Bark Belt
item-mother-sap = Mother Sap
    .about = Still warm, and still trying to grow.

set-lost-crew = The Lost Crew
item-captains-signet = Captain's Signet
item-doubloon-amulet = Doubloon Amulet
item-brig-shackle = Brig Shackle
item-hawser-belt = Hawser Belt
item-salt-anchor = Salt Anchor
    .about = No ship was ever held by it. One captain was.
