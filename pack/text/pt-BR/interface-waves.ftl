### As ondas da Arena: controle, magias, progresso, notícias e ausências.

arena-wave = Onda { $wave }
arena-wave-word = Onda
arena-page-title = Onda { $wave } · { $status } · { $game }
arena-status-ready = Tudo pronto
arena-status-fighting = Em batalha
arena-status-boss = Chefe
arena-status-resting = Próxima onda
arena-status-paused = Em pausa
arena-outlook-pause = Pausa após esta onda
arena-outlook-selected = A seguir: onda { $wave }
arena-outlook-queued = Mudanças na próxima onda
arena-outlook-locked = Esta onda se repete
arena-outlook-defeats =
    { $defeats ->
        [one] Uma derrota aqui
       *[other] { $defeats } derrotas seguidas
    }
arena-outlook-boss =
    { $waves ->
        [0] Um chefe lidera esta onda
        [one] Chefe na próxima onda
       *[other] Chefe em { $waves } ondas
    }
arena-previous = Anterior
arena-play = Jogar
arena-stop = Parar
arena-retry = Repetir
arena-next = Próxima
arena-pause = Pausar
arena-lock = Travar onda
arena-previous-wave = Onda anterior
arena-retry-wave = Tentar de novo
arena-cleared = Onda { $wave } vencida
arena-defeat = Derrota
    .about =
        { $defeats ->
            [0] A onda { $wave } foi demais. Você fica com tudo o que ganhou.
            [one] A onda { $wave } foi demais. Você fica com tudo o que ganhou.
           *[other] A onda { $wave } venceu { $defeats } vezes seguidas.
        }
    .points =
        { $points ->
            [one] Usar 1 ponto de atributo
           *[other] Usar { $points } pontos de atributo
        }
arena-danger = { $skill }! Tire seu líder daí
arena-reserve = Usando munição reserva, mais fraca
arena-errand-peddles = Mantenha-o vivo, e ao seu líder, até ele chegar a você.
arena-errand-tracks = Mantenha-o vivo até vencer a onda.
arena-errand-crosses = Proteja-o até ele atravessar o campo.
arena-errand-stalks = Mate o monstro que ele marcou, antes que ele caia.

arena-auto = AUTO
arena-autocast = Lançar { $skill } automaticamente
arena-queue = Magias automáticas, na ordem de lançamento
arena-unqueue = Tirar { $skill } da fila

arena-hours = { $hours }h
arena-minutes = { $minutes }min
arena-seconds = { $seconds }s
arena-stamina = Stamina
    .about = Enquanto você está fora, seu grupo gasta stamina lutando na onda selecionada. Ela cresce com a Arena aberta, e mais depressa quando você luta, reposiciona e pega o saque à mão.
arena-stamina-reading = { $held } / { $most }
arena-best = Recorde
arena-streak = Sequência
arena-threat = Ameaça
arena-foes = Monstros
arena-foes-left =
    { $foes ->
        [0] Nenhum monstro
        [one] Resta 1 monstro
       *[other] Restam { $foes } monstros
    }
arena-ahead = O que vem a seguir
arena-next-contract = Contrato de mercenário: nível { $level }.
arena-leaderboards = Rankings
arena-faq = Perguntas frequentes

arena-tip-play = Aperte Jogar para começar a onda.
arena-tip-previous = Esta onda continua vencendo. Volte uma, fique mais forte e tente de novo.
arena-tip-opened = Você liberou: { $feature_key }! { $about_key }
arena-tip-ammunition = Sua munição acabou, e a reserva é mais fraca e menos precisa. Veja o Equipamento.
arena-tip-autocast = Ficam no automático as suas { $slots } magias mais recentes, e a mais antiga deu lugar. O Premium dá mais uma a partir do nível { $level }.

