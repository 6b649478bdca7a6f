### The board in words. All of it must fit one message, so keep it terse.

alt-board = Plansza: { $stage }.
alt-offer = Cuda do wyboru: { $wonders }.
alt-free = Dostępne karty: { $cards }.
alt-city = { $name }: { $standing }.

## Headings

text-draft = Wybór Cudów
text-offer = Cuda do wyboru
text-free = Dostępne karty
text-covered = Przykryte karty, od najbliższych
text-conflict = Konflikt
text-city = Miasto: { $name }
text-tokens = Żetony Postępu na planszy
text-score = Punkty: { $name }

## The cards

text-progress = Karty na stole: { $cards }. Odrzucone: { $discards }. Wzniesione Cuda: { $wonders } z { $limit }.
text-offered = { $letter }: { $wonder }: { $effect }. Koszt: { $cost }.
text-free-card = { $letter }: { $card }, { $price }, { $face }
text-covered-card = { $letter }, pod { $above }: { $card }
text-uncovered-card = { $letter }, zaraz do odkrycia: { $card }
text-face-down = zakryta.
text-face-down-guild = zakryta Gildia.
text-more-cards = Najdalsze karty już się tu nie mieszczą.
text-face = { $colour }: { $effect }. Koszt: { $cost }.
text-cost-or-chain = { $cost }; za darmo z kartą { $card }
text-leads-to = { $face } Otwiera darmową budowę: { $card }.

## A city

text-standing = { $coins }, { $points }, { $symbols } z { $needed } symboli naukowych
text-production = Produkcja: { $units }
text-one-raw = { $n }× drewno/glina/kamień
text-one-manufactured = { $n }× szkło/papirus
text-trade = Ceny w Banku: { $prices }
text-symbols = Symbole: { $symbols }
text-pair = { $symbol } (para)
text-chains = Darmowa budowa: { $cards }
text-own-token = Żeton: { $token } ({ $effect })
text-card-counts = Karty: { $counts }
text-unbuilt = { $wonder }, { $price } ({ $cost }): { $effect }
text-built = Wzniesiono: { $wonder } ({ $effect })
text-lost = Przepada (limit siedmiu): { $wonder }

## The conflict track

text-pawn-centre = Pion Konfliktu stoi na środku.
text-pawn = { $name } prowadzi na torze Konfliktu o { spaces } ({ $points }); do stolicy brakuje { $left }.
text-looting = Grabież: { $name } może stracić { $losses }.
text-loot = { coins-object } na { $distance }. polu
