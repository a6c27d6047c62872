# Mestres, técnicas, ofícios e pesca.

window-professions = Ofícios
action-professions = Ofícios
service-trainer = Mestre
    .button = Treinar
school-weapon = Armas
school-magic = Magia
school-profession = Ofícios
course-rank = Grau { $rank }
course-ranks = Graus obtidos: { $held } de { $most }
course-whereabouts = { $name }, em { $place }

trainer-learn = Aprender o grau { $rank }
trainer-held = Aprendido
trainer-learnt = Aprendido! Veja em { $window }
trainer-finished = Não resta nada para lhe ensinar.
trainer-befriend = A afinidade cresce com a conversa de cada dia, favores e os presentes certos.
trainer-classes = Quem pode aprender
trainer-crafts = Receitas
trainer-fish = Pescados
trainer-brews = Elixires
trainer-goods = Vem com
need-mastery = Proficiência { $needed }
need-affinity = Afinidade { $needed }
need-unmet = { $words } (agora { $held })

skills-techniques = Técnicas
techniques-about = Na barra: { $ready } de { $most }. Sem espaço, a nova toma o lugar da mais antiga. O combate automático nunca as usa.
techniques-ready = Na barra
    .named = { $skill } na barra
techniques-taught = { $course }, grau { $rank }: { $trainer }

professions-trainers = Mestres
professions-begin = Aprenda com { $trainer }.
professions-further = Para o próximo grau, procure { $trainer }.
craft-afield = Dá para fazer em qualquer lugar.
craft-in-town = Só dá para fazer em uma vila.
craft-made = Pronto: { $stack }
craft-needs-rank = Requer o grau { $rank }
craft-needs-goods = Faltam ingredientes
craft-needs-peace = Não durante a luta
craft-needs-town = Só em uma vila
source-fished = Pescado
source-sold = À venda com { $seller }
source-some-days = À venda em certos dias com { $seller }
source-forged = A forja
source-found = Vem de: { $creature }

boat-launch = Zarpar
    .about = De qualquer beira-mar, fora de combate.
vessel-coastal = Vai de qualquer beira-mar ao porto da ilha. Zarpe pela janela de ofícios.
vessel-seagoing = Vai de qualquer beira-mar ao porto de qualquer ilha já visitada. Zarpe pela janela de ofícios.
tackle-catches = Com isto na bolsa, dá para pescar: { $fish }.

shoal-how = Pare à beira d’água e aperte { $key } para lançar. Quando a boia afundar, aperte de novo.
shoal-anywhere = Qualquer água
prospect-biting = Mordendo aqui agora
prospect-tackle = Requer: { $tackle }
prospect-elsewhere = Em outras águas
prospect-later = Aqui, mas não agora
angling-cast = Lançar a linha
angling-wait = Espere morder…
angling-bite = Mordeu! Fisgue!
angling-early = Cedo demais. Espere a boia afundar.
angling-late = Escapou. E era enorme.

gear-bound = Vinculado a você: não pode ser trocado.
bag-use-hint = Clique duas vezes para usar
effect-status-long = { $status } por { $minutes } min
kind-meal = Refeição
kind-fish = Pescado
kind-gift = Presente
kind-upkeep = Manutenção
kind-tackle = Apetrecho de pesca
kind-boat = Embarcação
use-eat = Comer
use-apply = Aplicar
use-uncork = Destampar
