### The private panels of Pantheon, Agora and the promotional wonders.

## A pending choice: its name on a button or a menu, and what the hand asks.

choose-enthrone = Place a divinity
hand-do-enthrone = You draw two divinities. Place one face down on a space; the other goes back on top of its deck.
choose-deck = Choose a deck
hand-do-deck = Choose a deck of divinities. It is revealed, and you activate one of them for free.
choose-invoke-from-tops = Choose a divinity
hand-do-invoke-from-tops = The Gate reveals the top card of each deck. Activate one for free.
choose-invoke-from-deck = Choose a divinity
hand-do-invoke-from-deck = Activate one divinity of this deck for free.
choose-top = Choose the top card
hand-do-top = Choose which divinity goes back on top of its deck. Only you will know.
choose-enki-token = Choose one of Enki's tokens
hand-do-enki-token = Take one of Enki's progress tokens.
choose-snake = Choose a symbol to copy
hand-do-snake = Choose the opponent's green card whose symbol Nisaba copies for you.
choose-steal-card = Choose a card to take
hand-do-steal-card = Take one of your opponent's brown or grey cards.
choose-smite = Choose a card to discard
hand-do-smite = Choose any card on the table for Zeus to discard. You take any token that lies on it.
choose-unbuild = Choose a wonder to tear down
hand-do-unbuild = Choose a built wonder to tear down. Its owner can build it again.
choose-wonder-from-discards = Choose a wonder to build
hand-do-wonder-from-discards = Choose which of your wonders Isis builds for free.
choose-steal-wonder = Choose a wonder to take
hand-do-steal-wonder = Take one of your opponent's unbuilt wonders. You pay for it when you build it.
choose-minerva = Place Minerva's pawn
hand-do-minerva = Place Minerva's pawn. The conflict pawn will stop in front of it, once.
choose-drop-military-token = Choose a token to remove
hand-do-drop-military-token = Choose a military token to remove without effect. If another is left, you then use one.
choose-apply-military-token = Choose a token to use
hand-do-apply-military-token = Choose a military token to use. It then leaves the track.
choose-senate-action = Place or move a cube
hand-do-senate-action = Place a cube in your politician's section, or move any cube of yours to the next chamber.
choose-place-cube-or-conspire = Place a cube or conspire
hand-do-place-cube-or-conspire = Place a cube in any chamber, or conspire.
choose-place-cube = Place a cube
hand-do-place-cube = Place a cube in any chamber.
choose-remove-cube = Remove a cube
hand-do-remove-cube = Remove one of your opponent's cubes.
choose-move-cube = Move a cube
hand-do-move-cube = You may move one of your cubes to the next chamber.
choose-keep = Keep a conspiracy
hand-do-keep = Keep one of these two conspiracies. Only you can see them.
choose-return = Put the other conspiracy back
hand-do-return = Put the other conspiracy back. Your opponent sees where it goes, but not what it is.
choose-trigger-unprepared = Choose a conspiracy to trigger
hand-do-trigger-unprepared = Curia Julia lets you trigger a conspiracy that is not prepared.
choose-seize-from-far-row = Choose a card to build
hand-do-seize-from-far-row = Choose a card of the farthest row to build for free.
choose-seize-left-out = Choose a card to build
hand-do-seize-left-out = These cards were left out of the game, and only you can see them. Build one for free.
choose-scrap = Choose a card to discard
hand-do-scrap = Choose an available card to discard, for no coins. You may then discard another.
choose-scrap-again = Discard another card
hand-do-scrap-again = You may discard another available card, for no coins.
choose-lock = Choose a token to remove
hand-do-lock = Choose a progress token to remove from the game. One from the box stays your secret.
choose-box-token = Choose a token from the box
hand-do-box-token = Take any progress token from the box.
choose-swap = Choose a card to take
hand-do-swap = Choose the opponent's card to take. You then give one of the same colour.
choose-move-decree = Choose a decree to move
hand-do-move-decree = Choose the chamber whose decree you move.
choose-destroy-wonder = Choose a wonder to destroy
hand-do-destroy-wonder = Choose one of your opponent's built wonders to remove from the game.
choose-share = Choose your card
hand-do-share = Choose the card that you build for free. You then give one to your opponent.

