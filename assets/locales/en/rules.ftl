### The pages of /rules, in Discord's markup. A title is also a button's label.

rules-heading = Rules: { $title }
rules-cost = Cost: { $cost }

rules-winning-title = How to win
rules-winning-text =
    Two cities take turns drawing on the same cards, over three ages. There are three ways to win.

    ⚔️ **Military.** Each shield pushes the conflict pawn one space towards your opponent. Reach their capital, 9 spaces from the centre, and you win at once.

    🔬 **Science.** Collect 6 different science symbols, of the 7 that exist, and you win at once.

    🏛️ **Points.** If nobody has won by the end of Age III, the higher score wins. It counts your cards, built wonders and progress tokens, 1 point for every 3 coins, and a military lead: 2 points for 1–2 spaces, 5 for 3–5, 10 for 6–8.

    A tie goes to whoever has more points on blue cards. If those are level too, the victory is shared.

rules-turn-title = A turn
rules-turn-text =
    You start with 7 coins, and pick 4 wonders in a draft. Then each age lays out 20 overlapping cards, some face down.

    On your turn, take one **available** card, which is one that no other card covers, and do one thing with it:
    - **Build** it. Pay its price, and it joins your city.
    - **Discard** it for 2 coins, plus 1 for each yellow card in your city.
    - **Use it for a wonder.** Pay the wonder's price and gain the wonder's effects. The card's own cost and effect do not count.

    You cannot pass. A face-down card is turned up as soon as nothing covers it, so mind what you open for your opponent.

    An age ends with its last card. Whoever is behind in the conflict chooses who begins the next; with the pawn in the centre, whoever took the last card chooses.

rules-paying-title = Paying and trade
rules-paying-text =
    A cost lists coins and resources: wood, clay, stone, glass and papyrus. The bot works out your price and shows it on the button.

    🏭 **Production.** What your city produces pays for every build. It is never used up, and never saved for later.

    🪙 **Trade.** You buy what you lack from the bank. A unit costs 2 coins, plus 1 for each unit of it that your opponent's brown and grey cards produce. Some yellow cards fix your price at 1.

    For example, Walls needs 2 stone. You produce 1 and your opponent 2, so you buy one stone for 2 + 2 = 4 coins.

    🔗 **Chains.** Some cards carry a white symbol. If you have built the card that gives it, the later card that shows it beside its cost is free: Baths, for instance, lets you build Aqueduct for nothing.

rules-cards-title = The cards
rules-cards-text =
    Each colour has a mark of its own in the card's corner.

    🟫 **Brown** (square) produces wood, clay or stone.
    ⬜ **Grey** (diamond) produces glass or papyrus.
    🟦 **Blue** (temple) gives points.
    🟨 **Yellow** (disc) gives coins, cheap trade or a choice of resources, and each adds a coin to your discards.
    🟩 **Green** (triangle) gives a science symbol. A second copy of a symbol earns you a progress token from the board.
    🟥 **Red** (swords) gives shields. The first time that the pawn is 3 spaces into a player's half, that player is looted of 2 coins; at 6 spaces, of 5 more.
    🟪 **Guilds** (star) appear in Age III, and score for what the cities hold.

rules-symbols-title = The symbols
rules-symbols-text =
    The board's pictures use these signs. Its **{ look-text-button }** button says the same in words.

    - **Log, bricks, rock, flask, scroll:** wood, clay, stone, glass, papyrus. With slashes between them: one of these, at your choice.
    - **Coin:** a cost; with a plus, coins gained; under a resource, its trade price.
    - **Laurel wreath:** points.
    - **Shield:** one space for the conflict pawn.
    - **Green disc:** a science symbol: quill, mortar, wheel, plumb line, globe, sundial or scales. A small 2 marks a pair.
    - **White tag:** a chain. At the top of a card, the card gives it; after the cost and a slash, it makes the card free.
    - **×:** for each such card, wonder or pile of 3 coins; with **max**, in the city that has more.
    - **Round arrow:** an extra turn.
    - **Crossed-out card:** destroy an opponent's card of that colour.
    - **Green octagon:** a progress token.
    - **Letter and number** on an available card: its button, and its price for the player on turn. A padlock means too dear, and a link free by chain. A place keeps its letter for the whole age.
    - **NEW:** a card just turned up, or something just gained.
    - **−2 and −5** on the track: looting still to come.
    - **A back with stars:** a face-down guild.

rules-tokens-title = Progress tokens
rules-tokens-text = Five of the ten lie on the board, and are not replaced. A pair of the same science symbol earns one. Only the Great Library reaches the five in the box.

rules-guilds-title = Guilds
rules-guilds-text = Three of the seven are shuffled into Age III. A guild counts in whichever city has more of its kind, yours or your opponent's: once for coins, when it is built, and again for points at the end.

rules-wonders-title = Wonders
rules-wonders-text = Each player drafts four, but only seven can be built in all: the eighth is lost, whoever holds it. An extra turn is compulsory, and is lost if the wonder took the last card of an age.

rules-details-title = Fine print
rules-details-text =
    In a few places the bot decides for you, or settles what editions of the rules leave open.

    - **You always pay the least.** The bot picks your either-or resources and the units that Masonry or Architecture waives, and always uses a chain. You cannot overpay.
    - **A choice cannot be declined.** If there is a token to take, a card to destroy or a discarded card to build, you must choose one.
    - **The last wonder** of each round of the draft is no choice, so it is given at once.
    - **Cards are turned up after your choices,** so you pick a token without seeing what your move uncovered.
    - **Income comes after payment.** The coins that a card gives cannot pay for it, and nobody goes below 0 coins.
    - **The discard pile is open** to everyone, and a guild can be told by its back.
    - **No move can be taken back,** as it may have turned up a card. Only the computer allows it, for practice.
