# O que o servidor diz ao jogador sobre o grupo.

news-party-invited = Você convidou { $name } para o seu grupo.
news-party-declined = { $name } recusou o seu convite.
news-party-unanswered = O seu convite para { $name } ficou sem resposta.
news-party-joined = { $name } entrou no grupo.
news-party-you-joined = Você entrou no grupo. Fique por perto para dividir a experiência.
news-party-left = { $name } saiu do grupo.
news-party-you-left = Você saiu do grupo.
news-party-dismissed = Tiraram { $name } do grupo.
news-party-you-were-dismissed = Tiraram você do grupo.
news-party-timed-out = { $name } não voltou e saiu do grupo.
news-party-leader = { $name } agora lidera o grupo.
news-party-ended = Uma andorinha só não faz verão: o grupo acabou.

refusal-party-nobody = Ninguém com esse nome está jogando agora.
refusal-party-yourself = Essa pessoa é você.
refusal-party-taken = { $name } já está em um grupo.
refusal-party-already-invited = { $name } já recebeu o seu convite. Dê um tempinho.
refusal-party-considering = { $name } está pensando em outro convite.
refusal-party-no-invitation = Esse convite não vale mais.
refusal-party-already-in-one = Você já está em um grupo.
refusal-party-host-not-leader = { $name } agora segue outra pessoa e não pode receber você.
refusal-party-full = O grupo está cheio: cabem { $limit }.
refusal-party-none = Você não está em um grupo.
refusal-party-not-leader = Só quem lidera o grupo pode fazer isso.
refusal-party-not-a-member = Não há ninguém com esse nome no seu grupo.
refusal-party-offline = Quem está offline não pode liderar.
refusal-party-invites-too-fast = São convites demais. Espere alguns segundos.
refusal-party-too-fast = Uma coisa de cada vez. Espere um instante.
refusal-blocked = Esse jogador não quer receber nada de você.
refusal-muted = Um administrador silenciou você. Você poderá falar de novo em { $minutes } min.
