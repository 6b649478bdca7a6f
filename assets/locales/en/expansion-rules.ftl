### The pages of /rules on the expansions, in Discord's markup. A title is also a button's label.

rules-to-expansions = Expansions ›
rules-to-base-game = ‹ Base game

rules-expansions-title = Expansions
rules-expansions-text =
    Choose them among the options of `/{ command-duel } { command-duel-start }`. Each works alone or with the others.

    🏺 **Pantheon** adds divinities, which you pay for in place of taking a card, and grand temples in place of the guilds.

    🏛️ **Agora** adds a senate whose chambers give lasting benefits, secret conspiracies, and a fourth way to win.

    🗽 **The promotional wonders,** the Messe and the Statue of Liberty, are shuffled in with the others. Stonehenge and the Sagrada Familia are only other pictures for the Pyramids and the Great Library, so they are not here.

    With Pantheon or Agora, Age I is laid out before you pick your wonders. With both, a turn is an optional trigger of a conspiracy, and then one of five things: build, discard, build a wonder, activate a divinity or prepare a conspiracy.

    One effect can lead to several choices, and each is finished before the next. A choice can even fall to the player whose turn it is not.

rules-pantheon-title = Pantheon
rules-pantheon-text =
    The Pantheon has six spaces. Its 15 divinities begin in five face-down decks, one for each mythology.

    { "**" }Age I: mythology tokens.** Five face-down cards carry one. Uncover such a card and you keep its token, draw two divinities of that mythology, and place one face down on an empty space. The other goes back on top.

    { "**" }Age II: offerings.** The divinities are turned up, and the Gate fills the last space. Three face-down cards carry an offering worth 2, 3 or 4, for whoever uncovers them.

    { "**" }Activating.** In Ages II and III your turn can be to activate a divinity or the Gate. You take no card, so your opponent faces the same ones.
    - A space costs 3 to 8 coins, and the two players' prices add up to 11. The Gate costs double.
    - Any offerings that you spend come off the price. They give no change.
    - You keep the divinity, and its space stays empty. It is not a card or a wonder, so Strategy and Theology do nothing for it.

    { "**" }Age III: grand temples.** Three of the five replace the guilds. A temple is free if you hold a token of its mythology. One temple scores 5 points, two 12, and three 21.

rules-divinities-title = Divinities
rules-divinities-text = Five of them lie in the Pantheon, with the Gate. The Gate and the Divine Theater reach the others. `/{ command-card }` has the details of each.
rules-divinity = { $name } ({ $mythology })

rules-agora-title = Agora
rules-agora-text =
    { "**" }The senate** has six chambers in a line, two in each section: left, centre and right. You have 12 cubes, and control a chamber while you have more there than your opponent.
    - Its decree works for you as long as you control it.
    - At the end, chambers 1 to 6 score 1, 2, 3, 3, 2 and 1 points.
    - Control all six chambers and you win at once: a **political victory**.

    { "**" }Senators** are 13 more cards, so the ages have 25, 25 and 23. One costs 1 coin for each senator already in your city.
    - ⚪ A **politician** gives 1 action if you have 0–1 blue cards, 2 for 2–3, and 3 for more. Each action places a cube in the politician's section, or moves any of your cubes to a neighbouring chamber.
    - ⚫ A **conspirator** either places a cube in any chamber, or conspires: you draw two conspiracies, keep one, and put the other on the top or the bottom of the deck.

    { "**" }Conspiracies** are secret. As a turn, you can **prepare** one by using up any available card. At the start of a later turn you can **trigger** one that is prepared, and then take the turn as usual.

    { "**" }The conflict track** loots no coins. The first time that the pawn is 3 spaces into a half, the attacker places a cube. At 6 spaces they remove one of the opponent's, and may move one of their own.

