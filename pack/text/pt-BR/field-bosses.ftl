boss-stormbeard = Capitão Barba-Tormenta
    .about = O navio afundou, mas ninguém avisou os canhoneiros. Nunca fique onde estava.
skill-sabre-cut = Corte de Sabre
skill-cannon-shot = Tiro de Canhão
skill-barrage = Barragem
skill-sabre-jab = Estocada

boss-elder-bear = Urso Ancião
    .about = Demora a se zangar e a bater. Saia cedo; quando ele rugir, esconda-se debaixo do queixo dele.
skill-broad-swipe = Patada Larga
skill-seismic-stomp = Pisão Sísmico
skill-crushing-roar = Rugido Esmagador
skill-heavy-maul = Dentada Pesada

boss-snow-tiger = Tigre das Neves
    .about = Correr não adianta. Só há tempo para um passo rápido para o lado.
skill-fanned-claws = Garras em Leque
skill-predators-leap = Salto Predador
skill-snow-whirl = Rodopio
skill-frost-fang = Presa Gelada

boss-storm-wolf = Lobo da Tempestade
    .about = Saia da frente do trovão e não descanse onde cair: o raio cai duas vezes, sim.
skill-thundering-charge = Investida Trovejante
skill-storm-howl = Uivo da Tempestade
skill-falling-lightning = Relâmpago Caído
skill-static-snap = Bocada Elétrica

boss-sand-raider = Saqueador das Areias
    .about = Recuar só melhora a mira dele. Vá para o lado e deixe o barril em paz.
skill-line-of-fire = Linha de Tiro
skill-fan-of-lead = Rajada em Leque
skill-exploding-barrel = Barril Explosivo
skill-pot-shot = Tiro a Esmo

boss-waste-archer = Arqueira do Ermo
    .about = Ela nunca erra o que fica parado. Os espinhos só poupam o chão aos pés dela.
skill-piercing-arrow = Flecha Perfurante
skill-rain-of-arrows = Chuva de Flechas
skill-thorn-trap = Armadilha Espinhosa
skill-thorn-dart = Dardo de Espinho

boss-primeval-owlbear = Owlbear Primevo
    .about = Pesado demais para voar, e nunca aceitou isso. Quando tentar, corra e não pare.
skill-double-swipe = Patada Dupla
skill-wild-spin = Giro Selvagem
skill-crashing-fall = Queda Estrondosa
skill-beak-strike = Bicada

boss-storm-archmage = Arquimago da Tormenta
    .about = Ele tem um feitiço para cada distância. Fuja do gelo; nas chamas, cole nele ou vá para longe.
skill-arcane-ray = Raio Arcano
skill-meteor = Meteoro
skill-ice-nova = Nova de Gelo
skill-ring-of-flames = Anel de Chamas
skill-storm-bolt = Centelha da Tormenta
