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
text-card-counts = Cards: { $counts }
text-unbuilt = { $wonder }, { $price } ({ $cost }): { $effect }
text-built = Built: { $wonder } ({ $effect })
text-lost = Lost to the limit of seven: { $wonder }

## The conflict track

text-pawn-centre = The conflict pawn is in the centre.
text-pawn = { $name } leads the conflict by { spaces } ({ $points }), with { $left } to go to the capital.
text-looting = If pushed back, { $name } loses { $losses }.
text-loot = { coins-object } at space { $distance }
