### The private panels of Pantheon, Agora and the promotional wonders.

## A pending choice: its name on a button or a menu, and what the hand asks.

choose-enthrone = Umieść bóstwo
hand-do-enthrone = Dobierasz dwa bóstwa. Połóż jedno zakryte na wybranym polu; drugie wróci na wierzch talii.
choose-deck = Wybierz talię
hand-do-deck = Wybierz talię bóstw. Zostanie odkryta, a Ty aktywujesz jedno z nich za darmo.
choose-invoke-from-tops = Wybierz bóstwo
hand-do-invoke-from-tops = Wrota odkrywają wierzchnią kartę każdej talii. Aktywuj jedno bóstwo za darmo.
choose-invoke-from-deck = Wybierz bóstwo
hand-do-invoke-from-deck = Aktywuj za darmo jedno bóstwo z tej talii.
choose-top = Wybierz wierzchnią kartę
hand-do-top = Wybierz bóstwo, które wróci na wierzch talii. Będziesz to wiedzieć tylko Ty.
choose-enki-token = Wybierz żeton Enkiego
hand-do-enki-token = Weź jeden z żetonów Postępu z karty Enkiego.
choose-snake = Wybierz symbol do skopiowania
hand-do-snake = Wskaż zieloną kartę przeciwnika, której symbol skopiuje dla Ciebie Nisaba.
choose-steal-card = Wybierz kartę do zabrania
hand-do-steal-card = Zabierz przeciwnikowi brązową lub szarą kartę.
choose-smite = Wybierz kartę do odrzucenia
hand-do-smite = Wskaż dowolną kartę na stole, którą odrzuci Zeus. Jeśli leży na niej żeton, bierzesz go.
choose-unbuild = Wybierz Cud do rozebrania
hand-do-unbuild = Wskaż wzniesiony Cud do rozebrania. Będzie go można wznieść ponownie.
choose-wonder-from-discards = Wybierz Cud do wzniesienia
hand-do-wonder-from-discards = Wybierz swój Cud, który Izyda wzniesie za darmo.
choose-steal-wonder = Wybierz Cud do zabrania
hand-do-steal-wonder = Zabierz przeciwnikowi niewzniesiony Cud. Zapłacisz za niego przy budowie.
choose-minerva = Postaw pion Minerwy
hand-do-minerva = Postaw pion Minerwy. Pion Konfliktu raz się przed nim zatrzyma.
choose-drop-military-token = Wybierz żeton do usunięcia
hand-do-drop-military-token = Wskaż żeton militarny, który zniknie bez efektu. Jeśli jakiś zostanie, potem jeden rozpatrzysz.
choose-apply-military-token = Wybierz żeton do rozpatrzenia
hand-do-apply-military-token = Wskaż żeton militarny, który rozpatrzysz. Potem zniknie z toru.
choose-senate-action = Połóż lub przesuń kostkę
hand-do-senate-action = Połóż kostkę w sekcji swojego polityka albo przesuń dowolną swoją do sąsiedniej izby.
choose-place-cube-or-conspire = Połóż kostkę albo spiskuj
hand-do-place-cube-or-conspire = Połóż kostkę w dowolnej izbie albo spiskuj.
choose-place-cube = Połóż kostkę
hand-do-place-cube = Połóż kostkę w dowolnej izbie.
choose-remove-cube = Usuń kostkę
hand-do-remove-cube = Usuń jedną kostkę przeciwnika.
choose-move-cube = Przesuń kostkę
hand-do-move-cube = Możesz przesunąć swoją kostkę do sąsiedniej izby.
choose-keep = Zatrzymaj spisek
hand-do-keep = Zatrzymaj jeden z tych dwóch spisków. Widzisz je tylko Ty.
choose-return = Odłóż drugi spisek
hand-do-return = Odłóż drugi spisek. Przeciwnik zobaczy, gdzie trafia, ale nie pozna karty.
choose-trigger-unprepared = Wybierz spisek do uruchomienia
hand-do-trigger-unprepared = Curia Julia pozwala Ci uruchomić nieprzygotowany spisek.
choose-seize-from-far-row = Wybierz kartę do wzniesienia
hand-do-seize-from-far-row = Wybierz kartę z najdalszego rzędu, którą wzniesiesz za darmo.
choose-seize-left-out = Wybierz kartę do wzniesienia
hand-do-seize-left-out = Te karty odłożono do pudełka i widzisz je tylko Ty. Wznieś jedną za darmo.
choose-scrap = Wybierz kartę do odrzucenia
hand-do-scrap = Odrzuć dostępną kartę, bez monet. Potem możesz odrzucić drugą.
choose-scrap-again = Odrzuć drugą kartę
hand-do-scrap-again = Możesz odrzucić jeszcze jedną dostępną kartę, bez monet.
choose-lock = Wybierz żeton do usunięcia
hand-do-lock = Wskaż żeton Postępu do usunięcia z gry. Żeton z pudełka pozostanie Twoją tajemnicą.
choose-box-token = Wybierz żeton z pudełka
hand-do-box-token = Weź dowolny żeton Postępu z pudełka.
choose-swap = Wybierz kartę do zabrania
hand-do-swap = Wybierz kartę, którą zabierzesz przeciwnikowi. Potem oddasz swoją w tym samym kolorze.
choose-move-decree = Wybierz dekret do przeniesienia
hand-do-move-decree = Wybierz izbę, z której przeniesiesz dekret.
choose-destroy-wonder = Wybierz Cud do zniszczenia
hand-do-destroy-wonder = Wskaż wzniesiony Cud przeciwnika, który zniknie z gry.
choose-share = Wybierz kartę dla siebie
hand-do-share = Wybierz kartę, którą wzniesiesz za darmo. Potem jedną dasz przeciwnikowi.

