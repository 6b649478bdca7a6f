### Ratings, leaderboards, seasons and voided games.

## Under a game's result.

rating-title = Rating
rating-change = { $name }: { $before } → **{ $after }** ({ $change })
rating-first = { $name }: first rating **{ $rating }**
rating-capped = The loss is capped: timeouts in games that were open together cost nothing beyond { $cap } points.
rating-provisional = A ? marks a provisional rating. It moves a lot in the first games, and then settles.
rating-none-computer = Not rated: games against the computer never are.
rating-none-casual = Not rated: a casual game.
rating-none-no-result = Not rated: the game has no result.
rating-none-early-leave = Not rated: given up before the first pick. That is free { $n } times in 7 days, and then counts as a loss.
rating-none-early-timeout = Not rated: time ran out before the first pick. That is free { $n } times in 7 days, and then counts as a loss.
rating-none-cancelled = Not rated: the waiting player cancelled the game.
rating-none-ruled = Not rated: the league's organiser closed the game.
rating-none-level = Not rated: at the round's deadline, both players had used the same time.
rating-none-pair-limit = Not rated: only { $n } games in 24 hours between the same two players are rated.

## Leaderboards.

ladder-title = Leaderboard: { $board }
choice-board-rating = Rating
choice-board-wins = Wins
choice-board-month = This month
choice-board-score = Highest score
choice-board-military = Fastest military win
choice-board-science = Fastest science win
choice-board-streak = Longest winning streak
ladder-legend-rating = Wins–losses–draws. A ? marks a provisional rating, which ranks below the others.
ladder-legend-wins = Wins–losses–draws in rated games.
ladder-legend-month = Wins–losses–draws in rated games, by the calendar in UTC.
ladder-legend-score = Each player's best in a rated game that was played out.
ladder-legend-military = Each player's best in a rated game. Both players' moves count, with the draft.
ladder-legend-science = { ladder-legend-military }
ladder-legend-streak = Rated wins in a row.
ladder-empty = No rated game has ended on this server yet. Start one with `/duel start`.
ladder-board-empty = Nobody is on this board.
ladder-own = Your place
ladder-own-missing = You are not on this board.
ladder-page = Page { $page } of { $pages }
ladder-previous = Previous
ladder-next = Next
ladder-find-me = Find me
ladder-pick-board = Choose a board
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

## Seasons.

season-name = Season { $n }
season-current = Season { $n }, since { $from }
season-past = Season { $n }, { $from } to { $to }
season-pick = Choose a season
season-question = End season { $n } and start the next? Everyone starts again at { $rating }, with empty boards, and games still open count in the new season. Season { $n } stays readable in `/leaderboard`. This cannot be undone.
season-confirm = Start season { $n }
season-done = Season { $n } has begun.
season-notice = 🏆 **Season { $next } begins**, and everyone starts afresh. This is how season { $n } ends:

## Voided games.

void-done = The game is void.
void-notice = A game has been voided. It no longer counts on any board or profile.
void-correction = Ratings are corrected: { $changes }.
void-mark = 🚫 **Voided** by { $name } on { $date }.
void-reason = { $mark } Reason: { $reason }

## Commands.

command-leaderboard = leaderboard
command-leaderboard-about = See this server's ratings, wins and records
command-leaderboard-board = board
command-leaderboard-board-about = What to rank by; rating, unless you choose
command-ladder = ladder
command-ladder-about = Manage this server's ladder
command-ladder-new-season = new-season
command-ladder-new-season-about = End this season and start everyone afresh
command-ladder-void = void
command-ladder-void-about = Strike out a finished game and undo its rating changes, in public and for good
command-ladder-void-game = game
command-ladder-void-game-about = Type a player's name and pick the game, or paste its id from /history
command-ladder-void-reason = reason
command-ladder-void-reason-about = Why; everyone can read it
