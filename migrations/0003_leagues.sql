CREATE TABLE leagues (
    id           INTEGER PRIMARY KEY,
    guild        INTEGER NOT NULL,
    channel      INTEGER NOT NULL,     -- holds its standings, its news and its games' threads
    organiser    INTEGER NOT NULL REFERENCES players ON UPDATE CASCADE,
    name         TEXT NOT NULL,
    locale       TEXT NOT NULL,        -- of its posts, if the server has chosen none
    format       TEXT NOT NULL,
    swiss_rounds INTEGER,              -- none to let the number of entrants decide
    pace         INTEGER,              -- seconds a turn; none for no clock
    round_length INTEGER NOT NULL,     -- seconds from a game's opening to its deadline
    at_once      INTEGER NOT NULL,     -- the most of its games that a player has open
    rated        INTEGER NOT NULL,
    state        TEXT NOT NULL,
    due_at       INTEGER               -- when the scheduler next looks at it
) STRICT;

CREATE INDEX leagues_by_guild ON leagues (guild);
CREATE INDEX leagues_by_organiser ON leagues (organiser);
CREATE INDEX leagues_due ON leagues (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE entrants (
    id        INTEGER PRIMARY KEY,     -- the order of joining
    league    INTEGER NOT NULL REFERENCES leagues,
    player    INTEGER NOT NULL REFERENCES players ON UPDATE CASCADE,
    seed      INTEGER,                 -- from 0, set at the start; the tables below go by it
    withdrawn INTEGER NOT NULL DEFAULT 0,
    UNIQUE (league, player)
) STRICT;

CREATE INDEX entrants_by_player ON entrants (player);

-- A game that a league has ordered. A replay is a further row.
CREATE TABLE pairings (
    league   INTEGER NOT NULL REFERENCES leagues,
    position INTEGER NOT NULL,         -- from 0, with no gaps
    round    INTEGER NOT NULL,
    first    INTEGER NOT NULL,
    second   INTEGER NOT NULL,
    game     INTEGER UNIQUE REFERENCES games, -- none until it opens
    referred INTEGER NOT NULL DEFAULT 0,      -- it cannot go on, and the organiser is told
    outcome  TEXT,
    basis    TEXT,
    PRIMARY KEY (league, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE byes (
    league INTEGER NOT NULL REFERENCES leagues,
    round  INTEGER NOT NULL,
    seed   INTEGER NOT NULL,
    PRIMARY KEY (league, round, seed)
) STRICT, WITHOUT ROWID;

-- A league's public record. Rows are never changed.
CREATE TABLE league_log (
    id     INTEGER PRIMARY KEY,
    league INTEGER NOT NULL REFERENCES leagues,
    at     INTEGER NOT NULL,
    deed   TEXT NOT NULL,              -- JSON, which names nobody
    actor  INTEGER REFERENCES players ON UPDATE CASCADE,
    player INTEGER REFERENCES players ON UPDATE CASCADE
) STRICT;

CREATE INDEX league_log_by_league ON league_log (league);
CREATE INDEX league_log_by_actor ON league_log (actor);
CREATE INDEX league_log_by_player ON league_log (player);
