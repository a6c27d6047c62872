### O bestiário.

bestiary-bosses = Chefes
bestiary-creatures = Criaturas
bestiary-kills = Abates
bestiary-respawn = Volta em
bestiary-where = Onde
bestiary-moves = Golpes
bestiary-threat = { $seconds } s · { $percent }% da vida
bestiary-unused = não usa
bestiary-warning = { $seconds } s de aviso
bestiary-boss-rules = Cada golpe mostra o tempo de aviso e a parte da sua vida que ele tira, com qualquer armadura. A fase 2 começa com { $below }% da vida. Um chefe se cura em { $lifesteal }% do dano que causa.
bestiary-loot = Saque
bestiary-gold = Ouro
bestiary-gear = Equipamento da equipe
