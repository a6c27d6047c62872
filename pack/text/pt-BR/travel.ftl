# A travessia entre as ilhas.

voyage-bound-for = Destino
voyage-levels = Níveis { $lowest }–{ $highest }
