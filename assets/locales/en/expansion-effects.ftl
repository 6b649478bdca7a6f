### What the components of Pantheon and Agora, and the promotional wonders, do.

headline-grand-temple = A grand temple: **{ $effect }**
headline-senator = A senator: **{ $effect }**

## Short phrases, which are joined with commas. All those of one component must fit 100 characters.

effect-when-picked = { $built }; when picked: { $picked }
effect-grand-temple = 5, 12 or 21 points for 1, 2 or 3 grand temples in your city
effect-mythology-token = places a divinity in the Pantheon, and makes one grand temple free
effect-offering = one activation costs { coins-object } less
effect-token-from-enki = one of 2 progress tokens from the box
effect-copy-symbol = copies the symbol of an opponent's green card
effect-protected-coins = { coins } that cannot be lost, each worth a point if unspent
effect-steal-producer = takes an opponent's brown or grey card
effect-discard-any-slot = discards any card on the table, even a covered one
effect-unbuild-wonder = makes a built wonder unbuilt again
effect-wonder-from-discards = builds a wonder for free with a discarded card
effect-steal-wonder = takes an opponent's unbuilt wonder
effect-block-pawn = places a pawn that stops the conflict pawn once
effect-military-tokens = removes one military token and uses another
effect-divinity-from-tops = activates the top divinity of any deck for free
effect-divinity-from-deck = activates any divinity of one deck for free
effect-cheaper-divinities = activations cost 2 coins less
effect-coin-per-space = opponent loses a coin for each space that you move the pawn
effect-chain-cards-cost-one = cards that a chain could make free cost at most 1 coin
effect-points-per-pantheon-token = { points } per mythology token and unspent offering
effect-senate-actions = 1 to 3 actions: place a cube in the { $section } section, or move any of yours
effect-place-or-conspire = a cube in any chamber, or a new conspiracy
effect-conspire = a new conspiracy
effect-trigger-unprepared = may trigger an unprepared conspiracy
effect-steal-half-coins = takes half of the opponent's coins
effect-coins-per-cube = +1 coin per cube of yours, and opponent loses 1 per cube of theirs
effect-swap-cards = exchanges a blue or green card with the opponent
effect-destroy-wonder = destroys an opponent's built wonder
effect-lock-token = removes a progress token from the game
effect-any-token-from-box = any progress token from the box
effect-far-row = builds a card of the farthest row for free
effect-far-row-no-senator = builds a card of the farthest row for free, but no senator
effect-left-out-card = builds for free a card left out of this age or an earlier one
effect-discard-free-cards = discards 1 or 2 available cards
effect-move-decree = moves a decree to another chamber
effect-place-cube = places a cube
effect-remove-cube = removes an opponent's cube
effect-move-cube = may move a cube
effect-free-senators = senators are free
effect-keep-both = keeps both conspiracies when conspiring
effect-share-left-out = builds a card left out of this age, and gives the opponent another

## What a decree does for the player who controls its chamber.

effect-decree-income-blue = +1, 2 or 3 coins, by age, whenever anyone builds a blue card
effect-decree-income-green = +1, 2 or 3 coins, by age, whenever anyone builds a green card
effect-decree-income-yellow = +1, 2 or 3 coins, by age, whenever anyone builds a yellow card
effect-decree-income-red = +1, 2 or 3 coins, by age, whenever anyone builds a red card
effect-decree-income-wonder = +1, 2 or 3 coins, by age, whenever anyone builds a wonder
effect-decree-discount-yellow = yellow cards cost one resource less, or none of their printed coins
effect-decree-discount-red = red cards cost one resource less, or none of their printed coins
effect-decree-discount-green = green cards cost one resource less, or none of their printed coins
effect-decree-discount-wonder = wonders cost one resource less
effect-decree-trade-brown = wood, clay and stone cost 1 coin less to buy
effect-decree-trade-grey = glass and papyrus cost 1 coin less to buy
effect-decree-shield = 1 shield for as long as you hold it
effect-decree-senate-actions = politicians count 2 more blue cards
effect-decree-discard-bonus = +2 coins for each discard
effect-decree-opponent-chains = you can also chain from the opponent's cards
effect-decree-conspirator-turn = conspirators give an extra turn

## The rule behind an effect.

