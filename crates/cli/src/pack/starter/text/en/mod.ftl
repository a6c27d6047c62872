# An entry's name is the message KIND-ID. Each language needs every key, and a built-in key is replaced.
creature-rat-king = Rat King
creature-rat-king-habit = Too fat to run, and too proud to start a fight.
creature-rat-king-counter = Clear out his court first.
