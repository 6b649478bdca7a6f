### The pictures of /rules. A caption has room for two lines of about 30 letters.

legend-alt = Ilustracja do strony „{ $title }”. Tekst wiadomości podaje wszystko, co na niej widać.

legend-military = Wojsko: doprowadź pion do stolicy przeciwnika
legend-science = Nauka: 6 różnych symboli
legend-points = Punkty: wyższy wynik po Epoce III

legend-build = Wznieś ją: zapłać i weź jej efekt
legend-discard = Albo odrzuć ją za monety
legend-wonder = Albo zużyj ją, by wznieść Cud

legend-needed = Mury obronne wymagają 2 kamieni
legend-produced = Produkujesz 1, więc drugi dokupujesz
legend-bought = 2 monety i po 1 za każdy kamień przeciwnika
legend-chained = Mając Łaźnie, wznosisz Akwedukt za darmo

legend-raw = Drewno, glina, kamień
legend-manufactured = Szkło, papirus
legend-one-of = Jeden z nich, do wyboru
legend-coins = Monety: koszt, zysk, strata przeciwnika
legend-price = Kupujesz go za 1 monetę
legend-laurel = Punkty
legend-shield = Ruch piona Konfliktu o jedno pole
legend-symbols = Symbole naukowe

legend-chain = Darmowa budowa późniejszej karty
legend-each = Za każdy Cud w mieście, które ma ich więcej
legend-extra-turn = Dodatkowa tura
legend-destroy = Zniszcz taką kartę przeciwnika
legend-revive = Wznieś za darmo odrzuconą kartę
legend-token = Żeton Postępu
legend-lock = Za drogo dla osoby, która ma ruch
legend-link = Za darmo, dzięki białemu symbolowi

legend-mythology = Epoka I: odsłoń żeton i umieść bóstwo
legend-offering = Epoka II: ofiary obniżają cenę bóstwa
legend-divinity = Zapłać za bóstwo, zamiast brać kartę
legend-temple = Epoka III: jedna, dwie lub trzy wielkie świątynie

legend-politician = Polityk działa w zaznaczonej sekcji
legend-conspirator = Spiskowiec: kostka albo spisek
legend-cubes = Połóż, przesuń lub usuń kostkę
legend-decree = Dekret dla strony, która ma więcej kostek