## A turn

hand-may-activate = Albo aktywuj bóstwo z Panteonu.
hand-may-trigger = Najpierw możesz uruchomić przygotowany spisek.
hand-actions-left = Pozostałe akcje: { $n }.
hand-conspiracies-of = Spiski · { $row }
panel-senator-cost = Senator kosztuje 1 monetę za każdego senatora w mieście.
panel-senate-actions =
    { $n ->
        [one] Teraz daje Ci { $n } akcję.
        [few] Teraz daje Ci { $n } akcje.
       *[many] Teraz daje Ci { $n } akcji.
    }
panel-chained-by-decree = Nie płacisz nic dzięki dekretowi i białemu symbolowi z karty przeciwnika { $card }.
panel-chained-by-token = Nie płacisz nic dzięki żetonowi mitologii.
panel-waived-or-decree = Odpada dzięki żetonowi lub dekretowi: { $units }
panel-takes-from-astarte = Masz { coins-object }; resztę ({ $more }) płaci Astarte, na której zostanie { $left }.
panel-frees-temple = zakryta wielka świątynia
panel-frees-senator = zakryty senator
panel-frees-with-token = { $card } + { $token }
panel-conspiracies = Albo przeznacz ją na spisek, który uruchomisz w późniejszej turze:
panel-many-conspiracies = Albo przygotuj nią spisek. Ich efekty opisuje **{ hand-button }**.
panel-trigger-first = Przygotowany spisek uruchamia się przed tym ruchem; prowadzi do niego **{ hand-button }**.
panel-choose-wonder = Wznieś Cud
panel-choose-conspiracy = Przygotuj spisek
panel-kept-both = Zatrzymujesz oba spiski
look-unseen-note-pantheon = W każdej Epoce trzy karty zostają w pudełku, a w Epoce III także dwie wielkie świątynie, więc nie wszystkie się pojawią.
look-unseen-temples = Wielkie świątynie: { $n }, w tym zakryte na stole: { $hidden }
look-unseen-senators = Senatorowie ze wszystkich Epok: { $n }, w tym zakryci na stole: { $hidden }

## The second part of a choice

part-wonder = Wybierz odrzuconą kartę, którą Izyda wzniesie { $wonder }.
part-share = Wznosisz { $card }. Wybierz kartę, którą wzniesie przeciwnik.
part-swap = Zabierasz { $card }. Wybierz kartę, którą oddasz w zamian.
part-decree = Wybierz, dokąd trafi dekret z izby { $chamber }.
part-choose-card-to-give = Wybierz kartę dla przeciwnika
part-choose-chamber = Wybierz nową izbę
choose-space-for = Połóż { $divinity } na…

## The options of a choice. A label or a detail must fit 100 characters.

offer-prepare = Przygotuj: { $conspiracy }
offer-trigger = Uruchom: { $conspiracy }
offer-space-prices = Zapłacisz { coins-object }, a przeciwnik { $other }
offer-own = { $name } (Twój)
offer-opponents = { $name } (przeciwnika)
offer-on-board = { $name } (z planszy)
offer-in-box = { $name } (z pudełka)
offer-wonder-to-build = { $name } (budowa: { $price })
offer-place-cube = Połóż w izbie { $chamber }
offer-remove-cube = Usuń z izby { $chamber }
offer-move-cube = Przesuń { $old } → { $new }
offer-move-cube-result = Izba { $old } ({ $left }), izba { $new } ({ $entered })
offer-deck-some-of = { $n } spośród: { $divinities }
offer-snake-new = { $symbol }: będziesz mieć { $n } z 6 symboli potrzebnych do wygranej
offer-snake-pair = { $symbol }: masz już ten symbol, więc może utworzyć parę
offer-track-centre = Środek toru
offer-track-own-half = Pole { $n } po Twojej stronie
offer-track-other-half = Pole { $n } po stronie przeciwnika
offer-track-own-capital = Twoja stolica
offer-track-other-capital = Stolica przeciwnika
offer-minerva-stops-opponent = Przeciwnik przesunie pion najwyżej o { spaces }
offer-minerva-stops-you = Ty przesuniesz pion najwyżej o { spaces }
offer-token-loots = po rozpatrzeniu przeciwnik traci { coins-object }
offer-token-places = po rozpatrzeniu kładziesz kostkę
offer-token-removes = po rozpatrzeniu usuwasz kostkę przeciwnika i możesz przesunąć swoją
offer-conspire = Spiskuj
offer-conspire-keep-one = dobierasz dwa spiski i zatrzymujesz jeden
offer-conspire-keep-both = dobierasz dwa spiski i zatrzymujesz oba
offer-return-top = Na wierzch
offer-return-top-detail = dobierze go ta strona, która następna będzie spiskować
offer-return-bottom = Na spód
offer-return-bottom-detail = zostanie dobrany jako ostatni
offer-skip-actions = Kończę akcje
offer-skip-trigger = Nie uruchamiam
offer-skip-scrap = Nie odrzucam więcej
offer-skip-move = Nie przesuwam
prospect-enki = jeden z jego żetonów Postępu: { $tokens }
prospect-no-target = teraz brak celu: { $effect }

