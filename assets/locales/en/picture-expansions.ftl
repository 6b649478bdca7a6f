### The expansions' words in the pictures. Room is as tight as in picture.ftl.

## On cards and wonders

picture-politician = Politician { $first }–{ $second }
picture-grand-temple = Grand Temple
picture-any-age = Any age
picture-free-with-token = Free with this mythology token
picture-when-picked = When picked: { $effect }
picture-cheaper-divinities = Divinities cost 2 coins less
picture-any-divinity = Any divinity of one deck, free
picture-conspire = Conspire
picture-trigger-unprepared = Trigger a held conspiracy
picture-place-cube = Place a cube
picture-move-cube = May move a cube
picture-far-row = Build a card of the top row for free
picture-share = Of 3 left-out cards, build 1 and give 1

## What a token does, in three lines of about 16 letters

picture-token-mysticism = 2 points for each mythology token and offering
picture-token-poliorcetics = Opponent: −1 coin per space that you advance
picture-token-engineering = Cards with a chain in their cost: 1 coin
picture-token-corruption = Senators cost nothing
picture-token-organized-crime = Keep both conspiracies that you draw

## What a divinity does, in four lines of about 13 letters

picture-divinity-enki = Take 1 of his 2 progress tokens
picture-divinity-ishtar = The science symbol of Law
picture-divinity-nisaba = Copy an opponent’s science symbol
picture-divinity-astarte = 7 safe coins; each one left is 1 point
picture-divinity-baal = Take their brown or grey card
picture-divinity-tanit = 12 coins
picture-divinity-aphrodite = 9 points
picture-divinity-hades = Build a discarded card for free
picture-divinity-zeus = Discard any card, even a covered one
picture-divinity-anubis = Make a built wonder unbuilt
picture-divinity-isis = Build a wonder free, with a discarded card
picture-divinity-ra = Take their unbuilt wonder
picture-divinity-mars = 2 shields
picture-divinity-minerva = Her pawn stops the conflict pawn once
picture-divinity-neptune = Drop a military token, then use another
picture-divinity-gate = Activate the top divinity of any deck

## What a decree does, in three lines of about 13 letters

picture-decree-income-blue = Per blue card that anyone builds
picture-decree-income-green = Per green card that anyone builds
picture-decree-income-yellow = Per yellow card that anyone builds
picture-decree-income-red = Per red card that anyone builds
picture-decree-income-wonder = Per wonder that anyone builds
picture-decree-discount-yellow = Yellow cards: 1 cost symbol less
picture-decree-discount-red = Red cards: 1 cost symbol less
picture-decree-discount-green = Green cards: 1 cost symbol less
picture-decree-discount-wonder = Wonders: 1 cost symbol less
picture-decree-trade-brown = Buy these for 1 coin less
picture-decree-trade-grey = Buy these for 1 coin less
picture-decree-shield = 1 shield while you hold it
picture-decree-senate-actions = Politicians count 2 more blue cards
picture-decree-discard-bonus = 2 more coins for a discard
picture-decree-opponent-chains = Use the opponent’s chains too
picture-decree-conspirator-turn = A conspirator gives an extra turn

## What a conspiracy does, in two or three lines of about 30 letters

picture-then-move = may move a cube
picture-conspiracy-extortion = Take their unbuilt wonder; { picture-then-move }
picture-conspiracy-blackmail = Take half of their coins; { picture-then-move }
picture-conspiracy-expropriation = Destroy their blue card; { picture-then-move }
picture-conspiracy-swindle = Destroy their yellow card; { picture-then-move }
picture-conspiracy-obscurantism = Remove a progress token from the game
picture-conspiracy-coup = 2 shields
picture-conspiracy-property-fraud = Build a top-row card for free, but no senator
picture-conspiracy-treason = Build for free a card that was left out
picture-conspiracy-political-maneuver = Place a cube, remove one of theirs; { picture-then-move }
picture-conspiracy-espionage = Take any progress token from the box
picture-conspiracy-turn-of-events = Discard 1 or 2 available cards; { picture-then-move }
picture-conspiracy-embezzlement = +1 coin per own cube; they lose 1 per cube of theirs
picture-conspiracy-foreclosure = Take their brown or grey card
picture-conspiracy-coercion = Swap a blue or green card; { picture-then-move }
picture-conspiracy-insider-influence = Move a decree; { picture-then-move }
picture-conspiracy-sabotage = Destroy their built wonder

## The senate, the cities and the last move

picture-nobody = nobody
picture-senators = Senators: { $n }
picture-unprepared = unprepared
picture-prepared = PREPARED
picture-deck-size = Cards: { $n }
picture-enthroned = on space { $space }
picture-numbered-conspiracy = conspiracy { $n }
picture-boxed-token = a boxed token

## Pending choices

picture-choose-enthrone = Place a divinity face down on an empty space
picture-choose-deck = Choose a deck of divinities to reveal
picture-choose-invoke = Activate one of these divinities for free
picture-choose-top = Choose in secret which divinity goes back on top
picture-choose-enki = Take one of Enki’s progress tokens
picture-choose-snake = Copy the symbol of an opponent’s green card
picture-choose-steal-card = Take a brown or grey card from the opponent
picture-choose-smite = Discard any card below, even a covered one
picture-choose-unbuild = Make a built wonder unbuilt again
picture-choose-isis = Build a wonder for free, with a discarded card
picture-choose-steal-wonder = Take an unbuilt wonder from the opponent
picture-choose-minerva = Place Minerva’s pawn on the track
picture-choose-drop = Remove a military token, without effect
picture-choose-apply = Use another military token
picture-choose-senate-action = Place a cube in { $first } or { $second }, or move one (actions left: { $n })
picture-choose-place-or-conspire = Place a cube in any chamber, or conspire
picture-choose-place = Place a cube in any chamber
picture-choose-remove = Remove one of the opponent’s cubes
picture-choose-move = You may move a cube to the next chamber
picture-choose-decree = Move a decree to another chamber
picture-choose-keep = One of two unseen conspiracies is being chosen
picture-choose-return = The other conspiracy goes on top or to the bottom
picture-choose-trigger = You may trigger an unprepared conspiracy
picture-choose-far-row = Build a card of the top row for free
picture-choose-left-out = One of the unseen cards in the box is being chosen
picture-choose-scrap = Discard an available card, for no coins
picture-choose-scrap-again = You may discard another available card
picture-choose-lock = Remove one of these tokens, or one in the box
picture-choose-box-token = A progress token in the box is being chosen
picture-choose-swap = Exchange two cards of the same colour
picture-choose-destroy-wonder = Destroy one of the opponent’s built wonders
picture-choose-share = Build one card for free, and give one to the opponent
