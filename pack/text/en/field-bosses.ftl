boss-stormbeard = Captain Stormbeard
    .about = His ship is sunk, but nobody has told the gunners. Never stay where you stood.
skill-sabre-cut = Sabre Cut
skill-cannon-shot = Cannon Shot
skill-barrage = Barrage
skill-sabre-jab = Sabre Jab

boss-elder-bear = Elder Bear
    .about = Slow to anger and slow to strike. Start walking early; when he roars, hide under his chin.
skill-broad-swipe = Broad Swipe
skill-seismic-stomp = Seismic Stomp
skill-crushing-roar = Crushing Roar
skill-heavy-maul = Heavy Maul

boss-snow-tiger = Snow Tiger
    .about = You will not outrun it. One quick step aside is all that there is time for.
skill-fanned-claws = Fanned Claws
skill-predators-leap = Predator's Leap
skill-snow-whirl = Snow Whirl
skill-frost-fang = Frost Fang

boss-storm-wolf = Storm Wolf
    .about = Sidestep the thunder, and do not rest where you land: lightning does strike twice.
skill-thundering-charge = Thundering Charge
skill-storm-howl = Storm Howl
skill-falling-lightning = Falling Lightning
skill-static-snap = Static Snap

boss-sand-raider = Sand Raider
    .about = Backing away only gives him a better shot. Go sideways, and leave the barrel be.
skill-line-of-fire = Line of Fire
skill-fan-of-lead = Fan of Lead
skill-exploding-barrel = Exploding Barrel
skill-pot-shot = Pot Shot

boss-waste-archer = Archer of the Wastes
    .about = She never misses a thing that stands still. Her thorns spare only the ground at her feet.
skill-piercing-arrow = Piercing Arrow
skill-rain-of-arrows = Rain of Arrows
skill-thorn-trap = Thorn Trap
skill-thorn-dart = Thorn Dart

boss-primeval-owlbear = Primeval Owlbear
    .about = Too heavy to fly, and has never accepted it. When it tries, run and keep running.
skill-double-swipe = Double Swipe
skill-wild-spin = Wild Spin
skill-crashing-fall = Crashing Fall
skill-beak-strike = Beak Strike

boss-storm-archmage = Storm Archmage
    .about = He has a spell for every distance. Flee the ice; when the flames come, go to him or go far.
skill-arcane-ray = Arcane Ray
skill-meteor = Meteor
skill-ice-nova = Ice Nova
skill-ring-of-flames = Ring of Flames
skill-storm-bolt = Storm Bolt
