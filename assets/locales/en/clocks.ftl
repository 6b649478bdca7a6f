### Deadlines, timeouts, pauses and reminders.

## The first lines of a board. `$player` is a mention, and `$opponent` a name.

board-overdue = ⏰ { $player }, your time has run out, but you can still move.
board-overdue-choice = { $player }, until { $opponent } moves, you may give more time, cancel the game or claim the win.
board-left = 🚪 { $player }, { $opponent } has left the server. You may give more time, cancel the game or claim the win.
board-closing = ⏳ { $players }: nobody has moved in this game for a long time. It will close unrated unless it goes on.
board-blocked = ⏸️ { $player }, { $opponent } cannot use this channel or get direct messages from the bot, so the clock is stopped. `/games` can bring the game to another channel. After 14 days like this, it closes unrated.
board-pause-offer =
    { $days ->
        [one] ⏸️ { $player }, { $opponent } proposes to pause the clock for a day.
       *[other] ⏸️ { $player }, { $opponent } proposes to pause the clock for { $days } days.
    }
board-resume-offer = ▶️ { $player }, { $opponent } proposes to end the pause.

notice-more-time = ⏰ { $player }, { $opponent } has given you more time.
notice-pause-agreed = ⏸️ { $player }, { $opponent } has agreed to the pause.
notice-pause-declined = ▶️ { $player }, { $opponent } has declined your proposal to pause.
notice-resume-agreed = ▶️ { $player }, { $opponent } has agreed to end the pause.
notice-resume-declined = ⏸️ { $player }, { $opponent } has declined to end the pause.
notice-pause-over = ▶️ { $player }, the pause is over, and it is your move.
notice-time-given-back = ⏰ { $player }, you can still move. The bot could not take moves for a while, and has given you that time back.
notice-told-directly = ✉️ { $player } could not use this channel, so has been told by direct message and has a whole turn's time again.
notice-access-restored = ▶️ { $player }, you can use this channel again, and have a whole turn's time for your move.

clock-runs-out = Time runs out { $time }.
clock-overdue = Time has run out.
clock-player-left = The player on turn has left the server.
clock-closes = The game closes { $time }.
clock-paused = The clock is paused until { $time }.

## The waiting player's choices after a timeout.

late-extend = Give more time
late-cancel = Cancel unrated
late-claim = Claim the win
late-claim-question = Claim the win against **{ $opponent }**? That ends the game, and it cannot be undone.
late-claim-confirm = Yes, claim the win
late-cancel-question = Cancel the game against **{ $opponent }**? Nobody wins, no rating changes, and it cannot be undone.
late-cancel-confirm = Yes, cancel the game
late-keep-waiting = Keep waiting
late-extended = You have given your opponent more time.
late-cancelled = The game is cancelled, and is not rated.
late-claimed = You have claimed the win.

## Pauses.

pause-propose = Propose a pause
pause-how-long = For how long? The clock pauses once your opponent agrees. You can both still move during a pause.
pause-agree = Agree
pause-refuse = No, thanks
pause-withdraw = Withdraw the proposal
pause-offered = Proposed. Nothing changes until your opponent agrees.
pause-agreed = Agreed. The clock is paused until { $time }.
pause-ended = Agreed. The pause is over.
pause-declined = You have declined, so nothing changes.
pause-withdrawn = Your proposal is withdrawn.

## Reminders, and the direct message to a player who cannot use their game's channel.

reminder-heading =
    { $n ->
        [one] 🔔 { $player }, a duel is waiting for your move.
       *[other] 🔔 { $player }, { $n } duels are waiting for your move.
    }
reminder-game = Against **{ $opponent }** in { $link }.
reminder-more = `/games` lists the rest.

access-direct-message = 🔔 It is your move against **{ $opponent }**, but you seem unable to use the game's channel, { $link }. Your time starts again now ({ $pace }). You can move from this message or with `/games`, which can also bring the game to another channel of that server.
access-play-here = Play from here
