### A troca cara a cara.

barter-propose = Trocar
barter-proposal = Proposta de troca
barter-asked = { $name } quer fazer uma troca com você.
barter-asking = Esperando a resposta de { $name }…
barter-alone = Não há outro jogador por perto para trocar.
barter-with = Troca com { $name }
barter-mine = Você dá
barter-theirs = { $name } dá
barter-gold = Ouro
barter-count = Quantidade: { $item }
barter-withdraw = Retirar: { $item }
barter-offer-hint = Clique para oferecer
barter-bound = Isso está vinculado a você, e não pode ser trocado.
    .name = { $item }, vinculado
barter-full = Seu lado da mesa está cheio.
barter-accept = Aceitar
barter-accepted = Aceitou
barter-undecided = Pensando
barter-state = Escolha na sua bolsa. Nada muda de mãos até os dois aceitarem.
    .waiting = Esperando { $name } aceitar.
    .your-turn = { $name } aceitou. Agora é com você.
    .reset = A oferta mudou. Confira: os dois precisam aceitar de novo.
