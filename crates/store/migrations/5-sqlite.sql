-- A reign is large and changes only in the Stronghold, so it is not written with every step of its hero.
CREATE TABLE reigns (
    account INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    document TEXT NOT NULL
) STRICT;
