### The private panels. A button's label should stay under 35 characters.

## The hand

hand-button = Hand
panel-to-board = ‹ Board
hand-title = Your hand · { $stage }
hand-title-watching = You are watching · { $stage }
hand-do-draft = Your turn: tap a wonder to read about it and pick it.
hand-do-turn = Your turn: tap a card to build it, discard it or use it for a wonder.
hand-do-token = Your pair of science symbols earns a progress token. Choose one.
hand-do-library = Keep one of these three tokens. Only you can see them.
hand-do-destroy = Choose which { $colour } card of your opponent's to destroy.
hand-do-revive = Choose a discarded card to build for free.
hand-do-start = Choose who begins Age { $age }.
hand-city = Your city
hand-cost = cost: { $cost }
hand-wonders = Your wonders
hand-built = Built: { $wonders }
hand-options = To choose from
hand-start-self = I begin
hand-start-opponent = My opponent begins
hand-menu = Choose: { $first } … { $last }
choose-token = Choose a progress token
choose-library = Choose one of three tokens
choose-destroy = Choose a card to destroy
choose-revive = Choose a discarded card
choose-start = Choose who begins the age

## A card

panel-card-gone = { $card } is no longer available. This is the position now.
panel-effect = A { $colour } card: **{ $effect }**
panel-guild-effect = A guild: **{ $effect }**
panel-new-symbol = A new science symbol: you would have { $n } of the 6 that win.
panel-pair = It completes your pair. Tokens on offer: { $tokens }.
panel-idle-pair = It completes your pair, but no token is left on the board.
panel-strategy = Your Strategy adds 1 shield.
panel-worth = As the cities stand, it is worth { points }.
panel-price = Your price: { $price }
panel-cost = Printed cost: { $cost }
panel-no-cost = It costs nothing to build.
panel-chained = It is free, because you have { $card }.
panel-produced = From your production: { $units }
panel-chosen = From either-or production: { $units }
panel-waived = Saved by your token: { $units }
panel-bought = From the bank: { $purchases }
panel-purchase = { $units } for { coins-object }
panel-economy = Economy hands { coins-object } of this to your opponent.
panel-keeps = You keep your { coins-object }.
panel-leaves = You have { coins-object }; paying leaves { $left }.
panel-lacks = You have { coins-object }, which is { $short } too few.
panel-price-for = For { $name }: { $price }
panel-chain = Chain
panel-chain-from = Free if you have { $card }.
panel-chain-to = Lets you build { $card } for free.
panel-frees = Uncovers: { $cards }
panel-frees-face-down = a face-down card
panel-frees-guild = a face-down guild
panel-wonders = Or use it to build a wonder:
panel-many-wonders = Or use it to build a wonder. **{ hand-button }** says what each does.
panel-too-dear = 🔒 You cannot afford: { $wonders }
panel-build = Build { $card } · { $price }
panel-discard = Discard { $card } · +{ coins }
panel-no-wonder = No wonder left to build
panel-no-affordable-wonder = No wonder that you can afford

## A wonder in the draft

panel-wonder-gone = { $wonder } is no longer on offer. This is the position now.
panel-wonder-effect = Once built: **{ $effect }**
panel-wonder-cost = Picking it is free. Building it later takes a card and { $cost }.
panel-pick = Pick { $wonder }

## Confirming a move

panel-move-gone = You cannot make that move now. This is the position.
panel-confirm = Do you want to { $deed }?
panel-confirm-effect = Effect: **{ $effect }**
panel-confirm-gain = You gain { coins-object }.
panel-confirm-back = Back
panel-confirm-yes = Yes, make the move
panel-receipt = ✅ Move made. { $status }

## The text of the public board

board-help = -# Tap a button below to play. See no board? Turn on embeds and link previews in Discord's chat settings.
board-first-move = The game begins: you take turns to pick four wonders each.

## A move that loses. $result is one of the four phrases that name the opponent.

warning-title = Careful
warning-moves = If you { $deeds }, { $result }.
warning-marked = After a move marked { $sign }, { $result }.
warning-more = The other moves marked { $sign } leave a win too.
warning-incomplete = Your opponent has too many replies for all of them to be checked. A move without a warning may leave a win too.
warning-menu = Moves that can lose the game
warning-or = { $first } or { $last }
warning-outright = { $name } wins at once by { $victory }
warning-same-turn = { $name } can win at once by { $victory }, { $means }
warning-extra-turns = { $name } can win by { $victory } before your next turn, starting { $means }
warning-lucky-draw = { $name } can win by { $victory }, { $means }, if Law is drawn from the box
warning-military = military supremacy
warning-science = scientific supremacy
warning-political = political supremacy
warning-by-building = by building { $what }
warning-by-activating = by activating { $what }
warning-by-triggering = by triggering { $what }
warning-by-last-card = by taking the last card of the age
warning-by-choice = through the choice that it gives them

## Looking things up

look-cities-button = Cities
look-discards-button = Discards
look-log-button = Log
look-unseen-button = Unseen cards
look-text-button = Board as text
look-cities = The two cities
look-wonders = Wonders: { $name }
look-discards = The discard pile
look-discards-count =
    { $n ->
        [0] The pile is empty.
        [one] It holds { $n } card, which the Mausoleum can build.
       *[other] It holds { $n } cards. The Mausoleum can build one of them.
    }
look-cards = Cards
look-log = The log
look-log-empty = No move has been made yet.
look-log-earlier = Earlier moves
look-log-later = Later moves
look-unseen = Cards of Age { $age } not yet seen
look-unseen-note = Each age leaves three of its cards in the box, and Age III four guilds too, so not all of these will appear.
look-unseen-cards = Cards: { $hidden } of these { $n } face down on the table
look-unseen-guilds = Guilds: { $hidden } of these { $n } face down on the table
look-text = The board as text
