### Atributos, e o que as dicas dizem de habilidades, efeitos e itens.

stat-attack = Ataque
    .about = Seus golpes causam este dano, menos a defesa do inimigo.
stat-defence = Defesa
    .about = Reduz o dano dos golpes comuns que você recebe, mas não o dos grandes ataques de um chefe.
stat-health = Vida
    .about = Volta sozinha, e bem mais rápido fora de combate.
stat-mana = Mana
    .about = Paga as habilidades e volta sozinha.
stat-speed = Velocidade
    .about = Quantos metros você anda por segundo.
stat-critical = Chance de crítico
    .about = Um golpe crítico multiplica o dano por { $multiplier }.
stat-threat = Ameaça
    .about = Quanto maior, mais as criaturas preferem você aos seus amigos.
stat-lifesteal = Roubo de vida
    .about = A parte do dano que você causa que volta como vida.
stat-haste = Rapidez
    .about = Habilidades e ataque básico recarregam mais rápido nessa proporção.

attribute-strength = Força
attribute-dexterity = Destreza
attribute-intelligence = Inteligência
attribute-vitality = Vitalidade
attribute-gives-attack = +{ $amount } ataque
attribute-gives-health = +{ $percent }% vida
attribute-gives-nothing = Não serve a esta classe

effect-damage = Causa { $amount } de dano
effect-damage-pulsed = Causa { $amount } de dano { $count } vezes em { $seconds } s, { $total } no total
effect-damage-spent = Gasta todos os acúmulos de { $status }: { $amount } de dano por acúmulo, { $total } com { $stacks }
effect-crush = Causa dano igual a { $percent }% da vida máxima do alvo
effect-knockback = Empurra os inimigos { $distance } m
effect-dash = Avança { $distance } m
effect-rush = Avança até o alvo
effect-rush-through = Atravessa o alvo e para atrás dele
effect-pull = Puxa os inimigos { $distance } m para o centro
effect-retreat = Recua { $distance } m
effect-status =
    { $stacks ->
        [1] { $status } por { $seconds } s
       *[other] { $status } por { $seconds } s, acumulando até { $stacks }
    }
effect-status-self = Você ganha { effect-status }
effect-stacks = { $stacks } de { $most } acúmulos
effect-stun = não se move nem age (chefes são imunes)
effect-mending = recupera { $percent }% da vida por segundo
effect-aid = Você e cada aliado a até { $within } m — { $gifts }
effect-aid-neediest = O mais ferido a até { $within } m, inclusive você — { $gifts }
effect-heal-friend = Recupera { $percent }% da vida
effect-shield-friend = Escudo de { $percent }% da vida por { $seconds } s
effect-taunt = Provoca os inimigos por { $seconds } s
effect-shield = Absorve { $amount } de dano por { $seconds } s
effect-heal = Recupera { $amount } de vida ({ $percent }%)
effect-mana = Recupera { $amount } de mana
effect-toggle = Ativa ou desativa { $status }
effect-dispel = Encerra { $status }
effect-sunder = Quebra qualquer escudo
effect-steal = Rouba 1 { $item }, que devolve ao morrer
effect-steal-gold = Rouba ouro, que devolve ao morrer
effect-summon = Chama { $creature } ×{ $count }
effect-takes = { $change } de dano recebido
trait-lit = carrega uma luz
trait-sneaking = só é notado de perto
trait-airborne = passa por cima de golpes baixos
trait-parrying = apara o golpe frontal de um elite
trait-blinded = erra muitos golpes
trait-held = é arrastado por quem o prendeu
effect-modifier = { $change } de { $stat }
effect-drain = { $amount } de dano por segundo
effect-drain-share = A cada segundo, perde vida igual a { $percent }% do golpe simples de quem lançou

bonus-from-behind = +{ $more }% de dano pelas costas
bonus-wounded = +{ $more }% de dano em inimigos com até { $below }% da vida
bonus-afflicted = +{ $more }% de dano em inimigos com { $status }
reaction-with = sobre { $aura }

fact-mana = { $amount } de mana
fact-cast = Conjura em { $seconds } s
fact-cooldown = Recarga { $seconds } s
fact-reach = Alcance { $distance } m
fact-circle = Raio { $radius } m
fact-cone = Cone de { $radius } m, { $angle }°
fact-line = Linha de { $length } × { $width } m
fact-ring = Anel de { $inner } a { $outer } m

slot-weapon = Arma
slot-off_hand = Mão secundária
slot-armour = Armadura
slot-ring = Anel
slot-amulet = Amuleto
slot-bracelet = Bracelete
slot-belt = Cinto

tier-grey = Comum
tier-green = Incomum
tier-blue = Raro
tier-purple = Épico
tier-legendary = Lendário

kind-potion = Poção
kind-material = Material
gear-worn = Em uso
gear-level = Requer nível { $level }
gear-worth = Valor de venda
gear-roll = Acabamento
gear-attack = Ataque básico: { $skill }
weight-heavy = Pesada
weight-medium = Média
weight-light = Leve
