### The review of a finished game, and the ranking of moves.

command-study = study
command-study-about = Go through a finished game with the computer: what went wrong, and why
command-study-game = game
command-study-game-about = Which game; your last one if you leave this out
study-no-finished-game = You have no finished game here yet. `/history` lists the games that you can study, and `/duel computer` starts one.

## The summary

study-title = Review: { $game }
study-nothing = No move was made in this game, so there is nothing to review.
study-you = You
study-method = Chances assume good play on both sides. A move is judged by what its player knew, and counts only while the game is undecided.
study-turning-points = Turning points
study-turning-point = Move { $n }, { $name }: { $what }, { $before }% → { $after }%
study-good-luck = good luck
study-bad-luck = bad luck
study-chart-title = Winning chances
study-chart-subtitle = Move by move; discs mark the turning points
study-chart-alt = A chart of the chance that { $name } wins, here every { $step } moves: { $chances }.
study-practise = Retry my mistakes
study-step-through = From the start
study-download = Download
study-record = This game's record: the whole deal and every move, in a file to keep or to give to someone who checks the deal.

## One position

study-position = Move { $n } of { $total } · { $stage }
study-grade = { $grade } · { $chance }% to win
study-good = Good move
study-nearly-best = Close to the best
study-inaccuracy = Inaccuracy
study-mistake = Mistake
study-blunder = Blunder
study-forced = The only move
study-decided = The game is decided by now
study-better = Better: **{ $deed }** · { $chance }%
study-why = What is wrong with it
study-after-played = Likely next
study-after-better = Likely after the better move
study-reveal = 🎲 What then comes to light takes { $name } from { $before }% to { $after }%.
study-back = Back
study-forward = Forward
study-next-turning-point = Next turning point
study-jump = Jump to a move
study-move = Move { $n }
study-start = The start
study-end = The end
study-summary = Summary
study-rank = Rank moves
study-try = Try it
study-play-on = Play on
study-to-review = Back to the review

## Sharing

study-share = Share
study-shared = This position is now in the channel, for everyone to see.
study-cannot-share = It cannot be shared here, as you or the bot may not post in this channel.
study-too-many-shares = You have shared several positions just now. Try again in ten minutes.
study-share-post = { $player } shares a position from { $game }.
study-open = Open the review

## The ranking

study-ranking =
    { $n ->
        [one] The only move, with its chance to win:
       *[other] All { $n } moves, by their chance to win:
    }
study-ranked-played = { $line } (played)
study-ranking-method = -# This search is longer than the review's, so their figures can differ.
study-pick-ranked = Look at another move
study-why-not = Why not { $deed }?
study-after = Likely after no. { $n }

## Looking for the best move

study-find-best = You move for { $name }. Find the best move.
study-find-better = You move for { $name }. The choice in the game was to { $deed }, with { $chance }% to win. Find a better move.
study-same-move = ❌ That is the move from the game. Try another.
study-not-yet = ❌ To { $deed } gives { $chance }%, and the best move gives { $best }%. Try again.
study-solved = ✅ Yes: **{ $deed }** gives { $chance }% to win, and no move is clearly better.
study-show-answer = Show the answer
study-next-slip = Next mistake

## What is wrong with a move. $name is the mover's opponent.

reason-misses-win = It passes up a win in this very turn.
reason-allows-win = It lets { $name } force { $victory }.
reason-uncovers = It uncovers { $card } for { $name }.
reason-leaves = It leaves { $what } to { $name }.
reason-token = the token { $token }
reason-symbol = { $name } then has { $n } of the 6 science symbols that win.
reason-pair = { $name } gets a pair of science symbols, which earns a progress token.
reason-shields =
    { $n ->
        [one] { $name } gets a shield, which moves the pawn.
       *[other] { $name } gets { $n } shields, which move the pawn.
    }
reason-chamber = { $name } then controls { $n } of the 6 chambers.
reason-last-card = It gives { $name } the last card of the age.
reason-too-few-coins = It leaves { coins } for the next turn: too few to build { $what } for { $price }.
reason-loses-wonder = Seven wonders then get built, and { $wonder } is lost.
reason-misses-extra-turn = It passes up an extra turn.
reason-misses-pair = It passes up a pair of science symbols, which earns a progress token.
reason-turns-up =
    { $n ->
        [one] It turns up a card, and { $name } gets the first chance at it.
       *[other] It turns up { $n } cards, and { $name } gets the first chance at them.
    }

## In the picture

picture-mark-played = PLAYED
picture-mark-better = BETTER
picture-mark-best = BEST

## In a profile

profile-accuracy = Accuracy
profile-accuracy-recent =
    { $n ->
        [one] **{ $score }** out of 100 in the one game reviewed so far.
       *[other] **{ $score }** out of 100 in the last { $n } reviewed games.
    }
profile-accuracy-earlier =
    { $n ->
        [one] { $score } in the game before those.
       *[other] { $score } in the { $n } before those.
    }
profile-accuracy-list = Game by game, the latest last: { $scores }.
profile-accuracy-chart = Out of 100, in each reviewed game
