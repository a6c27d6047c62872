### As janelas.

window-character = Personagem
window-skills = Habilidades
window-bag = Mochila
window-quests = Missões
window-bestiary = Guia de campo
window-standing = Reputação
window-trade = Troca
window-party = Grupo
window-map = Mapa
window-settings = Configurações
window-sandbox = Modo de testes
window-close = Fechar
window-cancel = Cancelar

character-empty = vazio
character-unequip-hint = Clique para tirar
character-plain-hit = Golpe simples
    .about = O dano que você causa a uma criatura comum do seu nível. Cada habilidade multiplica esse valor.
character-proficiency = Proficiência
    .about = Sobe a cada { $uses } habilidades usadas em combate, até o seu nível. Cada grau dá { $attack } de ataque.
character-attributes = Atributos
character-points =
    { $points ->
        [one] { $points } ponto para gastar
       *[other] { $points } pontos para gastar
    }
character-spend = Pôr um ponto em { $attribute }
    .about = Gasta um ponto. Segure Shift para gastar todos.
character-reserve = Herói reserva
character-reserve-locked = A partir do nível { $level }, um segundo herói espera para entrar.

skills-basic = Ataque básico
skills-passive = Passiva
skills-entry = Ao entrar em campo
skills-locked = Libera no nível { $level }
skills-jobs = Segunda classe
skills-reactions = Reações

jobs-ahead = No nível { $level } você escolhe uma destas. Ela se soma à sua classe, sem tirar nada.
jobs-choose = Você conquistou uma segunda classe. Dá para mudar de ideia depois, em qualquer cidade.
jobs-change = Você pode trocar de segunda classe em qualquer cidade, de graça.
jobs-take = Escolher
jobs-become = Escolher { $job }
jobs-taken = Atual
reactions-about = Algumas armas e habilidades deixam uma aura em quem atingem. Aplique outra por cima, por conta própria, com o herói reserva ou com um aliado, e as duas se consomem numa reação.

bag-sort = Organizar
bag-loot-all = Pegar tudo
bag-auto-loot = Saque automático
bag-choose = Escolha um item
bag-slots = Mochila: { $used } / { $slots }
bag-empty = Sua mochila está vazia.
bag-equip = Equipar
    .hint = Clique duas vezes para equipar
bag-drink = Beber
    .hint = Clique duas vezes para beber
bag-discard = Descartar
bag-discard-question = Perder { $item } para sempre?

shop-buy = Comprar
shop-buy-count =
    { $count ->
        [1] Comprar
       *[other] Comprar { $count }
    }
shop-sell = Vender
shop-sell-all = Vender tudo
shop-owned = Você tem { $count }

party-about = Até { $size } jogadores. Quem estiver a até { $reach } m de um abate ganha { $share }% da experiência sem dar um golpe.
party-guest = Nome de um jogador
party-invite = Convidar
party-invite-target = Convidar para o grupo
party-invitation = Convite
party-invites-you = { $name } convida você para um grupo.
party-accept = Entrar
party-decline = Recusar
party-leave = Sair do grupo
party-promote = Promover
party-dismiss = Dispensar
party-leader = Líder
party-offline = Offline
party-far = Longe
party-fallen = Caiu
party-out-of-sight = { $name } está fora de vista.

sandbox-about = Experimente qualquer parte do jogo. Nada aqui fica salvo.
sandbox-level = Nível
    .action = Definir
sandbox-class = Classe
    .action = Mudar
sandbox-job = Segunda classe
    .action = Mudar
sandbox-gear = Equipamento
    .about = Conjunto completo, do seu nível
    .action = Equipar
sandbox-give = Item
    .action = Receber
sandbox-count = Quantidade
sandbox-goto = Destino
    .action = Ir
sandbox-spawn = Criatura
    .action = Invocar
sandbox-people = Pessoas
sandbox-hero = Herói
sandbox-world = Mundo
sandbox-auto = Conforme o calendário
sandbox-time = Hora do dia
    .action = Avançar
sandbox-weather = Clima
    .action = Definir
sandbox-moon = Lua
    .action = Definir
sandbox-tide = Maré
    .action = Definir
sandbox-season = Estação
    .action = Definir
sandbox-day = Minutos por dia
    .action = Definir
sandbox-speed = Vezes mais rápido
    .action = Definir
sandbox-quest = Missão
    .action = Começar
sandbox-incident = Incidente
    .action = Começar
sandbox-affinity = Pessoa
    .action = Definir
sandbox-reputation = Vila
    .action = Definir
sandbox-karma = Carma
    .action = Definir
sandbox-wits = Mente e Sorte
    .action = Definir
sandbox-points = Pontos
