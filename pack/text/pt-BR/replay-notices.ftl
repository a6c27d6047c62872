refusal-no-replay = Ainda não há luta para rever. Enfrente um chefe primeiro.
refusal-replay-of-another-pack = Essa luta foi gravada com outro pacote, e não pode ser revista.
refusal-theatre-full = Há jogadores demais revendo lutas. Tente de novo em instantes.
refusal-replay-fallen = Seu herói já caiu neste ponto. Volte um pouco e assuma a partir dali.
