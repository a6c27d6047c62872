### The quest log and the bestiary.

quests-hunt = The hunt
quests-milestones = Milestones
quests-next = Next
quests-done = Done
quests-reach = Reach level { $level }
quests-then = Then: { $goal }
quests-hunt-in = Hunt: { $place }

goal-reserve = Choose a reserve hero
    .direction = In the character window
    .hint = A second class that shares your level, swaps in with a skill, and takes over if you fall.
goal-forge = Forge your first piece
    .direction = At the anvil on the map
    .hint = A boss leaves enough steel, copper and darksteel to begin with.
goal-job = Choose a second job
    .direction = In the skills window
    .hint = Three more skills and a passive, and a look to match.
goal-crossing = Sail to { $island }
    .direction = From the ferry on the map
    .hint = The crossing is free, and so is the way back.

bestiary-bosses = Bosses
bestiary-creatures = Creatures
bestiary-kills = Your kills
bestiary-respawn = Returns in
bestiary-where = Where
bestiary-moves = Moves
bestiary-threat = { $seconds } s · { $percent }% health
bestiary-unused = not used
bestiary-warning = { $seconds } s of warning
bestiary-boss-rules = Each move shows its warning time and the share of your health that it takes, whatever you wear. Phase 2 begins at { $below }% health. A boss heals by { $lifesteal }% of what it deals.
bestiary-loot = Loot
bestiary-gold = Gold
bestiary-gear = Gear for your team
