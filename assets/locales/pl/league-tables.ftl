### A league's standings, cross table, bracket and results, and the further columns of its CSV.

league-division = Dywizja { $n }
league-choose-division = Przejdź do dywizji
league-more-pages = Resztę tabeli pokażą przyciski poniżej.
league-progress-matches = **Rozstrzygnięte mecze: { $done } z { $all }.** Gry w toku: { $open }.

## The standings. A picture's headings must be very short.

league-heading-points = Pkt
league-heading-wins = W
league-heading-draws = R
league-heading-losses = P
league-heading-out = Odpada w rundzie
league-short-head-to-head = Bezp.
league-short-buchholz = Buch.
league-short-sonneborn-berger = SB
league-legend-round-robin = W, R, P: wygrane, remisy, porażki · Przy równych punktach: gry bezpośrednie (Bezp.), potem Sonneborn-Berger (SB)
league-legend-swiss = W, R, P: wygrane, remisy, porażki · Przy równych punktach: Buchholz (Buch.), potem Sonneborn-Berger (SB)
league-legend-movement = ▲ awans, ▼ spadek
league-row-one-point = **1 pkt**
league-row-points = **{ $points } pkt**
league-row-record = wygrane { $wins }, remisy { $draws }, porażki { $losses }
league-row-promoted = ▲ awans
league-row-relegated = ▼ spadek

## The cross table

league-cross-table = Tabela krzyżowa
league-legend-cross-table = Wiersz pokazuje wyniki jednej osoby z pozostałymi, oznaczonymi numerami ich wierszy.
league-cross-won = wygrane z: { $numbers }
league-cross-drew = remisy z: { $numbers }
league-cross-lost = porażki z: { $numbers }
league-cross-nothing = brak wyników

## The bracket

league-bracket = Drabinka
league-bracket-part = Drabinka, { $part }/{ $parts }
league-final = Finał
league-semi-finals = Półfinały
league-quarter-finals = Ćwierćfinały
league-bracket-pairing = { $first } kontra { $second }
league-bracket-bye = { $player } awansuje bez gry

## Results

league-results-title = Wyniki: { $league }
league-result-won = **{ $winner }** wygrywa, { $loser } przegrywa
league-result-drawn = { $first } i { $second } remisują
league-result-void = { $first } kontra { $second }: gra nieważna
league-match-won = ↳ **{ $winner }** wygrywa mecz { $score }.
league-match-won-on-tiebreak = ↳ Mecz kończy się { $score }, a według dodatkowych kryteriów wygrywa go **{ $winner }**.
league-match-drawn = ↳ Mecz kończy się remisem { $score }.
league-victory-military = zwycięstwo militarne
league-victory-science = zwycięstwo naukowe
league-victory-political = zwycięstwo polityczne
league-victory-points = punkty
league-victory-tiebreak = niebieskie karty
league-victory-shared = wspólne zwycięstwo
setup-results-channel = Wyniki lig: { $channel }
setup-results-in-own-channel = na kanale danej ligi

## The CSV

league-column-id = ID na Discordzie
league-column-division = Dywizja
league-column-movement = Następny sezon
league-column-first-id = ID strony zaczynającej
league-column-second-id = ID drugiej strony
league-column-first-score = Wynik strony zaczynającej
league-column-second-score = Wynik drugiej strony
league-column-victory = Rodzaj zwycięstwa
league-column-leg = Gra w meczu
league-promoted = awans
league-relegated = spadek
