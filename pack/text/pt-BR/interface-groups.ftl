# A interface do jogo em grupo: categorias, provações, masmorras, a busca por grupo, marcações, disputas e conjuntos.

boss-rank-field = Chefe
boss-rank-roaming = Chefe errante
boss-rank-room = Chefe de sala
boss-rank-dungeon = Chefe final
boss-rank-legend = Lenda
boss-rank-raid = Raide
map-asleep = Dormindo. Acorda { $times }
bestiary-dungeon-bosses = Chefes de masmorra
bestiary-legends = Lendas e raides
bestiary-ordeals = Provações
    .about = Supere em { $seconds } s para expor o ponto fraco, ou { $doom } atinge a todos.

ordeal-title = Provação
ordeal-met = { $met } de { $all } em ordem
ordeal-hunted = A caça é você. Corra!
    .other = A caça é { $name }.
ordeal-held = Agarraram você! Os outros precisam vir soltar.
    .other = Agarraram { $name }.
ordeal-hold-still = Ficar imóvel
ordeal-answered = Superada!
    .about = O ponto fraco está exposto. Ataque!
ordeal-failed = Falhou
    .about = O golpe cai sobre todos.
demand-enter = Fique aqui
demand-leave = Afaste-se
demand-strike = Mate este
demand-freeze = Não se mexa

gate-dungeon = Masmorra
gate-prompt = Entrar: { $dungeon }
gate-about = { $rooms } salas, para 1 a { $size } jogadores. Vencida uma sala, tudo fica como você deixou por { $minutes } min.
gate-hire = Levar meus mercenários
    .about = Seus contratados da Arena ({ $count }) ocupam as vagas. As recompensas caem para { $percent }%.
    .none = Você não tem nenhum. Contrate-os na Arena.
gate-too-low = É preciso ter nível { $level } para entrar.
gate-enter = Entrar
delve-mouth = Entrada
delve-room = Sala { $room } de { $rooms }
delve-cleared = { $cleared } de { $rooms } salas vencidas
delve-foes = { $foes ->
    [1] 1 inimigo
   *[other] { $foes } inimigos
}
delve-reward = Recompensas: { $percent }%
delve-resets = Reinicia em
delve-leave = Sair
delve-leave-dungeon = Sair da masmorra
delve-revive = Levantar-se na entrada
delve-mercenaries = Mercenários
delve-room-cleared = Sala vencida
delve-done = Masmorra concluída

finder-members = Membros
finder-title = Procurar grupo
finder-about = Escolha um objetivo, e você se junta a quem procura o mesmo. Pode seguir jogando enquanto isso.
finder-seekers = { $players } na fila
finder-seek = Procurar
finder-stop = Parar
finder-seeking = Procurando grupo

action-ping = Marcar para o grupo
ping-button = Marcar
    .aiming = Escolha o que marcar
ping-on-map = Clique ou toque para marcar um ponto
ping-heard = { $name } marcou um ponto.

contest-title = Disputa
    .opens = começa em
    .ends = termina em
    .open = aberta
    .opened = Quem participa já pode ferir os rivais.
contest-verdict = { $deed } { $change }
contest-join = Participar
    .about = { $place }, { $times }: você e os outros participantes podem se ferir. Seu grupo fica do seu lado.
    .karma = Derrubar alguém { $gap } ou mais níveis abaixo custa { $loss } de carma. Derrubar alguém de carma vermelho rende { $gain }.
    .in = Você está participando
    .out = Você não está participando

gear-set-worn = { $count } em uso
gear-set-bonus = { $pieces } peças: { $effects }

sandbox-delve = Masmorra
    .action = Entrar
sandbox-room = Recomeçar na sala
    .action = Ir
sandbox-ordeal = Provação
    .about = Cada chefe em luta impõe a próxima
    .action = Impor
