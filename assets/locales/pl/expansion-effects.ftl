### What the components of Pantheon and Agora, and the promotional wonders, do.

headline-grand-temple = Wielka świątynia: **{ $effect }**
headline-senator = Senator: **{ $effect }**

## Short phrases, which are joined with commas. All those of one component must fit 100 characters.

effect-when-picked = { $built }; przy wyborze: { $picked }
effect-grand-temple = 5, 12 lub 21 punktów za 1, 2 lub 3 wielkie świątynie w Twoim mieście
effect-mythology-token = umieszcza bóstwo w Panteonie i daje za darmo jedną wielką świątynię
effect-offering = jedna aktywacja tańsza o { coins-object }
effect-token-from-enki = jeden z 2 żetonów Postępu z pudełka
effect-copy-symbol = kopiuje symbol z zielonej karty przeciwnika
effect-protected-coins = { coins } nie do stracenia; każda niewydana daje punkt
effect-steal-producer = zabiera przeciwnikowi brązową lub szarą kartę
effect-discard-any-slot = odrzuca dowolną kartę ze stołu, nawet niedostępną
effect-unbuild-wonder = rozbiera wzniesiony Cud
effect-wonder-from-discards = wznosi Cud za darmo, kartą ze stosu kart odrzuconych
effect-steal-wonder = zabiera przeciwnikowi niewzniesiony Cud
effect-block-pawn = stawia pion, który raz zatrzyma pion Konfliktu
effect-military-tokens = usuwa jeden żeton militarny i rozpatruje drugi
effect-divinity-from-tops = aktywuje za darmo wierzchnie bóstwo dowolnej talii
effect-divinity-from-deck = aktywuje za darmo dowolne bóstwo z jednej talii
effect-cheaper-divinities = aktywacje tańsze o 2 monety
effect-coin-per-space = przeciwnik traci monetę za każde pole, o które przesuwasz pion
effect-chain-cards-cost-one = karty z białym symbolem przy koszcie kosztują najwyżej 1 monetę
effect-points-per-pantheon-token = { points } za każdy żeton mitologii i każdą niezłożoną ofiarę
effect-senate-actions = od 1 do 3 akcji: kładziesz kostkę w { $section } sekcji albo przesuwasz dowolną swoją
effect-place-or-conspire = kostka w dowolnej izbie albo nowy spisek
effect-conspire = nowy spisek
effect-trigger-unprepared = możesz uruchomić nieprzygotowany spisek
effect-steal-half-coins = zabiera przeciwnikowi połowę monet
effect-coins-per-cube = +1 moneta za każdą Twoją kostkę, a przeciwnik traci 1 za każdą swoją
effect-swap-cards = wymienia z przeciwnikiem niebieską lub zieloną kartę
effect-destroy-wonder = niszczy wzniesiony Cud przeciwnika
effect-lock-token = usuwa z gry żeton Postępu
effect-any-token-from-box = dowolny żeton Postępu z pudełka
effect-far-row = wznosi za darmo kartę z najdalszego rzędu
effect-far-row-no-senator = wznosi za darmo kartę z najdalszego rzędu, ale nie senatora
effect-left-out-card = wznosi za darmo kartę odłożoną do pudełka w tej lub wcześniejszej Epoce
effect-discard-free-cards = odrzuca 1 lub 2 dostępne karty
effect-move-decree = przenosi dekret do innej izby
effect-place-cube = kładziesz kostkę
effect-remove-cube = usuwasz kostkę przeciwnika
effect-move-cube = możesz przesunąć kostkę
effect-free-senators = senatorowie są za darmo
effect-keep-both = spiskując, zatrzymujesz oba spiski
effect-share-left-out = z kart odłożonych w tej Epoce jedną wznosisz, a jedną dajesz przeciwnikowi

## What a decree does for the player who controls its chamber.

