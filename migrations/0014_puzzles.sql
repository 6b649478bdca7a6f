-- A day is counted from 1 January 1970, in UTC. A puzzle's id is a hash of its position.

CREATE TABLE puzzle_solvers (
    player     INTEGER PRIMARY KEY REFERENCES players ON UPDATE CASCADE,
    rating     TEXT NOT NULL,          -- JSON: their puzzle rating
    rated_at   INTEGER,
    streak     INTEGER NOT NULL,       -- the days in a row on which they solved the daily puzzle
    streak_day INTEGER                 -- the last of those days
) STRICT;

-- A player's latest try at a puzzle.
CREATE TABLE puzzle_attempts (
    player       INTEGER NOT NULL REFERENCES players ON UPDATE CASCADE,
    puzzle       INTEGER NOT NULL,
    kind         TEXT NOT NULL,        -- daily, rated or mistake
    definition   TEXT,                 -- the puzzle itself, unless it ships in the binary
    played       TEXT,                 -- for a mistake, the move that they made in the game
    moves        TEXT NOT NULL,        -- both sides' moves since the puzzle's position, one on each line
    state        TEXT NOT NULL,        -- open, solved or shown
    has_missed   INTEGER NOT NULL,     -- whether they have tried a wrong move
    is_at_stake  INTEGER NOT NULL,     -- whether it is still to change their rating
    begun_at     INTEGER NOT NULL,
    PRIMARY KEY (player, puzzle)
) STRICT;

-- The mistakes that have been made into a puzzle, or found not to be one.
CREATE TABLE examined_mistakes (
    game   INTEGER NOT NULL,
    ply    INTEGER NOT NULL,
    player INTEGER NOT NULL REFERENCES players ON UPDATE CASCADE,
    PRIMARY KEY (game, ply),
    FOREIGN KEY (game, ply) REFERENCES moves ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE INDEX examined_mistakes_by_player ON examined_mistakes (player);

-- The servers that have the daily puzzle posted.
CREATE TABLE daily_posts (
    guild INTEGER PRIMARY KEY,
    day   INTEGER NOT NULL             -- the day whose puzzle the post shows
) STRICT;

CREATE INDEX daily_posts_by_day ON daily_posts (day);

-- Those whom a server's post names, until its day is over.
CREATE TABLE daily_solvers (
    guild      INTEGER NOT NULL REFERENCES daily_posts ON DELETE CASCADE,
    player     INTEGER NOT NULL REFERENCES players ON UPDATE CASCADE,
    has_missed INTEGER NOT NULL,
    PRIMARY KEY (guild, player)
) STRICT;

CREATE INDEX daily_solvers_by_player ON daily_solvers (player);