## A turn

hand-may-activate = Or activate a divinity of the Pantheon.
hand-may-trigger = First you may trigger a prepared conspiracy.
hand-actions-left = Actions left: { $n }.
hand-conspiracies-of = Conspiracies · { $row }
panel-senator-cost = A senator costs 1 coin for each senator in the city.
panel-senate-actions =
    { $n ->
        [one] It gives you { $n } action now.
       *[other] It gives you { $n } actions now.
    }
panel-chained-by-decree = It is free through your decree, because your opponent has { $card }.
panel-chained-by-token = It is free through a mythology token.
panel-waived-or-decree = Saved by your token or decree: { $units }
panel-takes-from-astarte = You have { coins-object }; Astarte pays the other { $more } and keeps { $left }.
panel-frees-temple = a face-down grand temple
panel-frees-senator = a face-down senator
panel-frees-with-token = { $card } + { $token }
panel-conspiracies = Or spend it on a conspiracy, to trigger in a later turn:
panel-many-conspiracies = Or spend it to prepare a conspiracy. **{ hand-button }** says what each does.
panel-trigger-first = To trigger a prepared conspiracy, do so before this move, from your **{ hand-button }**.
panel-choose-wonder = Build a wonder
panel-choose-conspiracy = Prepare a conspiracy
panel-kept-both = You keep both conspiracies
look-unseen-note-pantheon = Each age leaves three of its cards in the box, and Age III two grand temples too, so not all of these will appear.
look-unseen-temples = Grand temples: { $hidden } of these { $n } face down on the table
look-unseen-senators = Senators of all ages: { $hidden } of these { $n } face down on the table

## The second part of a choice

part-wonder = Choose the discarded card with which Isis builds { $wonder }.
part-share = You build { $card }. Choose the card that your opponent builds.
part-swap = You take { $card }. Choose the card that you give in return.
part-decree = Choose where the decree of chamber { $chamber } goes.
part-choose-card-to-give = Choose the card to give
part-choose-chamber = Choose its new chamber
choose-space-for = Place { $divinity } on…

## The options of a choice. A label or a detail must fit 100 characters.