effect-decree-income-blue = +1, 2 lub 3 monety, zależnie od Epoki, gdy ktokolwiek wznosi niebieską kartę
effect-decree-income-green = +1, 2 lub 3 monety, zależnie od Epoki, gdy ktokolwiek wznosi zieloną kartę
effect-decree-income-yellow = +1, 2 lub 3 monety, zależnie od Epoki, gdy ktokolwiek wznosi złotą kartę
effect-decree-income-red = +1, 2 lub 3 monety, zależnie od Epoki, gdy ktokolwiek wznosi czerwoną kartę
effect-decree-income-wonder = +1, 2 lub 3 monety, zależnie od Epoki, gdy ktokolwiek wznosi Cud
effect-decree-discount-yellow = złote karty tańsze o 1 materiał albo o cały koszt w monetach
effect-decree-discount-red = czerwone karty tańsze o 1 materiał albo o cały koszt w monetach
effect-decree-discount-green = zielone karty tańsze o 1 materiał albo o cały koszt w monetach
effect-decree-discount-wonder = Cuda tańsze o 1 materiał
effect-decree-trade-brown = drewno, glinę i kamień kupujesz o 1 monetę taniej
effect-decree-trade-grey = szkło i papirus kupujesz o 1 monetę taniej
effect-decree-shield = 1 Tarcza, dopóki masz ten dekret
effect-decree-senate-actions = politycy liczą o 2 niebieskie karty więcej
effect-decree-discard-bonus = +2 monety za każde odrzucenie karty
effect-decree-opponent-chains = darmową budowę dają Ci też białe symbole przeciwnika
effect-decree-conspirator-turn = spiskowcy dają jeszcze jedną turę

## The rule behind an effect.

