-- The help that a game's players have had, such as take-backs and hints, as JSON; none if there was none.
ALTER TABLE games ADD COLUMN aids TEXT;

-- The exercises of `/learn` that a player has solved.
CREATE TABLE solved_exercises (
    player   INTEGER NOT NULL REFERENCES players ON UPDATE CASCADE,
    exercise TEXT NOT NULL,
    PRIMARY KEY (player, exercise)
) STRICT, WITHOUT ROWID;
