### Leagues: their own message, their lists and their record.

# Where this is a comma, the CSV's cells are separated by semicolons, as spreadsheets there expect.
league-decimal-mark = .

league-state-signing-up = signing up
league-state-running = under way
league-state-finished = finished
league-state-cancelled = cancelled
league-list-title = This server's leagues: { $n }
league-list-hint = `/league show` opens any of them.

## The sign-up sheet and the standings

league-signing-up = **Sign-up is open.** Players so far: { $n }, of at most { $most }.
league-pairing = **Sign-up is closed.** The first games are being paired.
league-is-cancelled = **This league is cancelled.**
league-progress-games = **Games decided: { $done } of { $all }.** Being played: { $open }.
league-progress-round = **Round { $round } of { $rounds }.** Games being played: { $open }.
league-next-deadline = Next deadline: { $time }.
league-progress-waiting =
    { $n ->
        [one] One more game opens as soon as its players have room for it.
       *[other] { $n } more games open as soon as their players have room for them.
    }
league-progress-needs-organiser =
    { $n ->
        [one] ⚠️ One game needs the organiser.
       *[other] ⚠️ { $n } games need the organiser.
    }
league-won-by = **{ $winner } wins the league.**
league-title-shared = **{ $n } players share the title.**
league-no-winner = Nobody is left to win it.
league-row-in = still in
league-row-out = out in round { $round }
league-row-withdrawn = withdrawn

league-ranking-round-robin =
    A win is 1 point and a draw is half. Tiebreaks, in order: head-to-head (points against those on the same points), then Sonneborn-Berger (the points of opponents beaten, and half for those drawn with). Those still level share a place.
league-ranking-swiss =
    Players on similar points meet, never twice. A win is 1 point and a draw is half. With an odd number of players, one sits out each round and gets 1 point (a bye). Tiebreaks, in order: Buchholz (the points of all opponents), then Sonneborn-Berger (the points of opponents beaten, and half for those drawn with). Those still level share a place.
league-ranking-knockout = One loss and you are out. A single game that is drawn is replayed, and the other player begins. If the numbers do not fit, the highest rated players skip the first round (a bye). Those who go out in the same round share a place.
league-rules = Rules
league-rated = Rated games
league-casual = Casual games
league-terms =
    { $stakes }, { $pace }. If your time for a turn runs out, you lose the game.
    Deadline: { $length } after a game opens. If it is unfinished then, whoever has used more time loses.
    If you leave the league, your results stand and your opponents win your remaining games.
league-organiser = Organiser: { $organiser }
league-at-once = Games that each player has open at once: at most { $n }.
league-rounds = Rounds: { $n }, or fewer if too few players join.

league-join = Join
league-leave = Leave
league-standings = Standings
league-games = Games
league-record = Record
league-export = Export CSV
league-games-title = Games: { $league }
league-record-title = Record: { $league }
league-nothing-yet = Nothing yet.

## Games

league-game = #{ $number } { $first } vs { $second }
league-round = Round { $round }
league-game-deadline = deadline { $time }
league-status-waiting = yet to open
league-status-open = being played
league-status-needs-organiser = needs the organiser
league-status-dropped = not played out
league-status-won = decided
league-status-won-by = { $winner } wins
league-status-drawn = draw
league-status-void = void
league-status-bye = bye
league-basis-played = played out
league-basis-resignation = resignation
league-basis-forfeit = forfeit
league-basis-timeout = timeout
league-basis-deadline = round deadline
league-basis-withdrawal = withdrawal
league-basis-ruling = organiser's ruling
league-basis-called-off = called off

## In a game's own posts

league-game-heading = 🏆 { $league } · round { $round } · game #{ $number }
league-board-clock =
    Round deadline: { $time }. Whoever has used more time by then loses.
    Time used: { $first }; { $second }.
league-time-used = { $name } { $hours } h { $minutes } min
league-board-warning = ⏳ { $first }, { $second }: the round ends { $time }. If this game is still open then, whoever has used more time loses, unless the organiser extends it.
league-counts-win = In the league it counts as a win for { $winner }.
league-counts-draw = In the league it counts as a draw.
league-counts-needs-organiser = The organiser will decide how it counts in the league.
league-counts-nothing = It does not count in the league.
result-won-by-deadline = { $winner } wins at the round's deadline, as { $loser } has used more time.
result-closed-deadline = The game is drawn at the round's deadline, as both have used the same time.
result-closed-ruled = The game is closed by the league's organiser, and is not rated.

## The record

league-news = 🏆 **{ $league }** · { $news }
league-news-added = { $actor } adds { $player } to the league.
league-news-removed = { $actor } takes { $player } out of the league.
league-news-withdrew = { $player } withdraws, and forfeits any remaining games.
league-news-begins = The league begins. Each game opens by itself in a thread, and its players are pinged there.
league-news-round = Round { $round } of { $rounds } begins.
league-news-extended = { $actor } extends the deadline of { $game } by { $length }.
league-news-extended-all = { $actor } extends the deadline of every open game by { $length }.
league-news-awarded = { $actor } awards { $game } to { $player }.
league-news-voided = { $actor } voids { $game }.
league-news-replay = { $actor } voids { $game }. It will be played again.
league-news-undone = { $actor } takes back the ruling on { $game }.
league-news-undone-replay = { $actor } takes back the ruling on { $game }. It will be played again.
league-news-cancelled = { $actor } cancels the league.
league-news-finished = The league is over.
league-bye-swiss = No opponent this round, which is worth a win (a bye): { $players }.
league-bye-knockout = Through to the next round without playing (a bye): { $players }.
league-congratulations =
    { $n ->
        [one] 🥇 { $players } wins. Congratulations!
       *[other] 🥇 { $players } share the title. Congratulations!
    }
