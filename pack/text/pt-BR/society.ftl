skill-guards-blow = Braço da Lei

refusal-shunned = Ninguém negocia com um fora da lei. Cace, dê esmola no templo de Lumen ou aceite a prisão.
refusal-unwelcome = Recusam-se a atender você. Conversa, presentes e ajuda à vila resolvem isso.
refusal-no-such-choice = Essa escolha não está mais disponível.
refusal-not-witty = Isso pede mais Mente ou Sorte. As duas crescem com missões.
refusal-once-a-day = Uma vez por dia basta. Tente amanhã.
refusal-wants-no-gift = Um presente seria desperdício aí.
refusal-under-protection = Seu braço não se ergue: nem na cidade, nem contra essa pessoa.
refusal-nothing-to-atone = Você não tem o que expiar.
refusal-main-quest = Não dá para desistir dessa missão.
refusal-not-earned = Você ainda não mereceu esse título.
refusal-nothing-to-teach = Não há mais nada a aprender aqui.
refusal-no-water = Não há água funda ao alcance da linha.
refusal-nothing-bites = Nada aqui vai morder sua isca agora.
refusal-no-shore = Barco precisa de mar. Fique na beira da água.
refusal-no-boat = Você não tem um barco que aguente essa travessia.
refusal-no-partner = Não há ninguém aí com quem trocar.
refusal-busy = Um de vocês está ocupado agora.
refusal-trade-changed = A oferta mudou. Confira antes de aceitar.
refusal-partner-has-no-room = Não cabe na bolsa da outra pessoa. Nada foi trocado.
refusal-bound = { $item_key } é item vinculado a você e não pode ser trocado.
refusal-untrained = Isso pede um grau mais alto em { $course_key }.
refusal-mastery-too-low = Isso pede proficiência { $rank } com a arma.
refusal-affinity-too-low = Isso pede afinidade { $affinity } com quem ensina. Missões, presentes e conversa ajudam.
refusal-shut = A loja está fechada. Abre { $period ->
        [small_hours] de madrugada
        [dawn] ao amanhecer
        [dusk] ao entardecer
        [night] à noite
       *[day] de dia
    }.
news-arrested = A guarda prendeu você. Multa: { $gold } de ouro.
news-quelled = Resolvido, graças a você: { $incident_key }.
news-traded = Troca feita.
news-trade-off = A troca foi desfeita. Nada mudou de mãos.

talk-accept = Deixa comigo.
talk-decline = Agora não.
talk-farewell = Até logo.
talk-accepted-1 = Ótimo. Bem que fui com a sua cara.
talk-accepted-2 = Agradeço. E volte com tudo no lugar, se não for incômodo.
talk-accepted-3 = Sai um peso das minhas costas e vai para as suas.
talk-accepted-4 = Então vá. E cuidado na estrada.
talk-gift-liked = Para mim? Ah, você andou prestando atenção!
talk-gift-other = Bom. O que vale é a intenção.
talk-taught = Pronto. Agora repita cem vezes, e é seu.
talk-alms = Isso vira pão para alguém. Siga um pouco mais leve.
talk-lie-found = Andei perguntando sobre o que você me contou. Era tudo mentira.
talk-thief = Pega ladrão! Guardas! Guardas!
talk-shunned = Não tenho nada para falar com você. Suma, antes que eu grite.
talk-halt = Alto lá! Você tem contas a acertar!
talk-afraid = Olha quem vem aí! Fiquem longe!
