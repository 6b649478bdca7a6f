### The words in the pictures. Room is tight: a text shrinks to fit, and the picture's tests fail if one is cut short.

picture-draft = Wonder draft
picture-draft-round = Round { $round } of 2
picture-wonders-built = Wonders built: { $built }/{ $limit }

## Beside a player's name

picture-to-pick = TO PICK
picture-to-move = TO MOVE
picture-to-choose = TO CHOOSE
picture-wins = WINS

## On cards and wonders

picture-new = NEW
picture-no-cost = no cost
# Stands beside the price of one more unit of a resource. At most four letters.
picture-buy = buy
picture-cost = Cost
picture-wonder-lost = Wonder lost
picture-chain-from = Free with { $card }
picture-chain-to = Makes { $card } free
picture-extra-turn = Extra turn
picture-opponent-loses = Opponent loses { coins-object }
picture-revive = Build a discarded card for free
picture-draw-tokens = Draw 3 tokens, keep 1
picture-one-of =
    { $material ->
        [raw] Makes wood, clay or stone
       *[manufactured] Makes glass or papyrus
    }
picture-destroy =
    { $colour ->
        [brown] Destroy an opponent’s brown card
        [blue] Destroy an opponent’s blue card
        [yellow] Destroy an opponent’s yellow card
       *[grey] Destroy an opponent’s grey card
    }

## What a token does, in three lines of about 16 letters

picture-token-agriculture = +6 coins now and 4 points
picture-token-architecture = Wonders need 2 resources fewer
picture-token-economy = You get the opponent’s trade payments
picture-token-law = The seventh science symbol
picture-token-masonry = Blue cards need 2 resources fewer
picture-token-mathematics = 3 points for each of your tokens
picture-token-philosophy = 7 points
picture-token-strategy = Each new red card: +1 shield
picture-token-theology = Each new wonder: an extra turn
picture-token-urbanism = +6 coins, then +4 for each chain

## The last move

picture-last-move = LAST MOVE
picture-move-before = BEFORE THAT
# Stands between a player's name and the thing that was chosen. There is room for one word.
picture-did =
    { $what ->
        [pick] picked
        [discard] discarded
        [token] took
        [destroy] destroyed
        [revive] revived
        [start] chose
        [activate] activated
        [place] placed
        [copy] copied
        [unbuild] tore down
        [prepare] prepared
        [trigger] triggered
        [lock] removed
       *[build] built
    }
# Follows the name of the player who was chosen to begin the age.
picture-begins = to begin

## Pending choices

picture-choose-token = A pair of symbols: take a progress token
picture-choose-drawn = Great Library: one of three unseen tokens is being chosen
picture-choose-starter = Choose who begins this age

## The end

picture-game-over = Game over
picture-victory =
    { $by ->
        [military] wins by military supremacy
        [science] wins by scientific supremacy
        [political] wins by political supremacy
        [tiebreak] wins the tiebreak on blue cards
        [shared] The victory is shared
       *[points] wins on points
    }
picture-ended-early =
    { $by ->
        [resignation] By resignation
        [timeout] On time
        [left] The opponent left
        [deadline] At the deadline
        [ruled] Closed by the organiser
        [cancelled] Closed with no result
        [abandoned] Closed with no result
        [unplaced] Closed with no result
        [host] Closed with no result
        [damaged] Closed with no result
       *[other] The game was ended early
    }

## Alt texts

alt-tokens = Progress tokens on offer: { $tokens }.
alt-unbuilt = Wonders to build: { $wonders }.
alt-options = To choose from: { $options }.
alt-score = Points for { $name }. { $points }.
