### The pages of /rules, in Discord's markup. A title is also a button's label.

rules-heading = Zasady: { $title }
rules-cost = Koszt: { $cost }

rules-winning-title = Jak wygrać
rules-winning-text =
    Dwa miasta przez trzy Epoki sięgają na zmianę po te same karty. Wygrać można na trzy sposoby.

    ⚔️ **Zwycięstwo militarne.** Każda Tarcza przesuwa pion Konfliktu o jedno pole w stronę przeciwnika. Gdy pion dotrze do jego stolicy, 9 pól od środka, wygrywasz od razu.

    🔬 **Zwycięstwo naukowe.** Zbierz 6 różnych symboli naukowych (jest ich 7), a wygrasz od razu.

    🏛️ **Zwycięstwo na punkty.** Jeśli do końca Epoki III nikt nie wygra, decydują punkty: z kart, wzniesionych Cudów i żetonów Postępu, 1 za każde 3 monety oraz za przewagę militarną (2 za 1–2 pola, 5 za 3–5 pól, 10 za 6–8 pól).

    Przy remisie wygrywa osoba, która ma więcej punktów z niebieskich kart. Jeśli i tu jest remis, zwycięstwo jest wspólne.

rules-turn-title = Tura
rules-turn-text =
    Zaczynasz z 7 monetami i wybierasz 4 Cuda. Potem w każdej Epoce na stół trafia 20 zachodzących na siebie kart, częściowo zakrytych.

    W swojej turze bierzesz jedną **dostępną** kartę, czyli taką, na której nie leży żadna inna, i robisz jedną z trzech rzeczy:
    - **Wznosisz Budowlę.** Płacisz jej cenę i karta trafia do Twojego miasta.
    - **Odrzucasz kartę.** Dostajesz 2 monety i po 1 za każdą złotą kartę w swoim mieście.
    - **Wznosisz Cud.** Płacisz cenę Cudu i korzystasz z jego efektów. Koszt i efekt samej karty się nie liczą.

    Nie można spasować. Zakrytą kartę odkrywa się, gdy nic już na niej nie leży, więc uważaj, co odsłaniasz przeciwnikowi.

    Epoka kończy się wraz z ostatnią kartą. O tym, kto zacznie następną, decyduje strona słabsza militarnie, a gdy pion stoi na środku – osoba, która wzięła ostatnią kartę.

rules-paying-title = Koszty i handel
rules-paying-text =
    Na koszt składają się monety i materiały: drewno, glina, kamień, szkło i papirus. Bot sam oblicza Twoją cenę i pokazuje ją na przycisku.

    🏭 **Produkcja.** To, co produkuje Twoje miasto, służy przy każdej budowie. Materiały się nie zużywają i nie odkłada się ich na później.

    🪙 **Handel.** Brakujące materiały kupujesz w Banku. Sztuka kosztuje 2 monety plus 1 za każdą sztukę tego materiału, którą produkują brązowe i szare karty przeciwnika. Niektóre złote karty obniżają Twoją cenę do 1 monety.

    Przykład: Mury obronne wymagają 2 kamieni. Produkujesz 1, a przeciwnik 2, więc dokupujesz jeden kamień za 2 + 2 = 4 monety.

    🔗 **Darmowa budowa.** Niektóre karty mają biały symbol. Jeśli taka Budowla stoi w Twoim mieście, późniejszą kartę z tym samym symbolem przy koszcie wznosisz za darmo. Na przykład Łaźnie dają darmowy Akwedukt.

rules-cards-title = Karty
rules-cards-text =
    Każdy kolor ma też własny znak w rogu karty.

    🟫 **Brązowe** (kwadrat) produkują drewno, glinę lub kamień.
    ⬜ **Szare** (romb) produkują szkło lub papirus.
    🟦 **Niebieskie** (świątynia) dają punkty.
    🟨 **Złote** (kółko) dają monety, tańszy handel albo materiały do wyboru, a każda dodaje monetę za odrzucenie karty.
    🟩 **Zielone** (trójkąt) dają symbol naukowy. Za drugi taki sam symbol bierzesz żeton Postępu z planszy.
    🟥 **Czerwone** (miecze) dają Tarcze. Gdy pion po raz pierwszy wejdzie na 3. pole po czyjejś stronie, ta osoba traci 2 monety, a na 6. polu – kolejnych 5.
    🟪 **Gildie** (gwiazda) pojawiają się w Epoce III i punktują za to, co stoi w miastach.

