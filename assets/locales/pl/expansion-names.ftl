### Names of the expansions' components.
### These are our own translations, and may differ from the printed Polish names.

## Cards.

card-mesopotamian-grand-temple = Mezopotamska wielka świątynia
    .object = Mezopotamską wielką świątynię
card-phoenician-grand-temple = Fenicka wielka świątynia
    .object = Fenicką wielką świątynię
card-greek-grand-temple = Grecka wielka świątynia
    .object = Grecką wielką świątynię
card-egyptian-grand-temple = Egipska wielka świątynia
    .object = Egipską wielką świątynię
card-roman-grand-temple = Rzymska wielka świątynia
    .object = Rzymską wielką świątynię
card-politician-left-1 = Polityk (lewa sekcja)
    .object = Polityka (lewa sekcja)
card-politician-left-2 = Polityk (lewa sekcja)
    .object = Polityka (lewa sekcja)
card-politician-centre-1 = Polityk (środkowa sekcja)
    .object = Polityka (środkowa sekcja)
card-politician-centre-2 = Polityk (środkowa sekcja)
    .object = Polityka (środkowa sekcja)
card-politician-centre-3 = Polityk (środkowa sekcja)
    .object = Polityka (środkowa sekcja)
card-politician-right-1 = Polityk (prawa sekcja)
    .object = Polityka (prawa sekcja)
card-politician-right-2 = Polityk (prawa sekcja)
    .object = Polityka (prawa sekcja)
card-conspirator-1 = Spiskowiec
    .object = Spiskowca
card-conspirator-2 = Spiskowiec
    .object = Spiskowca
card-conspirator-3 = Spiskowiec
    .object = Spiskowca
card-conspirator-4 = Spiskowiec
    .object = Spiskowca
card-conspirator-5 = Spiskowiec
    .object = Spiskowca
card-conspirator-6 = Spiskowiec
    .object = Spiskowca

## Wonders.

wonder-sanctuary = Sanktuarium
wonder-divine-theater = Boski teatr
wonder-curia-julia = Curia Julia
    .object = Curię Julię
wonder-knossos = Knossos
wonder-messe = Messe Essen
wonder-statue-of-liberty = Statua Wolności
    .object = Statuę Wolności

## Progress tokens.

token-mysticism = Mistycyzm
token-poliorcetics = Poliorketyka
token-engineering = Inżynieria
token-corruption = Korupcja
token-organized-crime = Przestępczość zorganizowana

## Divinities.

divinity-enki = Enki
    .object = Enkiego
divinity-ishtar = Isztar
divinity-nisaba = Nisaba
    .object = Nisabę
divinity-astarte = Astarte
divinity-baal = Baal
    .object = Baala
divinity-tanit = Tanit
divinity-aphrodite = Afrodyta
    .object = Afrodytę
divinity-hades = Hades
    .object = Hadesa
divinity-zeus = Zeus
    .object = Zeusa
divinity-anubis = Anubis
    .object = Anubisa
divinity-isis = Izyda
    .object = Izydę
divinity-ra = Ra
divinity-mars = Mars
    .object = Marsa
divinity-minerva = Minerwa
    .object = Minerwę
divinity-neptune = Neptun
    .object = Neptuna
divinity-gate = Wrota

## The tokens that lie on cards.

mythology-token-mesopotamian = Żeton mitologii mezopotamskiej
    .object = żeton mitologii mezopotamskiej
mythology-token-phoenician = Żeton mitologii fenickiej
    .object = żeton mitologii fenickiej
mythology-token-greek = Żeton mitologii greckiej
    .object = żeton mitologii greckiej
mythology-token-egyptian = Żeton mitologii egipskiej
    .object = żeton mitologii egipskiej
mythology-token-roman = Żeton mitologii rzymskiej
    .object = żeton mitologii rzymskiej
offering-2 = Ofiara 2
    .object = Ofiarę 2
offering-3 = Ofiara 3
    .object = Ofiarę 3
offering-4 = Ofiara 4
    .object = Ofiarę 4

## Conspiracies.

conspiracy-extortion = Wymuszenie
conspiracy-blackmail = Szantaż
conspiracy-expropriation = Wywłaszczenie
conspiracy-swindle = Szwindel
conspiracy-obscurantism = Obskurantyzm
conspiracy-coup = Zamach stanu
conspiracy-property-fraud = Oszustwo majątkowe
conspiracy-treason = Zdrada
conspiracy-political-maneuver = Manewr polityczny
conspiracy-espionage = Szpiegostwo
conspiracy-turn-of-events = Zwrot akcji
conspiracy-embezzlement = Defraudacja
conspiracy-foreclosure = Zajęcie mienia
conspiracy-coercion = Przymus
conspiracy-insider-influence = Zakulisowe wpływy
conspiracy-sabotage = Sabotaż

## Decrees.

decree-income-blue = Dochód za niebieskie karty
decree-income-green = Dochód za zielone karty
decree-income-yellow = Dochód za złote karty
decree-income-red = Dochód za czerwone karty
decree-income-wonder = Dochód za Cuda
decree-discount-yellow = Tańsze złote karty
decree-discount-red = Tańsze czerwone karty
decree-discount-green = Tańsze zielone karty
decree-discount-wonder = Tańsze Cuda
decree-trade-brown = Tańsze surowce
decree-trade-grey = Tańsze dobra
decree-shield = Tarcza
decree-senate-actions = Więcej akcji w Senacie
decree-discard-bonus = Więcej monet za odrzucenie
decree-opponent-chains = Białe symbole przeciwnika
decree-conspirator-turn = Dodatkowa tura za spiskowca

## Adjectives for a mythology, a section of the senate and a colour.

mythology-mesopotamian = mezopotamska
mythology-phoenician = fenicka
mythology-greek = grecka
mythology-egyptian = egipska
mythology-roman = rzymska
section-left = lewej
section-centre = środkowej
section-right = prawej
colour-temple = wielka świątynia
    .object = wielką świątynię
colour-white = biała
    .object = białą
colour-black = czarna
    .object = czarną
