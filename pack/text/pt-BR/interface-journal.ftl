### O diário de missões e o bestiário.

quests-hunt = A caçada
quests-milestones = Marcos
quests-next = Próximo
quests-done = Feito
quests-reach = Alcance o nível { $level }
quests-then = Depois: { $goal }
quests-hunt-in = Cace em: { $place }

goal-reserve = Escolha um herói reserva
    .direction = Na janela de personagem
    .hint = Outro herói do seu nível, que entra com uma habilidade e assume se você cair.
goal-forge = Forje sua primeira peça
    .direction = Na bigorna do mapa
    .hint = Um chefe deixa material de sobra para começar.
goal-job = Escolha a segunda classe
    .direction = Na janela de habilidades
    .hint = Mais três habilidades e uma passiva, e um visual à altura.
goal-crossing = Navegue até { $island }
    .direction = Pela balsa do mapa
    .hint = A ida é de graça, e a volta também.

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
