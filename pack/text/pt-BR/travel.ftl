# A travessia entre as ilhas.

voyage-bound-for = Rumo a
voyage-levels = Níveis { $lowest }–{ $highest }
