# Os elixires, cada um em três forças.

brew-mending = Cura
item-lesser-mending-elixir = Elixir Menor de Cura
    .about = Tem gosto de cafuné.
item-mending-elixir = Elixir de Cura
    .about = Tem gosto de cafuné.
item-greater-mending-elixir = Elixir Maior de Cura
    .about = Tem gosto de cafuné.
skill-drink-mending-elixir = Elixir de Cura
status-mending-elixir = Cura

brew-embers = Brasas
item-lesser-embers-elixir = Elixir Menor de Brasas
    .about = Não beba perto de cortinas.
item-embers-elixir = Elixir de Brasas
    .about = Não beba perto de cortinas.
item-greater-embers-elixir = Elixir Maior de Brasas
    .about = Não beba perto de cortinas.
skill-drink-embers-elixir = Elixir de Brasas
status-embers-elixir = Brasas

brew-cool-nerve = Sangue-Frio
item-lesser-cool-nerve-elixir = Elixir Menor de Sangue-Frio
    .about = A mão para de tremer. O queixo começa.
item-cool-nerve-elixir = Elixir de Sangue-Frio
    .about = A mão para de tremer. O queixo começa.
item-greater-cool-nerve-elixir = Elixir Maior de Sangue-Frio
    .about = A mão para de tremer. O queixo começa.
skill-drink-cool-nerve-elixir = Elixir de Sangue-Frio
status-cool-nerve-elixir = Sangue-Frio

brew-halo = Auréola
item-lesser-halo-elixir = Elixir Menor da Auréola
    .about = Santidade, enquanto dura.
item-halo-elixir = Elixir da Auréola
    .about = Santidade, enquanto dura.
item-greater-halo-elixir = Elixir Maior da Auréola
    .about = Santidade, enquanto dura.
skill-drink-halo-elixir = Elixir da Auréola

brew-clarity = Clareza
item-lesser-clarity-elixir = Elixir Menor de Clareza
    .about = Você pensa na resposta perfeita, e a tempo.
item-clarity-elixir = Elixir de Clareza
    .about = Você pensa na resposta perfeita, e a tempo.
item-greater-clarity-elixir = Elixir Maior de Clareza
    .about = Você pensa na resposta perfeita, e a tempo.
skill-drink-clarity-elixir = Elixir de Clareza
status-clarity-elixir = Clareza

brew-vigour = Vigor
item-lesser-vigour-elixir = Elixir Menor de Vigor
    .about = Mais para ensopado do que a guilda admite.
item-vigour-elixir = Elixir de Vigor
    .about = Mais para ensopado do que a guilda admite.
item-greater-vigour-elixir = Elixir Maior de Vigor
    .about = Mais para ensopado do que a guilda admite.
skill-drink-vigour-elixir = Elixir de Vigor
status-vigour-elixir = Vigor

brew-stoneskin = Pele de Pedra
item-lesser-stoneskin-elixir = Elixir Menor de Pele de Pedra
    .about = Agite bem. Depois mastigue.
item-stoneskin-elixir = Elixir de Pele de Pedra
    .about = Agite bem. Depois mastigue.
item-greater-stoneskin-elixir = Elixir Maior de Pele de Pedra
    .about = Agite bem. Depois mastigue.
skill-drink-stoneskin-elixir = Elixir de Pele de Pedra
status-stoneskin-elixir = Pele de Pedra

brew-wellspring = Nascente
item-lesser-wellspring-elixir = Elixir Menor da Nascente
    .about = Mais fundo que a garrafa.
item-wellspring-elixir = Elixir da Nascente
    .about = Mais fundo que a garrafa.
item-greater-wellspring-elixir = Elixir Maior da Nascente
    .about = Mais fundo que a garrafa.
skill-drink-wellspring-elixir = Elixir da Nascente
status-wellspring-elixir = Nascente

brew-oakheart = Cerne
item-lesser-oakheart-elixir = Elixir Menor de Cerne
    .about = Fique parado demais, e um joão-de-barro se instala.
item-oakheart-elixir = Elixir de Cerne
    .about = Fique parado demais, e um joão-de-barro se instala.
item-greater-oakheart-elixir = Elixir Maior de Cerne
    .about = Fique parado demais, e um joão-de-barro se instala.
skill-drink-oakheart-elixir = Elixir de Cerne
status-oakheart-elixir = Cerne

brew-insight = Lampejo
item-lesser-insight-elixir = Elixir Menor de Lampejo
    .about = Então é isso que as mariposas veem.
item-insight-elixir = Elixir de Lampejo
    .about = Então é isso que as mariposas veem.
item-greater-insight-elixir = Elixir Maior de Lampejo
    .about = Então é isso que as mariposas veem.
skill-drink-insight-elixir = Elixir de Lampejo
status-insight-elixir = Lampejo

brew-undertow = Ressaca
item-lesser-undertow-elixir = Elixir Menor da Ressaca
    .about = De tudo o que você acerta, um pouco volta com a onda.
item-undertow-elixir = Elixir da Ressaca
    .about = De tudo o que você acerta, um pouco volta com a onda.
item-greater-undertow-elixir = Elixir Maior da Ressaca
    .about = De tudo o que você acerta, um pouco volta com a onda.
skill-drink-undertow-elixir = Elixir da Ressaca
status-undertow-elixir = Ressaca

brew-rampage = Rompante
item-lesser-rampage-elixir = Elixir Menor de Rompante
    .about = Pareceu boa ideia. Ainda parece. Quem quer saber?
item-rampage-elixir = Elixir de Rompante
    .about = Pareceu boa ideia. Ainda parece. Quem quer saber?
item-greater-rampage-elixir = Elixir Maior de Rompante
    .about = Pareceu boa ideia. Ainda parece. Quem quer saber?
skill-drink-rampage-elixir = Elixir de Rompante
status-rampage-elixir = Rompante

brew-wisp = Fogo-Fátuo
item-lesser-wisp-elixir = Elixir Menor do Fogo-Fátuo
    .about = Sempre uns passos à frente, e agora você também.
item-wisp-elixir = Elixir do Fogo-Fátuo
    .about = Sempre uns passos à frente, e agora você também.
item-greater-wisp-elixir = Elixir Maior do Fogo-Fátuo
    .about = Sempre uns passos à frente, e agora você também.
skill-drink-wisp-elixir = Elixir do Fogo-Fátuo
status-wisp-elixir = Fogo-Fátuo

brew-clay = Barro
item-lesser-clay-elixir = Elixir Menor de Barro
    .about = Todo mundo quer deixar a marca em você, e pode.
item-clay-elixir = Elixir de Barro
    .about = Todo mundo quer deixar a marca em você, e pode.
item-greater-clay-elixir = Elixir Maior de Barro
    .about = Todo mundo quer deixar a marca em você, e pode.
skill-drink-clay-elixir = Elixir de Barro
status-clay-elixir = Barro

brew-daybreak = Alvorada
item-lesser-daybreak-elixir = Elixir Menor da Alvorada
    .about = Abra entre amigos. Tem manhã para todo mundo.
item-daybreak-elixir = Elixir da Alvorada
    .about = Abra entre amigos. Tem manhã para todo mundo.
item-greater-daybreak-elixir = Elixir Maior da Alvorada
    .about = Abra entre amigos. Tem manhã para todo mundo.
skill-drink-daybreak-elixir = Elixir da Alvorada
