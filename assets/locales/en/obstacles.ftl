### What players are told when Discord refuses a post or an answer, or when they have used up a ration.

## Why the bot cannot post, and what will make the post come.

obstacle-no-access = The bot is not allowed to post in { $link }, and will try again when that changes. `/setup` shows a moderator what it lacks. In a private thread, mention the bot to add it.
obstacle-locked = { $link } is locked. The bot will post there once a moderator unlocks it.
obstacle-channel-gone = The channel has been deleted.
obstacle-server-gone = The bot is not on that server at present.
obstacle-too-many-threads = The server has reached Discord's limit of active threads. The bot tries again every few minutes, and a moderator can make room by closing some.
obstacle-suspended = Discord has stopped the bot's posts in { $link } for a while. The bot tries again every few minutes.
obstacle-filtered = The server's filters block the bot's posts in { $link }. A moderator can exempt the bot in AutoMod; the bot tries again at the next command there.
obstacle-other = Discord refused the post in { $link }. The bot tries again at the next command there, and its host can see the cause.

## The messages that hold one of those causes.

post-refused =
    ⚠️ A post could not be sent. { $cause }
    Meanwhile you can play your games from `/games`, or bring one to another channel from there.
missing-board =
    ⚠️ The board of your game against **{ $opponent }** cannot be posted. { $cause }
    Its clock stands meanwhile. With `/games` you can play it here, or bring it to another channel of that server.
missing-result =
    ⚠️ Your game against **{ $opponent }** has ended, but its result cannot be posted. { $cause }
    `/history` on that server shows how it ended.

## In place of what was refused.

neutral-thread-name = A game of 7 Wonders Duel
neutral-text = Discord refused the text of this message, perhaps because of a word in a name. `/games` shows your games.
answer-without-files = -# Discord does not let the bot send pictures or files here, so this answer comes without them.
answer-refused = Sorry, Discord refused the bot's answer. What you asked for may have been done all the same; `/games` shows how your games stand.

## Where the bot is not present.

bot-not-on-server = ⚠️ This server has the bot's commands, but not the bot itself, so it cannot post here. `/duel start` still gives a code for a game in your direct messages. Someone with Manage Server can add the bot with this link: <{ $link }>
public-post-refused = ⚠️ Discord did not take the bot's post in this channel, so the others have not seen it.
bot-not-in-thread = ⚠️ The bot is not in this private thread, so it cannot post here yet. Mention { $bot } in a message here to add it, and its posts will follow.
invitation-awaits-bot = Your invitation will be posted as soon as the bot has been added.

## Rations.

refusal-too-many-threads = The limit is { $limit } new threads for your games in 24 hours on this server, and you have reached it. Play in a channel or thread that has no game, or try again later.
refusal-too-many-reposts = Spectators can bring a channel's board back { $limit } times in { $minutes } minutes, and that limit is reached. Its players can do so at any time.
refusal-too-many-replay-steps = The limit is { $limit } pictures of finished games a minute, so this step is shown as text.
