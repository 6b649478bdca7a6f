### Practice in a game that is not rated: the seat, take-backs, a known deal and agreed hints.

command-duel-computer-seat = seat
command-duel-computer-seat-about = Who picks the first wonder and begins Age I; drawn by lot if you leave this out
choice-seat-first = You begin
choice-seat-second = The computer begins

same-deal-button = Same deal again

take-back-button = Take back
take-back-done = ↩️ Your last move is taken back.
take-back-nothing = You have made no move that could be taken back.
take-back-stale = The game has moved on since that board, so nothing was taken back. Use the button on the newest board.
take-back-against-people = Moves can be taken back only against the computer.

hints-button = Allow hints?
hints-terms = Once you both allow hints, either of you can ask the computer for advice on your own turn, until the game ends. The game is then marked as played with hints.
hints-neither = Hints are off.
hints-only-you = You allow hints. The board asks { $name } whether they do too.
hints-only-they = { $name } would like hints.
hints-both = 💡 You have both allowed hints. The board now has a **{ computer-hint-button }** button.
hints-allow = Allow hints
hints-withdraw = Withdraw
hints-wished = 💡 { $name } would like hints for you both. To agree, tap **{ hints-button }**
hints-need-casual-game = Hints can be agreed only in a casual game between people, outside any league.

## What a marked game says of itself. The marks are joined by commas.

mark-sentence = Practice: { $marks }.
mark-chosen-seat = chosen seat
mark-known-deal = known deal
mark-played-on = played on from move { $n } of an earlier game
mark-take-backs =
    { $n ->
        [one] { $n } take-back
       *[other] { $n } take-backs
    }
mark-hints = hints by agreement
