boss-old-beacon = Old Beacon
    .about = He outgrew every shell on the beach. The ships have been lost ever since.
skill-clear-the-beach = Clear the Beach
skill-beacon-beam = Beacon Beam
skill-spring-tide = Spring Tide
