### Live games, in which each player has one bank of time.

choice-pace-live-5 = Live: 5 minutes + 5 seconds a move
choice-pace-live-10 = Live: 10 minutes + 10 seconds a move
choice-pace-live-20 = Live: 20 minutes + 10 seconds a move
choice-pace-live-30 = Live: 30 minutes + 30 seconds a move

pace-live = live, with { $bank } each plus { $seconds } seconds a move
live-running-out-loses = Running out of time loses.

## A player's clock on the board. `$left` is minutes and seconds, and `$deadline` reads "in 9 minutes".

live-clock-running = ⏳ **{ $left }** { $name } to move · runs out { $deadline }
live-clock-standing = ⏸️ **{ $left }** { $name }

refusal-out-of-time = Too late: the time has run out.
