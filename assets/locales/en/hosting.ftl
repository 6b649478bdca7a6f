### Invitations, the frame of the public board, clocks, results and the list of games.

name-computer = Computer
name-forgotten = Former player

span-minutes =
    { $n ->
        [one] { $n } minute
       *[other] { $n } minutes
    }
span-hours =
    { $n ->
        [one] { $n } hour
       *[other] { $n } hours
    }
span-days =
    { $n ->
        [one] { $n } day
       *[other] { $n } days
    }
pace-per-turn = { $time } a turn
pace-no-clock = no clock

invitation-challenge = { $opponent }, **{ $challenger }** challenges you to 7 Wonders Duel!
invitation-rematch = { $opponent }, **{ $challenger }** asks for a rematch, with the seats swapped.
invitation-open-seat = **{ $challenger }** is looking for a game of 7 Wonders Duel. The seat is open to anyone.
invitation-terms-rated = Rated game, { $pace }.
invitation-terms-casual = Casual game, { $pace }.
invitation-expires = -# The invitation expires { $time }.
invitation-accept = Accept
invitation-decline = Decline
invitation-withdraw = Withdraw
invitation-declined = { $opponent } declined the challenge from **{ $challenger }**.
invitation-withdrawn = **{ $challenger }** withdrew the invitation.
invitation-expired = The invitation from **{ $challenger }** has expired.
invitation-made = Your invitation is on its way to this channel.
invitation-you-declined = You have declined.
invitation-you-withdrew = Your invitation is withdrawn.
invitation-rematch-offered = You have offered a rematch. It starts when your opponent agrees.
invitation-started = The game is on. You will be pinged whenever it is your turn.
invitation-started-in-thread = The game is on, in a thread of its own. You will be pinged whenever it is your turn.
invitation-how-to-play = How to play

opening-notice = ⚔️ **{ $first }** against **{ $second }**. { $terms }
opening-moved = 🧭 { $first }, { $second }: your game has moved to { $link }. If you cannot see that channel, `/games` lets you play it from anywhere, or bring it back.
opening-thread = { $first } vs { $second }

board-your-turn = { $player }, your turn against { $opponent }. { $news }
board-overdue = ⏰ { $late }, your time has run out, but you can still move. { $waiting }, until they do, you may give more time, cancel the game or claim the win.
board-closing = ⏳ { $late }, { $waiting }: this game has stood still for a long time, and will close unrated unless it goes on.
board-pause-offer =
    { $days ->
        [one] ⏸️ { $asked }, { $asker } proposes to pause the clock for a day.
       *[other] ⏸️ { $asked }, { $asker } proposes to pause the clock for { $days } days.
    }
board-resume-offer = ▶️ { $asked }, { $asker } proposes to end the pause.
board-pause-answered = { $player }, your proposal has been answered: see the clock below.
board-coming = It is on its way to the bottom of this channel.

clock-runs-out = Time runs out { $time }.
clock-overdue = Time has run out.
clock-closes = The game closes { $time }.
clock-paused = The clock is paused until { $time }.

late-extend = Give more time
late-cancel = Cancel unrated
late-claim = Claim the win
late-extended = Your opponent has a whole turn's time again.
late-cancelled = The game is cancelled, and is not rated.
late-claimed = You win on time.

pause-agree = Agree
pause-refuse = No, thanks
pause-offered = Proposed. Nothing changes until your opponent agrees.
pause-agreed = Agreed. The board shows the new deadline.
pause-refused = The proposal is dropped, and the clock stays as it is.

reminder-heading =
    { $n ->
        [one] 🔔 { $player }, a duel is waiting for your move.
       *[other] 🔔 { $player }, { $n } duels are waiting for your move.
    }
reminder-game = Against **{ $opponent }** in { $link }.
reminder-more = `/games` lists the rest.

resign-question = Resign this game? Your opponent wins, and it cannot be undone.
resign-keep-playing = Keep playing
resign-button = Resign
resign-done = You have resigned.
resign-closed-damaged = What was stored of this game is damaged, so it is closed with no result.

result-title = Game over
result-line = 🏁 { $verdict } ({ $first }, { $second })
result-won-by-resignation = { $winner } wins, as { $loser } resigns.
result-won-by-timeout = { $winner } wins, as { $loser } ran out of time.
result-closed-cancelled = The game is cancelled after the clock ran out.
result-closed-abandoned = The game is closed, as both players have left it.
result-closed-unplaced = The game is closed, as its board could not be shown for 14 days.
result-closed-damaged = The game is closed, as what was stored of it is damaged.
result-rematch = Rematch
result-log = Log

games-title = Your open games: { $n }
games-none = You have no open games. Start one with `/duel start`.
games-line = **{ $number }. { $status }** against { $opponent } in { $link }
games-your-move = Your move
games-their-move = Waiting
games-no-place = The clock stands until the board can be shown. You can bring the game here.
games-choose = Open a game
games-previous-page = Previous
games-next-page = Next
games-next = Next game: { $opponent }
games-bring-here = Bring it here
games-brought = The game goes on here.
