### The exercises of /learn, whose positions are in assets/lessons. Each has an idea, a task, and what
### is said after a right move and after any wrong one. A task is shown in bold.

exercise-build-idea = Dwa miasta sięgają na zmianę po te same karty. Bierzesz taką, na której nic nie leży.
exercise-build-task = Naciśnij Ołtarz, a potem Wznieś.
exercise-build-right = Ołtarz stoi w Twoim mieście i da 3 punkty. Niebieskie karty dają punkty, brązowe i szare materiały, złote monety, czerwone Tarcze, a zielone naukę.
exercise-build-wrong = To też dozwolony ruch, ale tym razem weź niebieski Ołtarz, z przycisku z literą A.

exercise-discard-idea = Nie masz monet, a kłódka 🔒 oznacza to, na co Cię nie stać. Pasować nie wolno, ale każdą kartę można odrzucić za monety.
exercise-discard-task = Odrzuć dowolną kartę.
exercise-discard-right = Odrzucenie daje 2 monety i po 1 za każdą Twoją złotą kartę. Przy okazji ta karta nie trafi do rywala.
exercise-discard-wrong = Naciśnij kartę, a potem jej czerwony przycisk Odrzuć.

exercise-production-idea = Wiele kart kosztuje materiały, pokazane pod nazwą. Twoje brązowe i szare karty produkują je w każdej turze od nowa. Produkujesz drewno i kamień.
exercise-production-task = Wznieś Budowlę, na którą wystarczy Twoja produkcja.
exercise-production-right = Łaźnie wymagają 1 kamienia, a Ty go produkujesz. Materiały się nie zużywają, więc ten kamień jeszcze się przyda.
exercise-production-wrong = Ta karta wymaga materiału, którego nie produkujesz. Poszukaj tej, która wymaga kamienia.

exercise-trade-idea = Brakujący materiał kupujesz w Banku: za 2 monety i po 1 za każdą jego sztukę, którą produkuje rywal. Każdy przycisk pokazuje Twoją cenę.
exercise-trade-task = Obie czerwone karty dają 1 Tarczę. Wznieś tańszą.
exercise-trade-right = Glina kosztuje Cię 2 monety. Rywal produkuje 2 drewna, więc drewno kosztowałoby 2 + 2. Kto bierze materiały, podnosi ich cenę drugiej stronie.
exercise-trade-wrong = Stajnie wymagają drewna, a rywal produkuje 2 sztuki, więc płacisz 4. Garnizon wymaga gliny, która kosztuje tylko 2.

exercise-chain-idea = Niektóre karty mają biały symbol. Późniejszą kartę z tym symbolem przy koszcie wznosisz wtedy za darmo. Twoje Łaźnie mają kroplę 💧.
exercise-chain-task = Wznieś Budowlę, którą Łaźnie dają za darmo.
exercise-chain-right = 5 punktów za darmo, choć Akwedukt wymaga 3 kamieni, a Ty nie masz żadnego. Panel karty zawsze podaje, co da ona za darmo.
exercise-chain-wrong = Tej karty Łaźnie nie dają. Poszukaj kropli przy koszcie albo przycisku z darmową budową.

exercise-wonder-idea = Każdą kartę można też zużyć, by wznieść swój Cud. Chcesz Gmach sądu, ale kosztuje 6 monet, a masz 3. Twoja Świątynia Artemidy daje 12 monet i dodatkową turę.
exercise-wonder-task = Zużyj drugą kartę, by wznieść Świątynię Artemidy.
exercise-wonder-right = Płacisz cenę Cudu, a nie karty. Sama karta przepada i nie daje efektu.
exercise-wonder-wrong = Na Świątynię potrzeba karty, ale nie tej, na której Ci zależy. Naciśnij Tor strzelecki, a potem przycisk Świątyni.

exercise-extra-turn-idea = Okrągła strzałka na Cudzie to dodatkowa tura: ruszasz się jeszcze raz, przed rywalem.
exercise-extra-turn-task = Teraz wznieś Gmach sądu.
exercise-extra-turn-right = 5 punktów, a rywal nie miał nawet okazji po nie sięgnąć. Z 8 Cudów można wznieść tylko 7, więc nie zwlekaj ze swoimi.
exercise-extra-turn-wrong = Tak tracisz 5 punktów, o które chodziło. Masz już dość monet, by wznieść sam Gmach sądu.

