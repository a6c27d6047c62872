### A forja e a balsa.

forge-gear = Equipamento
forge-synthesis = Síntese
    .about = Metal bruto, dobrado até ficar mais fino. Os melhores aços só nascem assim.
forge-keys = Chaves
    .about = Uma chave compra o capricho do ferreiro numa peça da mesma cor. Chaves menores se fundem na seguinte.
forge-tier = Raridade
forge-weapons = Armas
forge-accessories = Acessórios
forge-preview = Prévia
forge-against = Média, comparada com { $item } de nível { $level }
forge-against-nothing = Nada em uso nesse lugar.
forge-without-key = Sem chave
forge-with-key = Com chave de criação
    .held = Com chave ({ $count })
forge-rolls = Acabamento { $lowest }–{ $highest }%
forge-takes = O que custa
forge-fee = Ouro
forge-strike = Forjar
forge-product = O que fazer
forge-count = Quantidade
forge-fewer = Um a menos
forge-more = Um a mais
forge-most = Máximo
forge-make = Fazer { $count }
forge-done = Ainda quente da bigorna
forge-continue = Continuar
forge-verdict-masterwork = Uma obra-prima. Dá até pena de entregar.
forge-verdict-fine = Trabalho fino. Soa como um sino.
forge-verdict-sound = Trabalho firme e honesto.
forge-verdict-rough = Saiu meio torto. A culpa é do carvão.

ferry-sail = Zarpar
ferry-sail-anyway = Zarpar assim mesmo
ferry-unvisited = Inexplorada
ferry-too-high =
    { $levels ->
        [one] Falta um nível. Só o porto é seguro.
       *[other] Faltam { $levels } níveis. Só o porto é seguro.
    }
