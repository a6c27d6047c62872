page-leaderboards = Rankings
page-faq = Dúvidas
page-thousands = .

boards-season = Temporada { $number }
boards-span = Período
    .day = Diário
    .week = Semanal
    .season = Geral
boards-time-day = Termina em { $hours } h { $minutes } min, à 00:00 UTC.
boards-time-week = Termina em { $days } d { $hours } h, na segunda-feira à 00:00 UTC.
boards-time-season = A temporada inteira, que começou há { $days ->
    [0] menos de um dia.
    [one] um dia.
   *[other] { $days } dias.
}
boards-rules = No empate, vence quem chegou primeiro. Uma nova temporada zera os rankings, e nada mais.
boards-vacant = Ninguém ainda. O primeiro lugar está à sua espera.
boards-unavailable = Não foi possível ler os rankings. Tente de novo daqui a pouco.
board-level = Nível
    .about = O mais alto alcançado
board-wave = Onda
    .about = A mais alta vencida na Arena
board-streak = Sequência
    .about = Ondas vencidas seguidas
board-skill = Perícia
    .about = Maior proficiência com arma
board-gold = Ouro
    .about = Maior saldo, com o banco

faq-browser = Preciso instalar alguma coisa?
    .answer = Não. Yvaldis roda em qualquer navegador recente com WebGL 2, no computador ou no celular. Escolha uma classe e um nome, e jogue de graça.
    .guest = O servidor salva enquanto você joga. Crie uma senha em Configurações para jogar em outros aparelhos: até lá, só o cookie deste navegador conhece o seu herói.
faq-premium = O que o premium inclui?
    .answer = Classes, ilhas, chefes e ondas são livres para todos. Na Arena, ele acrescenta:
    .perks =
        { $times }× de stamina no jogo ativo
        { $hours } horas de onda automática, em vez de { $free }
        Uma sexta magia automática, a partir do nível { $level }
        Equipar melhor e Vender tudo
        Cores personalizadas e controles de zoom
    .everyone = Neste servidor, todos têm premium de graça.
    .sold = Compre com Lux, em Premium, na Arena.
    .granted = Este servidor não o vende, mas quem o hospeda pode concedê-lo.
faq-bots = Bots e IA são permitidos?
    .answer = São bem-vindos. Um programa joga pelo mesmo protocolo documentado que o próprio jogo usa, com as mesmas regras e limites.
    .link = Ler o protocolo (em inglês)
faq-payment = Como concluo um pagamento?
    .steps = Na Arena, abra Premium e depois Pagamentos. Escolha um valor e pague na página da Stripe: este servidor nunca vê o seu cartão.
    .late = O Lux chega quando a Stripe confirma, mesmo com o jogo fechado. Alguns meios levam dias, então confira o pedido em Pagamentos antes de pagar de novo.
    .off = Não há nada a pagar: este servidor não aceita pagamentos.
faq-support = Onde consigo ajuda?
    .answer = Diga a quem hospeda o servidor o nome do seu herói, o que aconteceu e quando. Nunca envie a sua senha.
    .unlinked = Este servidor não informa um contato. Pergunte a quem lhe deu o link, ou aos outros jogadores no chat do jogo.
    .password = Se esquecer a senha, peça uma nova a quem hospeda o servidor.
    .conduct = Para bloquear ou denunciar alguém, toque no nome da pessoa no chat, ou abra Configurações e depois Jogadores.
faq-development = Onde acompanho o desenvolvimento?
    .answer = As novidades do jogo e deste servidor saem aqui:
    .unlinked = Este servidor não informa uma página de novidades: pergunte a quem o hospeda. As atualizações chegam sozinhas ao seu navegador.
