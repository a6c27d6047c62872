### Bloqueios e denúncias, avisos, e quem fica de fora.

settings-players = Jogadores
conduct-open = Bloquear ou denunciar { $name }
conduct-block = Bloquear
    .about = O bloqueio impede que as mensagens, os convites e as propostas de troca de um jogador cheguem a você.
conduct-unblock = Desbloquear
conduct-blocked = Você bloqueou { $name }.
conduct-list = Bloqueados
    .empty = Você não bloqueou ninguém.
conduct-reason = O que aconteceu?
conduct-report = Enviar denúncia
    .begin = Denunciar…
    .about = A administração recebe isto com o seu nome e as últimas dez linhas que { $name } escreveu no chat.
conduct-reported = A sua denúncia chegou à administração. Obrigado.

announcement = Aviso

rebuff-kicked = Fora do jogo
    .about = A administração desconectou você. Nada foi perdido.
    .action = Voltar
rebuff-banned = Conta banida
    .about = Se acha que foi um engano, fale com quem hospeda o servidor.
    .action = Verificar de novo
rebuff-full = O servidor está cheio
    .about = Deixe esta página aberta: ela tenta de novo sozinha, e você entra quando houver vaga.
    .action = Tentar agora
ban-until = Você poderá jogar de novo em { $time }.
ban-for-ever = Este banimento é permanente.
