-- A row of `leagues` is now one season. The defaults leave existing leagues as they are.
ALTER TABLE leagues ADD COLUMN series INTEGER NOT NULL DEFAULT 0; -- the id of its first season
ALTER TABLE leagues ADD COLUMN season INTEGER NOT NULL DEFAULT 1;
ALTER TABLE leagues ADD COLUMN match_length TEXT NOT NULL DEFAULT 'one-game';
ALTER TABLE leagues ADD COLUMN division_size INTEGER;             -- none if it is not divided
ALTER TABLE leagues ADD COLUMN divide_by TEXT NOT NULL DEFAULT 'last-season';
ALTER TABLE leagues ADD COLUMN promoted INTEGER NOT NULL DEFAULT 0; -- from each lower division
ALTER TABLE leagues ADD COLUMN entry_role INTEGER;                -- needed in order to join
ALTER TABLE leagues ADD COLUMN champion_role INTEGER;
ALTER TABLE leagues ADD COLUMN starts_at INTEGER;                 -- none if it is started by hand
ALTER TABLE leagues ADD COLUMN check_in_since INTEGER;            -- when the check-in was called

UPDATE leagues SET series = id;

CREATE INDEX leagues_by_series ON leagues (series);

ALTER TABLE entrants ADD COLUMN division INTEGER; -- from 0; none if there is only one
ALTER TABLE entrants ADD COLUMN checked_in INTEGER NOT NULL DEFAULT 0;

-- One message that tells the results which came in together.
CREATE TABLE result_posts (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    league    INTEGER NOT NULL REFERENCES leagues,
    channel   INTEGER NOT NULL,
    opened_at INTEGER NOT NULL,
    closed    INTEGER NOT NULL DEFAULT 0 -- other news has followed it
) STRICT;

CREATE INDEX result_posts_by_league ON result_posts (league);

ALTER TABLE pairings ADD COLUMN leg INTEGER NOT NULL DEFAULT 1; -- its number within its match
ALTER TABLE pairings ADD COLUMN first_score INTEGER;            -- victory points, if it was scored
ALTER TABLE pairings ADD COLUMN second_score INTEGER;
ALTER TABLE pairings ADD COLUMN result_post INTEGER;

CREATE INDEX pairings_by_round ON pairings (league, round);

UPDATE pairings SET
    first_score = (SELECT sum(value) FROM results, json_each(iif(json_valid(points), points, NULL))
                   WHERE results.game = pairings.game AND seat = 0),
    second_score = (SELECT sum(value) FROM results, json_each(iif(json_valid(points), points, NULL))
                    WHERE results.game = pairings.game AND seat = 1)
WHERE game IS NOT NULL;

-- Who may hold a champion's role because of the bot. A row is made before Discord is asked to give
-- the role, and deleted after it has been asked to take it back.
CREATE TABLE champion_roles (
    series INTEGER NOT NULL REFERENCES leagues,
    role   INTEGER NOT NULL,
    player INTEGER NOT NULL REFERENCES players ON UPDATE CASCADE,
    is_due INTEGER NOT NULL,
    PRIMARY KEY (series, role, player)
) STRICT, WITHOUT ROWID;

CREATE INDEX champion_roles_by_player ON champion_roles (player);