offer-prepare = Prepare { $conspiracy }
offer-trigger = Trigger { $conspiracy }
offer-space-prices = It will cost you { coins-object }, and your opponent { $other }
offer-own = { $name } (yours)
offer-opponents = { $name } (opponent's)
offer-on-board = { $name } (on the board)
offer-in-box = { $name } (in the box)
offer-wonder-to-build = { $name } (to build: { $price })
offer-place-cube = Place in chamber { $chamber }
offer-remove-cube = Remove from chamber { $chamber }
offer-move-cube = Move { $old } → { $new }
offer-move-cube-result = Chamber { $old } ({ $left }), chamber { $new } ({ $entered })
offer-deck-some-of = { $n } of these: { $divinities }
offer-snake-new = { $symbol }: you would have { $n } of the 6 symbols that win
offer-snake-pair = { $symbol }: you have this symbol already, so it can make a pair
offer-track-centre = The centre
offer-track-own-half = Space { $n } of your half
offer-track-other-half = Space { $n } of the opponent's half
offer-track-own-capital = Your capital
offer-track-other-capital = The opponent's capital
offer-minerva-stops-opponent = Your opponent could push the pawn { spaces } from where it is
offer-minerva-stops-you = You could push the pawn { spaces } from where it is
offer-token-loots = when used, your opponent loses { coins-object }
offer-token-places = when used, you place a cube
offer-token-removes = when used, you remove an opponent's cube and may move one of yours
offer-conspire = Conspire
offer-conspire-keep-one = draw two conspiracies and keep one
offer-conspire-keep-both = draw two conspiracies and keep both
offer-return-top = On top
offer-return-top-detail = whoever conspires next draws it
offer-return-bottom = At the bottom
offer-return-bottom-detail = it is drawn last of all
offer-skip-actions = End my actions
offer-skip-trigger = Trigger none
offer-skip-scrap = Discard no more
offer-skip-move = Move no cube
prospect-enki = one of his progress tokens: { $tokens }
prospect-no-target = no target now: { $effect }

## The Pantheon

pantheon-button = Pantheon
pantheon-button-activate = Activate a divinity
pantheon-title = The Pantheon
pantheon-not-yet = The divinities are turned up when Age II begins. From then on, activating one is a turn.
pantheon-may-activate = Activating a divinity is your whole turn, and takes no card.
pantheon-none-affordable = There is no divinity that you can afford.
pantheon-funds = You can spend { coins-object }.
pantheon-funds-and-offerings = You can spend { coins-object }. Your offerings: { $offerings }.
pantheon-own-prices = Spaces, with your price (and your opponent's)
pantheon-prices-of = Spaces, with the price for { $first } (and for { $second })
pantheon-prices = { coins } ({ $other })
pantheon-space = Space { $space }
pantheon-empty = empty
pantheon-face-down = face down, { $mythology }
pantheon-face-down-known = face down: { $divinity }
pantheon-deck = { $mythology } deck
pantheon-activate = Activate { $divinity } · { $price }
pantheon-coins-and-offerings =
    { $n ->
        [one] { $coins } + offering { $offerings }
       *[other] { $coins } + offerings { $offerings }
    }
pantheon-choose = Activate for coins
pantheon-choose-with-offerings = Activate with offerings

## The senate. A pair of numbers gives the reader's first.

senate-button = Senate
senate-button-trigger = Trigger a conspiracy
senate-title = The senate
senate-own-cubes = Cubes: yours : your opponent's
senate-cubes = Cubes: { $first } : { $second }
senate-chamber = Chamber { $chamber }
senate-standing = Chambers { $chambers } (all 6 win) · cubes left { $supplies }
senate-face-down-decree = face-down decree
senate-no-decree = no decree
senate-stays-yours = stays yours
senate-becomes-yours = becomes yours
senate-stays-theirs = stays theirs
senate-becomes-theirs = becomes theirs
senate-becomes-tied = tied
senate-held-by-you = You control it, so the decree would work for you
senate-held-by-opponent = The decree would work for your opponent
senate-held-by-nobody = Nobody controls it, so the decree would work for nobody
senate-conspiracies = Conspiracies
senate-used = used ({ $conspiracy })
senate-may-trigger = You may trigger one prepared conspiracy. Your turn goes on after it.
senate-choose-trigger = Trigger a conspiracy

## What a player remembers

memory-title = What you know of the hidden cards
memory-conspiracies = Your secret conspiracies
memory-unprepared = not prepared
memory-prepared = prepared
memory-space = Space { $space } of the Pantheon: { $divinity }
memory-deck = { $deck }, from the top: { $cards }
memory-deck-unordered = { $deck }, in some order: { $divinities }
memory-opponents-conspiracy = your opponent's conspiracy no. { $n }
memory-to-return = the conspiracy that you are putting back
memory-on-top = on top of the conspiracy deck
memory-at-bottom = at the bottom of the conspiracy deck
memory-from-top = no. { $n } from the top of the conspiracy deck
memory-from-bottom = no. { $n } from the bottom of the conspiracy deck
memory-left-out = Left out of the game: { $cards }
memory-locked = Token removed from the box: { $token }

## The replay of a finished game

hidden-title = Hidden at this point
hidden-move = The secret choice: { $deed }.
hidden-cards = Face-down cards: { $cards }
hidden-divinities = Face-down divinities, by space: { $divinities }
hidden-decrees = Face-down decrees, by chamber: { $decrees }
hidden-conspiracy-deck = Conspiracy deck
