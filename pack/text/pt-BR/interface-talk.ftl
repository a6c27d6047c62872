# Conversas, presentes, lojas e crimes, nas palavras da interface.

prompt-knock = Bater à porta de { $name }
prompt-read = Ler { $name }

talk-with = Conversa com { $name }
talk-pointed = Em destaque: { $choice }
talk-locked = ainda fora do seu alcance
talk-affinity = Afinidade { $affinity } de 100: { $feeling }
talk-shut = Fechado. Abre de novo { $when }.
talk-give-alms = Esmola
    .full = Dar { $amount } de ouro em esmola

service-gift = Presente
    .button = Presente
gift-for = Um presente para { $name }
gift-about = Vale um presente por dia. Quem presta atenção descobre do que cada um gosta.
gift-likes = Você sabe que gosta de: { $items }.
gift-choose = Escolha algo para dar.
gift-give = Dar um

terms-usual = Os preços de sempre
terms-cheaper = { $percent }% de desconto para você
terms-dearer = { $percent }% mais caro para você
terms-affinity = Afinidade
terms-karma = Carma ruim
shelf-special = Só hoje
shelf-usual = No balcão
shelf-cellar = Do porão
    .locked = Há mais no porão, para os amigos de { $town }.
shop-binds = Não se troca
shop-unwanted = Sem oferta

pinch-begin = Surrupiar
    .about = Surrupiar: { $percent }% de chance de ninguém ver.
pinch-question = { $percent }% de chance de ninguém ver. Se pegarem você, custa { $karma } de carma e a guarda vem.
pinch-confirm = Surrupiar
assault-begin = Atacar…
assault-question = { $name } não lhe fez mal algum. Bater custa { $karma } de carma, matar custa bem mais, e a vila vai ficar sabendo.
assault-confirm = Atacar

alarm-ahead = À frente, { $name } chama a guarda!
alarm-right = À direita, { $name } chama a guarda!
alarm-behind = Atrás de você, { $name } chama a guarda!
alarm-left = À esquerda, { $name } chama a guarda!

action-first-person = Visão em primeira pessoa
setting-first-person = Visão em primeira pessoa
sight-hint = Clique para olhar em volta com o mouse. Esc solta o cursor.
