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
text-pantheon = Panteon
text-senate = Senat
text-shortened = Opis skrócony
text-shortened-help = Część elementów podano tylko z nazwy. Ich działanie opisuje /karta.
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
text-cost-or-token = { $cost }; za darmo z żetonem jej mitologii
text-senator-cost = 1 moneta za własnego senatora
text-mythology-on-card = Na niej żeton: mitologia { $mythology }.
text-offering-on-card = Na niej ofiara: { $n }.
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
text-own-tokens = Żetony: { $tokens }
text-card-counts = Karty: { $counts }
text-unbuilt = { $wonder }, { $price } ({ $cost }): { $effect }
text-built = Wzniesiono: { $wonder } ({ $effect })
text-built-wonders = Wzniesiono: { $wonders }
text-lost = Przepada (limit siedmiu): { $wonder }

## The conflict track

text-pawn-centre = Pion Konfliktu stoi na środku.
text-pawn = { $name } prowadzi na torze Konfliktu o { spaces } ({ $points }); do stolicy brakuje { $left }.
text-looting = Grabież: { $name } może stracić { $losses }.
text-loot = { coins-object } na { $distance }. polu
text-senate-tokens = Nacierając, { $name } { $tokens }.
text-inner-token = na { $distance }. polu kładzie kostkę
text-outer-token = na { $distance }. polu usuwa kostkę przeciwnika i może przesunąć własną
text-minerva = Pion Minerwy stoi na { $distance }. polu po stronie gracza { $name }.
text-minerva-centre = Pion Minerwy stoi na środku.

## The Pantheon

text-pantheon-prices = Ceny bez ofiar, { $first } / { $second }:
text-space = Pole { $space } ({ $first } / { $second }): { $content }
text-space-empty = puste
text-space-face-down = zakryte, mitologia { $mythology }, kładzie { $name }
text-revealed = Odkryte: { $divinity }
text-on-enki = Na Enkim: { $tokens }
text-decks = Karty w taliach: { $decks }
text-divinities = Bóstwa: { $divinities }
text-on-astarte = Na Astarte: { coins }
text-snake = Wąż Nisaby kopiuje: { $card }
text-mythology-tokens = Żetony mitologii: { $tokens }
text-offerings = Ofiary: { $values }

## The senate

text-senate-standing = { $name }: kostki w zapasie: { $supply }; kontrolowane izby: { $chambers }
text-chamber = Izba { $chamber } ({ points }), kostki { $first }–{ $second }: { $decrees }
text-decree-face-down = zakryty dekret
text-no-decree = brak dekretu
text-decrees = Dekrety: { $decrees }
text-conspiracies = Spiski: { $row }
text-unprepared = nr { $n } nieprzygotowany
text-prepared = nr { $n } przygotowany
text-used = nr { $n } użyty ({ $conspiracy })