## The Pantheon

pantheon-button = Panteon
pantheon-button-activate = Aktywuj bóstwo
pantheon-title = Panteon
pantheon-not-yet = Bóstwa zostaną odkryte na początku Epoki II. Od tej chwili turę można przeznaczyć na aktywację.
pantheon-may-activate = Aktywacja bóstwa to cała Twoja tura; nie bierzesz wtedy karty.
pantheon-none-affordable = Nie ma bóstwa, na które Cię stać.
pantheon-funds = Możesz wydać { coins-object }.
pantheon-funds-and-offerings = Możesz wydać { coins-object }. Twoje ofiary: { $offerings }.
pantheon-own-prices = Pola z Twoją ceną (i ceną przeciwnika)
pantheon-prices-of = Pola z cenami: { $first } ({ $second })
pantheon-prices = { coins } ({ $other })
pantheon-space = Pole { $space }
pantheon-empty = puste
pantheon-face-down = zakryte, mitologia { $mythology }
pantheon-face-down-known = zakryte: { $divinity }
pantheon-deck = Talia { $mythology }
pantheon-activate = Aktywuj { $divinity } · { $price }
pantheon-coins-and-offerings =
    { $n ->
        [one] { $coins } + ofiara { $offerings }
        [few] { $coins } + ofiary { $offerings }
       *[many] { $coins } + ofiary { $offerings }
    }
pantheon-choose = Aktywuj za monety
pantheon-choose-with-offerings = Aktywuj, składając ofiary

## The senate. A pair of numbers gives the reader's first.

senate-button = Senat
senate-button-trigger = Uruchom spisek
senate-title = Senat
senate-own-cubes = Kostki: Twoje : przeciwnika
senate-cubes = Kostki: { $first } : { $second }
senate-chamber = Izba { $chamber }
senate-standing = Izby { $chambers } (6 daje wygraną) · kostki w puli { $supplies }
senate-face-down-decree = zakryty dekret
senate-no-decree = bez dekretu
senate-stays-yours = nadal Twoja
senate-becomes-yours = staje się Twoja
senate-stays-theirs = nadal przeciwnika
senate-becomes-theirs = przejmuje ją przeciwnik
senate-becomes-tied = remis
senate-held-by-you = Kontrolujesz ją, więc dekret zadziała dla Ciebie
senate-held-by-opponent = Dekret zadziała dla przeciwnika
senate-held-by-nobody = Nikt jej nie kontroluje, więc dekret nie zadziała dla nikogo
senate-conspiracies = Spiski
senate-used = użyty ({ $conspiracy })
senate-may-trigger = Możesz uruchomić jeden przygotowany spisek. Potem Twoja tura trwa dalej.
senate-choose-trigger = Uruchom spisek

## What a player remembers

memory-title = Co wiesz o zakrytych kartach
memory-conspiracies = Twoje tajne spiski
memory-unprepared = nieprzygotowany
memory-prepared = przygotowany
memory-space = Pole { $space } Panteonu: { $divinity }
memory-deck = { $deck }, od wierzchu: { $cards }
memory-deck-unordered = { $deck }, w nieznanej kolejności: { $divinities }
memory-opponents-conspiracy = spisek przeciwnika nr { $n }
memory-to-return = spisek, który odkładasz
memory-on-top = na wierzchu talii spisków
memory-at-bottom = na spodzie talii spisków
memory-from-top = { $n }. od wierzchu talii spisków
memory-from-bottom = { $n }. od spodu talii spisków
memory-left-out = Odłożone do pudełka: { $cards }
memory-locked = Żeton usunięty z pudełka: { $token }

## The replay of a finished game

hidden-title = Ukryte w tym momencie
hidden-move = Tajny wybór: { $deed }.
hidden-cards = Zakryte karty: { $cards }
hidden-divinities = Zakryte bóstwa według pól: { $divinities }
hidden-decrees = Zakryte dekrety według izb: { $decrees }
hidden-conspiracy-deck = Talia spisków
