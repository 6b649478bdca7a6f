### A league's matches, divisions and seasons, its entry, and its honours.

## Matches

league-matches = Each pairing is a match. Its games follow one another in one thread, each with its own deadline, and the players take turns to begin. It ends once one of them cannot be caught, and counts as one win or loss.
league-match-draw = A level match is a draw.
league-match-tiebreak = A level match goes to whoever won more games before the final scoring (by supremacy, resignation or time), then to the most victory points in the scored games, then to one more game.
league-leg = game { $leg } of the match
league-match-score = Game { $leg } of the match, which stands: { $first } { $score } { $second }

## Divisions and seasons

league-divisions = Divisions
league-divided-by-rating = Each season the players are split by rating into divisions of at most { $size }.
league-divided-by-last-season = Divisions have at most { $size } players. The first season is split by rating. After each season { $n ->
        [one] the first of a division goes up and the last goes down
       *[other] the top { $n } of a division go up and the bottom { $n } go down
    }; of players who share a place, the better seed is ahead. Newcomers enter at the bottom.
league-division-won = 🥇 First: { $players }
league-division-promoted = ▲ Promoted: { $players }
league-division-relegated = ▼ Relegated: { $players }
league-next-hint = -# The organiser can open the next season with `/league next`.
league-news-season = { $actor } opens season { $season }.
league-stay-in-question = Tap **Stay in** to keep your place. Newcomers are welcome too.
league-stay-in = Stay in
league-seasons = Seasons
league-seasons-title = Seasons: { $league }
league-season = Season { $n }
league-choose-season = Open a season

## Entry

league-entry-role = Only members with the role { $role } can join.
league-start-hint = Use `/league start` once everyone is in.
league-starts = It starts by itself { $time }.
league-starts-with-check-in = It starts by itself { $time }. Players are called to check in { $minutes } minutes before, and only those who do will play.
league-checking-in = It starts { $time }. Tap **Check in** before then, or you are left out.
league-check-in = Check in
league-checked-in = You are checked in for **{ $league }**. Stay close: you will be pinged when your first game opens.
league-start-question = Start **{ $league }** now? Players who have yet to check in, and would be left out: { $n }.
league-start-now = Start without them
league-news-scheduled = { $actor } sets the start to { $time }.
league-news-check-in = The check-in is open.
league-news-absent = Left out for not checking in: { $player }.
league-news-start-called-off = Too few players are here, so the league has not started. The sign-up stays open, and `/league start` can set a new time.
league-add-question = Pick up to { $most } players to enter in **{ $league }**. You can use the menu again for more.
league-add-menu = Add players
league-added = Players entered in **{ $league }**: { $n }. It is announced in { $link }.

## Removing a player

league-remove-question = Take { $player } out of **{ $league }**? Their open games close unrated, and their opponents win those and all still to come.
league-remove-undo = `/league undo` with the `player` option takes it back, but closed games are then played from the start.
league-remove-undo-knockout = `/league undo` with the `player` option takes it back, but only until the knockout has gone on without them, and a closed game is then played from the start.
league-remove = Take them out
league-reinstate-question = Let **{ $player }** back into **{ $league }**?
league-reinstate-games = Forfeited games that they get back: { $n }. Any that had begun are played from the start.
league-reinstate-swiss = Rounds that were paired without them stay as they are.
league-reinstate-reopens = The league is reopened, and its winner is announced afresh.
league-reinstate = Let them back in
league-news-reinstated = { $actor } lets { $player } back into the league.

## Honours

league-titles = Titles
league-title-champion = 🏆 Champion of **{ $league }**
league-title-division = 🥇 First in { $division } of **{ $league }**
league-titles-more = … and { $n } more
league-champion-role = The champion has the role { $role } until the next season has its own.
league-role-undone = ⚠️ The bot could not pass on the champion's role of **{ $league }**. { $cause } A moderator can do it by hand:
league-role-to-give = - Give { $role } to { $player }.
league-role-to-take = - Take { $role } from { $player }.
league-role-kept = The bot could not take a champion's role off you. A moderator of that server can.
league-role-deleted = The role no longer exists.
league-role-not-assignable = Nobody can give that role: it is everyone's, or belongs to a bot or an integration.
league-role-has-permissions = That role carries permissions: on the server, in a channel, or as the role that may run leagues. The bot handles only a role that has none.
league-role-organiser-may-not-give = The organiser could not give that role by hand, which takes Manage Roles and a higher role.
league-role-bot-lacks-permission = The bot needs the Manage Roles permission for this, and for nothing else.
league-role-link = Switch it on in the bot's role, or [grant it here](<{ $link }>).
league-role-above-bot = That role is above the bot's own. In the server's settings, drag it below.
league-role-refused = Discord refused the change.
league-role-unchecked = Discord did not answer when the bot asked about the role. Try again in a moment.

## Refusals

league-refusal-champion-role = That cannot be the champion's role, so nothing was opened. { $cause }
league-refusal-needs-role = This league is for members with the role { $role }. Its organiser can also add you.
league-refusal-knockout-with-divisions = A knockout has one bracket, so it cannot have divisions. Choose a round robin or a Swiss.
league-refusal-needs-divisions = `divide_by` and `promoted` are for a league with divisions. Give `division_size` too.
league-refusal-promotion-by-rating = A league that is divided by rating has no promotion. Leave out `promoted`, or divide it by last season.
league-refusal-unreadable-start = That start time cannot be read. Write a wait such as `45m`, `2h` or `3d`, a time such as `19:00`, or a date and time such as `2027-01-15 19:00`.
league-refusal-start-needs-zone = A time of day needs your time zone. Set it with `/preferences`, or write a wait such as `2h`.
league-refusal-start-out-of-range = The start must be in the future, and at most { $days } days away.
league-refusal-no-check-in = The check-in is not open now. You will be pinged when it is.
league-refusal-too-few-checked-in = At least { $least } players must check in before the league can start.
league-refusal-not-removed = They were not taken out of this league after its start, so there is nothing to take back. Someone who left by choice cannot return this season.
league-refusal-too-late-to-reinstate = The knockout has gone on without them, so they cannot come back.
league-refusal-game-or-player = Give either `game` or `player`, not both.
league-refusal-not-finished = The next season can open only after a season that has finished.
league-refusal-next-season-exists = The next season has been opened already.
