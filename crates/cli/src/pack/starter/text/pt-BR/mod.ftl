creature-rat-king = Rei dos Ratos
creature-rat-king-habit = Gordo demais para fugir, e orgulhoso demais para começar uma briga.
creature-rat-king-counter = Acabe primeiro com a corte dele.
