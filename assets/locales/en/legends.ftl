### The pictures of /rules. A caption has room for two lines of about 30 letters.

legend-alt = A picture for “{ $title }”. The message's text says all that it shows.

legend-military = Military: push the pawn to their capital
legend-science = Science: 6 different symbols
legend-points = Points: the higher score after Age III

legend-build = Build it: pay, and gain its effect
legend-discard = Or discard it for coins
legend-wonder = Or use it up to build a wonder

legend-needed = Walls needs 2 stone
legend-produced = You produce 1, so you buy the other
legend-bought = 2 coins, plus 1 for each stone of your opponent's
legend-chained = With Baths in your city, Aqueduct is free

legend-raw = Wood, clay, stone
legend-manufactured = Glass, papyrus
legend-one-of = One of these, at your choice
legend-coins = Coins: paid, gained, lost by the opponent
legend-price = You buy it for 1 coin
legend-laurel = Points
legend-shield = One space for the conflict pawn
legend-symbols = Science symbols

legend-chain = A chain: makes a later card free
legend-each = For each wonder, in the city that has more
legend-extra-turn = An extra turn
legend-destroy = Destroy such a card of the opponent's
legend-revive = Build a discarded card for free
legend-token = A progress token
legend-lock = Too dear for the player on turn
legend-link = Free for them, by a chain

legend-mythology = Age I: uncover one, and place a divinity
legend-offering = Age II: offerings lower a divinity's price
legend-divinity = Pay for a divinity in place of a card
legend-temple = Age III: one, two or three grand temples

legend-politician = A politician acts in the marked section
legend-conspirator = A conspirator: a cube or a conspiracy
legend-cubes = Place, move or remove a cube
legend-decree = A decree, for whoever has more cubes
