### The course of a game. Players' names cannot be inflected, and their gender is unknown.

did-nothing-yet = The game begins.

## A move with no subject, for hints, warnings and reviews.

move-pick = pick { $wonder }
move-build = build { $card }
move-discard = discard { $card }
move-wonder = build { $wonder } using { $card }
move-token = take the { $token } token
move-destroy = destroy { $card }
move-revive = build { $card } from the discard pile
move-start = begin the age
move-let-start = let the opponent begin the age

## The decision that is due.

task-draft = { $name } must pick a wonder.
task-turn = { $name } must take a card.
task-token = { $name } must choose a progress token.
task-library = { $name } must choose one of three tokens from the box.
task-destroy = { $name } must choose a { $colour } card to destroy.
task-revive = { $name } must choose a discarded card to build.
task-start = { $name } must choose who begins Age { $age }.

outcome-military = { $name } wins by military supremacy.
outcome-science = { $name } wins by scientific supremacy.
outcome-points = { $name } wins on points.
outcome-tiebreak = Level on points: { $name } wins with more of them on blue cards.
outcome-shared = Level on points, even on blue cards: the victory is shared.

## The log. $price is one of the three phrases that follow.

log-for-coins = for { coins-object }
log-for-free = for free
log-for-chain = for free (chain from { $card })
log-picked = { $name } picks { $wonder }.
log-given = { $name } gets the wonder that is left, { $wonder }.
log-offer = Now on offer: { $wonders }.
log-built = { $name } builds { $card } { $price }.
log-discarded = { $name } discards { $card } and gains { coins-object }.
log-wonder-built = { $name } builds { $wonder } { $price }, using { $card }.
log-wonder-lost = Seven wonders stand, so { $name } loses { $wonder }.
log-token = { $name } takes the { $token } token.
log-destroyed = { $name } destroys the opponent's { $card }.
log-revived = { $name } builds { $card } from the discard pile.
log-gained = { $name } gains { coins-object }.
log-gained-economy = Economy: { $name } gains { coins-object }.
log-gained-urbanism = Urbanism: { $name } gains { coins-object }.
log-lost = { $name } loses { coins-object }.
log-lost-nothing = { $name } has no coins to lose.
log-looting = Looting: { $loss }
log-pawn = The pawn moves { spaces }: { $name } leads by { $lead }.
log-pawn-centre = The pawn moves { spaces }, back to the centre.
log-paired = That makes a pair of science symbols ({ $symbol }).
log-turned-up = Now face up: { $cards }.
log-extra-turn = { $name } gets an extra turn.
log-extra-turn-lost = The age is over, so the extra turn is lost.
log-age = Age { $age } is laid out.
log-starts = { $name } chooses to begin the age.
log-lets-start = { $name } lets { $starter } begin the age.

## Around the log that `duelbot replay` prints.

log-heading = Game { $n }
log-unfinished = The game is not over: { $task }
log-resigned = { $loser } resigns, so { $name } wins.
log-timed-out = { $loser } runs out of time, so { $name } wins.
log-awarded = The game ends early, and { $name } wins.
log-closed = The game ends with no result.
