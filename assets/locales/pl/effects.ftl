### What cards, wonders and tokens do.

## Short phrases, which are joined with commas.

effect-produces = produkuje { $units }
effect-one-raw = produkuje drewno, glinę lub kamień
effect-one-manufactured = produkuje szkło lub papirus
effect-price-one = { $resource } po 1 monecie
effect-science = symbol naukowy ({ $symbol })
effect-coins = +{ coins }
effect-opponent-loses = przeciwnik traci { coins-object }
effect-destroy = niszczy { $colour } kartę przeciwnika
effect-revive = odrzucona karta za darmo
effect-token-from-box = żeton Postępu z pudełka
effect-cheaper-wonders = Cuda tańsze o 2 materiały
effect-cheaper-blue = niebieskie karty tańsze o 2 materiały
effect-opponent-trade = dostajesz to, co przeciwnik płaci za materiały
effect-extra-shield = +1 Tarcza na nowych czerwonych kartach
effect-wonders-extra-turn = nowe Cuda dają jeszcze jedną turę
effect-coins-per-chain = +4 monety za każdą darmową budowę
effect-extra-turn = jeszcze jedna tura

effect-in-own-city = { $gain } { $each } w Twoim mieście
effect-in-fuller-city = { $gain } { $each } w mieście, które ma ich więcej
effect-per-card = za każdą { $colour } kartę
effect-per-producer = za każdą brązową i szarą kartę
effect-per-wonder = za każdy wzniesiony Cud
effect-per-token = za każdy żeton Postępu
effect-per-three-coins = za każde 3 monety

## The rule behind an effect.

note-produces = Służy przy każdej budowie i podnosi przeciwnikowi cenę tego materiału.
note-one-of = Jedna sztuka przy każdej budowie, za każdym razem do wyboru. Nie podnosi cen przeciwnikowi.
note-price-one = Cena dotyczy dowolnej liczby sztuk, bez względu na produkcję przeciwnika.
note-law = Liczy się do sześciu różnych symboli, które dają zwycięstwo. Ten symbol mają tylko Prawo i Isztar z Panteonu, więc w grze podstawowej nie tworzy pary.
note-science = Para takich samych symboli daje żeton Postępu. Sześć różnych daje zwycięstwo.
note-shields = Każda Tarcza przesuwa pion Konfliktu o jedno pole w stronę stolicy przeciwnika.
note-coins-per = Monety dostajesz raz, w chwili budowy.
note-points-per = Punkty liczy się na koniec gry.
note-destroy = Wybrana przez Ciebie karta trafia na stos kart odrzuconych.
note-revive = Wznosisz dowolną kartę ze stosu kart odrzuconych, z jej pełnym efektem.
note-token-from-box = Losujesz 3 spośród żetonów odłożonych do pudełka i zatrzymujesz jeden.
note-cheaper = Odpadają dwie najdroższe sztuki. Koszt w monetach zostaje.
note-opponent-trade = Monety wydrukowane w koszcie karty nadal trafiają do Banku.
note-extra-shield = Nie dotyczy Cudów ani kart wzniesionych wcześniej.
note-wonders-extra-turn = Żaden Cud nie daje dwóch dodatkowych tur.
note-extra-turn = Dodatkowa tura przepada, jeśli Cud powstaje z ostatniej karty Epoki.
