-- A server's first season begins with its first rated game. Only the latest has no end.
CREATE TABLE seasons (
    id       INTEGER PRIMARY KEY,
    guild    INTEGER NOT NULL,
    number   INTEGER NOT NULL,
    began_at INTEGER NOT NULL,
    ended_at INTEGER,
    locale   TEXT,                     -- for the notice of its end
    UNIQUE (guild, number)
) STRICT;

-- What a finished game came to for one of its players. It is written once and never changed.
CREATE TABLE results (
    id           INTEGER PRIMARY KEY,  -- the order in which games ended
    game         INTEGER NOT NULL REFERENCES games,
    seat         INTEGER NOT NULL,
    player       INTEGER NOT NULL REFERENCES players ON UPDATE CASCADE,
    guild        INTEGER NOT NULL,     -- this and `ended_at` repeat the game's, for the index
    ended_at     INTEGER NOT NULL,
    fate         TEXT,                 -- none if the game has no result
    points       TEXT,                 -- JSON, by source; none unless age III was played out
    wonders      TEXT NOT NULL,        -- JSON: those that the player drafted
    time_to_move INTEGER,              -- the median, in seconds
    unrated      TEXT,                 -- why no rating changed; the rest is set only without it
    season       INTEGER REFERENCES seasons,
    rating       REAL,                 -- this and the next two: after the game
    deviation    REAL,
    volatility   REAL,
    change       REAL,
    capped       INTEGER,              -- the cap on timeouts lessened the loss
    UNIQUE (game, seat)
) STRICT;

CREATE INDEX results_by_player ON results (player, guild, ended_at);
CREATE INDEX games_finished ON games (guild, ended_at) WHERE ended_at IS NOT NULL;

CREATE TABLE voids (
    game      INTEGER PRIMARY KEY REFERENCES games,
    guild     INTEGER NOT NULL,
    voided_by INTEGER NOT NULL REFERENCES players ON UPDATE CASCADE,
    voided_at INTEGER NOT NULL,
    reason    TEXT
) STRICT;

CREATE INDEX voids_by_guild ON voids (guild, voided_at);
CREATE INDEX voids_by_player ON voids (voided_by);

-- A player's running totals in a season: the sum of their rated results that are not void.
CREATE TABLE standings (
    id        INTEGER PRIMARY KEY,
    player    INTEGER NOT NULL REFERENCES players ON UPDATE CASCADE,
    season    INTEGER NOT NULL REFERENCES seasons,
    totals    TEXT NOT NULL,           -- JSON
    lapses_at INTEGER,                 -- when idleness moves them down among the provisional
    UNIQUE (player, season)
) STRICT;

CREATE INDEX standings_lapsing ON standings (season, lapses_at) WHERE lapses_at IS NOT NULL;

-- A standing's place on one board. Rows are inserted and deleted, never updated.
CREATE TABLE ranks (
    standing INTEGER NOT NULL REFERENCES standings ON DELETE CASCADE,
    board    TEXT NOT NULL,
    season   INTEGER NOT NULL,
    sort_key INTEGER NOT NULL,         -- unique, and lowest for the leader
    PRIMARY KEY (standing, board)
) STRICT, WITHOUT ROWID;

CREATE UNIQUE INDEX ranks_in_order ON ranks (season, board, sort_key);

-- How many of a board's keys begin with each run of bytes. An index finds a row at once but not its
-- position; these counts give that too, without walking the rows before it.
CREATE TABLE rank_counts (
    season INTEGER NOT NULL,
    board  TEXT NOT NULL,
    shift  INTEGER NOT NULL,
    prefix INTEGER NOT NULL,           -- sort_key >> shift
    keys   INTEGER NOT NULL,
    PRIMARY KEY (season, board, shift, prefix)
) STRICT, WITHOUT ROWID;

CREATE VIEW rank_shifts (shift) AS VALUES (8), (16), (24), (32), (40), (48);

CREATE TRIGGER count_rank AFTER INSERT ON ranks BEGIN
    INSERT INTO rank_counts (season, board, shift, prefix, keys)
    SELECT new.season, new.board, shift, new.sort_key >> shift, 1 FROM rank_shifts WHERE true
    ON CONFLICT DO UPDATE SET keys = keys + 1;
END;

CREATE TRIGGER uncount_rank AFTER DELETE ON ranks BEGIN
    INSERT INTO rank_counts (season, board, shift, prefix, keys)
    SELECT old.season, old.board, shift, old.sort_key >> shift, 0 FROM rank_shifts WHERE true
    ON CONFLICT DO UPDATE SET keys = keys - 1;
END;

CREATE TRIGGER drop_empty_count AFTER UPDATE ON rank_counts WHEN new.keys = 0 BEGIN
    DELETE FROM rank_counts
    WHERE (season, board, shift, prefix) = (new.season, new.board, new.shift, new.prefix);
END;
