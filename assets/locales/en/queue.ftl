### Finding an opponent: the queue of all servers, blocking, and a server's open seats.

command-duel-find = find
command-duel-find-about = Find an opponent from any of the bot's servers, or see who is waiting
command-duel-find-pace = pace
command-duel-find-pace-about = How much time the players have; 48 hours a turn unless you choose
command-duel-find-mode = mode
command-duel-find-mode-about = Rated on the ladder of all servers, which is the default, or casual
command-duel-find-board = board
command-duel-find-board-about = Where your own board goes
command-duel-seats = seats
command-duel-seats-about = List the open seats on this server
command-setup-seat-role = seat_role
command-setup-seat-role-about = A role that open seats ping, at most once an hour
command-setup-queue = queue
command-setup-queue-about = Whether members may look for opponents from other servers here
choice-reset-seat-role = The role that open seats ping

## The seeker's panel

queue-title = You are in the queue
queue-waiting =
    { $terms }
    The bot looks for someone close to your rating first, and widens the search as you wait. You will be pinged when it finds someone, so you can dismiss this. It gives up { $time }.
queue-others = Also waiting
queue-seeker = **{ $name }** ({ $rating }): { $terms }
queue-terms-rated = rated, { $pace }
queue-terms-casual = casual, { $pace }
queue-more = More are waiting.
queue-nobody-else = Nobody else, just now.
queue-take-seat = Play one of them now, on their terms
queue-play-computer = Play the computer meanwhile
queue-refresh = Refresh
queue-cancel = Leave the queue
queue-left = You have left the queue. `/duel find` puts you back.
queue-still-waiting = 🔎 You are in the queue, and will be pinged when an opponent is found.
queue-show = Show the queue
queue-outside = You are not in the queue. `/duel find` puts you in it.

## Confirming

queue-found =
    An opponent is ready to play now. { $terms }
    Are you there? The time to confirm ends { $time }.
queue-confirm = I am here
queue-confirmed = You have confirmed. The game starts as soon as your opponent does. Their time to confirm ends { $time }.

## Notices

queue-waiting-again = { $player }, that game is not going ahead. You keep your place in the queue.
queue-missed = { $player }, an opponent was found, but you did not confirm in time and have left the queue. `/duel find` puts you back.
queue-expired = { $player }, no opponent was found, so you have left the queue. `/duel find` puts you back.
queue-removed = { $player }, a game could no longer start for you, so you have left the queue. Use `/duel find` to join again, or to see what is in the way.

## Refusals

queue-off-everywhere = This bot's host has switched the queue off. You can still invite someone with `/duel start`.
queue-off-on-server = This server has switched the queue off. You can use `/duel find` in a direct message with the bot.
queue-suspended = You have left several opponents from the queue waiting this week, so it is closed to you until { $time }. You can still play friends and the computer.
queue-too-often = You have joined the queue { $limit } times in the last hour, which is the limit. Try again later.
queue-seat-gone = That seat is no longer free.
queue-not-yours = That button is for someone else, or is out of date. `/duel find` shows your own place in the queue.

## Blocking

block-button = Block opponent
block-question =
    Block **{ $name }** for good?
    The queue will never pair the two of you again, and neither can play the other by a code or in a rematch. They are not told. A game that has begun goes on.
block-confirm = Yes, block
block-in-force = You have blocked **{ $name }**. They are not told.
block-lift = Lift the block
block-lifted = You no longer block **{ $name }**.
block-reminder = You have blocked that player. To lift the block, tap **{ block-button }** on the result of a game with them.
block-opponent-forgotten = That player has had their data deleted, so the bot no longer knows who they were.

## A server's open seats

seats-title = Open seats on this server
seats-line = { $link } **{ $name }**: { $terms }
seats-more = There are more.
seats-how = To take one, follow its link and tap **{ invitation-accept }**. `/duel board` there brings the invitation to the bottom.
seats-none = There is no open seat in the channels that you can see. `/duel start` opens one.
setup-seat-role = Role that open seats ping: { $role }
setup-seat-role-rate = { $role }, at most once in { $minutes } minutes
setup-queue = Queue of all servers: **{ $state }**
setup-queue-off-everywhere = switched off by the bot's host
refusal-role-is-everyone = Open seats cannot ping everyone. Make a role that people can choose to have, and name that. Nothing was changed.
refusal-role-not-mentionable = The bot cannot ping that role. In the role's settings, switch on "Allow anyone to @mention this role", and then name it again. Nothing was changed.
