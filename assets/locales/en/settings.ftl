### The answers of /preferences and /setup.

setting-on = on
setting-off = off
setting-unset = not set
language-automatic = Automatic

preferences-title = Your preferences
preferences-summary =
    Language: **{ $language }**
    Board as text: **{ $text }**
    Confirm every move: **{ $confirm }**
    Reminders: **{ $reminders }**
    Time zone: **{ $zone }**
    Quiet hours: **{ $quiet }**
preferences-zone = { $zone }, where it is { $time } now
preferences-how = To change one, type `/preferences` with its option. They hold on every server.

setup-title = This server's settings
setup-summary =
    Threads: **{ $threads }**
    Channels: { $channels }
    Default pace: **{ $pace }**
    Default expansions: **{ $rules }**
    Language of shared posts: **{ $language }**
    Open games per player: **{ $limit }**
    Role that may run leagues: { $organisers }
setup-any-channel = any
setup-permissions = The bot's permissions
setup-all-granted =
    { $n ->
        [one] ✅ It has all that it needs in this channel.
       *[other] ✅ It has all that it needs in the { $n } channels checked.
    }
setup-missing = ⚠️ In { $link } it lacks { $permissions }.
setup-channel-unseen = ⚠️ Hidden from the bot or deleted: { $links }. If the channel exists, give the bot View Channel there. If a deleted one is among the allowed channels, reset those and add the others again.
setup-uploads-limited = ⚠️ Discord has limited file uploads on this server, so boards are sent as text. Only Discord can lift that. The bot tries a picture again once an hour.
setup-unchecked = ⚠️ Other channels could not be checked just now.
