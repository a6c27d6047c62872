### The bestiary.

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
