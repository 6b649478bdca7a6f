### The expansions' words in the pictures. Room is as tight as in picture.ftl.

## On cards and wonders

picture-politician = Polityk { $first }–{ $second }
picture-grand-temple = Wielka świątynia
picture-any-age = Dowolna Epoka
picture-free-with-token = Za darmo z tym żetonem mitologii
picture-when-picked = Przy wyborze: { $effect }
picture-cheaper-divinities = Bóstwa tańsze o 2 monety
picture-any-divinity = Dowolne bóstwo z jednej talii za darmo
picture-conspire = Spiskuj
picture-trigger-unprepared = Uruchom swój spisek od razu
picture-place-cube = Połóż kostkę
picture-move-cube = Możesz przesunąć kostkę
picture-far-row = Wznieś za darmo kartę z górnego rzędu
picture-share = Z 3 odłożonych kart wznieś 1 i oddaj 1

## What a token does, in three lines of about 16 letters

picture-token-mysticism = 2 pkt za żeton mitologii lub ofiary
picture-token-poliorcetics = Przeciwnik traci monetę za każde pole natarcia
picture-token-engineering = Karty łańcuchowe za 1 monetę
picture-token-corruption = Senatorowie za darmo
picture-token-organized-crime = Zatrzymujesz oba dobrane spiski

## What a divinity does, in four lines of about 13 letters

picture-divinity-enki = Weź 1 z jego 2 żetonów Postępu
picture-divinity-ishtar = Symbol naukowy Prawa
picture-divinity-nisaba = Skopiuj symbol naukowy przeciwnika
picture-divinity-astarte = 7 chronionych monet; każda to 1 punkt
picture-divinity-baal = Przejmij brązową lub szarą kartę
picture-divinity-tanit = 12 monet
picture-divinity-aphrodite = 9 punktów
picture-divinity-hades = Wznieś za darmo odrzuconą kartę
picture-divinity-zeus = Odrzuć kartę, nawet przykrytą
picture-divinity-anubis = Rozbierz wzniesiony Cud
picture-divinity-isis = Wznieś Cud za darmo kartą odrzuconą
picture-divinity-ra = Przejmij niewzniesiony Cud
picture-divinity-mars = 2 Tarcze
picture-divinity-minerva = Jej pion raz zatrzyma pion Konfliktu
picture-divinity-neptune = Usuń żeton militarny i użyj innego
picture-divinity-gate = Aktywuj wierzchnie bóstwo jednej z talii

## What a decree does, in three lines of about 13 letters

picture-decree-income-blue = Gdy ktoś wznosi niebieską
picture-decree-income-green = Gdy ktoś wznosi zieloną
picture-decree-income-yellow = Gdy ktoś wznosi złotą
picture-decree-income-red = Gdy ktoś wznosi czerwoną
picture-decree-income-wonder = Gdy ktoś wznosi Cud
picture-decree-discount-yellow = Złote karty tańsze o 1 symbol
picture-decree-discount-red = Czerwone karty tańsze o 1 symbol
picture-decree-discount-green = Zielone karty tańsze o 1 symbol
picture-decree-discount-wonder = Cuda tańsze o 1 symbol
picture-decree-trade-brown = Kupujesz je o 1 monetę taniej
picture-decree-trade-grey = Kupujesz je o 1 monetę taniej
picture-decree-shield = 1 Tarcza, póki masz ten dekret
picture-decree-senate-actions = Polityk liczy 2 niebieskie karty więcej
picture-decree-discard-bonus = 2 monety więcej za odrzucenie
picture-decree-opponent-chains = Używasz też łańcuchów przeciwnika
picture-decree-conspirator-turn = Spiskowiec daje jeszcze jedną turę

## What a conspiracy does, in two or three lines of about 30 letters

