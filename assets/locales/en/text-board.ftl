### The board in words. All of it must fit one message, so keep it terse.

alt-board = The board: { $stage }.
alt-offer = Wonders on offer: { $wonders }.
alt-free = Available cards: { $cards }.
alt-city = { $name }: { $standing }.

## Headings

text-draft = Wonder draft
text-offer = Wonders on offer
text-free = Available cards
text-covered = Covered cards, nearest first
text-conflict = Conflict
text-city = City: { $name }
text-pantheon = Pantheon
text-senate = Senate
text-shortened = Shortened to fit
text-shortened-help = Some things are only named here. /card says what each does.
text-tokens = Progress tokens on the board
text-score = Points: { $name }

## The cards

text-progress = Cards left: { $cards }. Discarded: { $discards }. Wonders built: { $wonders } of { $limit }.
text-offered = { $letter }: { $wonder }: { $effect }. Cost: { $cost }.
text-free-card = { $letter }: { $card }, { $price }, { $face }
# $above lists the letters of the cards that lie on it.
text-covered-card = { $letter }, under { $above }: { $card }
text-uncovered-card = { $letter }, about to be turned up: { $card }
text-face-down = face down.
text-face-down-guild = a face-down guild.
text-more-cards = The farthest cards do not fit here.
text-face = { $colour }: { $effect }. Cost: { $cost }.
text-cost-or-chain = { $cost }; free with { $card }
text-cost-or-token = { $cost }; free with its mythology token
text-senator-cost = 1 coin per own senator
text-mythology-on-card = Token on it: { $mythology }.
text-offering-on-card = Offering on it: { $n }.
text-leads-to = { $face } Chains to { $card }.

## A city

text-standing = { $coins }, { $points }, { $symbols } of { $needed } science symbols
text-production = Production: { $units }
text-one-raw = { $n } wood/clay/stone
text-one-manufactured = { $n } glass/papyrus
text-trade = Prices at the bank: { $prices }
text-symbols = Science: { $symbols }
text-pair = { $symbol } (pair)
text-chains = Can build for free (chain): { $cards }
text-own-token = Token: { $token } ({ $effect })
text-own-tokens = Tokens: { $tokens }
text-card-counts = Cards: { $counts }
text-unbuilt = { $wonder }, { $price } ({ $cost }): { $effect }
text-built = Built: { $wonder } ({ $effect })
text-built-wonders = Built: { $wonders }
text-lost = Lost to the limit of seven: { $wonder }

## The conflict track

text-pawn-centre = The conflict pawn is in the centre.
text-pawn = { $name } leads the conflict by { spaces } ({ $points }), with { $left } to go to the capital.
text-looting = If pushed back, { $name } loses { $losses }.
text-loot = { coins-object } at space { $distance }
text-senate-tokens = On advancing, { $name } { $tokens }.
text-inner-token = places a cube at space { $distance }
text-outer-token = removes one of the opponent’s cubes and may move a cube at space { $distance }
text-minerva = Minerva’s pawn stands on space { $distance } of { $name }’s half.
text-minerva-centre = Minerva’s pawn stands in the centre.

## The Pantheon

text-pantheon-prices = Prices before offerings, for { $first } / for { $second }:
text-space = Space { $space } ({ $first } / { $second }): { $content }
text-space-empty = empty
text-space-face-down = face down, { $mythology }, placed by { $name }
text-revealed = Revealed: { $divinity }
text-on-enki = On Enki: { $tokens }
text-decks = Cards in the decks: { $decks }
text-divinities = Divinities: { $divinities }
text-on-astarte = On Astarte: { coins }
text-snake = Nisaba’s snake copies: { $card }
text-mythology-tokens = Mythology tokens: { $tokens }
text-offerings = Offerings: { $values }

## The senate

text-senate-standing = { $name }: cubes in supply: { $supply }; chambers controlled: { $chambers }
# The cubes are in the order in which the two lines above name the players.
text-chamber = Chamber { $chamber } ({ points }), cubes { $first }–{ $second }: { $decrees }
text-decree-face-down = face-down decree
text-no-decree = no decree
text-decrees = Decrees: { $decrees }
text-conspiracies = Conspiracies: { $row }
text-unprepared = no. { $n } unprepared
text-prepared = no. { $n } prepared
text-used = no. { $n } used ({ $conspiracy })
