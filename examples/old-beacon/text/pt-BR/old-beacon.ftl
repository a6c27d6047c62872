boss-old-beacon = Farol Velho
    .about = Nenhuma concha da praia lhe servia mais. Desde então, os navios andam perdidos.
skill-clear-the-beach = Limpa-praia
skill-beacon-beam = Facho do Farol
skill-spring-tide = Maré Viva
