### A league's standings, cross table, bracket and results, and the further columns of its CSV.

league-division = Division { $n }
league-choose-division = Go to a division
league-more-pages = The buttons below lead to the rest of the table.
league-progress-matches = **Matches decided: { $done } of { $all }.** Games being played: { $open }.

## The standings. A picture's headings must be very short.

league-heading-points = Points
league-heading-wins = W
league-heading-draws = D
league-heading-losses = L
league-heading-out = Out in round
league-short-head-to-head = H2H
league-short-buchholz = Buch.
league-short-sonneborn-berger = SB
league-legend-round-robin = W, D, L: won, drawn, lost · Tiebreaks: head-to-head (H2H), then Sonneborn-Berger (SB)
league-legend-swiss = W, D, L: won, drawn, lost · Tiebreaks: Buchholz (Buch.), then Sonneborn-Berger (SB)
league-legend-movement = ▲ promotion, ▼ relegation
league-row-one-point = **1 point**
league-row-points = **{ $points } points**
league-row-record = won { $wins }, drawn { $draws }, lost { $losses }
league-row-promoted = ▲ up
league-row-relegated = ▼ down

## The cross table

league-cross-table = Cross table
league-legend-cross-table = Each row shows a player's results against the others, who go by the numbers of their own rows.
league-cross-won = beat { $numbers }
league-cross-drew = drew with { $numbers }
league-cross-lost = lost to { $numbers }
league-cross-nothing = no results

## The bracket

league-bracket = Bracket
league-bracket-part = Bracket, { $part }/{ $parts }
league-final = Final
league-semi-finals = Semi-finals
league-quarter-finals = Quarter-finals
league-bracket-pairing = { $first } vs { $second }
league-bracket-bye = { $player } goes through without playing

## Results

league-results-title = Results: { $league }
league-result-won = **{ $winner }** beats { $loser }
league-result-drawn = { $first } and { $second } draw
league-result-void = { $first } vs { $second } is void
league-match-won = ↳ **{ $winner }** wins the match { $score }.
league-match-won-on-tiebreak = ↳ The match ends { $score }, and **{ $winner }** wins it on the tiebreak.
league-match-drawn = ↳ The match is drawn { $score }.
league-victory-military = military supremacy
league-victory-science = scientific supremacy
league-victory-political = political supremacy
league-victory-points = points
league-victory-tiebreak = blue cards
league-victory-shared = shared
setup-results-channel = League results: { $channel }
setup-results-in-own-channel = in each league's own channel

## The CSV

league-column-id = Discord id
league-column-division = Division
league-column-movement = Next season
league-column-first-id = First seat's id
league-column-second-id = Second seat's id
league-column-first-score = First seat's score
league-column-second-score = Second seat's score
league-column-victory = Victory
league-column-leg = Game of the match
league-promoted = promoted
league-relegated = relegated
