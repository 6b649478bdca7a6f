-- What the computer made of each move of a finished game that someone has had reviewed. A chance is
-- that of the player who moved, from 0 to 1. Moves are written as in a game record.
CREATE TABLE reviewed_moves (
    game          INTEGER NOT NULL,
    ply           INTEGER NOT NULL,
    seat          INTEGER NOT NULL,
    best          TEXT NOT NULL,       -- the move played, unless a better one was found
    best_chance   REAL NOT NULL,
    played_chance REAL NOT NULL,
    revealed      INTEGER NOT NULL,    -- whether the move turned up something that nobody knew
    forced        INTEGER NOT NULL,    -- whether it was the only legal move
    best_line     TEXT NOT NULL,       -- the moves likely to follow, one on each line
    played_line   TEXT NOT NULL,
    PRIMARY KEY (game, ply),
    FOREIGN KEY (game, ply) REFERENCES moves ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
