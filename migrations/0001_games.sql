-- Times are Unix seconds. Discord's ids are stored as they are; guild 0 stands for direct messages.

-- Someone who has played or set a preference. Every reference cascades on update, so that
-- giving a row a new, negative id detaches a person from all that they leave behind.
CREATE TABLE players (
    id            INTEGER PRIMARY KEY,
    locale        TEXT,                -- Discord's, when last seen
    language      TEXT,                -- their own choice, which overrides it
    text_board    INTEGER NOT NULL DEFAULT 0,
    confirm_moves INTEGER NOT NULL DEFAULT 0,
    reminders     TEXT NOT NULL DEFAULT 'channel',
    time_zone     TEXT,
    quiet_from    INTEGER,             -- hours of the day
    quiet_until   INTEGER
) STRICT;

INSERT INTO players (id, reminders) VALUES (0, 'off'); -- the computer

-- The name by which a server knows a player.
CREATE TABLE members (
    player INTEGER NOT NULL REFERENCES players ON UPDATE CASCADE,
    guild  INTEGER NOT NULL,
    name   TEXT NOT NULL,
    PRIMARY KEY (player, guild)
) STRICT, WITHOUT ROWID;

CREATE TABLE guilds (
    id       INTEGER PRIMARY KEY,
    settings TEXT NOT NULL DEFAULT '{}', -- JSON: what /setup chose
    removed  INTEGER NOT NULL DEFAULT 0  -- the bot is no longer there
) STRICT;

-- An accepted invitation becomes the game with its id. Others stay a day, to be counted.
CREATE TABLE invitations (
    id          INTEGER PRIMARY KEY,
    guild       INTEGER NOT NULL,
    channel     INTEGER NOT NULL,
    parent      INTEGER,
    venue       TEXT NOT NULL,
    locale      TEXT NOT NULL,
    challenger  INTEGER NOT NULL REFERENCES players ON UPDATE CASCADE,
    opponent    INTEGER,               -- none for an open seat; need not be a player yet
    pace        INTEGER,               -- seconds a turn; none for no clock
    rated       INTEGER NOT NULL,
    rematch_of  INTEGER,
    made_at     INTEGER NOT NULL,
    state       TEXT NOT NULL,
    due_at      INTEGER NOT NULL       -- when it expires or, once closed, is deleted
) STRICT;

CREATE INDEX invitations_by_challenger ON invitations (challenger);
CREATE INDEX invitations_due ON invitations (due_at);
CREATE INDEX invitations_open ON invitations (channel) WHERE state = 'open';

CREATE TABLE games (
    id             INTEGER PRIMARY KEY,
    guild          INTEGER NOT NULL,
    channel        INTEGER NOT NULL,   -- where it is played, or where its thread is to open
    parent         INTEGER,            -- the channel of that thread
    venue          TEXT NOT NULL,
    moved_at       INTEGER,            -- when a player last brought it elsewhere
    locale         TEXT NOT NULL,      -- for posts that are for no one player
    rated          INTEGER NOT NULL,
    computer_level INTEGER,
    started_at     INTEGER NOT NULL,
    commitment     TEXT NOT NULL,
    ply            INTEGER NOT NULL,   -- this and `turn` follow from the moves; lists use them
    turn           INTEGER NOT NULL,
    timer          TEXT NOT NULL,      -- JSON
    pause_offer    TEXT,               -- JSON
    reminder       TEXT,               -- the way by which one is owed to the player on turn
    due_at         INTEGER,            -- when the scheduler next looks at it
    ended_at       INTEGER,
    ending         TEXT,
    winner         INTEGER
) STRICT;

CREATE UNIQUE INDEX one_open_game_per_channel ON games (channel)
    WHERE ended_at IS NULL AND venue != 'awaiting-thread';
CREATE INDEX games_open ON games (guild) WHERE ended_at IS NULL;
CREATE INDEX games_in_threads ON games (parent) WHERE ended_at IS NULL;
CREATE INDEX games_due ON games (due_at) WHERE due_at IS NOT NULL;

-- The secrets of a game, apart from all that is shown.
CREATE TABLE deals (
    game          INTEGER PRIMARY KEY REFERENCES games,
    rules_version INTEGER NOT NULL,
    deal          TEXT NOT NULL,       -- JSON, as in a game record
    salt          TEXT NOT NULL
) STRICT;

CREATE TABLE seats (
    game      INTEGER NOT NULL REFERENCES games,
    seat      INTEGER NOT NULL,
    player    INTEGER NOT NULL REFERENCES players ON UPDATE CASCADE,
    guild     INTEGER NOT NULL,        -- this and `ended_at` repeat the game's, for the index
    ended_at  INTEGER,
    time_used INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (game, seat)
) STRICT, WITHOUT ROWID;

CREATE INDEX seats_by_player ON seats (player, guild, ended_at);
CREATE INDEX seats_open ON seats (player) WHERE ended_at IS NULL;

CREATE TABLE moves (
    game    INTEGER NOT NULL REFERENCES games,
    ply     INTEGER NOT NULL,
    move    TEXT NOT NULL,             -- as in a game record
    made_at INTEGER NOT NULL,
    took    INTEGER,                   -- seconds on the clock; none for a forced move
    PRIMARY KEY (game, ply)
) STRICT, WITHOUT ROWID;

-- One row for each public thing. It says that the thing is out of date, never what it shows.
CREATE TABLE outbox (
    id              INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused: it is part of a nonce
    kind            TEXT NOT NULL,
    subject         INTEGER NOT NULL,
    scope           INTEGER NOT NULL,
    guild           INTEGER NOT NULL,
    channel         INTEGER NOT NULL,
    wanted          INTEGER NOT NULL,  -- the latest revision
    shown           INTEGER NOT NULL DEFAULT 0,
    repost          INTEGER NOT NULL,  -- the latest revision that needs a new message
    ping            INTEGER NOT NULL,  -- the latest that must notify `audience`
    audience        TEXT,
    urgent          INTEGER NOT NULL,
    marked_at       INTEGER NOT NULL,
    due_at          INTEGER,           -- none while up to date or parked
    failures        INTEGER NOT NULL DEFAULT 0,
    parked          INTEGER NOT NULL DEFAULT 0,
    message         TEXT,              -- JSON: the message that shows it
    UNIQUE (kind, subject, scope)
) STRICT;

CREATE INDEX outbox_due ON outbox (urgent, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX outbox_parked ON outbox (guild, channel) WHERE parked;

-- The last moment, in real time, at which the bot is known to have been connected.
CREATE TABLE heartbeat (
    id      INTEGER PRIMARY KEY CHECK (id = 1),
    beat_at INTEGER NOT NULL
) STRICT;

CREATE TABLE outages (
    ended_at INTEGER NOT NULL,
    began_at INTEGER NOT NULL
) STRICT;

CREATE INDEX outages_by_end ON outages (ended_at);
