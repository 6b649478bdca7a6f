-- Says for each copy what it is a copy of, on which server it lies, and who plays it.
-- Every tenth is on the large server; the others are on small ones of a hundred players each.
CREATE TEMP TABLE copies AS
WITH RECURSIVE
    given (finished, open, players, large_server, finished_game, open_game) AS (
        VALUES (?1, ?2, ?3, ?4, ?5, ?6)
    ),
    numbers (n) AS (
        SELECT 0 UNION ALL SELECT n + 1 FROM numbers, given WHERE n + 1 < finished + open
    ),
    places AS (
        SELECT *, n % 10 = 0 AS is_large, n / 10 % (players / 10) AS small_server
        FROM numbers, given
    )
SELECT
    n,
    iif(n < finished, finished_game, open_game) AS original,
    iif(is_large, large_server, 1 + small_server) AS server,
    iif(is_large, 1, 1 + players + small_server * 100) AS first_player,
    iif(is_large, players, 100) AS crowd,
    iif(is_large, n / 10, n / players + n % 10 * 11) * 2 AS pick
FROM places
