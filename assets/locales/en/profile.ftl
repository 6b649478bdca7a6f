### Profiles, finished games, and being forgotten.

## /profile

profile-empty = { $name } has not finished a game on this server yet.
profile-standing = Rating **{ $rating }** ± { $deviation } · rank **{ $rank }** this season
profile-unranked = No rated game this season.
profile-pace = Typical time to move: **{ $time }**
profile-seconds = { $n } s
profile-minutes = { $n } min
profile-hours = { $n } h
profile-days = { $n } days
profile-legend = Wins–losses–draws and the share won, in rated and casual games of all seasons. ± is how far off the rating may be, and a ? marks a rough estimate.
profile-share =
    { $n ->
        [one] { $percent }% of { $n } game
       *[other] { $percent }% of { $n } games
    }
profile-head-to-head = Head to head
profile-versus = Against { $name }: { $record }
profile-never-met = no games yet
profile-results = Results
profile-overall = Overall
profile-first-seat = Playing first
profile-second-seat = Playing second
profile-computer = Against the computer (counted apart)
profile-rule-sets = By expansion
profile-victories = By kind of victory
profile-scored = Points
profile-military = Military
profile-science = Science
profile-political = Political
profile-given-up = Resignation or timeout
profile-points = Average points
profile-decimal = { $whole }.{ $tenths }
profile-points-total =
    { $n ->
        [one] **Total: { $total }** in { $n } game played out
       *[other] **Total: { $total }** over { $n } games played out
    }
profile-wonders = Most successful wonders, when drafted
profile-chart = Rating after each game, with its uncertainty
profile-chart-alt = A chart of the rating over time. It has ranged from { $low } to { $high }, and was { $last } after the latest game.

## /history

history-title = Finished games
history-title-voided = Voided games
history-of = Games of { $player }
history-empty = There are none.
history-pairing = { $first } vs { $second }
history-date = { $year }-{ $month }-{ $day }
history-rated = Rating: { $changes }
history-pick = Review a game
history-newer = Newer
history-older = Older
history-all = Everyone's
history-mine = Mine
history-voided = Voided

## /forget-me

forget-question =
    { "**" }Delete everything that identifies you, on every server?**
    Your id, names, preferences, progress in the lessons, ratings and places on the leaderboards go for good. Your opponents keep their games and ratings, in which you are no longer named. The bot takes your name off its league tables and its threads' titles, where Discord lets it. Other messages already posted stay, and so do the host's backups until they expire.
forget-resigns =
    { $n ->
        [one] ⚠️ You will resign your { $n } open game.
       *[other] ⚠️ You will resign your { $n } open games.
    }
forget-leaves =
    { $n ->
        [one] ⚠️ You will lose your place in the league { $leagues }.
       *[other] ⚠️ You will lose your places in the leagues { $leagues }.
    } Once a league has started, that forfeits your remaining games in it, and you cannot rejoin or win it.
forget-stops-organising =
    { $n ->
        [one] ⚠️ You will stop being the organiser of { $leagues }. Only someone with Manage Server will be able to run it.
       *[other] ⚠️ You will stop being the organiser of { $leagues }. Only someone with Manage Server will be able to run them.
    }
forget-more-leagues = { $n } more
# What a thread is called once it may no longer name its players.
forget-thread-name = Duel
# Stands for a link to a thread that Discord has not yet let the bot rename.
forget-thread-unlinked = *(a thread whose name is hidden)*
forget-confirm = Forget me for good
forget-done = You are forgotten. If you play again, you start as someone new.
forget-not-wiped = You are forgotten, but the database is busy and its files may still hold traces. Run `/forget-me` again later to wipe them.

## Commands.

command-profile = profile
command-profile-about = See a player's rating over time, results and best wonders
command-profile-player = player
command-profile-player-about = Whose profile; yours, unless you choose
command-profile-versus = versus
command-profile-versus-about = Show the head-to-head record against this player
command-history = history
command-history-about = List finished games, step through them and download them
command-history-player = player
command-history-player-about = Only this player's games
command-forget-me = forget-me
command-forget-me-about = Delete everything that identifies you, on every server