rules-symbols-title = Symbole
rules-symbols-text =
    Oto znaki z obrazka planszy. Przycisk **{ look-text-button }** podaje to samo słowami.

    - **Kłoda, cegły, głaz, flakon, zwój:** drewno, glina, kamień, szkło, papirus. Rozdzielone ukośnikami: jeden z nich, do wyboru.
    - **Moneta:** koszt; z plusem – zysk; poniżej materiału – jego cena w Banku.
    - **Wieniec laurowy:** punkty.
    - **Tarcza:** ruch piona Konfliktu o jedno pole.
    - **Zielony krążek:** symbol naukowy: pióro, moździerz, koło, pion murarski, globus, zegar słoneczny albo waga. Mała dwójka oznacza parę.
    - **Biały symbol:** darmowa budowa. U góry karty – karta go daje; po koszcie i ukośniku – zwalnia z opłaty.
    - **×:** za każdą taką kartę, każdy Cud albo każde 3 monety; z dopiskiem **max** – w mieście, które ma ich więcej.
    - **Okrągła strzałka:** jeszcze jedna tura.
    - **Przekreślona karta:** niszczysz kartę przeciwnika w tym kolorze.
    - **Zielony ośmiokąt:** żeton Postępu.
    - **Litera i liczba** na dostępnej karcie: jej przycisk i cena dla osoby, która ma ruch. Kłódka oznacza za wysoką cenę, a ogniwo – darmową budowę. Każde miejsce ma tę samą literę przez całą Epokę.
    - **NOWE:** karta właśnie odkryta albo coś właśnie zdobytego.
    - **−2 i −5** na torze Konfliktu: grabieże, które mogą jeszcze nastąpić.
    - **Rewers z gwiazdami:** zakryta Gildia.

rules-tokens-title = Żetony Postępu
rules-tokens-text = Na planszy leży pięć z dziesięciu żetonów i nie dokłada się nowych. Bierzesz jeden za parę takich samych symboli naukowych. Do pięciu w pudełku sięga tylko Biblioteka Aleksandryjska.

rules-guilds-title = Gildie
rules-guilds-text = Do Epoki III trafiają trzy z siedmiu Gildii. Gildia liczy to miasto, Twoje albo przeciwnika, które ma więcej tego, co ją interesuje: raz przy budowie (monety) i drugi raz na koniec gry (punkty).

rules-wonders-title = Cuda
rules-wonders-text = Każda ze stron wybiera cztery Cuda, ale łącznie można wznieść tylko siedem: ósmy przepada, bez względu na to, czyj jest. Dodatkowa tura jest obowiązkowa, a przepada, jeśli Cud powstaje z ostatniej karty Epoki.

rules-details-title = Szczegóły
rules-details-text =
    W kilku miejscach bot decyduje za Ciebie albo rozstrzyga to, w czym wydania zasad się różnią.

    - **Zawsze płacisz najmniej.** Bot sam dobiera materiały do wyboru i te, z których zwalnia Budownictwo lub Architektura, i zawsze korzysta z darmowej budowy. Nie da się przepłacić.
    - **Z wyboru nie można zrezygnować.** Jeśli jest żeton do wzięcia, karta do zniszczenia albo odrzucona karta do wzniesienia, trzeba którąś opcję wybrać.
    - **Ostatni Cud** w każdej rundzie wyboru jest przydzielany od razu, bo nie ma już z czego wybierać.
    - **Karty odkrywa się po Twoich decyzjach,** więc żeton wybierasz, nie widząc, co odsłonił Twój ruch.
    - **Najpierw zapłata, potem zysk.** Monetami z karty nie zapłacisz za nią samą. Nikt nie schodzi poniżej 0 monet.
    - **Stos kart odrzuconych jest jawny,** a Gildię można poznać po rewersie.
    - **Ruchu nie można cofnąć,** bo mógł odkryć kartę. Pozwala na to tylko komputer, w ramach treningu.
