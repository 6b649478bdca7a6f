-- Users and servers that the host has banned. A ban outlasts /forget-me, so it refers to no player.
CREATE TABLE bans (
    kind      TEXT NOT NULL,           -- 'user' or 'server'
    id        INTEGER NOT NULL,
    banned_at INTEGER NOT NULL,
    PRIMARY KEY (kind, id)
) STRICT, WITHOUT ROWID;

-- What the host is telling all players, if anything.
CREATE TABLE host_notice (
    id     INTEGER PRIMARY KEY CHECK (id = 1),
    notice TEXT NOT NULL               -- JSON: the text and its translations
) STRICT;

-- Servers that have removed the bot. `guilds.removed` will not do, as it is also set while Discord
-- has an outage on a server.
CREATE TABLE removals (
    guild        INTEGER PRIMARY KEY,
    removed_at   INTEGER NOT NULL,     -- when the bot first noticed
    confirmed_at INTEGER NOT NULL      -- when Discord last showed that the bot is not there
) STRICT;