picture-then-move = możesz przesunąć kostkę
picture-conspiracy-extortion = Przejmij niewzniesiony Cud; { picture-then-move }
picture-conspiracy-blackmail = Weź połowę monet rywala; { picture-then-move }
picture-conspiracy-expropriation = Zniszcz niebieską kartę; { picture-then-move }
picture-conspiracy-swindle = Zniszcz złotą kartę; { picture-then-move }
picture-conspiracy-obscurantism = Usuń z gry żeton Postępu
picture-conspiracy-coup = 2 Tarcze
picture-conspiracy-property-fraud = Wznieś za darmo kartę z górnego rzędu (nie senatora)
picture-conspiracy-treason = Wznieś za darmo kartę odłożoną do pudełka
picture-conspiracy-political-maneuver = Połóż kostkę, usuń kostkę rywala; możesz też przesunąć
picture-conspiracy-espionage = Weź dowolny żeton Postępu z pudełka
picture-conspiracy-turn-of-events = Odrzuć 1–2 dostępne karty; { picture-then-move }
picture-conspiracy-embezzlement = Za każdą swoją kostkę Ty zyskujesz monetę, a rywal traci
picture-conspiracy-foreclosure = Przejmij brązową lub szarą kartę
picture-conspiracy-coercion = Zamień niebieską lub zieloną; { picture-then-move }
picture-conspiracy-insider-influence = Przenieś dekret; { picture-then-move }
picture-conspiracy-sabotage = Zniszcz wzniesiony Cud przeciwnika

## The senate, the cities and the last move

picture-nobody = niczyja
picture-senators = Senatorowie: { $n }
picture-unprepared = niegotowy
picture-prepared = GOTOWY
picture-deck-size = Karty: { $n }
picture-enthroned = na polu { $space }
picture-numbered-conspiracy = spisek nr { $n }
picture-boxed-token = tajny żeton

## Pending choices

picture-choose-enthrone = Połóż zakryte bóstwo na pustym polu
picture-choose-deck = Wybierz talię bóstw do odkrycia
picture-choose-invoke = Aktywuj za darmo jedno z tych bóstw
picture-choose-top = Wybierz w tajemnicy, które bóstwo wraca na wierzch
picture-choose-enki = Weź jeden z żetonów Postępu Enkiego
picture-choose-snake = Skopiuj symbol zielonej karty przeciwnika
picture-choose-steal-card = Przejmij brązową lub szarą kartę przeciwnika
picture-choose-smite = Odrzuć dowolną z kart poniżej, nawet przykrytą
picture-choose-unbuild = Rozbierz wzniesiony Cud
picture-choose-isis = Wznieś za darmo Cud, używając odrzuconej karty
picture-choose-steal-wonder = Przejmij niewzniesiony Cud przeciwnika
picture-choose-minerva = Postaw pion Minerwy na torze
picture-choose-drop = Usuń żeton militarny bez efektu
picture-choose-apply = Użyj innego żetonu militarnego
picture-choose-senate-action = Połóż kostkę w izbie { $first } lub { $second } albo przesuń (akcje: { $n })
picture-choose-place-or-conspire = Połóż kostkę w dowolnej izbie albo spiskuj
picture-choose-place = Połóż kostkę w dowolnej izbie
picture-choose-remove = Usuń kostkę przeciwnika
picture-choose-move = Możesz przesunąć kostkę do sąsiedniej izby
picture-choose-decree = Przenieś dekret do innej izby
picture-choose-keep = Trwa wybór jednego z dwóch spisków
picture-choose-return = Drugi spisek wraca na wierzch albo na spód talii
picture-choose-trigger = Możesz uruchomić nieprzygotowany spisek
picture-choose-far-row = Wznieś za darmo kartę z górnego rzędu
picture-choose-left-out = Trwa wybór jednej z kart odłożonych do pudełka
picture-choose-scrap = Odrzuć dostępną kartę, nie biorąc monet
picture-choose-scrap-again = Możesz odrzucić jeszcze jedną dostępną kartę
picture-choose-lock = Usuń z gry jeden z tych żetonów albo żeton z pudełka
picture-choose-box-token = Trwa wybór żetonu Postępu z pudełka
picture-choose-swap = Zamień dwie karty tego samego koloru
picture-choose-destroy-wonder = Zniszcz wzniesiony Cud przeciwnika
picture-choose-share = Jedną kartę wznieś za darmo, a jedną daj przeciwnikowi
