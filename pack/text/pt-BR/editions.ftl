news-dormant =
    Parte do que é seu não está no jogo agora: { $name }{ $more ->
        [0] {""}
       *[other] {" "}e mais { $more }
    }. Fica adormecido e guardado até voltar.
news-dormant-reign =
    Parte do seu reino não está no jogo agora: { $name }{ $more ->
        [0] {""}
       *[other] {" "}e mais { $more }
    }. Fica adormecido e guardado até voltar.
news-dormant-back =
    O que estava adormecido é seu de novo: { $name }{ $more ->
        [0] {""}
       *[other] {" "}e mais { $more }
    }.
edition-noted = Entendi
edition-faults =
    { $count ->
        [one] O pacote tem um erro
       *[other] O pacote tem { $count } erros
    }
    .about = O último pacote válido continua em uso. Corrija os arquivos e salve.
    .more = E mais { $count }, no terminal do servidor.
