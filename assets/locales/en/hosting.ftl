### Invitations, the frame of the public board, resigning and results.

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
invitation-replaced = **{ $challenger }** has replaced this invitation with one on other terms.
invitation-disallowed = The invitation from **{ $challenger }** is closed, as this server no longer allows games in this channel.
invitation-made-again = Your new invitation is on its way to this channel. It replaces your earlier one.
invitation-made = Your invitation is on its way to this channel.
invitation-you-declined = You have declined.
invitation-you-withdrew = Your invitation is withdrawn.
invitation-rematch-offered = You have offered a rematch. It starts when your opponent agrees.
invitation-started = The game is on. You will be pinged whenever it is your turn.
invitation-started-in-thread = The game is on, in a thread of its own. You will be pinged whenever it is your turn.
invitation-how-to-play = How to play

opening-notice = ⚔️ **{ $first }** against **{ $second }**. { $terms }
opening-moved = 🧭 { $first }, { $second }: your game has moved to { $link }. If you cannot see that channel, `/games` lets you play it from anywhere, or bring it back.
opening-moved-to-thread = 🧭 { $first }, { $second }: your game has moved to a new thread in { $link }. If you cannot see that channel, `/games` lets you play it from anywhere, or bring it back.
opening-thread = { $first } vs { $second }

board-your-turn = { $player }, your turn against { $opponent }. { $news }
board-coming = It is on its way to the bottom of this channel.

resign-question = Resign this game? Your opponent wins, and it cannot be undone.
resign-keep-playing = Keep playing
resign-button = Resign
resign-done = You have resigned.
resign-closed-damaged = What was stored of this game is damaged, so it is closed with no result.

result-title = Game over
result-line = 🏁 { $verdict } ({ $first }, { $second })
result-won-by-resignation = { $winner } wins, as { $loser } resigns.
result-won-by-leaving = { $winner } wins, as { $loser } has left the server.
result-won-by-timeout = { $winner } wins, as { $loser } ran out of time.
result-closed-cancelled = The game is cancelled after the clock ran out.
result-closed-abandoned = The game is closed, as both players have left it.
result-closed-unplaced = The game is closed, as its board could not be shown for 14 days.
result-closed-damaged = The game is closed, as what was stored of it is damaged.
result-rematch = Rematch
result-log = Log