league-alert =
    ⚠️ { $organiser }, { $n ->
        [one] a game of **{ $league }** has lost its thread or cannot go on:
       *[other] { $n } games of **{ $league }** have lost their threads or cannot go on:
    }
    { $games }
    Nobody loses on time meanwhile. `/league bring` gives each open game a new thread. You can also decide with `/league award`, or with `/league void`, which can order a replay.

## Answers

league-created = **{ $league }** is open for sign-up in this channel. Tap **Join** to play in it yourself; `/league add` enters others. { $start }
league-joined = You are in **{ $league }**. Your games will open by themselves, and you will be pinged whenever it is your turn.
league-left = You have left **{ $league }**.
league-started = **{ $league }** has started. Its games are opening in { $link }.
league-brought = **{ $league }** goes on in this channel.
league-recorded = Done. It is announced in { $link }, and listed under **Record** in **{ $league }**.
league-withdraw-question = Withdraw from **{ $league }**? You resign your open games and forfeit the rest, and it cannot be undone.
league-withdraw = Withdraw
league-cancel-question = Cancel **{ $league }**? Its open games close unrated, nobody wins it, and it cannot be undone.
league-cancel = Cancel the league
league-keep = No, go back

## The CSV

league-exported = The standings and results of **{ $league }**. Open them in a spreadsheet.
league-standings-file = standings.csv
league-results-file = results.csv
league-column-place = Place
league-column-player = Player
league-column-points = Points
league-column-wins = Wins
league-column-draws = Draws
league-column-losses = Losses
league-column-byes = Byes
league-column-head-to-head = Head-to-head
league-column-buchholz = Buchholz
league-column-sonneborn-berger = Sonneborn-Berger
league-column-note = Note
league-column-game = Game
league-column-round = Round
league-column-first = First seat
league-column-second = Second seat
league-column-first-points = First seat's points
league-column-second-points = Second seat's points
league-column-result = Status
league-column-basis = Decided by

## Refusals

league-refusal-may-not-create = Creating a league takes the Manage Server permission, or the organiser role chosen in `/setup`.
league-refusal-not-organiser = Only this league's organiser, or someone with Manage Server, can do that.
league-refusal-no-such-league = This server has no such league. `/league list` shows those that it has.
league-refusal-no-leagues = This server has no leagues yet. An organiser can open one with `/league create`.
league-refusal-which-league = That could mean more than one league. Choose one with the `league` option.
league-refusal-needs-text-channel = A league needs an ordinary text channel, where each of its games can have a thread.
league-refusal-needs-name = A league needs a name that can be seen. This one has only spaces or invisible characters.
league-refusal-name-taken = A league of that name is signing up or under way already. Choose another name.
league-refusal-too-many-leagues = A server can have { $limit } leagues at a time. Finish or cancel one first.
league-refusal-rounds-need-swiss = Only a Swiss league takes a number of rounds. In the others it follows from the number of players.
league-refusal-round-shorter-than-turn = The deadline would come before the first turn's time is up. Choose a later deadline or a quicker pace.
league-refusal-already-started = This league has started already.
league-refusal-not-started = This league has not started yet.
league-refusal-over = This league is over.
league-refusal-full = This league is full: it takes { $limit } players.
league-refusal-too-few = A league needs at least { $least } players to start.
league-refusal-already-entered = You are in this league already.
league-refusal-not-entered = You are not in this league.
league-refusal-player-already-entered = They are in this league already.
league-refusal-player-not-entered = They are not in this league, or have withdrawn from it.
league-refusal-bot-entrant = A bot cannot play in a league.
league-refusal-no-such-game = This league has no game with that number. Pick one from the suggestions.
league-refusal-which-game = Choose a game with the `game` option, or use the command in that game's thread.
league-refusal-not-in-that-game = They are not one of that game's two players.
league-refusal-game-not-open = That game is not being played, so it has no deadline to move.
league-refusal-no-open-games = No game of this league is being played, so there is no deadline to move.
league-refusal-superseded = That result can no longer change, as a replay or a later round has followed from it. If it was a ruling, `/league undo` works until that next game has a result.
league-refusal-already-so = That is the game's result already.
league-refusal-replay-with-withdrawn = It cannot be played again, as one of its players has withdrawn.
league-refusal-no-ruling = That game has not been awarded or voided, so there is nothing to undo. To take back a removal, use the `player` option.
league-refusal-already-replayed = That game was closed unfinished and cannot be continued. A new game has taken its place already.
league-refusal-void-by-ruling = That game does not count because its league's organiser overruled it. `/league undo` takes that ruling back.
league-refusal-too-late = Time has run out in this league game, so the move was not made.
league-refusal-pause-past-deadline = A pause cannot pass the round's deadline, { $time }. Choose a shorter one, or ask the organiser to extend the round.
