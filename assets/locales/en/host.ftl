## What the bot's host has decided.

host-notice = 📢 **From the bot's host:** { $text }
host-user-banned = The bot's host has banned you from using it. `/help` says how to reach them, and `/forget-me` still deletes your data.
host-server-banned = The bot's host has banned this server from using it. `/help` says how to reach them, and `/forget-me` still deletes your data.
host-other-user-banned = That person cannot use this bot.
result-closed-host = The bot's host has closed the game.

## The database refused a request.

storage-busy = Sorry, the bot's database is busy, so nothing was saved. If you tapped a move, it was not made. Please try again in a moment.
storage-full = Sorry, the bot's disk is full, so nothing was saved. If you tapped a move, it was not made. Please try again once the bot's host has made room.
storage-corrupt = Sorry, the bot's database is damaged, so nothing was saved. If you tapped a move, it was not made. The bot's host needs to repair it.
storage-deleted = Sorry, the bot's database has gone missing, so nothing was saved. If you tapped a move, it was not made. Games can go on once the bot's host has put it back.
storage-unwritable = Sorry, the bot cannot use its disk, so nothing was saved. If you tapped a move, it was not made. Please try again once the bot's host has fixed that.
