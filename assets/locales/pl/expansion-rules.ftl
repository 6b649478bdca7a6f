### The pages of /rules on the expansions, in Discord's markup. A title is also a button's label.

rules-to-expansions = Dodatki ›
rules-to-base-game = ‹ Podstawka

rules-expansions-title = Dodatki
rules-expansions-text =
    Wybierasz je w opcjach polecenia `/{ command-duel } { command-duel-start }`. Każdy działa osobno i razem z pozostałymi.

    🏺 **Panteon** dodaje bóstwa, za które płacisz, zamiast brać kartę, oraz wielkie świątynie w miejsce Gildii.

    🏛️ **Agora** dodaje Senat, którego izby dają stałe korzyści, tajne spiski i czwarty sposób na zwycięstwo.

    🗽 **Cuda promocyjne,** Messe Essen i Statuę Wolności, tasuje się z pozostałymi. Stonehenge i Sagrada Família to tylko inne ilustracje dwóch zwykłych Cudów, więc ich tu nie ma.

    Z Panteonem lub Agorą Epokę I wykłada się przed wyborem Cudów. Z oboma dodatkami możesz zacząć turę od uruchomienia spisku, a potem robisz jedną z pięciu rzeczy: wznosisz Budowlę, odrzucasz kartę, wznosisz Cud, aktywujesz bóstwo albo przygotowujesz spisek.

    Jeden efekt może wymagać kilku decyzji i każdą rozpatruje się do końca przed następną. Decyzja może przypaść nawet tej stronie, która nie ma teraz tury.

    Polskie nazwy w dodatkach to nasze własne tłumaczenia i mogą się różnić od wydania pudełkowego. `/{ command-card }` zna też nazwy angielskie.

rules-pantheon-title = Panteon
rules-pantheon-text =
    Panteon ma sześć pól. Jego 15 bóstw leży na początku w pięciu zakrytych taliach, po jednej na mitologię.

    { "**" }Epoka I: żetony mitologii.** Leżą na pięciu zakrytych kartach. Gdy odsłonisz taką kartę, bierzesz jej żeton, dobierasz dwa bóstwa tej mitologii i jedno kładziesz zakryte na pustym polu. Drugie wraca na wierzch talii.

    { "**" }Epoka II: ofiary.** Bóstwa zostają odkryte, a ostatnie pole zajmują Wrota. Na trzech zakrytych kartach leżą ofiary o wartości 2, 3 i 4. Ofiarę bierze ta strona, która odsłoni jej kartę.

    { "**" }Aktywacja.** W Epokach II i III możesz w swojej turze aktywować bóstwo albo Wrota. Nie bierzesz wtedy karty, więc przeciwnik wybiera spośród tych samych.
    - Pole kosztuje od 3 do 8 monet, a ceny obu stron dają razem 11. Wrota kosztują podwójnie.
    - Złożone ofiary obniżają cenę. Reszty się nie dostaje.
    - Bóstwo zostaje u Ciebie, a jego pole jest odtąd puste. Nie jest Budowlą ani Cudem, więc Strategia i Teologia na nie nie działają.

    { "**" }Epoka III: wielkie świątynie.** Trzy z pięciu zastępują Gildie. Świątynię wznosisz za darmo, jeśli masz żeton jej mitologii. Jedna daje 5 punktów, dwie 12, a trzy 21.

rules-divinities-title = Bóstwa
rules-divinities-text = W Panteonie leży pięć z nich oraz Wrota. Do pozostałych sięgają Wrota i Boski teatr. Szczegóły poda `/{ command-card }`.
rules-divinity = { $name } (mitologia { $mythology })

rules-agora-title = Agora
rules-agora-text =
    { "**" }Senat** to sześć izb w rzędzie, po dwie w sekcji lewej, środkowej i prawej. Masz 12 kostek i kontrolujesz izbę, dopóki masz ich w niej więcej niż przeciwnik.
    - Dekret z izby działa dla Ciebie, dopóki ją kontrolujesz.
    - Na koniec gry izby od 1 do 6 dają kolejno 1, 2, 3, 3, 2 i 1 punkt.
    - Kontrola nad wszystkimi sześcioma izbami to natychmiastowe **zwycięstwo polityczne**.

    { "**" }Senatorowie** to 13 dodatkowych kart, więc Epoki liczą 25, 25 i 23 karty. Senator kosztuje 1 monetę za każdego senatora, który już jest w Twoim mieście.
    - ⚪ **Polityk** daje 1 akcję, gdy masz 0–1 niebieskich kart, 2 przy 2–3, a 3 przy większej liczbie. W każdej akcji kładziesz kostkę w jego sekcji albo przesuwasz dowolną swoją kostkę do sąsiedniej izby.
    - ⚫ **Spiskowiec** pozwala położyć kostkę w dowolnej izbie albo spiskować: dobierasz dwa spiski, jeden zatrzymujesz, a drugi odkładasz na wierzch lub na spód talii.

    { "**" }Spiski** są tajne. Turę możesz przeznaczyć na **przygotowanie** spisku, zużywając dowolną dostępną kartę. Na początku którejś z kolejnych tur możesz **uruchomić** jeden przygotowany spisek, a potem rozgrywasz turę jak zwykle.

    { "**" }Na torze Konfliktu** nie traci się monet. Gdy pion po raz pierwszy wejdzie na 3. pole po czyjejś stronie, strona atakująca kładzie kostkę. Na 6. polu usuwa kostkę przeciwnika i może przesunąć własną.

