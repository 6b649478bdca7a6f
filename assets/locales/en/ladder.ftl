### Ratings, leaderboards, and seasons.

## Under a game's result.

rating-title = Rating
rating-first = { $name }: first rating **{ $after }**
rating-change-provisional = { $name }: { $before } → **{ $after }**
rating-change = { $name }: { $before } → **{ $after }** ({ $change })
rating-capped = The loss is capped: running out of time in several games at once costs nothing more once { $cap } points are lost.
rating-provisional = A ? marks a rough estimate. It swings widely over a player's first few games, and then settles.
rating-none-computer = Not rated: games against the computer never are.
rating-none-casual = Not rated: a casual game.
rating-none-by-code = Not rated: games by code never are, on any ladder.
rating-none-no-result = Not rated: the game has no result.
rating-none-early-leave = Not rated: given up before the first pick. That is free { $n } times in 7 days, and then counts as a loss.
rating-none-early-timeout = Not rated: time ran out before the first pick. That is free { $n } times in 7 days, and then counts as a loss.
rating-none-cancelled = Not rated: the waiting player cancelled the game.
rating-none-ruled = Not rated: the league's organiser closed the game.
rating-none-level = Not rated: at the round's deadline, both players had used the same time.
rating-none-pair-limit = Not rated: only { $n } games in 24 hours between the same two players are rated.

## Leaderboards.

ladder-title = Leaderboard: { $metric }
choice-metric-rating = Rating
choice-metric-wins = Wins
choice-metric-month = This month
choice-metric-score = Highest score
choice-metric-military = Fastest military win
choice-metric-science = Fastest science win
choice-metric-political = Fastest political win
choice-metric-streak = Longest winning streak
ladder-legend-rating = Rating, then wins–losses–draws. A ? marks a rough estimate from few recent games; those rank below the rest.
ladder-legend-wins = Wins–losses–draws in rated games.
ladder-legend-month = Wins–losses–draws in rated games. A month begins at midnight UTC.
ladder-legend-score = Each player's best in a rated game that was played out.
ladder-legend-military = Each player's best in a rated game. Both players' moves count, with the draft.
ladder-legend-science = { ladder-legend-military }
ladder-legend-political = { ladder-legend-military }
ladder-legend-streak = Rated wins in a row.
ladder-empty = No rated game has ended on this server yet. Start one with `/duel start`.
ladder-nobody = Nobody is on this leaderboard yet.
ladder-own = Your place
ladder-own-missing = You are not on this leaderboard yet.
ladder-page = Page { $page } of { $pages }
ladder-previous = Previous
ladder-next = Next
ladder-find-me = Find me
ladder-pick-rule-set = Choose the expansions
ladder-pick-metric = Choose a leaderboard
ladder-wins =
    { $n ->
        [one] { $n } win
       *[other] { $n } wins
    }
ladder-moves =
    { $n ->
        [one] { $n } move
       *[other] { $n } moves
    }
ladder-month =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }

## The ladder of all servers.

common-ladder-all-servers = All servers
common-ladder-this-server = This server
common-ladder-period = 🌍 All servers: games from `/duel find`, since { $from }
common-ladder-empty = The ladder of all servers is still empty. It rates the games from `/duel find`.
common-ladder-rating-title = Rating on the ladder of all servers
common-ladder-history-rated = Rating on the ladder of all servers: { $changes }
common-ladder-standing = Rating **{ $rating }** ± { $deviation } · rank **{ $rank }** on the ladder of all servers
common-ladder-unranked = No rated game on the ladder of all servers yet, so only you can see this profile.
common-ladder-profile-legend = Wins–losses–draws and the share won, in rated and casual games from the queue and their rematches. ± is how far off the rating may be, and a ? marks a rough estimate.
common-ladder-no-own-profile = You have no game on the ladder of all servers yet. `/duel find` looks for an opponent there.
common-ladder-no-profile = That player is not on the ladder of all servers.
common-ladder-never-met = No games against each other on this ladder yet.
common-ladder-private-record = On this ladder, only the two players can see their record against each other.
common-ladder-void-mark = 🚫 **Voided** by the bot's host on { $date }.
common-ladder-not-for-administrators = That game was played across servers, and does not count on this server's ladder. Only the bot's host can void a game on the ladder of all servers.

## Seasons.

season-name = Season { $n }
season-current = Season { $n }, since { $from }
season-past = Season { $n }, { $from } to { $to }
season-pick = Choose a season
season-question = End season { $n } and start the next? Everyone starts again at { $rating }, with empty leaderboards, and games still open count in the new season. Season { $n } stays readable in `/leaderboard`. This cannot be undone.
season-confirm = Start season { $n }
season-done = Season { $n } has begun.
season-notice = 🏆 **Season { $next } begins**, and everyone starts afresh. This is how season { $n } ends:

## Commands.

command-leaderboard = leaderboard
command-leaderboard-about = See the ratings, wins and records of this server or of all servers
command-leaderboard-board = board
command-leaderboard-board-about = What to rank by; rating, unless you choose
command-ladder = ladder
command-ladder-about = Manage this server's ladder
command-ladder-new-season = new-season
command-ladder-new-season-about = End this season and start everyone afresh
command-ladder-void = void
command-ladder-void-about = Stop a finished game from counting and reverse its rating changes; asks first
command-ladder-void-game = game
command-ladder-void-game-about = Type a player's name and pick the game, or paste its id from /history
command-ladder-void-reason = reason
command-ladder-void-reason-about = Why; everyone can read it
command-ladder-undo = undo
command-ladder-undo-about = Make a voided game count again, with its rating changes
command-ladder-undo-game = game
command-ladder-undo-game-about = Type a player's name and pick the game, or paste its id from /history
