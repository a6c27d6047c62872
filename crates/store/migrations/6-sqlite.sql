ALTER TABLE accounts ADD COLUMN is_admin INTEGER NOT NULL DEFAULT 0;
-- These two are Unix times. A ban with no end has the largest.
ALTER TABLE accounts ADD COLUMN muted_until INTEGER NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN banned_until INTEGER NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN ban_reason TEXT NOT NULL DEFAULT '';

-- Names, which outlast their accounts. An act from the command line has no author.
ALTER TABLE admin_log ADD COLUMN author TEXT;
ALTER TABLE admin_log ADD COLUMN subject TEXT;
UPDATE admin_log SET subject = (SELECT name FROM accounts WHERE id = account);

CREATE TABLE blocks (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    blocked INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    PRIMARY KEY (account, blocked)
) STRICT, WITHOUT ROWID;
CREATE INDEX blocks_by_blocked ON blocks (blocked);

-- Those that no admin has dealt with yet. A second from the same player about the same one replaces the first.
CREATE TABLE reports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    reporter INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    accused INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    reason TEXT NOT NULL,
    -- A JSON array of what the accused had last said.
    lines TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    UNIQUE (reporter, accused)
) STRICT;
CREATE INDEX reports_by_accused ON reports (accused);

-- Who is connected to each running server, as it last said.
CREATE TABLE rolls (
    node TEXT PRIMARY KEY,
    called_at INTEGER NOT NULL,
    -- A JSON array.
    players TEXT NOT NULL
) STRICT;
