-- A void that a league's ruling made is taken back with that ruling. One that an administrator made
-- with /ladder void is not. Older ones are told apart by the ruling's entry in the league's log.
ALTER TABLE voids ADD COLUMN by_ruling INTEGER NOT NULL DEFAULT 0;

UPDATE voids SET by_ruling = 1 WHERE EXISTS (
    SELECT 1 FROM pairings JOIN league_log USING (league)
    WHERE pairings.game = voids.game AND deed ->> 'pairing' = position
        AND at = voided_at AND actor = voided_by
);

-- A /ladder void that its administrator has yet to confirm. The reason is too long for a button's id.
CREATE TABLE void_drafts (
    id     INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused: it is part of the button's id
    author INTEGER NOT NULL UNIQUE REFERENCES players ON UPDATE CASCADE,
    game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    reason TEXT
) STRICT;

-- Who last made a voided game count again.
CREATE TABLE restored_games (
    game        INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    restored_by INTEGER NOT NULL REFERENCES players ON UPDATE CASCADE
) STRICT;

CREATE INDEX restored_games_by_player ON restored_games (restored_by);

-- The head-to-head tiebreak now leaves out withdrawn players. Leagues that are over keep their order.
ALTER TABLE leagues ADD COLUMN withdrawn_count_head_to_head INTEGER NOT NULL DEFAULT 0;

UPDATE leagues SET withdrawn_count_head_to_head = 1 WHERE state IN ('finished', 'cancelled');

-- The threads that the bot opened, each with the game after whose players it is named. It was not
-- stored before, so every older thread is entered with its first game, whoever opened it.
CREATE TABLE game_threads (
    thread INTEGER PRIMARY KEY,
    game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE
) STRICT;

CREATE INDEX game_threads_by_game ON game_threads (game);

INSERT INTO game_threads (thread, game)
SELECT channel, id FROM (
    SELECT channel, id, min(coalesce(moved_at, started_at)) FROM games
    WHERE venue = 'thread' GROUP BY channel
);

-- Players who were forgotten earlier still have their names on threads and on leagues' messages.
INSERT INTO outbox (kind, subject, scope, guild, channel, wanted, repost, ping, urgent, marked_at, due_at)
SELECT DISTINCT 'thread-name', game, thread, guild, thread, 1, 0, 0, 0, unixepoch(), 0
FROM game_threads JOIN seats USING (game) WHERE player < 0;

UPDATE outbox SET wanted = wanted + 1, urgent = 0, marked_at = unixepoch(), due_at = 0, parked = 0
WHERE kind = 'standings' AND due_at IS NULL AND subject IN (
    SELECT id FROM leagues WHERE organiser < 0 UNION SELECT league FROM entrants WHERE player < 0
);
