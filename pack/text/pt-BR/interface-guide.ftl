## The field guide’s creatures

bestiary-met = { $met } de { $all } vistas
bestiary-only-about = À solta agora
bestiary-new-entry = Novo no guia de campo: { $creature_key }
bestiary-unmet = Ainda não vista
    .about = Chegue perto de uma, e esta página se preenche.
bestiary-rumour = Dizem que aparece { $times }. Onde procurar: { $place }.
bestiary-host = Vem com outra criatura: { $host }.
bestiary-when = Quando
bestiary-answers = O que fazer
bestiary-counter-locked = Observe primeiro. Abata, colha ou dome uma, e o truque fica anotado aqui.
bestiary-felled = Abates: { $count }
bestiary-gathered = Coletas: { $count }
bestiary-by-hand = Colhe-se com a mão
bestiary-tool = A coleta gasta: { $tool }
bestiary-tameable = Domável
bestiary-tamed = Já domada
bestiary-harvest = Coleta em vida
bestiary-unfound = Ainda não achado
bestiary-affixed = Equipamento com afixo

role-weak = Comum
    .about = Briga justa, um contra um.
role-horde = Horda
    .about = Vem aos montes, mas poucos atacam de cada vez.
role-elite = Elite
    .about = Apara golpes pela frente, e os seus podem ser aparados.
role-collectable = Coletável
    .about = Nunca ataca, e tem algo a oferecer.
role-passive = Passiva
    .about = Nunca ataca.

hours-always = a qualquer hora
hours-either = { $one }; ou { $other }
hours-absent = Fora disso, não aparece.
hours-weaker = Fora disso, aparece mais fraca.
hours-only = só { $times }
hours-more = em maior número { $times }
hours-ending = Sua hora acaba em { $wait }.
hours-coming = Sua hora deve chegar em { $wait }.
presence-about = À solta agora.
presence-weaker = À solta, mas mais fraca.
presence-away = Não aparece agora.
presence-unsure = Depende do tempo que faz por lá.

## Companions

window-companions = Companheiros
action-companions = Companheiros
companions-count = { $tamed } de { $all }
companions-tamed = Os seus
companions-wild = Ainda por domar
companions-how = Como domar
companions-taming = Ponha uma isca e dome a criatura enquanto ela come, ou canse-a antes, até { $health }% da vida. Só as espécies desta página aceitam dono, e nunca uma elite.
companions-strength = Só um acompanha você por vez, e nada o fere. Ele soma { $share }% ao dano que você causa: é boa companhia, mas a briga continua sendo sua.
companions-following = Ao seu lado
companions-resting = Esperando o chamado
companions-call = Chamar
companions-dismiss = Dispensar
companions-look-up = Ver no guia
