### /puzzle, and the post of the daily puzzle.

command-puzzle = puzzle
command-puzzle-about = Find the best move: today's puzzle, one at your rating, or a mistake of your own
command-puzzle-kind = kind
command-puzzle-kind-about = Which puzzle; if you leave this out, today's and then rated ones
command-puzzle-expansions = expansions
command-puzzle-expansions-about = The expansions in a rated puzzle
command-puzzle-promos = promos
command-puzzle-promos-about = Whether a rated puzzle may have the two promotional wonders
choice-puzzle-daily = Today's puzzle
choice-puzzle-rated = Rated puzzles
choice-puzzle-mistakes = My mistakes

command-setup-puzzle-channel = puzzle_channel
command-setup-puzzle-channel-about = Post the daily puzzle in this channel, with its solvers and their streaks
choice-reset-puzzle-channel = Channel of the daily puzzle
setup-puzzle-channel = Daily puzzle: { $channel }

puzzle-title-daily = Puzzle of the day
puzzle-title-rated = Rated puzzle
puzzle-title-mistake = From your own game
puzzle-opponent = Opponent
puzzle-solver = Solver

puzzle-task-win =
    { $n ->
        [one] { "**" }Find the win.{ "**" } You can force it with this turn.
       *[other] { "**" }Find the win.{ "**" } You can force it within { $n } turns of yours, counting extra turns.
    }
puzzle-task-defence = **Stop their win.** Most moves let your opponent force one. Find the best defence.
puzzle-task-last-card = **Take the last card.** Find the best move: it makes sure that the last card of this age is yours.
puzzle-task-best-move = **Find the best move.**
puzzle-task-mistake = **Find the best move.** You missed it here in one of your games.
puzzle-task-go-on = **Finish the win.**

## A $deed is a move as a phrase, such as "build Baths".

puzzle-right = ✅ Right.
puzzle-wrong = ❌ It is not best to { $deed }. Try again.
puzzle-wrong-reply = The likeliest answer to that: { $deed }.
puzzle-own-move = { "**" }You:{ "**" } { $deed }
puzzle-opponents-move = Opponent: { $deed }
puzzle-solved-at-once = ⭐ **Solved at the first try.**
puzzle-solved = ✅ **Solved.**
puzzle-shown = **The solution**
puzzle-comes-back = It will come back until you solve it at the first try.
puzzle-several = Equally good first moves: { $n }.
puzzle-chances = Your chance to win is about { $chance }% with the solution, and at most { $other }% with any other move.
puzzle-played = In the game you chose to { $deed }.
puzzle-about = Theme: { $theme }. Difficulty: { $rating }.
puzzle-theme-military = a military victory
puzzle-theme-science = a victory by science
puzzle-theme-political = a political victory
puzzle-theme-points = a win on points
puzzle-theme-defence = defence
puzzle-theme-last-card = the last card
puzzle-theme-best-move = the best move

puzzle-rating = Your puzzle rating: **{ $rating }**
puzzle-rating-change = Your puzzle rating: **{ $rating }** ({ $change })
puzzle-streak =
    { $n ->
        [one] 🔥 Your streak: { $n } day.
       *[other] 🔥 Your streak: { $n } days.
    }
puzzle-next-daily = The next daily puzzle comes { $time }.

puzzle-show-solution = Show the solution
puzzle-next = Next puzzle
puzzle-next-mistake = Next mistake
puzzle-solve = Solve it
puzzle-solvers = Solvers: { $n }
puzzle-no-solvers = Nobody yet. Only you see your moves.
puzzle-more-solvers = and { $n } more
puzzle-solvers-legend = ⭐ first try · 🔥 days in a row

puzzle-gone = That puzzle is no longer there. Type `/{ command-puzzle }` for another.
puzzle-no-mistakes = You have no mistake left to solve. They come from your reviewed games: finish a game, and tap **{ review-button }** on its result.
