# Conversas, presentes, lojas e crimes, nas palavras da interface.

prompt-knock = Bater à porta de { $name }
prompt-read = Ler { $name }

talk-with = Conversa com { $name }
talk-pointed = Em destaque: { $choice }
talk-locked = ainda fora do seu alcance
talk-affinity = Afinidade { $affinity } de 100: { $feeling }
talk-shut = Fechado. Abre de novo { $when }.
talk-alms = Esmola
    .full = Dar { $amount } de ouro em esmola
needs-mind = Mente { $points }
needs-luck = Sorte { $points }

regard-hostile = Hostil
regard-cold = Distante
regard-neutral = Cordial
regard-friendly = Amigável
regard-trusted = De confiança

service-gift = Presente
    .button = Presente
gift-for = Um presente para { $name }
gift-about = Vale um presente por dia. Quem presta atenção descobre do que cada um gosta.
gift-likes = Você sabe que gosta de: { $items }.
gift-choose = Escolha algo para dar.
gift-give = Dar um
