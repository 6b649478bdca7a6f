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
command-league-add-about = Organiser: enter one player or many before the start
command-league-add-league = { -league-option }
command-league-add-league-about = { -league-option-about }
command-league-add-player = player
command-league-add-player-about = Whom to enter; leave it out to pick many from a menu

command-league-remove = remove
command-league-remove-about = Organiser: take someone out; after the start, their opponents win their remaining games
command-league-remove-league = { -league-option }
command-league-remove-league-about = { -league-option-about }
command-league-remove-player = player
command-league-remove-player-about = Whom to take out

command-league-start = start
command-league-start-about = Organiser: close the sign-up and open the first games, now or at a set time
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
command-league-undo-about = Organiser: take back the awarding or voiding of a game, or the removal of a player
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

## Matches, divisions, seasons and entry

-league-starts-about = When it starts by itself, such as 2h, 19:00 or 2027-01-15 19:00
-league-champion-role-about = A role for the champion, which passes on each season

command-league-create-matches = matches
command-league-create-matches-about = How many games two players have when they meet
command-league-create-division-size = division_size
command-league-create-division-size-about = Split the players into divisions of at most this many
command-league-create-divide-by = divide_by
command-league-create-divide-by-about = How later seasons are divided; the first goes by rating
command-league-create-promoted = promoted
command-league-create-promoted-about = How many go up and down between two divisions
command-league-create-starts = starts
command-league-create-starts-about = { -league-starts-about }
command-league-create-entry-role = entry_role
command-league-create-entry-role-about = Only members with this role can join
command-league-create-champion-role = champion_role
command-league-create-champion-role-about = { -league-champion-role-about }

command-league-start-at = at
command-league-start-at-about = { -league-starts-about }
command-league-undo-player = player
command-league-undo-player-about = Whose removal to take back

command-league-next = next
command-league-next-about = Organiser: open the next season, with the same settings
command-league-next-league = { -league-option }
command-league-next-league-about = { -league-option-about }
command-league-next-starts = starts
command-league-next-starts-about = { -league-starts-about }
command-league-next-champion-role = champion_role
command-league-next-champion-role-about = Another role for the champion

command-setup-results-channel = results_channel
command-setup-results-channel-about = Where leagues post their results
choice-reset-results-channel = The channel for league results

choice-one-game = One game
choice-two-games = Two games
choice-best-of-three = Best of three
choice-best-of-five = Best of five
choice-divide-by-last-season = Last season, with promotion
choice-divide-by-rating = Rating
