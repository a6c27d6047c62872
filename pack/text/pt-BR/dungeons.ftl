dungeon-hollow-roots-deep = Raízes Ocas
    .about = Acima do chão, a primeira árvore está morta. Lá embaixo, algo ainda bebe.
island-hollow-roots-deep = Raízes Ocas
place-hollow-roots-deep-mouth = Toco Oco
place-hollow-roots-deep-1 = Jardim dos Esporos
place-hollow-roots-deep-2 = Poços de Seiva
place-hollow-roots-deep-3 = Salão Podre
place-hollow-roots-deep-4 = Cerne

dungeon-drowned-mine = Mina Afogada
    .about = Os mineiros cavaram sob o mar, e o mar entrou com um navio e sua tripulação.
island-drowned-mine = Mina Afogada
place-drowned-mine-mouth = Fundo do Poço
place-drowned-mine-1 = Galeria Alagada
place-drowned-mine-2 = Depósito do Butim
place-drowned-mine-3 = Sala da Caldeira
place-drowned-mine-4 = Último Ancoradouro

dungeon-deep-catacombs = Catacumbas
    .about = Um sino dobra sob o cemitério, e os mortos se levantam para atender.
island-deep-catacombs = Catacumbas
place-deep-catacombs-mouth = Última Escada
place-deep-catacombs-1 = Ossuário
place-deep-catacombs-2 = Salão dos Túmulos
place-deep-catacombs-3 = Trono de Ossos
place-deep-catacombs-4 = Campanário Soterrado

dungeon-tide-grotto = Gruta da Maré
    .about = Abaixo da maré mais baixa, uma mãe guarda seus ovos com os oito braços.
island-tide-grotto = Gruta da Maré
place-tide-grotto-mouth = Respiradouro
place-tide-grotto-1 = Poças Cintilantes
place-tide-grotto-2 = Jardim de Coral
place-tide-grotto-3 = Túmulo do Leviatã
place-tide-grotto-4 = Berçário

dungeon-pale-sanctum = Santuário Pálido
    .about = Os gigantes deixaram um só guardião em seu templo, com a ordem de não tolerar som algum.
island-pale-sanctum = Santuário Pálido
place-pale-sanctum-mouth = Pórtico Calado
place-pale-sanctum-1 = Colunata
place-pale-sanctum-2 = Águas Paradas
place-pale-sanctum-3 = Salão dos Espelhos
place-pale-sanctum-4 = Trono do Silêncio