arena-log-empty = Seu grupo luta sozinho. Arraste um lutador para outra casa para reposicioná-lo, e pegue o saque à mão para ganhar stamina.
arena-log-dealt = { $name } · { $cause_key } −{ $amount }
arena-log-hurt = { $cause_key } −{ $amount }
arena-log-healed = { $name } recupera { $amount }
arena-log-down = { $name } caiu!
arena-log-gold = +{ $gold } de ouro
arena-log-item = +{ $count } { $item_key }
arena-log-level = Você chegou ao nível { $level }!
arena-log-cleared =
    { $wages ->
        [0] Onda { $wave } vencida.
       *[other] Onda { $wave } vencida. Soldos: { $wages } de ouro.
    }
arena-log-lost =
    { $how ->
        [stopped] Onda { $wave } interrompida: uma derrota.
        [retried] Onda { $wave } reiniciada: uma derrota.
        [timed_out] Onda { $wave } perdida: o tempo acabou.
       *[fallen] Onda { $wave } perdida.
    }
arena-log-boss-came = { $boss_key } entra em campo!
arena-log-boss-fell = { $boss_key } caiu!
arena-log-charged = { $family_key }: o chefe vem na próxima onda!
arena-log-visitor = { $ally_key } veio fazer uma visita.
arena-log-helped = { $ally_key } agradece.
arena-log-failed = { $ally_key } não conseguiu concluir a visita.
arena-log-restocked = A Loja tem estoque novo.
arena-log-card = Você ganhou uma carta de presa.
arena-log-tipped = Uma gorjeta de { $gold } de ouro.
arena-log-opened = Você liberou: { $feature_key }!
arena-log-contract = Um novo contrato de mercenário está aberto!
arena-log-star-unlocked = { $creature_key }: estrela { $star } liberada. Abates vão ativá-la.
arena-log-star-gained = { $creature_key }: a estrela { $star } está ativa!
arena-log-unpaid = { $name } ficou sem soldo e perde lealdade.
arena-log-wavering = { $name } está perto de fugir!
arena-log-fled = { $name } fugiu!
arena-log-ammunition = A munição acabou: usando a reserva.

arena-settling = Que bom ver você
    .about =
        { $ahead ->
            [0] As ondas da sua ausência estão sendo disputadas.
            [one] Suas ondas estão na fila, atrás das de outro jogador.
           *[other] Suas ondas estão na fila, atrás das de { $ahead } jogadores.
        }
arena-away = Enquanto você esteve fora
    .about = Seu grupo gastou { $time } de stamina na onda { $wave }.
    .idle = Seu grupo não lutou na onda { $wave }.
    .accept = Continuar
arena-away-cleared = Ondas vencidas
arena-away-lost = Derrotas
arena-away-kills = Abates
arena-away-gold = Ouro líquido
arena-away-levels = Níveis
arena-away-stars =
    { $stars ->
        [one] Uma estrela do bestiário foi ativada.
       *[other] { $stars } estrelas do bestiário foram ativadas.
    }
arena-away-found = Achados
arena-away-used = Gastos
arena-halt-boss = A jornada parou diante de um chefe, que só se enfrenta com você. O resto da stamina foi guardado.
arena-halt-loyalty = A jornada parou porque um mercenário estava perto de fugir. O resto da stamina foi guardado.
arena-halt-outmatched = A jornada parou porque o grupo não parava de perder. O resto da stamina foi guardado.

sandbox-wave = Onda
    .action = Ir
sandbox-visitor = Visitante
    .action = Convidar
sandbox-unlock = Todos os recursos da Arena
    .action = Liberar
sandbox-stars = Estrelas
    .action = Liberar
sandbox-cards = Cartas de presa
    .action = Definir
sandbox-loyalty = Lealdade de cada mercenário
    .action = Definir
sandbox-stamina = Minutos de stamina
    .action = Definir
sandbox-away = Minutos fora
    .action = Resolver
sandbox-premium = Dias de Premium
    .action = Definir
sandbox-lux = Lux
    .action = Definir
