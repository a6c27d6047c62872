### A tela inicial e os painéis do jogo.

figure-plain = { $value }
figure-percent = { $value }%
gold-amount = { $amount } de ouro
stack-name =
    { $count ->
        [1] { $item }
       *[other] { $item } ×{ $count }
    }
meter-reading =
    { $shield ->
        [0] { $value } / { $max }
       *[other] { $value } / { $max } (+{ $shield })
    }
key-space = Espaço

title-tagline = Mantenha a lanterna acesa
title-class = Classe
title-jobs = No nível { $level }:
title-name = Nome
title-name-hint = Dê um nome ao herói
title-password = Senha
title-play = Jogar
title-sign-in = Entrar
title-welcome-back = Que bom ver você de novo
title-to-sign-in = Já tenho um herói
title-to-sign-up = Criar um novo herói

hud-hero = Seu herói
hud-level = Nível { $level }
hud-level-short = Nv { $level }
hud-calling = { $calling } { $level }
hud-nothing-to-spend = Precisa de { $status } para gastar
hud-swap = Trocar para { $class }
    .about = Traz seu { $class } a campo, com a habilidade de entrada.
hud-target = Alvo
hud-returning = Voltando
hud-boss = Chefe
hud-boss-level = { $rank } · Nível { $level }
hud-phase = Fase { $phase }
hud-warning = Desvie: { $skill }!
hud-hotbar = Barra de ações
hud-potion = { $item }, quantidade: { $count }
hud-auto = Combate automático
    .about = Luta e bebe poções por você, mas nunca desvia.
hud-auto-on = Ligado
hud-auto-off = Desligado
hud-experience = Experiência
hud-experience-reading = { $value } / { $max } XP
hud-highest-level = Nível máximo
hud-menu = Menu
hud-gains = Ganhos

prompt-loot = Pegar o saque
prompt-talk = Falar com { $name }
service-shop = Mercador
    .button = Loja
service-forge = Forja
    .button = Forja
service-ferry = Balsa
    .button = Balsa

chat-log = Histórico do chat
chat-field = Chat
chat-hint = { $key } para falar
chat-hint-touch = Toque para falar
chat-hint-open = Fale… Tab: canal
chat-channel = Canal: { $channel }
channel-local = Local
channel-island = Ilha
channel-party = Grupo

bout-title = Treino
bout-result = Resultado
bout-rate = de dano por segundo
bout-total = { $total } no total
bout-other = O resto
bout-no-bonuses = O boneco não dá bônus pelas costas, nem por estar ferido.
bout-previous = Anterior: { $rate } por segundo, em { $time }

banner-victory = Vitória
banner-points = +{ $points } pontos de atributo
banner-skill = Nova habilidade: { $skill }
banner-job = Agora você pode escolher uma segunda classe
banner-reserve = Agora você pode escolher um herói reserva

death-title = Você caiu
death-by-both = { $killer } derrubou você com { $blow }.
death-by = { $culprit } derrubou você.
death-unexplained = Os ferimentos foram demais.
death-comfort = Você não perde nada do que carrega.
death-arrest = A lei pegou você
    .about = A guarda cobra a multa e lhe dá { $seconds } segundos de trégua para dar esmola ou sair da cidade.
    .settled = A guarda cobra a multa e dá o caso por encerrado.
    .accept = Ir sem reclamar
death-revive = Voltar à cidade

connection-lost = A conexão caiu. Reconectando…
connection-replaced = Jogando em outro lugar
    .about = Seu herói agora está em outra aba ou em outro aparelho.
connection-resume = Jogar aqui

map-minimap = Minimapa
map-open = Abrir o mapa
map-north = N
map-you = Você está aqui
map-safe = Área segura
map-lair = Covil de um chefe
map-wilds = Terras selvagens
map-levels = Níveis { $lowest }–{ $highest }
map-respawning = renascendo
map-show = Ver no mapa
map-offer = Missão
amenity-forge = Forja
amenity-ferry = Balsa
amenity-shop = Loja aberta
amenity-trainer = Mestre
amenity-temple = Templo
map-zoom-in = Aproximar
map-zoom-out = Afastar
map-find-hero = Localizar meu herói

overhead-miss = Errou
overhead-dodged = Desviou
overhead-absorbed = Absorvido
overhead-returning = Voltando para casa · Imune
overhead-experience = +{ $amount } XP
refused-no-potion = Você não tem mais dessa poção.
refused-no-target = Não há inimigos à vista.