rules-conspiracies-title = Spiski
rules-conspiracies-text = Każdy działa raz, a nieuruchomiony nie daje punktów. W turze możesz uruchomić jeden, a w dodatkowej turze następny. Część efektu, której nie da się wykonać, pomija się, a reszta działa. Szczegóły poda `/{ command-card }`.

rules-decrees-title = Dekrety
rules-decrees-text = W grze jest sześć z 16, po jednym w każdej izbie. Dekrety w izbach 2, 4 i 6 leżą zakryte, dopóki ktoś nie przejmie izby. Przy remisie w izbie dekret nie działa dla nikogo. Szczegóły poda `/{ command-card }`.

rules-additions-title = Cuda i żetony
rules-additions-text = Tasuje się je z tymi z gry podstawowej. Nadal wybiera się osiem Cudów, a na planszy leży pięć żetonów; reszta żetonów zostaje w pudełku. Wracają tam też dwa, których nie zatrzyma Biblioteka Aleksandryjska.
rules-progress-token = Żeton Postępu

rules-secrets-title = Tajemnice
rules-secrets-text =
    Przycisk **{ hand-button }** pokazuje wszystko, co ujawniono tylko Tobie, więc nie musisz tego pamiętać.

    { "**" }Tylko Ty widzisz**
    - dwa dobrane przez siebie bóstwa: to położone w Panteonie (do Epoki II) i to odłożone;
    - kolejność, w jakiej Twój Boski teatr zostawia talię;
    - spiski, które dobierasz, masz lub odkładasz, aż do ich uruchomienia;
    - karty, które daje Ci do wyboru Zdrada, i żeton usunięty z pudełka Twoim Obskurantyzmem.

    { "**" }Wszyscy widzą**
    - mitologię każdego zakrytego bóstwa i to, która strona je położyła;
    - to, co odkrywają Wrota, Boski teatr i Statua Wolności, oraz żetony Enkiego;
    - ile spisków ma każda ze stron, które są przygotowane i czy karta wróciła na wierzch, czy na spód;
    - po rewersie, że zakryta karta to senator albo wielka świątynia.

    { "**" }Nikt nie widzi** reszty talii, zakrytych dekretów ani kart odłożonych z Epoki do pudełka.

rules-disputes-title = Szczegóły
rules-disputes-text = Instrukcje, ich opracowania i inne wersje internetowe nie zawsze są zgodne. Oto, jak gra bot.
rules-sources-differ = Gdzie źródła się różnią
rules-sources-silent = O czym źródła milczą

## How we play a point on which sources differ or are silent. /card shows these too.

dispute-zeus-token = **Zeus** daje Ci żeton z karty, którą odrzuca. Według pierwszego wydania instrukcji żeton przepada razem z kartą.
dispute-temple-chain = **Wielka świątynia** wzniesiona dzięki żetonowi mitologii to darmowa budowa, więc Urbanistyka daje monety. Jedno z opracowań zasad mówi odwrotnie.
dispute-minerva-space = **Pion Minerwy** nie może stanąć na polu piona Konfliktu, tak jak na Board Game Arena. Instrukcja dopuszcza dowolne pole.
dispute-astarte-last = **Monety Astarte** wydajesz dopiero po własnych, tak jak na Board Game Arena. Instrukcja pozwala wydać je najpierw.
dispute-revealed-to-both = **Wrota i Boski teatr** pokazują bóstwa, wraz z żetonami Enkiego, obu stronom, zgodnie z instrukcją. Na Board Game Arena widzi je tylko osoba wybierająca.
dispute-empty-supply = **Spiskowiec** musi spiskować, gdy nie masz już kostek, zgodnie z instrukcją. Board Game Arena pozwala wybrać położenie kostki, bez żadnego skutku.
dispute-useless-trigger = **Spisek, który nic by nie dał,** też można uruchomić, również przez Curię Julię. Board Game Arena tego nie proponuje.
dispute-treason-builds = **Kartę ze Zdrady** trzeba wznieść. Jedno z opracowań zasad pozwala ją też odrzucić albo użyć do budowy Cudu.
dispute-first-token-slot = **Z oboma dodatkami** najdalszy żeton mitologii leży na drugiej karcie swojego rzędu, tak jak na Board Game Arena. Jedno z opracowań zasad kładzie go na pierwszej.
dispute-statue-order = **Statua Wolności:** Twoja karta i zdobyty nią żeton są rozpatrywane przed kartą przeciwnika. Inna wersja internetowa najpierw wznosi obie karty.
dispute-statue-third-card = **Trzecia karta Statui** trafia na stos kart odrzuconych, skąd można ją wznieść. Inna wersja internetowa usuwa ją z gry.
dispute-empty-deck = **Żeton mitologii, której talia jest pusta,** zatrzymujesz, ale nie kładziesz bóstwa. Wrota zajmują wtedy puste pole o najniższym numerze.
dispute-coercion-last-token = **Gdy Przymus daje parę obu stronom,** a został jeden żeton Postępu, bierze go strona, która uruchomiła spisek.
dispute-messe-with-expansions = **Messe Essen** może wziąć senatora albo wielką świątynię. Dekrety dochodowe płacą za tę kartę, a także za karty ze Statui Wolności.
dispute-left-out-once = **Karty odłożonej z Epoki używa się raz.** Po Zdradzie Statua Wolności rozdziela dwie pozostałe. Po Statui z tej Epoki nie zostaje żadna.
