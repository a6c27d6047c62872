-- At most one row: the world was `age` days old at the Unix time `anchor`.
CREATE TABLE calendar (
    anchor INTEGER NOT NULL,
    age REAL NOT NULL,
    day_seconds INTEGER NOT NULL,
    -- Decides the weather.
    seed INTEGER NOT NULL
) STRICT;
