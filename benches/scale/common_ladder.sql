-- Puts ?1 players on the ladder of all servers, on its leaderboards of ratings and of wins.
WITH RECURSIVE ids (id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM ids WHERE id < ?1)
INSERT INTO players (id) SELECT id FROM ids;

INSERT INTO seasons (id, guild, number, began_at) VALUES (1, -1, 1, 0);
INSERT INTO members (player, guild, name) SELECT id, 0, 'Player ' || id FROM players WHERE id > 0;
INSERT INTO standings (id, player, season, totals) SELECT id, id, 1, '{}' FROM players WHERE id > 0;

-- The keys are those of `store::ranks::SortKey`. Ratings cluster around 1500, and every second player
-- is established. Half of the players are level on one win.
INSERT INTO ranks (standing, board, season, sort_key)
SELECT id, 'rating', 1,
    ((16777214 - (1000 + id * 7919 % 499 + id * 6007 % 503 + id % 2 * 65536)) << 32) | id
FROM standings;

INSERT INTO ranks (standing, board, season, sort_key)
SELECT id, 'wins', 1, ((16777214 - iif(id % 2, 1, id * 7919 % 101)) << 32) | id FROM standings;
