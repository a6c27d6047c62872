# The crossing between islands.

voyage-bound-for = Bound for
voyage-levels = Levels { $lowest }–{ $highest }
