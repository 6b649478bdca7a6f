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
review-chances = { $name }: chance to win, move by move
review-choice = choice { $change }
review-luck = luck { $change }
review-mistake = Move { $number }, { $name }: { $change } percentage pts
review-played = Played: { $deed } ({ $chance }% to win)
review-better = Better: { $deed } ({ $chance }%)
review-reveal = Luck of what then came to light: { $change }

## What a whole game came to. $amount is "some" or "much".

review-accuracy =
    { $n ->
        [one] accuracy { $score } out of 100 in { $n } decision, with { $slips }
       *[other] accuracy { $score } out of 100 in { $n } decisions, with { $slips }
    }
review-no-accuracy = no decision to judge
review-flawless = no mistake
review-count-inaccuracy =
    { $n ->
        [one] { $n } inaccuracy
       *[other] { $n } inaccuracies
    }
review-count-mistake =
    { $n ->
        [one] { $n } mistake
       *[other] { $n } mistakes
    }
review-count-blunder =
    { $n ->
        [one] { $n } blunder
       *[other] { $n } blunders
    }
review-luck-even = The luck of the cards was about even.
review-lucky =
    { $amount ->
        [much] The cards were much kinder to you.
       *[some] The cards were a little kinder to you.
    }
review-unlucky =
    { $amount ->
        [much] The cards were much kinder to your opponent.
       *[some] The cards were a little kinder to your opponent.
    }
review-luckier =
    { $amount ->
        [much] The cards were much kinder to { $name }.
       *[some] The cards were a little kinder to { $name }.
    }
review-luckiest = What came to light after move { $n } mattered most.
