## Games across servers: codes, and a board for each player.

command-duel-start-board = board
command-duel-start-board-about = Get a code for a friend who is not on this server, and choose where your own board goes
command-duel-join = join
command-duel-join-about = Join a friend's game with their code, from anywhere
command-duel-join-code = code
command-duel-join-code-about = The code that your friend got, such as K7QM-2XPD
command-duel-join-board = board
command-duel-join-board-about = Where your board goes; by default a thread here if possible, or else your direct messages
choice-board-direct = In my direct messages
choice-board-thread = In a thread here

name-notice =
    In a game across servers, your Discord name, **{ $name }**, is shown to your opponent and to anyone who can see their board. That may be on a server that you are not on.
    If you use `/duel find`, it is also shown with your rating to others who are waiting and, after a rated game, on the ladder of all servers.
    Your servers, channels and nicknames are never shown, and the bot passes on no messages. `/forget-me` erases your name from the bot.
name-notice-agree = Agree and go on

code-made = Your code is `{ $code }`. Send it to a friend, who enters it with `/duel join` wherever they have the bot.
code-only-for = Only { $opponent } can use it.
code-board-in-direct-messages = Your board will be in your direct messages with the bot.
code-board-in-thread = Your board will be in a new thread of this channel.
code-board-here = Your board will be here.
code-small-print = -# The code works once, and expires { $time }. `/games` shows it again. Games by code are never rated.
code-how-to-accept = Accept below, or enter the code `{ $code }` with `/duel join`.

own-board-will-be-here = Your board will appear here when the game begins.
own-board-started-in-direct-messages = The game is on. Your board is in your direct messages with the bot, where you will be pinged whenever it is your turn.
own-board-waiting = { $player }, you are waiting for **{ $opponent }** to move.
own-board-opponent-late = ⏰ **{ $opponent }** has run out of time.
own-board-nowhere = *(no board)*
own-board-missing =
    ⚠️ Your board of the game against **{ $opponent }** cannot be posted. { $cause }
    The game goes on, and so does your clock. Bring the board here with the button below, or use `/games` on any server with the bot.
own-board-out-of-reach = 🔔 It is your move against **{ $opponent }**, but your board seems to be out of your reach. Your time starts again now ({ $pace }). You can move from this message or with `/games`, which can also bring your board here.

rematch-asked = You have asked **{ $opponent }** for a rematch, with the seats swapped.
rematch-declined = The rematch was declined.
rematch-withdrawn = The offer of a rematch was withdrawn.
rematch-expired = The offer of a rematch has expired.

games-no-own-board = ⚠️ Your board cannot be posted, but the game goes on. Open it below to play, or to bring your board here.
games-invitation-by-code = - { $who }, with the code `{ $code }`. { $terms } Expires { $expires }.
games-invitation-rematch = - { $who }: a rematch. { $terms } Expires { $expires }.

## What stands in the way.

bot-not-in-conversation = The bot cannot post in this conversation. `/duel start` works here and gives a code. For anything else, use your direct messages with the bot.
obstacle-direct-messages-closed = Discord does not let the bot send you direct messages. Allow them in the privacy settings of a server that you share with the bot.
hosts-server = This server has the bot, and you are welcome to join it: { $link }
refusal-not-a-code = That is not a code. A code has eight letters and digits, such as `K7QM-2XPD`, and never 0, 1, I, L, O or U.
refusal-unknown-code = No game is waiting under that code. It may be mistyped, used already, withdrawn or expired. Check it, or ask your friend for a new one.
refusal-too-many-failed-tries = That has failed too many times. Please wait { $minutes } min before you try again.
refusal-direct-messages-closed = Discord does not let the bot send you direct messages, so your board cannot go there. Allow them in the privacy settings of a server that you share with the bot, and try again. Or use this command on such a server, and choose to have your board in a thread.
refusal-no-shared-server = Discord lets the bot write only to people who are on a server with it, so your board cannot go to your direct messages. Join a server that has the bot, or add the bot to one of yours, and try again.
refusal-thread-needs-server = A thread needs a server that has the bot. Use this command on one, or have your board in your direct messages.
refusal-bot-outside-thread = The bot is not in this private thread, so your board cannot go here. Mention { $bot } in a message here to add it, and try again.
refusal-several-games-here = You have several games here. Use the buttons of the one that you mean, or open it with `/games`.
refusal-too-many-board-moves = You can move your boards only so often (limit in an hour: { $limit }). Meanwhile, `/games` lets you play from anywhere.
refusal-too-many-games-across-servers = You have as many games open across servers and in your direct messages as anyone may (limit: { $limit }). Finish one first.
refusal-opponent-too-many-games-across-servers = The other player has as many games open across servers as anyone may, and must finish one first.
refusal-rematch-lacks-board = One of this game's boards no longer has a channel, so there can be no rematch. Start a new game with `/duel start`.
