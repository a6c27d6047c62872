### The Arena's waves: their manager, spells, progress, news and absences.

arena-wave = Wave { $wave }
arena-wave-word = Wave
arena-page-title = Wave { $wave } · { $status } · { $game }
arena-status-ready = Ready
arena-status-fighting = In battle
arena-status-boss = Boss fight
arena-status-resting = Next wave
arena-status-paused = Paused
arena-outlook-pause = Pauses after this wave
arena-outlook-selected = Up next: wave { $wave }
arena-outlook-queued = Changes apply next wave
arena-outlook-locked = This wave repeats
arena-outlook-defeats =
    { $defeats ->
        [one] Lost once here
       *[other] { $defeats } defeats in a row
    }
arena-outlook-boss =
    { $waves ->
        [0] A boss leads this wave
        [one] A boss in the next wave
       *[other] A boss in { $waves } waves
    }
arena-previous = Previous
arena-play = Play
arena-stop = Stop
arena-retry = Retry
arena-next = Next
arena-pause = Pause
arena-lock = Wave lock
arena-previous-wave = Previous wave
arena-retry-wave = Retry wave
arena-cleared = Wave { $wave } cleared
arena-defeat = Defeat
    .about =
        { $defeats ->
            [0] Wave { $wave } was too much. You keep all that you have won.
            [one] Wave { $wave } was too much. You keep all that you have won.
           *[other] Wave { $wave } has won { $defeats } times in a row.
        }
    .points =
        { $points ->
            [one] Spend 1 attribute point
           *[other] Spend { $points } attribute points
        }
arena-danger = { $skill }! Move your leader clear
arena-reserve = Shooting weak reserve ammunition
arena-errand-peddles = Keep him and your leader alive until he reaches you.
arena-errand-tracks = Keep him alive until the wave is cleared.
arena-errand-crosses = Guard him until he has crossed the field.
arena-errand-stalks = Kill the monster that he has marked, before he falls.

arena-auto = AUTO
arena-autocast = Autocast { $skill }
arena-queue = Auto-spells, in cast order
arena-unqueue = Stop autocasting { $skill }

arena-hours = { $hours }h
arena-minutes = { $minutes }m
arena-seconds = { $seconds }s
arena-stamina = Stamina
    .about = While you are away, your party spends stamina fighting the selected wave. It builds while the Arena is open, and faster when you fight, redeploy and pick up loot by hand.
arena-stamina-reading = { $held } / { $most }
arena-best = Best wave
arena-streak = Streak
arena-threat = Threat
arena-foes = Monsters
arena-foes-left =
    { $foes ->
        [one] 1 monster left
       *[other] { $foes } monsters left
    }
arena-ahead = What opens next
arena-next-contract = Mercenary contract: reach level { $level }.
arena-leaderboards = Leaderboards
arena-faq = Questions and answers

arena-tip-play = Press Play to start the wave.
arena-tip-previous = This wave keeps winning. Go back one, grow stronger, and return.
arena-tip-opened = { $feature_key } unlocked! { $about_key }
arena-tip-ammunition = Your ammunition has run out, and the reserve is weaker and less accurate. See Equipment.
arena-tip-autocast = Autocast keeps your { $slots } newest spells, so the oldest made room. Premium adds one more from level { $level }.

arena-log-empty = Your party fights by itself. Drag a fighter to another tile to redeploy, and pick up loot by hand to earn stamina.
arena-log-dealt = { $name } · { $cause_key } −{ $amount }
arena-log-hurt = { $cause_key } −{ $amount }
arena-log-healed = { $name } heals { $amount }
arena-log-down = { $name } is down!
arena-log-gold = +{ $gold } gold
arena-log-item = +{ $count } { $item_key }
arena-log-level = You reach level { $level }!
arena-log-cleared =
    { $wages ->
        [0] Wave { $wave } cleared.
       *[other] Wave { $wave } cleared. Wages: { $wages } gold.
    }
arena-log-lost =
    { $how ->
        [stopped] Wave { $wave } stopped: a defeat.
        [retried] Wave { $wave } restarted: a defeat.
        [timed_out] Wave { $wave } lost: time ran out.
       *[fallen] Wave { $wave } lost.
    }
arena-log-boss-came = { $boss_key } enters the field!
arena-log-boss-fell = { $boss_key } has fallen!
arena-log-charged = { $family_key }: their boss joins the next wave!
arena-log-visitor = { $ally_key } has come to visit.
arena-log-helped = { $ally_key } thanks you.
arena-log-failed = { $ally_key } could not finish his visit.
arena-log-restocked = The Shop has new stock.
arena-log-card = You gain a prey card.
arena-log-tipped = A tip of { $gold } gold.
arena-log-opened = { $feature_key } unlocked!
arena-log-contract = A new mercenary contract is open!
arena-log-star-unlocked = { $creature_key }: star { $star } unlocked. Kills will activate it.
arena-log-star-gained = { $creature_key }: star { $star } is active!
arena-log-unpaid = { $name } went unpaid, and loses loyalty.
arena-log-wavering = { $name } is close to fleeing!
arena-log-fled = { $name } has fled!
arena-log-ammunition = Out of ammunition: shooting the reserve.

arena-settling = Welcome back
    .about =
        { $ahead ->
            [0] The waves of your absence are being fought out.
            [one] Your waves are queued behind one other player’s.
           *[other] Your waves are queued behind those of { $ahead } players.
        }
arena-away = While you were away
    .about = Your party spent { $time } of stamina on wave { $wave }.
    .idle = Your party did not fight wave { $wave }.
    .accept = Continue
arena-away-cleared = Waves cleared
arena-away-lost = Defeats
arena-away-kills = Kills
arena-away-gold = Gold, less wages
arena-away-levels = Levels
arena-away-stars =
    { $stars ->
        [one] A bestiary star became active.
       *[other] { $stars } bestiary stars became active.
    }
arena-away-found = Found
arena-away-used = Used
arena-halt-boss = The run paused at a boss, which only you can lead against. The rest of your stamina is kept.
arena-halt-loyalty = The run paused because a mercenary was close to fleeing. The rest of your stamina is kept.
arena-halt-outmatched = The run paused because the party kept losing. The rest of your stamina is kept.

sandbox-wave = Wave
    .action = Go
sandbox-visitor = Visitor
    .action = Invite
sandbox-unlock = Every feature of the Arena
    .action = Unlock
sandbox-stars = Stars
    .action = Unlock
sandbox-cards = Prey cards
    .action = Set
sandbox-loyalty = Every mercenary’s loyalty
    .action = Set
sandbox-stamina = Minutes of stamina
    .action = Set
sandbox-away = Minutes away
    .action = Settle
sandbox-premium = Days of Premium
    .action = Set
sandbox-lux = Lux
    .action = Set