note-grand-temple = Świątynie punktują razem, na koniec gry. W Epoce III zastępują Gildie i nie liczą się jako niebieskie karty.
note-mythology-token = Kto w Epoce I odsłoni kartę z tym żetonem, bierze go, dobiera dwa bóstwa tej mitologii i jedno kładzie zakryte na pustym polu. Żetonu się nie wydaje.
note-offering = Bierze ją ta strona, która w Epoce II odsłoni kartę z ofiarą. Składa się ją raz, samą lub z innymi, płacąc za bóstwo albo Wrota. Reszty się nie dostaje.
note-token-from-enki = Gdy Enki zostaje odkryty, trafiają na niego dwa losowe żetony z pudełka, jawne dla obu stron. Ten, którego nie weźmiesz, wraca do pudełka.
note-copy-symbol = Przeciwnik zachowuje kartę i jej symbol. Kopia liczy się do sześciu symboli i tworzy parę z Twoją kartą, wzniesioną wcześniej lub później. Jeśli przeciwnik nie ma zielonej karty, nic się nie dzieje.
note-protected-coins = Płacisz nimi to, na co nie starcza Twoich monet. Nie zabierze ich żaden atak ani spisek, nie można ich uzupełnić i nie liczą się do punktu za 3 monety.
note-steal-producer = Karta trafia do Twojego miasta i produkuje dla Ciebie. Nie liczy się to jako jej wzniesienie.
note-discard-any-slot = Karta może być zakryta. Nie dostajesz monet, ale bierzesz żeton, który na niej leży. Jeśli to ostatnia karta, Epoka się kończy.
note-unbuild-wonder = Cud może należeć do dowolnej strony i trzeba jakiś wskazać, nawet gdy stoją tylko Twoje. Przepadają jego punkty i stałe efekty, a użyta do budowy karta zostaje odrzucona. Można go wznieść ponownie, za pełną cenę i z pełnym efektem.
note-wonder-from-discards = Potrzebujesz własnego niewzniesionego Cudu i dowolnej odrzuconej karty. Cud działa w pełni, także daje dodatkową turę, jeśli ma taki efekt.
note-steal-wonder = Cud dołącza do Twoich i wznosisz go za zwykłą cenę.
note-block-pawn = Stawiasz go na dowolnym polu, nawet w stolicy, byle nie tam, gdzie stoi pion Konfliktu. Pion Konfliktu zatrzymuje się przed nim bez względu na to, kto atakuje. Pozostałe Tarcze przepadają, a pion Minerwy schodzi z toru.
note-military-tokens = Oba mogą leżeć po dowolnej stronie toru, a drugi zawsze działa na Twoją korzyść. Jeśli został tylko jeden, po prostu go usuwasz. Pion się nie rusza.
note-divinity-from-tops = Wrota kosztują dwa razy tyle, ile wskazuje ich pole. Wierzchnie karty widzą obie strony, a niewybrane zostają na wierzchu.
note-divinity-from-deck = Wybraną talię widzą w całości obie strony, a reszta kart wraca w kolejności znanej tylko Tobie. Działa nawet w Epoce I.
note-cheaper-divinities = Przy Wrotach 2 monety odejmuje się po podwojeniu ceny.
note-coin-per-space = Liczą się pola faktycznie przebyte, za Tarcze z dowolnego źródła i po obu stronach toru.
note-chain-cards-cost-one = Dotyczy też wielkich świątyń. Nie jest to darmowa budowa, więc Urbanistyka nic nie daje.
note-senate-actions = Masz 1 akcję przy 0–1 niebieskich kartach, 2 przy 2–3, a 3 przy większej liczbie. Kostkę przesuwa się do sąsiedniej izby, w dowolnej sekcji. Z pozostałych akcji możesz zrezygnować.
note-place-or-conspire = Spiskując, dobierasz dwa spiski: jeden zatrzymujesz w tajemnicy, a drugi odkładasz na wierzch lub na spód talii. Przed uruchomieniem spisek trzeba przygotować.
note-conspire = Dobierasz dwa spiski: jeden zatrzymujesz w tajemnicy, a drugi odkładasz na wierzch lub na spód talii.
note-trigger-unprepared = Uruchomiony w ten sposób spisek nie liczy się do limitu jednego na turę.
note-steal-half-coins = Połowę zaokrągla się w górę.
note-coins-per-cube = Liczą się tylko kostki w Senacie. Twoje monety pochodzą z Banku, a monety przeciwnika do niego trafiają.
note-swap-cards = Wybierasz obie karty, w tym samym kolorze. Kto dzięki nowej karcie ma parę symboli, bierze żeton Postępu; Ty masz pierwszeństwo. Szósty symbol daje zwycięstwo, także przeciwnikowi.
note-destroy-wonder = Cud znika z gry razem z punktami i stałymi efektami i nie liczy się już do siedmiu. Użyta do budowy karta zostaje odrzucona.
note-lock-token = Wskazujesz żeton z planszy, żeton przeciwnika albo, w tajemnicy, żeton z pudełka. Przepadają jego punkty, symbol i stałe efekty, ale otrzymane monety zostają.
note-any-token-from-box = Widzisz wszystkie żetony w pudełku, a wybrany działa w pełni.
note-far-row = To górny rząd na obrazku; karta nie musi być dostępna i działa w pełni. Jeśli w rzędzie nie ma takiej karty, niczego nie wznosisz.
note-left-out-card = Z każdej Epoki odkłada się trzy karty; nie ma wśród nich Gildii, wielkich świątyń ani senatorów. Widzisz je tylko Ty, po uruchomieniu spisku. Wzniesiona karta działa w pełni.
note-discard-free-cards = Nie dostajesz za nie monet. To, co odsłoni pierwsza, zobaczysz przed decyzją o drugiej.
note-move-decree = W tej izbie są odtąd dwa dekrety, a w poprzedniej żadnego. Zakryty dekret przenosisz bez podglądania.
note-place-cube = Kostkę bierzesz ze swojej puli 12 i kładziesz w dowolnej izbie.
note-remove-cube = Usunięta kostka wraca do puli przeciwnika.
note-move-cube = Przesuwasz własną kostkę, do sąsiedniej izby.
note-free-senators = Zwykle senator kosztuje 1 monetę za każdego senatora, który już jest w Twoim mieście.
note-keep-both = Każdy z nich nadal trzeba przygotować przed uruchomieniem.
note-share-left-out = Po opłaceniu Cudu obie strony widzą trzy karty odłożone z tej Epoki. Najpierw wznosisz swoją, potem przeciwnik swoją, obie za darmo i z pełnym efektem. Trzecia zostaje odrzucona.
note-decree-income = Daje 1 monetę w Epoce I, 2 w Epoce II i 3 w Epoce III, po każdej takiej budowie, także darmowej. Kradzież ani wymiana nie są budową i nic nie dają.
note-decree-discount = Bot pomija materiał, który kosztowałby Cię najwięcej, albo cały koszt w monetach, jeśli oszczędzasz na tym co najmniej tyle samo.
note-decree-trade = Sztuka zawsze kosztuje co najmniej 1 monetę.
note-decree-shield = Gdy go zyskujesz, pion Konfliktu przesuwa się o pole w stronę przeciwnika, a gdy tracisz – o pole w Twoją. Każdy z tych ruchów może sięgnąć żetonu militarnego albo stolicy.
note-decree-senate-actions = Polityk daje więc o jedną akcję więcej, najwyżej 3. Dekret trzeba mieć w chwili werbowania polityka.
note-decree-discard-bonus = Działa tylko wtedy, gdy odrzucenie karty jest Twoim ruchem w turze, a nie skutkiem efektu.
note-decree-opponent-chains = To zwykła darmowa budowa, więc Urbanistyka daje monety. Z Panteonem żetony mitologii przeciwnika dają Ci też darmowe wielkie świątynie.
note-decree-conspirator-turn = Dekret trzeba mieć przed zwerbowaniem spiskowca. Dodatkowe tury się nie sumują, a zdobyta ostatnią kartą Epoki przepada.