note-grand-temple = The temples score together, at the end. They take the guilds' place in Age III, and do not count as blue cards.
note-mythology-token = Whoever uncovers its card in Age I takes it, draws two divinities of that mythology and places one face down on an empty space. The token is never spent.
note-offering = Whoever uncovers its card in Age II takes it. It is spent once, alone or with others, on a divinity or the Gate, and gives no change.
note-token-from-enki = Two random tokens from the box are laid face up on Enki when he is revealed. The one that you do not take goes back.
note-copy-symbol = The opponent keeps the card and its symbol. Your copy counts towards the six, and pairs with a card of yours, built before or after. With no green card to copy, it does nothing.
note-protected-coins = They pay whatever your own coins cannot. No attack or conspiracy takes them, income never adds to them, and they do not count towards the point for 3 coins.
note-steal-producer = The card moves to your city and produces for you. That does not count as building it.
note-discard-any-slot = It may be face down. You get no coins, but you take any token that lies on it. If it was the last card, the age ends.
note-unbuild-wonder = The wonder may be either player's, and you must choose one even if only yours are built. Its points and lasting effects go, and the card spent on it is discarded. Its owner can build it again, at full price and with its full effect.
note-wonder-from-discards = It takes one of your unbuilt wonders and any card of the discard pile. The wonder has its full effect, including an extra turn.
note-steal-wonder = It joins your wonders, and you build it at its usual price.
note-block-pawn = It goes on any space but the conflict pawn's own, even a capital. The conflict pawn stops in front of it, whoever is attacking. The remaining shields are lost, and Minerva's pawn leaves the track.
note-military-tokens = Both can be on either side of the track, and the second always works for you. If only one is left, it is just removed. The pawn does not move.
note-divinity-from-tops = The Gate costs twice the price of its space. Both players see the top cards, and those not chosen stay on top.
note-divinity-from-deck = Both players see the whole deck that you choose, and the rest goes back in an order that only you know. It works even in Age I.
note-cheaper-divinities = For the Gate, the 2 coins come off after its price is doubled.
note-coin-per-space = It counts the spaces really moved, for shields from any source, on either side of the track.
note-chain-cards-cost-one = It covers every card with a white symbol beside its cost, and the grand temples. It is not a chain, so Urbanism pays nothing.
note-senate-actions = You get 1 action with 0–1 blue cards, 2 with 2–3, and 3 with more. A cube moves to a neighbouring chamber, in any section. You may skip the actions that are left.
note-place-or-conspire = To conspire, draw two conspiracies, keep one in secret, and put the other on the top or the bottom of the deck. It must be prepared before you can trigger it.
note-conspire = Draw two conspiracies, keep one in secret, and put the other on the top or the bottom of the deck.
note-trigger-unprepared = That trigger does not count as your one trigger of the turn.
note-steal-half-coins = The half is rounded up.
note-coins-per-cube = Only cubes in the senate count. Your coins come from the bank, and the opponent's go to it.
note-swap-cards = You choose both cards, which must be of one colour. Whoever makes a science pair with their new card takes a progress token, you first. A sixth symbol wins, for either player.
note-destroy-wonder = The wonder leaves the game with its points and lasting effects, and no longer counts towards the seven. The card spent on it is discarded.
note-lock-token = Choose one on the board, one of the opponent's or, in secret, one in the box. Its owner loses its points, symbol and lasting effects, but keeps any coins that it gave.
note-any-token-from-box = You see all the tokens in the box, and the one that you take has its full effect.
note-far-row = That is the top row of the picture, and the card may be covered. It has its full effect. If the row has no such card, nothing is built.
note-left-out-card = Three cards are left out of each age, never a guild, temple or senator. Only you see them, once it is triggered. The one that you build has its full effect.
note-discard-free-cards = You get no coins for them. What the first one uncovers is turned up before you decide on the second.
note-move-decree = That chamber then has two decrees, and the other none. A face-down decree is moved unseen.
note-place-cube = The cube comes from your supply of 12, and may go in any chamber.
note-remove-cube = A removed cube goes back to its owner's supply.
note-move-cube = The cube to move is one of yours, and goes to a neighbouring chamber.
note-free-senators = Otherwise a senator costs 1 coin for each senator already in your city.
note-keep-both = Each of them must still be prepared before you can trigger it.
note-share-left-out = Both players see the three cards left out of the age once the wonder is paid for. Yours is built first, then the opponent's, both for free and with their full effect. The third is discarded.
note-decree-income = It pays 1 coin in Age I, 2 in Age II and 3 in Age III, after the build and however that was paid for. Something stolen or exchanged is not built, and pays nothing.
note-decree-discount = The bot waives the resource that would cost you most or, if that saves as much, all the coins printed in the cost.
note-decree-trade = A unit never costs less than 1 coin.
note-decree-shield = Gaining it moves the conflict pawn one space towards your opponent, and losing it moves the pawn one space back. Either step can reach a military token or a capital.
note-decree-senate-actions = So a politician gives one more action, up to 3. You must hold it when you build the politician.
note-decree-discard-bonus = It counts only when discarding a card is your turn, not for cards that an effect discards.
note-decree-opponent-chains = It counts as a chain, so Urbanism pays. With Pantheon, the opponent's mythology tokens make your grand temples free too.
note-decree-conspirator-turn = You must hold it before you build the conspirator. Extra turns never add up, and one earned with the last card of an age is lost.
