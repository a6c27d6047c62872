CREATE TABLE server (
    id TEXT NOT NULL
) STRICT;
INSERT INTO server VALUES (lower(hex(randomblob(4))));

CREATE TABLE accounts (
    -- Never used again, so that nothing can come to name someone else.
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    -- The same for all names that read alike.
    skeleton TEXT NOT NULL UNIQUE,
    -- A PHC string, or NULL for a guest.
    password_hash TEXT,
    epoch INTEGER NOT NULL DEFAULT 0,
    document TEXT NOT NULL,
    created_at INTEGER NOT NULL DEFAULT (unixepoch())
) STRICT;

CREATE TABLE tokens (
    hash BLOB PRIMARY KEY,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    created_at INTEGER NOT NULL DEFAULT (unixepoch())
) STRICT;
CREATE INDEX tokens_by_account ON tokens (account);

CREATE TABLE zones (
    id TEXT PRIMARY KEY,
    epoch INTEGER NOT NULL,
    -- The last transaction applied in this epoch.
    serial INTEGER NOT NULL,
    document TEXT
) STRICT;

CREATE TABLE ledger (
    id INTEGER PRIMARY KEY,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    kind TEXT NOT NULL,
    detail TEXT NOT NULL,
    -- These three name the transaction.
    zone TEXT NOT NULL REFERENCES zones,
    epoch INTEGER NOT NULL,
    serial INTEGER NOT NULL,
    created_at INTEGER NOT NULL DEFAULT (unixepoch())
) STRICT;
CREATE INDEX ledger_by_account ON ledger (account);