exercise-uncover-idea = Biorąc kartę, odsłaniasz te, na których leżała, a rywal sięga po nie pierwszy. Ma Łaźnie, więc Akwedukt dostałby za darmo.
exercise-uncover-task = Weź kartę tak, by nie odsłonić Akweduktu.
exercise-uncover-right = Teraz to rywal musi go odsłonić. Tak samo odkrywa się zakryte karty, więc lepiej, gdy robi to druga strona.
exercise-uncover-wrong = Cegielnia leży na Akwedukcie, więc rywal wziąłby 5 punktów za darmo. Panel karty podaje, co ona odsłania.

exercise-military-idea = Każda Tarcza przesuwa pion Konfliktu o jedno pole ku stolicy rywala. Gdy tam dotrze, wygrywasz od razu. Zostały 3 pola.
exercise-military-task = Wygraj teraz.
exercise-military-right = Zwycięstwo militarne! Nawet bez zdobycia stolicy przewaga pozbawia rywala monet i daje do 10 punktów.
exercise-military-wrong = To nie wystarczy, by dojść do stolicy. Potrzebujesz czerwonej karty z 3 Tarczami.

exercise-pair-idea = Zielone karty dają symbole naukowe. Za drugi taki sam symbol bierzesz żeton Postępu. Masz pióro i koło.
exercise-pair-task = Wznieś zieloną Budowlę, która da Ci parę.
exercise-pair-right = Dwa pióra to para.
exercise-pair-wrong = Ambulatorium daje moździerz, a drugiego nie masz. Poszukaj drugiego pióra.

exercise-token-idea = Każdy z pięciu żetonów daje stałą korzyść albo nagrodę. Twój skarbiec jest pusty.
exercise-token-task = Weź żeton, który daje monety.
exercise-token-right = 6 monet teraz i 4 punkty na koniec. Żetonów się nie dokłada, więc pierwsza para ma największy wybór.
exercise-token-wrong = Ten żeton bywa mocny, ale nie daje monet. Lista powyżej podaje, co robi każdy z nich.

exercise-science-idea = Sześć różnych symboli naukowych daje wygraną od razu. Masz pięć: pióro, koło, pion murarski, globus i wagę.
exercise-science-task = Wygraj teraz.
exercise-science-right = Zwycięstwo naukowe, mimo straty w punktach. Pilnuj więc symboli rywala, a w potrzebie odrzuć kartę, na którą czeka.
exercise-science-wrong = Uniwersytet daje globus, który już masz. Potrzebujesz nowego symbolu.

exercise-points-idea = Jeśli nikt nie wygra wcześniej, gra kończy się z ostatnią kartą Epoki III i wygrywa wyższy wynik. Liczą się karty, Cuda, żetony, przewaga militarna i każde 3 monety. Przegrywasz 44 do 51.
exercise-points-task = Została jedna karta. Użyj jej tak, by wygrać.
exercise-points-right = 9 punktów za Piramidę Cheopsa daje wygraną 53 do 51. Zawsze rozważ wszystkie trzy sposoby użycia karty.
exercise-points-wrong = Potrzebujesz ponad 7 punktów. Ratusz daje tylko 7, a remis rozstrzygają niebieskie karty. Do czego jeszcze można użyć karty?

exercise-draft-idea = Gra zaczyna się od wyboru Cudów: bierzecie je na zmianę, aż każda strona ma cztery. Wybór nic nie kosztuje, płacisz dopiero przy budowie.
exercise-draft-task = Wybierz Cud, który daje dodatkową turę.
exercise-draft-right = Dodatkowe tury pozwalają decydować, kto co odsłoni, więc warto je brać najpierw. Potem następują trzy Epoki po 20 kart, a zaczynasz z 7 monetami.
exercise-draft-wrong = Ten Cud też się przydaje, ale nie daje dodatkowej tury. Poszukaj okrągłej strzałki albo naciskaj Cuda, by o nich poczytać.

exercise-mythology-idea = Panteon dodaje bóstwa. W Epoce I na niektórych zakrytych kartach leży żeton mitologii. Bierze go ta strona, która odsłoni kartę.
exercise-mythology-task = Weź kartę, która odsłania żeton.
exercise-mythology-right = Zatrzymujesz żeton i dobierasz dwa bóstwa z jego mitologii.
exercise-mythology-wrong = Ten ruch nie odsłania żetonu. Panel każdej karty podaje, co ona odsłania.

exercise-enthrone-idea = Jedno z nich trafia zakryte do Panteonu. Od Epoki II każda strona może za nie zapłacić: od 3 do 8 monet, zależnie od pola.
exercise-enthrone-task = Połóż dowolne bóstwo tam, gdzie jest dla Ciebie najtańsze.
exercise-enthrone-right = Ciebie będzie kosztować 3 monety, a rywala 8. Bóstwo, którego nie chcesz, kładź po jego stronie.
exercise-enthrone-wrong = Pole 6 jest bliżej Ciebie, a więc tańsze. Każdy wiersz menu podaje obie ceny.

