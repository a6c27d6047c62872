boss-alpha-wolf = Lobo Alfa da Clareira
    .about = Olhe para o chão e esteja em outro lugar.
skill-rending-bite = Mordida Dilacerante
skill-lunge = Investida
skill-howl-of-the-pack = Uivo da Matilha
