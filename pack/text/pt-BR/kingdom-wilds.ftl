island-amberfield = Campo de Âmbar
island-rimeholt = Bosque da Geada
island-cinderwaste = Ermo das Cinzas
place-amberfield-seat = Prado da Coroa
place-rimeholt-seat = Corte de Inverno
place-cinderwaste-seat = A Última Lareira

creature-goblin = Goblin
creature-goblin-habit = Corre para tudo o que brilha, com um cutelo que roubou no caminho.
creature-goblin-counter = Bastam poucos golpes. Conte-os antes: nunca vem um só.
skill-goblin-hack = Cutelada

creature-skeleton = Esqueleto
creature-skeleton-habit = Ninguém lhe contou que a guerra acabou. Sai da terra e marcha.
creature-skeleton-counter = É quebradiço. Enfrente-o antes que chegue o resto da fileira.
skill-rusty-cut = Corte Enferrujado

creature-zombie = Zumbi
creature-zombie-habit = Arrasta-se em linha reta e desaba sobre quem ainda estiver ali.
creature-zombie-counter = Qualquer um anda mais depressa. Desgaste-o de longe.
skill-dead-weight = Peso Morto

creature-spy = Espião
creature-spy-habit = Entra como qualquer um, com duas facas sob a capa.
creature-spy-counter = Golpeia rápido e com força. Não o enfrente a sós.
skill-hidden-knife = Faca Oculta

creature-rebel = Rebelde
creature-rebel-habit = Tem uma bandeira, um machado e uma longa lista de queixas.
creature-rebel-counter = Virão outros enquanto a guilda deles estiver de pé.
skill-rebel-axe = Desagravo

creature-dragon = Dragão
creature-dragon-habit = Morde o que está perto e queima tudo o que tem pela frente.
creature-dragon-counter = Vá para o flanco quando ele tomar fôlego, e leve amigos.
skill-dragon-bite = Mordida de Dragão
skill-dragonfire = Fogo de Dragão

skill-tower-arrow = Flecha da Torre

ally-castle-guard = Guarda do Castelo
    .role = Guarda
    .about = O único no reino que faz o que lhe mandam.
ally-veteran-warrior = Guerreiro Veterano
    .role = Dano corpo a corpo
    .about = Os covis acabaram antes do mau humor dele.
ally-veteran-rogue = Ladina Veterana
    .role = Dano corpo a corpo
    .about = Deixou o reino à noite, com ótimas referências e algumas das colheres.
ally-veteran-archer = Arqueiro Veterano
    .role = Atirador
    .about = Tem uma história para cada flecha, e uma aljava enorme.
ally-veteran-mage = Maga Veterana
    .role = Dano em área
    .about = Pediram que continuasse as pesquisas mais longe dos telhados de palha.
ally-veteran-acolyte = Acólita Veterana
    .role = Curandeira
    .about = Já remendou os heróis de um reino inteiro, quase todos duas vezes.
ally-veteran-squire = Escudeiro Veterano
    .role = Tanque
    .about = O elmo finalmente lhe serve.
