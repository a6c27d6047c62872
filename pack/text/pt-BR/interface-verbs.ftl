# As teclas, os convites, as dicas e as legendas dos verbos.

action-lantern = Acender ou apagar a lanterna
action-bait = Jogar isca
action-jump = Pular
action-parry = Aparar
action-heavy-blow = Golpe de cima
action-shove = Empurrar
action-sneak = Esgueirar-se
action-weak-point = Atacar o ponto fraco

hud-verbs = Manhas do mato
hud-verbs-all = Todas as manhas
hud-harmless = Não ataca
hud-elite = Elite · Nível { $level }
setting-hints = Dicas das manhas do mato
    .again = Mostrar de novo

handle-cut = Cortar: { $creature }
handle-gather = Colher: { $creature }
handle-tame = Domar: { $creature }
lack-tool = Falta: { $item }
lack-trust = Ainda desconfia: use isca ou vença pelo cansaço

hint-title = Dica
hint-nightfall = Caiu a noite. Acenda a lanterna para ver o caminho, e lembre que também vão ver você.
hint-counter = { $creature }. { $counter }
advice-lantern = { $creature } tem opinião formada sobre luz. Veja o que faz com a sua lanterna acesa, e com ela apagada.
advice-bait = { $creature } não resiste a um bolo de mel que brilha. Jogue um, e vai esquecer de você.
advice-jump = { $creature } ataca rasteiro. Quando cordas claras varrerem o chão, pule pouco antes do golpe.
advice-parry = { $creature } tem golpes que se aparam. Quando escudos marcarem o chão, fique de frente e apare no último instante.
advice-heavy_blow = { $creature } nem sente golpe leve. Ponha o corpo inteiro em um só.
advice-shove = { $creature } tem menos equilíbrio do que parece. Chegue perto e dê um empurrão.
advice-sneak = { $creature } não deixa passar nada. Apague a lanterna e vá pé ante pé.
advice-weak_point = { $creature } está com o ponto fraco exposto. Ataque enquanto a mira dourada aparece.
advice-cut = { $creature }: nada que uma lâmina não resolva. Chegue perto e corte.
advice-gather = { $creature } tem algo a dar, sem precisar de briga. Chegue perto e colha.
advice-tame = { $creature } pode virar companhia. Jogue uma isca e dome enquanto come.

counter-jump = Pule: { $skill }!
counter-parry = Apare ou desvie: { $skill }!
heard-ahead = ↑ Som à frente: { $creature }
heard-right = Som à direita: { $creature } →
heard-behind = ↓ Som atrás de você: { $creature }
heard-left = ← Som à esquerda: { $creature }

overhead-parried = Aparou!
overhead-glanced = Resvalou
overhead-exploited = Fraqueza!
overhead-cleared = Por cima!
