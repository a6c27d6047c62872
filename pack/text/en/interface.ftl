### The title screen and the head-up display.

figure-plain = { $value }
figure-percent = { $value }%
gold-amount = { $amount } gold
stack-name =
    { $count ->
        [1] { $item }
       *[other] { $item } ×{ $count }
    }
meter-reading =
    { $shield ->
        [0] { $value } / { $max }
       *[other] { $value } / { $max } (+{ $shield })
    }
key-space = Space

title-tagline = Keep your lantern lit
title-class = Class
title-jobs = At level { $level }:
title-name = Name
title-name-hint = Name your hero
title-password = Password
title-play = Play
title-sign-in = Sign in
title-welcome-back = Welcome back
title-to-sign-in = I already have a hero
title-to-sign-up = Create a new hero

hud-hero = Your hero
hud-level = Level { $level }
hud-level-short = Lv { $level }
hud-calling = { $calling } { $level }
hud-nothing-to-spend = Needs { $status } to spend
hud-swap = Swap to { $class }
    .about = Bring your { $class } onto the field, with their entry skill.
hud-target = Target
hud-returning = Going home
hud-boss = Boss
hud-boss-level = { $rank } · Level { $level }
hud-phase = Phase { $phase }
hud-warning = Dodge: { $skill }!
hud-hotbar = Hotbar
hud-potion = { $item }, { $count } left
hud-auto = Auto-combat
    .about = Fights and drinks potions for you, but never dodges.
hud-auto-on = On
hud-auto-off = Off
hud-experience = Experience
hud-experience-reading = { $value } / { $max } XP
hud-highest-level = Highest level
hud-menu = Menu
hud-gains = Gains

prompt-loot = Pick up loot
prompt-talk = Talk to { $name }
service-shop = Merchant
    .button = Shop
service-forge = Forge
    .button = Forge
service-ferry = Ferry
    .button = Ferry

chat-log = Chat log
chat-field = Chat
chat-hint = { $key } to chat
chat-hint-touch = Tap to chat
chat-hint-open = Speak… Tab: channel
chat-channel = Channel: { $channel }
channel-local = Local
channel-island = Island
channel-party = Party

bout-title = Practice
bout-result = Result
bout-rate = damage a second
bout-total = { $total } in all
bout-other = The rest
bout-no-bonuses = The dummy gives no bonus from behind, nor for being wounded.
bout-previous = Last bout: { $rate } a second, in { $time }

banner-victory = Victory
banner-points = +{ $points } attribute points
banner-skill = New skill: { $skill }
banner-job = You may now choose a second job
banner-reserve = You may now choose a reserve hero

death-title = You have fallen
death-by-both = { $killer } struck you down with { $blow }.
death-by = { $culprit } struck you down.
death-unexplained = Your wounds were too many.
death-comfort = You keep everything that you carry.
death-arrest = Under arrest
    .about = The guard takes your fine, and gives you { $seconds } seconds’ grace to give alms or get out of town.
    .settled = The guard takes your fine, and considers the matter closed.
    .accept = Go quietly
death-revive = Return to town

connection-lost = Connection lost. Reconnecting…
connection-replaced = Playing elsewhere
    .about = Your hero is now being played in another tab or on another device.
connection-resume = Play here

map-minimap = Minimap
map-open = Open the map
map-north = N
map-you = You are here
map-safe = Safe haven
map-lair = A boss’s lair
map-wilds = The wilds
map-levels = Levels { $lowest }–{ $highest }
map-respawning = respawning
map-show = Show on the map
map-offer = Quest
amenity-forge = Forge
amenity-ferry = Ferry
amenity-shop = Open shop
amenity-trainer = Trainer
amenity-temple = Temple
map-zoom-in = Zoom in
map-zoom-out = Zoom out
map-find-hero = Find my hero

overhead-miss = Miss
overhead-dodged = Dodged
overhead-absorbed = Absorbed
overhead-returning = Going home · Immune
overhead-experience = +{ $amount } XP
refused-no-potion = You have none of that potion left.
refused-no-target = There is no enemy in sight.
