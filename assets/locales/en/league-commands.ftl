### `/league`: names (lower case, no spaces, 32 characters) and descriptions (100).

-league-option = league
-league-option-about = Which league, if there are several

command-league = league
command-league-about = Round robin, Swiss and knockout leagues

command-league-create = create
command-league-create-about = Open a league for sign-up in this channel
command-league-create-name = name
command-league-create-name-about = What the league is called
command-league-create-format = format
command-league-create-format-about = Who plays whom
command-league-create-pace = pace
command-league-create-pace-about = The time for each turn or for a live game; running out of it loses the game
command-league-create-deadline = deadline
command-league-create-deadline-about = The round's deadline: how long each game may last. By default it suits the pace
command-league-create-mode = mode
command-league-create-mode-about = Rated, which is the default, or casual
command-league-create-rounds = rounds
command-league-create-rounds-about = For a Swiss: how many rounds. By default, enough to leave one player unbeaten
command-league-create-at-once = at_once
command-league-create-at-once-about = For a round robin: how many of its games a player has open at once

command-league-list = list
command-league-list-about = List this server's leagues

command-league-show = show
command-league-show-about = See a league's players, standings, games and record
command-league-show-league = { -league-option }
command-league-show-league-about = { -league-option-about }

command-league-export = export
command-league-export-about = Download the standings and results for a spreadsheet
command-league-export-league = { -league-option }
command-league-export-league-about = { -league-option-about }

command-league-leave = leave
command-league-leave-about = Leave a league; after its start, that forfeits your remaining games
command-league-leave-league = { -league-option }
command-league-leave-league-about = { -league-option-about }

command-league-add = add
command-league-add-about = Organiser: enter someone before the start
command-league-add-league = { -league-option }
command-league-add-league-about = { -league-option-about }
command-league-add-player = player
command-league-add-player-about = Whom to enter

command-league-remove = remove
command-league-remove-about = Organiser: take someone out; after the start, their opponents win their remaining games
command-league-remove-league = { -league-option }
command-league-remove-league-about = { -league-option-about }
command-league-remove-player = player
command-league-remove-player-about = Whom to take out

command-league-start = start
command-league-start-about = Organiser: close the sign-up and open the first games
command-league-start-league = { -league-option }
command-league-start-league-about = { -league-option-about }

command-league-extend = extend
command-league-extend-about = Organiser: move the round's deadline
command-league-extend-league = { -league-option }
command-league-extend-league-about = { -league-option-about }
command-league-extend-by = by
command-league-extend-by-about = How much later it is to be
command-league-extend-game = game
command-league-extend-game-about = Which game; by default this thread's or, outside one, every open game

command-league-award = award
command-league-award-about = Organiser: give a game to one of its players
command-league-award-league = { -league-option }
command-league-award-league-about = { -league-option-about }
command-league-award-winner = winner
command-league-award-winner-about = Who is to have the win
command-league-award-game = game
command-league-award-game-about = Which game; by default this thread's

command-league-void = void
command-league-void-about = Organiser: make a game count for nothing
command-league-void-league = { -league-option }
command-league-void-league-about = { -league-option-about }
command-league-void-game = game
command-league-void-game-about = Which game; by default this thread's
command-league-void-replay = replay
command-league-void-replay-about = Have it played again; a knockout always does

command-league-undo = undo
command-league-undo-about = Organiser: take back the awarding or voiding of a game, ratings included
command-league-undo-league = { -league-option }
command-league-undo-league-about = { -league-option-about }
command-league-undo-game = game
command-league-undo-game-about = Which game; by default this thread's

command-league-bring = bring
command-league-bring-about = Organiser: post the standings anew here, and open new or lost threads here
command-league-bring-league = { -league-option }
command-league-bring-league-about = { -league-option-about }

command-league-cancel = cancel
command-league-cancel-about = Organiser: end a league with no winner
command-league-cancel-league = { -league-option }
command-league-cancel-league-about = { -league-option-about }

choice-round-robin = Round robin
choice-double-round-robin = Double round robin
choice-swiss = Swiss
choice-knockout = Knockout
choice-length-30m = 30 minutes
choice-length-1h = 1 hour
choice-length-2h = 2 hours
choice-length-6h = 6 hours
choice-length-1d = 1 day
choice-length-3d = 3 days
choice-length-7d = 7 days
choice-length-14d = 14 days
choice-length-21d = 21 days
choice-length-30d = 30 days
choice-length-60d = 60 days
choice-length-90d = 90 days
