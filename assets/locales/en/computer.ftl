### The computer opponent, its hints and its review.

command-duel-computer = computer
command-duel-computer-about = Play against the computer, unrated and with no clock
command-duel-computer-level = level
command-duel-computer-level-about = How well it plays; Beginner if you leave this out
choice-level-beginner = Beginner
choice-level-casual = Casual
choice-level-expert = Expert
choice-level-master = Master

computer-started = The game is on. Take your time, and ask for a Hint whenever you like.
computer-started-in-thread = The game is on, in a thread of its own. Take your time, and ask for a Hint whenever you like.
computer-terms = Level: { $level }. Unrated, no clock.
computer-hint-button = Hint
computer-hint = 💡 The computer would { $deed }. With good play on both sides, your chance to win is { $chance }%.
computer-no-hint = Hints are only for games against the computer, and for casual games in which both players allow them.
computer-still-thinking = The computer is still working on your last request.

## The review. A $change is signed, in percentage points of the chance to win.

review-button = Review
review-nothing = No move was made in this game, so there is nothing to review.
review-title = Review
review-method = Chances assume good play on both sides. Each decision is judged by what its player knew, apart from what it turned up.
review-chart-title = Winning chances
review-chart-subtitle = Move by move; discs mark the costliest decisions
review-chart-alt = A chart of the chance that { $name } wins, here every { $step } moves: { $chances }.
review-chances = { $name }: chance to win, move by move
review-choice = choice { $change }
review-luck = luck { $change }
review-summary = { $name }, in percentage points over the game: choices { $choices }, luck of the cards { $luck }.
review-flawless = No costly decision.
review-mistake = Move { $number }, { $name }: { $change } percentage pts
review-played = Played: { $deed } ({ $chance }% to win)
review-better = Better: { $deed } ({ $chance }%)
review-reveal = Luck of what then came to light: { $change }