exercise-activate-idea = W Epokach II i III możesz aktywować bóstwo, zamiast brać kartę. Ofiary z kart Epoki II obniżają cenę, a Ty masz jedną.
exercise-activate-task = Naciśnij „{ pantheon-button-activate }” i weź 9 punktów Afrodyty.
exercise-activate-right = Nie bierzesz karty, więc rywal musi wybierać spośród tych samych. Już to bywa warte ceny bóstwa.
exercise-activate-wrong = 9 punktów daje Afrodyta. Z ofiarą akurat Cię na nią stać.

exercise-temple-idea = W Epoce III wielkie świątynie zastępują Gildie. Świątynia jest darmowa, jeśli masz żeton jej mitologii.
exercise-temple-task = Wznieś świątynię, która jest dla Ciebie darmowa.
exercise-temple-right = Jedna świątynia daje 5 punktów, dwie 12, a trzy 21.
exercise-temple-wrong = Nie masz żetonu tej mitologii. Poszukaj przycisku z darmową budową.

exercise-politician-idea = Agora dodaje senat z sześcioma izbami oraz senatorów wśród kart. Senator kosztuje 1 monetę za każdego, którego już masz.
exercise-politician-task = Weź do miasta białą kartę, czyli polityka.
exercise-politician-right = Polityk daje jedną akcję w senacie albo więcej, jeśli masz kilka niebieskich kart.
exercise-politician-wrong = To nie senator. Przycisk polityka ma białe kółko.

exercise-chamber-idea = Kontrolujesz izbę, dopóki masz w niej więcej kostek niż rywal. Jej dekret działa wtedy dla Ciebie, a ona sama punktuje na koniec.
exercise-chamber-task = Połóż kostkę tak, by przejąć izbę.
exercise-chamber-right = Izba i jej dekret są Twoje, dopóki rywal w niej nie wyrówna.
exercise-chamber-wrong = Tak nie przejmiesz izby. Rywal ma kostkę w izbie 1, a remis nie wystarcza.

exercise-prepare-idea = Czarny senator, czyli spiskowiec, pozwala dobrać tajny spisek. Masz Szantaż. Przygotowanie go zajmuje turę i zużywa dowolną kartę.
exercise-prepare-task = Naciśnij dowolną kartę i przygotuj nią Szantaż.
exercise-prepare-right = Rywal widzi, że spisek jest gotowy, ale nie wie który.
exercise-prepare-wrong = Szantaż nadal nie jest przygotowany. Jego przycisk jest w panelu każdej karty, pod przyciskiem Odrzuć.

exercise-trigger-idea = Na początku którejś z kolejnych tur możesz uruchomić przygotowany spisek, a potem i tak rozgrywasz turę. Szantaż zabiera rywalowi połowę monet.
exercise-trigger-task = Naciśnij „{ senate-button-trigger }” i użyj Szantażu.
exercise-trigger-right = Jego monety są Twoje, a tura wciąż przed Tobą.
exercise-trigger-wrong = Po wzięciu karty jest już w tej turze za późno. Najpierw uruchom spisek.

exercise-political-idea = Kontrola nad wszystkimi sześcioma izbami daje wygraną od razu. Masz pięć, a Twój polityk ma jeszcze akcję.
exercise-political-task = Wygraj teraz.
exercise-political-right = Zwycięstwo polityczne! Gdy rywal ma cztery lub pięć izb, zabezpiecz choć jedną dla siebie.
exercise-political-wrong = Potrzebujesz większości w izbie 5 bez utraty innej, więc połóż tam nową kostkę.

exercise-messe-idea = Wśród Cudów mogą się trafić dwa promocyjne. Messe Essen wznosi za darmo kartę z górnego rzędu, nawet przykrytą.
exercise-messe-task = Zużyj dowolną kartę, by wznieść Messe Essen.
exercise-messe-right = Górny rząd stoi teraz otworem.
exercise-messe-wrong = Ten ruch nie wznosi Messe Essen. Przycisk tego Cudu jest w panelu każdej karty.

exercise-far-row-idea = Karta nic nie kosztuje i działa w pełni.
exercise-far-row-task = Weź kartę wartą najwięcej punktów.
exercise-far-row-right = 7 punktów, na długo zanim ktokolwiek mógłby je odsłonić. Drugi Cud promocyjny, Statua Wolności, odkrywa trzy karty odłożone z tej Epoki: jedną wznosisz, a drugą dajesz rywalowi.
exercise-far-row-wrong = Port daje 3 punkty i monety za brązowe karty. Pałac daje 7.
