-- Format 6: the dump of format 5, with the new tables and a row in each. Never edit it.
-- The password of João is "lanterna acesa".
PRAGMA foreign_keys = OFF;
BEGIN TRANSACTION;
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
, is_admin INTEGER NOT NULL DEFAULT 0, muted_until INTEGER NOT NULL DEFAULT 0, banned_until INTEGER NOT NULL DEFAULT 0, ban_reason TEXT NOT NULL DEFAULT '') STRICT;
INSERT INTO "accounts" VALUES(1,'João','joão','$argon2id$v=19$m=19456,t=2,p=1$43fN3LZzHFkAG4kA1ZGt/A$YTnUGkFn3nKL88xSXr/+u9x96hUMPYqYcO0i18hYdEc',1,'{"version":1,"account":{"level":60,"experience":0,"field":{"class":"mage","attributes":{},"practice":10,"worn":{"weapon":{"key":11,"goods":{"item":"ember-staff","count":1,"level":1,"roll":100}},"armour":{"key":12,"goods":{"item":"linen-robe","count":1,"level":1,"roll":100}}}},"reserve":{"class":"warrior","attributes":{"strength":60,"vitality":120},"practice":2360,"worn":{"weapon":{"key":4,"goods":{"item":"arming-sword","count":1,"level":60,"roll":100}},"off_hand":{"key":5,"goods":{"item":"round-shield","count":1,"level":60,"roll":100}},"armour":{"key":6,"goods":{"item":"mail-hauberk","count":1,"level":60,"roll":100}},"ring":{"key":7,"goods":{"item":"copper-ring","count":1,"level":60,"roll":100}},"amulet":{"key":8,"goods":{"item":"fang-amulet","count":1,"level":60,"roll":100}},"bracelet":{"key":9,"goods":{"item":"woven-bracelet","count":1,"level":60,"roll":100}},"belt":{"key":10,"goods":{"item":"travellers-belt","count":1,"level":60,"roll":100}}}},"benched":[],"gold":485,"bag":{"stacks":[{"key":3,"goods":{"item":"health-potion","count":11,"level":0,"roll":100}}],"last_key":13},"piles":[{"key":13,"island":"bosque","at":[-38.826378,-56.262177],"kept":true,"haul":{"gold":0,"goods":[{"item":"copper","count":400,"level":0,"roll":100},{"item":"darksteel","count":52,"level":0,"roll":100},{"item":"grey-steel","count":1,"level":0,"roll":100},{"item":"greater-health-potion","count":2,"level":0,"roll":100}]}}],"whereabouts":{"island":"bosque","at":[9.0,151.0]},"condition":{"heroes":{"mage":{"health":389.40002,"mana":323.0,"cooldowns":{},"statuses":{},"shield":null},"warrior":{"health":0.0,"mana":129.0,"cooldowns":{},"statuses":{},"shield":null}},"potion_cooldowns":{"health":220},"swap_cooldown":0}}}',1798200181,1,0,0,'');
INSERT INTO "accounts" VALUES(2,'Bia','bla',NULL,1,'{"version":1,"account":{"level":1,"experience":0,"field":{"class":"mage","attributes":{},"practice":0,"worn":{"weapon":{"key":1,"goods":{"item":"ember-staff","count":1,"level":1,"roll":100}},"armour":{"key":2,"goods":{"item":"linen-robe","count":1,"level":1,"roll":100}}}},"reserve":null,"benched":[],"gold":0,"bag":{"stacks":[{"key":3,"goods":{"item":"health-potion","count":5,"level":0,"roll":100}}],"last_key":3},"piles":[],"whereabouts":null,"condition":{"heroes":{},"potion_cooldowns":{},"swap_cooldown":0}}}',1798200181,0,1800000000,1,'Spam');
CREATE TABLE admin_log (
    id INTEGER PRIMARY KEY,
    act TEXT NOT NULL,
    -- Whom it was done to, if anyone.
    account INTEGER REFERENCES accounts ON DELETE SET NULL,
    -- A JSON object.
    detail TEXT NOT NULL,
    created_at INTEGER NOT NULL DEFAULT (unixepoch())
, author TEXT, subject TEXT) STRICT;
INSERT INTO "admin_log" VALUES(1,'premium',2,'{"days":30}',1798200220,NULL,'Bia');
CREATE TABLE blocks (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    blocked INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    PRIMARY KEY (account, blocked)
) STRICT, WITHOUT ROWID;
INSERT INTO "blocks" VALUES(1,2);
CREATE TABLE calendar (
    anchor INTEGER NOT NULL,
    age REAL NOT NULL,
    day_seconds INTEGER NOT NULL,
    -- Decides the weather.
    seed INTEGER NOT NULL
) STRICT;
INSERT INTO "calendar" VALUES(1798200181,2.5,10200,7);
CREATE TABLE formats (version INTEGER PRIMARY KEY);
INSERT INTO "formats" VALUES(1);
INSERT INTO "formats" VALUES(2);
INSERT INTO "formats" VALUES(3);
INSERT INTO "formats" VALUES(4);
INSERT INTO "formats" VALUES(5);
INSERT INTO "formats" VALUES(6);
CREATE TABLE inbox (
    -- Never used again, because an account remembers the last that it has read.
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    -- `lux` or `premium_days`.
    kind TEXT NOT NULL,
    amount INTEGER NOT NULL,
    created_at INTEGER NOT NULL DEFAULT (unixepoch())
) STRICT;
INSERT INTO "inbox" VALUES(4,2,'premium_days',30,1798200220);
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
INSERT INTO "ledger" VALUES(1,1,'boss_reward','{"boss":"alpha-wolf","haul":{"gold":0,"goods":[{"count":400,"item":"copper","level":0,"roll":100},{"count":52,"item":"darksteel","level":0,"roll":100},{"count":1,"item":"grey-steel","level":0,"roll":100},{"count":2,"item":"greater-health-potion","level":0,"roll":100}]}}','bosque',1,29,1798200207);
INSERT INTO "ledger" VALUES(2,1,'purchase','{"gold":15,"goods":{"count":1,"item":"health-potion","level":0,"roll":100}}','bosque',1,34,1798200210);
CREATE TABLE orders (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    -- Drawn at random. Stripe repeats it on the session and on its charge.
    reference TEXT NOT NULL UNIQUE,
    session TEXT NOT NULL UNIQUE,
    -- Where the player pays.
    url TEXT NOT NULL,
    currency TEXT NOT NULL,
    -- These two are in the currency's smallest unit.
    amount INTEGER NOT NULL CHECK (amount > 0),
    refunded INTEGER NOT NULL DEFAULT 0 CHECK (refunded BETWEEN 0 AND amount),
    lux INTEGER NOT NULL CHECK (lux > 0),
    state TEXT NOT NULL DEFAULT 'open',
    created_at INTEGER NOT NULL DEFAULT (unixepoch())
) STRICT;
INSERT INTO "orders" VALUES(1,1,'5f0c1d2e3a4b59687766554433221100','cs_test_a1','https://checkout.example/cs_test_a1','usd',500,0,500,'open',1798200215);
CREATE TABLE reigns (
    account INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    document TEXT NOT NULL
) STRICT;
INSERT INTO "reigns" VALUES(1,'{"reign":"of Zé"}');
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
INSERT INTO "reports" VALUES(1,1,2,'Spam','["buy gold"]',1800000000);
CREATE TABLE rolls (
    node TEXT PRIMARY KEY,
    called_at INTEGER NOT NULL,
    -- A JSON array.
    players TEXT NOT NULL
) STRICT;
INSERT INTO "rolls" VALUES('old',1800000000,'[{"name":"João","zone":"bosque"}]');
CREATE TABLE scores (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    -- `day`, `week` or `season`.
    span TEXT NOT NULL,
    board TEXT NOT NULL,
    -- The Unix time at which the day or week began, or 0 for the season.
    period INTEGER NOT NULL,
    score INTEGER NOT NULL,
    -- In Unix milliseconds. It settles ties.
    reached_at INTEGER NOT NULL,
    PRIMARY KEY (account, span, board)
) STRICT, WITHOUT ROWID;
INSERT INTO "scores" VALUES(1,'season','level',0,3,1798200230000);
CREATE TABLE seasons (
    number INTEGER PRIMARY KEY,
    started_at INTEGER NOT NULL
) STRICT;
INSERT INTO "seasons" VALUES(1,1798200000);
CREATE TABLE server (
    id TEXT NOT NULL
) STRICT;
INSERT INTO "server" VALUES('e9854273');
CREATE TABLE tokens (
    hash BLOB PRIMARY KEY,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    created_at INTEGER NOT NULL DEFAULT (unixepoch())
) STRICT;
INSERT INTO "tokens" VALUES(X'0101010101010101010101010101010101010101010101010101010101010101',1,1798200181);
INSERT INTO "tokens" VALUES(X'0202020202020202020202020202020202020202020202020202020202020202',2,1798200181);
CREATE TABLE zones (
    id TEXT PRIMARY KEY,
    epoch INTEGER NOT NULL,
    -- The last transaction applied in this epoch.
    serial INTEGER NOT NULL,
    document TEXT
) STRICT;
INSERT INTO "zones" VALUES('bosque',1,35,'{"version":1,"boss_returns":{"alpha-wolf":1798200887}}');
CREATE INDEX tokens_by_account ON tokens (account);
CREATE INDEX ledger_by_account ON ledger (account);
CREATE INDEX inbox_by_account ON inbox (account);
CREATE INDEX orders_by_account ON orders (account);
CREATE INDEX orders_by_state ON orders (state);
CREATE INDEX scores_by_rank ON scores (span, board, period, score DESC, reached_at, account);
CREATE INDEX blocks_by_blocked ON blocks (blocked);
CREATE INDEX reports_by_accused ON reports (accused);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('accounts',2);
INSERT INTO "sqlite_sequence" VALUES('inbox',4);
INSERT INTO "sqlite_sequence" VALUES('orders',1);
INSERT INTO "sqlite_sequence" VALUES('reports',1);
COMMIT;