rules-conspiracies-title = Conspiracies
rules-conspiracies-text = Each is used once, and one that is never triggered scores nothing. You can trigger one in a turn, and another in an extra turn. A part that can do nothing is skipped, and the rest still happens. `/{ command-card }` has the details of each.

rules-decrees-title = Decrees
rules-decrees-text = Six of the 16 are in play, one in each chamber. Those of chambers 2, 4 and 6 lie face down until someone controls the chamber. In a tied chamber, a decree works for nobody. `/{ command-card }` has the details of each.

rules-additions-title = Wonders and tokens
rules-additions-text = They are shuffled in with those of the base game. You still draft eight wonders and find five tokens on the board; the other tokens stay in the box. The two that the Great Library does not keep go back there.
rules-progress-token = A progress token

rules-secrets-title = Secrets
rules-secrets-text =
    { "**" }{ hand-button }** shows all that you have seen in private, so you need not remember it.

    { "**" }Only you see**
    - the two divinities that you draw, which one you placed (until Age II), and which went back;
    - the order in which your Divine Theater left a deck;
    - the conspiracies that you draw, hold or put back, until they are triggered;
    - the cards that your Treason offers, and a token that your Obscurantism takes from the box.

    { "**" }Everyone sees**
    - each face-down divinity's mythology, and who placed it;
    - what the Gate, the Divine Theater and the Statue of Liberty reveal, and Enki's tokens;
    - how many conspiracies each player holds, which of them are prepared, and whether a card went to the top or the bottom;
    - by its back, that a face-down card is a senator or a grand temple.

    { "**" }Nobody sees** the rest of the decks, a face-down decree, or the cards left out of an age.

rules-disputes-title = Fine print
rules-disputes-text = The rulebooks, their summaries and other online versions do not always agree. This is how the bot plays.
rules-sources-differ = Where sources differ
rules-sources-silent = Where no source says

## How we play a point on which sources differ or are silent. /card shows these too.

dispute-zeus-token = **Zeus** gives you the token on the card that he discards. The rulebook's first printing discards it too.
dispute-temple-chain = **A grand temple** built through its mythology token is a chain, so Urbanism pays. One summary of the rules says the opposite.
dispute-minerva-space = **Minerva's** pawn cannot share the conflict pawn's space, as on Board Game Arena. The rulebook allows any space.
dispute-astarte-last = **Astarte's** coins are spent only when your own run out, as on Board Game Arena. The rulebook lets you spend them first.
dispute-revealed-to-both = **The Gate and the Divine Theater** show their divinities, with Enki's tokens, to both players, as the rulebook says. Board Game Arena shows them only to the one who chooses.
dispute-empty-supply = **A conspirator** must conspire if you have no cube left, as the rulebook says. Board Game Arena lets you choose to place one, with no effect.
dispute-useless-trigger = **A conspiracy that would do nothing** can still be triggered, also through Curia Julia. Board Game Arena does not offer it.
dispute-treason-builds = **Treason's** card must be built. One summary of the rules also lets you discard it or use it for a wonder.
dispute-first-token-slot = **With both expansions,** the farthest mythology token lies on the second card of its row, as on Board Game Arena. One summary of the rules puts it on the first.
dispute-statue-order = **The Statue of Liberty:** your card, and any token that it earns, comes before the opponent's card. Another online version builds both cards first.
dispute-statue-third-card = **The Statue's third card** goes to the discard pile, from which it can be built. Another online version removes it from the game.
dispute-empty-deck = **A mythology token whose deck is empty** is kept, and places nothing. The Gate then takes the lowest-numbered empty space.
dispute-coercion-last-token = **If Coercion gives both players a pair** and one progress token is left, it goes to whoever triggered it.
dispute-messe-with-expansions = **The Messe** can take a senator or a grand temple. Income decrees pay for its card, and for those of the Statue of Liberty.
dispute-left-out-once = **A card left out of an age is used once.** After Treason, the Statue of Liberty shares the two that remain. After the Statue, that age has none left.
