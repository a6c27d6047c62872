### Stats, and what tooltips say of skills, statuses and items.

stat-attack = Attack
    .about = Your hits deal this much damage, less the enemy’s defence.
stat-defence = Defence
    .about = Softens the ordinary blows that you receive, but not a boss’s great moves.
stat-health = Health
    .about = Comes back by itself, and much faster out of a fight.
stat-mana = Mana
    .about = Pays for skills, and comes back by itself.
stat-speed = Speed
    .about = How many metres you walk in a second.
stat-critical = Critical chance
    .about = A critical hit deals { $multiplier } times the damage.
stat-threat = Threat
    .about = The higher it is, the more creatures go for you rather than your friends.
stat-lifesteal = Lifesteal
    .about = The share of the damage that you deal which comes back as health.
stat-haste = Haste
    .about = Skills and the basic attack come back this much faster.

attribute-strength = Strength
attribute-dexterity = Dexterity
attribute-intelligence = Intelligence
attribute-vitality = Vitality
attribute-gives-attack = +{ $amount } attack
attribute-gives-health = +{ $percent }% health
attribute-gives-nothing = No use to this class

effect-damage = Deals { $amount } damage
effect-damage-pulsed = Deals { $amount } damage { $count } times in { $seconds } s, { $total } in all
effect-damage-spent = Spends every stack of { $status }: { $amount } damage for each, { $total } for { $stacks }
effect-crush = Deals { $percent }% of the target’s maximum health as damage
effect-knockback = Knocks enemies back { $distance } m
effect-dash = Dashes { $distance } m
effect-rush = Rushes to the target
effect-rush-through = Dashes through the target, and ends behind it
effect-pull = Pulls enemies { $distance } m inwards
effect-retreat = Carries you { $distance } m backwards
effect-status =
    { $stacks ->
        [1] { $status } for { $seconds } s
       *[other] { $status } for { $seconds } s, stacking to { $stacks }
    }
effect-status-self = You gain { effect-status }
effect-stacks = { $stacks } of { $most } stacks
effect-stun = can neither move nor act (bosses are immune)
effect-mending = { $percent }% of health restored a second
effect-aid = You and every friend within { $within } m — { $gifts }
effect-aid-neediest = Whoever is most hurt within { $within } m, you included — { $gifts }
effect-heal-friend = Restores { $percent }% of health
effect-shield-friend = A shield of { $percent }% of health for { $seconds } s
effect-taunt = Taunts enemies for { $seconds } s
effect-shield = Shields you from { $amount } damage for { $seconds } s
effect-heal = Restores { $amount } health ({ $percent }%)
effect-mana = Restores { $amount } mana
effect-toggle = Begins or ends { $status }
effect-dispel = Ends { $status }
effect-sunder = Breaks any shield
effect-steal = Steals one { $item }, which its death gives back
effect-steal-gold = Steals gold, which its death gives back
effect-summon = Calls up { $creature } ×{ $count }
effect-takes = { $change } damage taken
trait-lit = carries a light
trait-sneaking = noticed only from close by
trait-airborne = clears low blows
trait-parrying = turns an elite’s blow from the front
trait-blinded = often misses
trait-held = dragged along by its captor
effect-modifier = { $change } { $stat }
effect-drain = { $amount } damage a second
effect-drain-share = Each second, loses health equal to { $percent }% of the caster’s plain hit

bonus-from-behind = +{ $more }% damage from behind
bonus-wounded = +{ $more }% damage to an enemy at { $below }% health or less
bonus-afflicted = +{ $more }% damage to an enemy with the { $status } status
reaction-with = on { $aura }

fact-mana = { $amount } mana
fact-cast = { $seconds } s cast
fact-cooldown = { $seconds } s cooldown
fact-reach = { $distance } m range
fact-circle = { $radius } m radius
fact-cone = { $radius } m cone, { $angle }°
fact-line = { $length } × { $width } m line
fact-ring = { $inner }–{ $outer } m ring

slot-weapon = Weapon
slot-off_hand = Off hand
slot-armour = Armour
slot-ring = Ring
slot-amulet = Amulet
slot-bracelet = Bracelet
slot-belt = Belt

tier-grey = Common
tier-green = Uncommon
tier-blue = Rare
tier-purple = Epic
tier-legendary = Legendary

kind-potion = Potion
kind-material = Material
gear-worn = Worn
gear-level = Needs level { $level }
gear-worth = Sells for
gear-roll = Workmanship
gear-attack = Basic attack: { $skill }
weight-heavy = Heavy
weight-medium = Medium
weight-light = Light
