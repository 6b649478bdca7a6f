-- One player's request for an opponent from the queue. An ended one stays a week, to be counted.
CREATE TABLE seeks (
    id          INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused: it is on buttons
    player      INTEGER NOT NULL REFERENCES players ON UPDATE CASCADE,
    player_hash INTEGER NOT NULL,      -- as in `blocks.blocked_hash`
    guild       INTEGER NOT NULL,      -- this and the next three: where their board is to be
    channel     INTEGER NOT NULL,
    parent      INTEGER,
    venue       TEXT NOT NULL,
    pace        INTEGER,
    rated       INTEGER NOT NULL,
    rating      INTEGER NOT NULL,      -- on the ladder of all servers, when it was made
    made_at     INTEGER NOT NULL,
    expires_at  INTEGER NOT NULL,
    state       TEXT NOT NULL,
    changed_at  INTEGER NOT NULL,      -- when it came into that state
    due_at      INTEGER NOT NULL,      -- when the scheduler next looks at it
    partner     INTEGER,               -- the seek that it is paired with, until both have confirmed
    took_seat   INTEGER NOT NULL DEFAULT 0, -- the partner's pace and mode apply, not its own
    game        INTEGER                -- the game that came of it
) STRICT;

CREATE UNIQUE INDEX one_open_seek_per_player ON seeks (player)
    WHERE state IN ('waiting', 'asked', 'confirmed');
CREATE INDEX seeks_by_player ON seeks (player);
CREATE INDEX seeks_due ON seeks (due_at);
CREATE INDEX seeks_by_rating ON seeks (pace, rated, rating) WHERE state = 'waiting';
CREATE INDEX seeks_by_age ON seeks (pace, rated, made_at) WHERE state = 'waiting';
CREATE INDEX seeks_by_expiry ON seeks (expires_at) WHERE state = 'waiting';

-- Two players who are never to meet in a game across servers. Whoever is blocked is stored as a
-- hash of their id, so that /forget-me can remove the id without lifting the block.
CREATE TABLE blocks (
    blocker      INTEGER NOT NULL REFERENCES players ON UPDATE CASCADE,
    blocked_hash INTEGER NOT NULL,
    PRIMARY KEY (blocker, blocked_hash)
) STRICT, WITHOUT ROWID;

-- The latest open seat that pinged a server's role.
CREATE TABLE seat_pings (
    guild      INTEGER PRIMARY KEY,
    invitation INTEGER NOT NULL,
    role       INTEGER NOT NULL,
    pinged_at  INTEGER NOT NULL
) STRICT;

CREATE INDEX open_seats ON invitations (guild, due_at) WHERE state = 'open' AND opponent IS NULL;

-- When the bot opened a thread, for the ration of threads; and whose board it holds, if only one
-- player's.
ALTER TABLE game_threads ADD COLUMN opened_at INTEGER;
ALTER TABLE game_threads ADD COLUMN board_seat INTEGER;
