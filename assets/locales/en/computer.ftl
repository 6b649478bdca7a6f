### The computer opponent, its hints and its review.

## The review. A $change is signed, in percentage points of the chance to win.

review-chances = { $name }: chance to win, move by move
review-choice = choice { $change }
review-luck = luck { $change }
review-summary = { $name }, in percentage points over the game: choices { $choices }, luck of the cards { $luck }.
review-flawless = No costly decision.
review-mistake = Move { $number }, { $name }: { $change } percentage points
review-played = Played: { $deed } ({ $chance }% to win)
review-better = Better: { $deed } ({ $chance }%)
review-reveal = Luck of what then came to light: { $change }
