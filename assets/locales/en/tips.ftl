### One line each, for a player's first games, on the panel where a rule first matters.

tip-draft = You pick 4 wonders now and build them later. Those with an extra turn are the strongest.
tip-first-card = Each turn you take one card that nothing covers: build it, discard it for coins, or spend it on a wonder.
tip-science-threat = Your opponent lacks this symbol, and 6 different ones win at once. Even discarding the card denies it to them.
tip-military-threat = The pawn is nearing your capital, where you lose at once. Build these shields, or discard them to deny them.
tip-extra-turn = Your wonder gave you an extra turn, so you take another card now.
tip-chain = This is a chain: a white symbol on a card of yours makes a later card with that symbol free.
tip-discard = Too dear? Any card can be discarded for 2 coins, plus 1 for each of your yellow cards.
tip-trade = What you do not produce is bought for you: 2 coins a unit, plus 1 for each unit that your opponent produces.
tip-uncover = Taking this card turns up a face-down one, and your opponent gets the first chance at it.
tip-wonder = Any card will do for a wonder: you pay the wonder's price, and the card's own cost and effect do not count.
tip-divinity = In place of a card, your turn can be to pay for a divinity of the Pantheon.
tip-last-age = This is the last age. When its cards run out, the higher score wins; 3 coins count as 1 point.
tip-token = A progress token is yours for the rest of the game, and is not replaced on the board.
tip-start = Whoever is behind in the conflict chooses. Beginning gives you the first pick of the new cards.
