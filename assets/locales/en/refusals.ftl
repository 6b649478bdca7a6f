### Why something was refused or went wrong. Each is shown only to the person who asked.

fault-storage = Sorry, the bot's database has failed, so nothing was saved. If you tapped a move, it was not made. Please try again in a moment.
fault-damage = Sorry, what is stored of this game is damaged, so it cannot go on. The bot's log tells its host. Either player can close it, unrated, with `/duel resign`.
fault-other = Sorry, something went wrong on our side. No stored move is lost. Please try again.

refusal-needs-server = This needs a server. Use it in one of the server's channels.
refusal-needs-manage-server = This needs the Manage Server permission.
refusal-unknown-control = The bot does not know that button or option. Please type the command again.
refusal-no-game-here = There is no game here. Start one with `/duel start`, or find yours with `/games`.
refusal-no-such-game = That game cannot be found here.
refusal-not-a-player = Only the two players of this game can do that.
refusal-game-over = This game is over.
refusal-not-your-turn = It is not your turn, so nothing has changed.
refusal-stale-panel = The game has moved on since that panel, so this tap changed nothing. Here is the position now.
refusal-too-dear = You cannot afford that: the price is { $price } and you have { $coins }.
refusal-illegal = That move is not possible now.

refusal-self-challenge = You cannot challenge yourself. Name someone else, or nobody for an open seat.
refusal-bot-challenge = A bot cannot accept a challenge. To play the computer, use `/duel computer`.
refusal-not-on-server = That person is not on this server.
refusal-wrong-channel = On this server, games are played in: { $channels }.
refusal-channel-busy = There is already a game or an invitation in { $link }, and a second one cannot get a thread here. Try another channel.
refusal-locked = ⚠️ This thread is locked, so the bot cannot post here. `/games` can bring a game to another channel.
refusal-missing-permissions = ⚠️ The bot cannot show games here, as it lacks { $permissions }. Ask a moderator, or bring the game to another channel with `/games`.
refusal-cannot-open-thread = This game needs a thread, but here the bot lacks { $permissions }. Ask a moderator, or try another channel.
refusal-moved-lately = A game can be moved once an hour. Meanwhile you can play it from `/games`.
refusal-other-server = A game can only be moved within its own server.
refusal-too-many-games = You have reached the limit of open games here, which is { $limit }. Finish one first.
refusal-opponent-too-many-games = The other player has reached the limit of open games here, which is { $limit }.
refusal-too-many-invitations = The limit is { $limit } invitations in 24 hours that nobody accepts, and you have reached it. Please try again later.
refusal-too-many-invitations-to-one = The limit is { $limit } unaccepted invitations to one person in 24 hours, and you have reached it. Please try again later.
refusal-already-invited = That invitation of yours is still open. It is back at the bottom of the channel.
refusal-invitation-closed = This invitation is no longer open.
refusal-rematch-begun = The rematch has begun already.
refusal-already-accepted = This invitation has been accepted already.
refusal-not-invited = This invitation is for someone else. Start your own game with `/duel start`.
refusal-own-invitation = This is your own invitation. You can withdraw it, or wait for an answer.
refusal-not-challenger = Only the challenger can withdraw an invitation.
refusal-no-rematch = A rematch of this game is not possible. Start a new one with `/duel start`.

refusal-not-overdue = The clock has not run out, so there is nothing to decide.
refusal-not-waiting = That is for your opponent to decide. Until they do, you can still move.
refusal-no-clock = This game has no clock to pause.
refusal-not-paused = This game is not paused.
refusal-no-pause-offer = That proposal has been answered already.
refusal-own-pause-offer = This is your own proposal; your opponent must agree to it.
refusal-pause-offered-lately = You can propose that once an hour.

refusal-unknown-time-zone = That is not a known time zone. Type a large city near you, such as London, or an offset, such as UTC+1.
refusal-unknown-language = The bot does not speak that language. Pick one from the list.
refusal-quiet-hours-need-zone = Quiet hours need your time zone. Give `time_zone` with them.
refusal-quiet-hours-need-both-ends = Quiet hours need both `quiet_from` and `quiet_until`.
refusal-too-many-channels = The limit of allowed channels is { $limit }. Remove one first, or reset the list to allow all.

permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-embed-links = Embed Links
permission-attach-files = Attach Files
permission-read-message-history = Read Message History
permission-connect = Connect
permission-create-public-threads = Create Public Threads
permission-send-messages-in-threads = Send Messages in Threads

refusal-game-still-open = That game is still being played.
refusal-already-void = That game has been voided already.
refusal-no-such-season = There is no such season on this server.
refusal-empty-season = No rated game has been played in this season yet.
refusal-season-already-ended = That season has ended already.
