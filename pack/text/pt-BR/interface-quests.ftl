### O próximo objetivo, o diário de missões e as recompensas.

goal-next = Próximo objetivo
goal-ask = Peça trabalho a { $name }
    .thing = Leia: { $name }
goal-report = Vá falar com { $name }
    .thing = Receba a paga: { $name }
goal-level = Alcance o nível { $level }
goal-hunt = Boa caça: { $place }
goal-boss = Derrote { $boss }
    .heading = A caçada
goal-roam = Veja o que sai no mural ao entardecer
    .heading = Um dia calmo
goal-ferry = Pegue a balsa para { $island }
goal-count = { $count }/{ $total }
    .seconds = { $count }/{ $total } s
goal-distance = { $paces } m
goal-wait = Só { $when }
    .timed = Só { $when }: daqui a { $wait }
goal-go = Andar até o objetivo

coach-walk = Siga a seta, ou clique nela
coach-talk = Conversar
coach-fight = Atacar o inimigo mais próximo
coach-skill = Usar uma habilidade
coach-gather = Chegue perto e colete
coach-bait = Jogue uma isca por perto
coach-tame = Jogue a isca e dome enquanto come
coach-watch = Chegue de mansinho, sem briga
coach-brew = Abrir o caldeirão
coach-loot = Chegue perto e pegue
coach-equip = Escolha a peça e clique em Equipar
coach-spend_points = Aperte + ao lado de um atributo
coach-lantern = Acender a lanterna
coach-dodge = Saia do chão vermelho
coach-parry = Apare no último instante
coach-reserve = Escolha uma classe em Reserva
coach-swap = Trocar de herói
coach-job = Escolha a segunda classe
coach-buy = Fale com quem vende
coach-gift = Converse e escolha Presente
coach-forge = Fale com quem forja

chapter-main = História
    .empty = Sua história ainda não começou.
chapter-side = Favores
    .empty = Ninguém quer nada de você. Aproveite, ou procure um ! no mapa.
chapter-nightly = Serviço noturno
    .empty = O serviço noturno sai no mural ao entardecer.
chapter-done = Feitas
    .empty = Nada ainda. Toda lenda começa com uma página em branco.

log-tally = { $count } de { $total } feitas
log-steps = Etapas
log-done = Feito
log-follow = Seguir
log-followed = Seguindo
log-abandon = Desistir
    .question = Desistir? O progresso se perde.
log-banner-taken = Nova missão
log-banner-done = Missão cumprida

reward-title = Recompensa
reward-experience = { $amount } XP
reward-gain = +{ $amount } { $what }
reward-loss = −{ $amount } { $what }
reward-loot = Espólio
reward-recipe = Receita: { $brew }
