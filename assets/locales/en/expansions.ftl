### Pantheon, Agora and the promotional wonders: what happens, and what is due.

## The log.

log-mythology-token = { $name } takes a mythology token ({ $mythology }).
log-offering = { $name } takes an offering worth { $n }.
log-enthroned = { $name } places a divinity ({ $mythology }) face down on space { $space }.
log-pantheon-revealed = The Pantheon is revealed: { $divinities }.
log-enki-tokens = Laid on Enki: { $tokens }.
log-activated = { $name } activates { $divinity } { $price }.
log-activated-with-offerings = { $name } activates { $divinity } { $price }, spending offerings worth { $n }.
log-divinities-shown = Revealed: { $divinities }.
log-invoked = { $name } activates { $divinity } for free.
log-deck-ordered = { $name } puts the other two divinities back in a secret order.
log-coins-protected = { $name } keeps { coins-object } safe on Astarte.
log-snake = { $name } copies the science symbol of the opponent's { $card }.
log-snake-lost = { $name } loses the symbol that Nisaba copied.
log-card-stolen = { $name } takes { $card } from the opponent.
log-wonder-stolen = { $name } takes the wonder { $wonder } from the opponent.
log-scrapped = { $name } puts { $card } on the discard pile.
log-unbuilt = { $name } tears down { $wonder }, which can be built again.
log-wonder-destroyed = { $name } destroys the opponent's wonder { $wonder }.
log-minerva = { $name } places Minerva's pawn { $where_to }.
log-pawn-blocked = Minerva stops the pawn, and leaves the track.
log-military-token-dropped = { $name } removes the military token { $where_to }, without effect.
log-military-token-applied = { $name } uses the military token { $where_to }.
log-cube-placed = { $name } places a cube in chamber { $chamber }.
log-cube-moved = { $name } moves a cube from chamber { $old } to chamber { $new }.
log-cube-removed = { $name } removes one of the opponent's cubes from chamber { $chamber }.
log-chamber-controlled = { $name } now controls chamber { $chamber }.
log-chamber-uncontrolled = Nobody controls chamber { $chamber } now.
log-decree-revealed = A decree is turned up in chamber { $chamber }: { $decree }.
log-decree-moved = { $name } moves the decree of chamber { $old } to chamber { $new }.
log-conspired = { $name } draws two conspiracies.
log-kept-one = { $name } keeps one conspiracy.
log-kept-both = Organized Crime: { $name } keeps both.
log-returned-top = { $name } puts the other conspiracy on top of the deck.
log-returned-bottom = { $name } puts the other conspiracy at the bottom of the deck.
log-prepared = { $name } prepares their conspiracy no. { $n }, using { $card }.
log-triggered = { $name } triggers the conspiracy { $conspiracy }.
log-seized = { $name } builds { $card } for free.
log-token-locked = { $name } removes the { $token } token from the game.
log-token-locked-in-box = { $name } removes a progress token of the box from the game, in secret.
log-swapped = { $name } takes { $taken } from the opponent, and gives { $given } in return.
log-left-out = Left out of this age: { $cards }.
log-skipped = { $name } declines the option.
log-gained-decree = Decree: { $name } gains { coins-object }.
log-poliorcetics = Poliorcetics: { $loss }
outcome-political = { $name } wins by political supremacy.
outcome-shared-science = Both players reach six science symbols at once: the victory is shared.

## A place on the conflict track, seen from the player who acts.

track-centre = at the centre
track-own-half = { spaces } into their own half
track-other-half = { spaces } into the opponent's half

## The decision that is due.

task-enthrone = { $name } must place a divinity ({ $mythology }) in the Pantheon.
task-deck = { $name } must choose a deck of divinities to reveal.
task-invoke = { $name } must choose a revealed divinity to activate.
task-top = { $name } must choose which divinity goes back on top.
task-enki = { $name } must take one of Enki's progress tokens.
task-snake = { $name } must choose an opponent's green card to copy.
task-steal-card = { $name } must take a brown or grey card from the opponent.
task-smite = { $name } must choose any card on the table to discard.
task-unbuild = { $name } must choose a built wonder to tear down.
task-wonder-from-discards = { $name } must build a wonder with a discarded card.
task-steal-wonder = { $name } must take an unbuilt wonder from the opponent.
task-minerva = { $name } must place Minerva's pawn.
task-drop = { $name } must choose a military token to remove without effect.
task-apply = { $name } must choose a military token to use.
task-senate-action = { $name } may place a cube in the { $section } section or move one (actions left: { $n }).
task-place-or-conspire = { $name } must place a cube or conspire.
task-place = { $name } must place a cube in the senate.
task-remove = { $name } must remove one of the opponent's cubes.
task-move = { $name } may move a cube to a neighbouring chamber.
task-keep = { $name } must keep one of two conspiracies.
task-return = { $name } must put the other conspiracy on the top or the bottom of the deck.
task-trigger = { $name } may trigger an unprepared conspiracy.
task-seize-far-row = { $name } must choose a card of the farthest row to build for free.
task-seize-left-out = { $name } must choose a card that was left out, to build for free.
task-scrap = { $name } must choose a free card to discard.
task-scrap-again = { $name } may discard another free card.
task-lock = { $name } must choose a progress token to remove from the game.
task-box-token = { $name } must take a progress token from the box.
task-swap = { $name } must exchange a blue or green card with the opponent.
task-move-decree = { $name } must move a decree to another chamber.
task-destroy-wonder = { $name } must destroy one of the opponent's built wonders.
task-share = { $name } must choose one card to build and one for the opponent.

## A move as a phrase that names nobody.

move-activate = activate { $divinity }
move-activate-with-offerings = activate { $divinity } with offerings worth { $n }
move-deck = reveal the { $mythology } deck
move-invoke = activate { $divinity } for free
move-snake = copy the symbol of { $card }
move-smite = discard card no. { $n }, counted from the farthest row
move-unbuild = tear down { $wonder }
move-minerva = place Minerva's pawn { $where_to }
move-drop = remove the military token { $where_to }
move-apply = use the military token { $where_to }
move-steal-card = take { $card } from the opponent
move-steal-wonder = take the wonder { $wonder } from the opponent
move-place-cube = place a cube in chamber { $chamber }
move-move-cube = move a cube from chamber { $old } to { $new }
move-remove-cube = remove an opponent's cube from chamber { $chamber }
move-skip = decline
move-conspire = conspire
move-return-top = put the other conspiracy on top
move-return-bottom = put the other conspiracy at the bottom
move-trigger = trigger { $conspiracy }
move-seize = build { $card } for free
move-scrap = discard { $card } for no coins
move-swap = take { $taken } in exchange for { $given }
move-move-decree = move the decree of chamber { $old } to { $new }
move-destroy-wonder = destroy the wonder { $wonder }
move-share = build { $kept } and give { $given } to the opponent
move-enthrone = place a divinity ({ $mythology }) on space { $space }
move-top = choose the divinity that goes on top
move-keep = keep a conspiracy
move-prepare = prepare conspiracy no. { $n } using { $card }
move-lock = remove the { $token } token from the game
move-smite-lettered = discard card { $letter }
move-secret-enthrone = place { $divinity } on space { $space }
move-secret-top = put { $divinity } on top of the deck
move-secret-keep = keep { $conspiracy }
move-secret-prepare = prepare { $conspiracy } using { $card }
move-lock-in-box = remove a token of the box from the game

## Points and backs.

source-divinities = Divinities
source-temples = Grand temples
source-senate = Senate
text-face-down-temple = a face-down grand temple.
text-face-down-senator = a face-down senator.
