### /card and /help.

command-card = card
command-card-about = Look up a card, wonder, token, divinity, conspiracy or decree
command-card-name = name
command-card-name-about = Its name, or a part of it, in any of the bot's languages
command-rules = rules
command-rules-about = Read the rules, in short pages with pictures
command-help = help
command-help-about = How to start a first game, and what the bot can do

lookup-unknown = Nothing in the game has that name. Type a few letters of it, and pick from the list.
lookup-also = That also fits: { $names }.
lookup-alt = A picture of { $name }. The message's text says all that it shows.
lookup-cost = Cost
lookup-wonder = A wonder: **{ $effect }**
lookup-token = A progress token: **{ $effect }**
lookup-divinity = A divinity ({ $mythology }): **{ $effect }**
lookup-gate = The Pantheon's sixth card: **{ $effect }**
lookup-card-token = A token on a face-down card: **{ $effect }**
lookup-conspiracy = A conspiracy: **{ $effect }**
lookup-decree = A decree: **{ $effect }**
lookup-from-pantheon = Pantheon
lookup-from-agora = Agora
lookup-from-promos = Promotional
lookup-senator-cost = 1 coin for each senator already in your city
lookup-divinity-cost = 3 to 8 coins, by its space: the nearer to you, the cheaper
lookup-gate-cost = 6 to 16 coins, by its space: the nearer to you, the cheaper
lookup-use = How it is used
lookup-divinity-use = If it lies in the Pantheon, you can activate it as your turn in Age II or III, in place of taking a card.
lookup-conspiracy-use = First prepare it: that is a turn, and uses up any available card. At the start of a later turn, trigger it, and then take that turn as usual.
lookup-decree-use = It lies in a chamber of the senate, and works for whoever has more cubes there.
lookup-disputes = How we play it

# Words that find every component of a kind. Nobody reads them.
lookup-guilds = guilds
lookup-senators = senators
lookup-divinities = divinity divinities gods goddesses
lookup-conspiracies = conspiracy conspiracies
lookup-decrees = decrees

help-title = 7 Wonders Duel
help-opening = Two players each raise an ancient city over three ages, and win by arms, science or points. A game can take half an hour, or a move a day for weeks. The bot keeps the rules and works out every price.
help-first-game = Your first game
help-steps =
    1. Type `/{ command-duel } { command-duel-start }` and name an opponent, or nobody to leave the seat open. If nobody here plays, `/{ command-duel } { command-duel-find }` looks on all servers. For a friend who is not here, type `/{ command-duel } { command-duel-start }` in your direct messages with the bot, and send them its code. To practise first, use `/{ command-learn }` or `/{ command-duel } { command-duel-computer }`.
    2. Once the game is accepted, the board appears. It pings you whenever it is your turn.
    3. Tap a wonder or card under the board. A panel that only you can see says what it does and what it costs.
    4. Tap again there to make your move. If you lose track, tap **{ hand-button }**.
help-commands = Commands
help-about = About this bot
help-privacy = What it stores about you: <{ $url }>
help-contact = To report a problem: { $contact }
help-no-contact = To report a problem, tell this server's moderators.
help-credit = The game is by Antoine Bauza and Bruno Cathala, published by Repos Production. This is an unofficial fan project.
help-rules-button = Read the rules
rules-button = Rules
fair-deal-button = Is the deal fair?
fair-deal-text =
    All the cards of this game were shuffled before the first move, and nobody can change them now. This fingerprint was made from that shuffle when the game began:
    `{ $hash }`
    You need not do anything with it. If you want proof, keep it: once the game is over, **{ review-button }** has a **{ study-download }** button for the whole deal, and only the unchanged deal gives this fingerprint.
