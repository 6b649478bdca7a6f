### Live games, in which each player has one bank of time.

choice-pace-live-5 = Na żywo: 5 minut + 5 sekund za ruch
choice-pace-live-10 = Na żywo: 10 minut + 10 sekund za ruch
choice-pace-live-20 = Na żywo: 20 minut + 10 sekund za ruch
choice-pace-live-30 = Na żywo: 30 minut + 30 sekund za ruch

pace-live = na żywo, { $bank } na osobę plus { $seconds } sekund za ruch
live-running-out-loses = Przekroczenie czasu to przegrana.

## A player's clock on the board. `$left` is minutes and seconds, and `$deadline` reads "za 9 minut".

live-clock-running = ⏳ **{ $left }** { $name } ma ruch · czas minie { $deadline }
live-clock-standing = ⏸️ **{ $left }** { $name }

refusal-out-of-time = Za późno: czas już minął.
