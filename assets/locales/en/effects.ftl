### What cards, wonders and tokens do.

## Short phrases, which are joined with commas.

effect-produces = produces { $units }
effect-one-raw = produces wood, clay or stone
effect-one-manufactured = produces glass or papyrus
effect-price-one = { $resource } for 1 coin
effect-science = science symbol ({ $symbol })
effect-coins = +{ coins }
effect-opponent-loses = opponent loses { coins-object }
effect-destroy = destroys an opponent's { $colour } card
effect-revive = builds a discarded card for free
effect-token-from-box = a progress token from the box
effect-cheaper-wonders = wonders cost 2 resources less
effect-cheaper-blue = blue cards cost 2 resources less
effect-opponent-trade = gains what the opponent pays for resources
effect-extra-shield = +1 shield on new red cards
effect-wonders-extra-turn = new wonders give an extra turn
effect-coins-per-chain = +4 coins for each build by chain
effect-extra-turn = extra turn

# $gain is "2 coins" or the like, and $each one of the five phrases below.
effect-in-own-city = { $gain } { $each } in your city
effect-in-fuller-city = { $gain } { $each } in the city with more
effect-per-card = per { $colour } card
effect-per-producer = per brown or grey card
effect-per-wonder = per built wonder
effect-per-token = per progress token
effect-per-three-coins = per 3 coins

## The rule behind an effect.

note-produces = It is never used up, and your opponent pays more to buy that resource.
note-one-of = For each build you get one of these, whichever helps. It does not raise your opponent's prices.
note-price-one = The price holds for any number of units, whatever your opponent produces.
note-law = It counts towards the six different symbols that win the game. Only Law and Pantheon's Ishtar have this symbol, so in the base game it never makes a pair.
note-science = Two of a symbol earn a progress token. Six different symbols win the game.
note-shields = Each shield moves the conflict pawn one space towards your opponent's capital.
note-coins-per = The coins come once, when it is built.
note-points-per = The points are counted at the end of the game.
note-destroy = You choose the card, and it goes to the discard pile.
note-revive = You choose any card of the discard pile, and it has its full effect.
note-token-from-box = You draw 3 of the tokens left out of the game, and keep one.
note-cheaper = You skip the two resources that would cost you most. A cost in coins stays.
note-opponent-trade = Coins printed in a cost still go to the bank.
note-extra-shield = Wonders and earlier cards get no extra shield.
note-wonders-extra-turn = A wonder never gives two extra turns.
note-extra-turn = An extra turn earned with the last card of an age is lost.
