### The course of a game. Players' names cannot be inflected, and their gender is unknown.

did-nothing-yet = Gra się zaczyna.

## A move with no subject, for hints, warnings and reviews.

move-pick = wybrać { $wonder }
move-build = wznieść { $card }
move-discard = odrzucić { $card }
move-wonder = wznieść { $wonder } kartą { $card }
move-token = wziąć żeton { $token }
move-destroy = zniszczyć { $card }
move-revive = wznieść { $card } ze stosu kart odrzuconych
move-start = zacząć Epokę
move-let-start = oddać przeciwnikowi pierwszy ruch

## The decision that is due.

task-draft = { $name } musi wybrać Cud.
task-turn = { $name } musi wziąć kartę.
task-token = { $name } musi wybrać żeton Postępu.
task-library = { $name } musi wybrać jeden z trzech żetonów z pudełka.
task-destroy = { $name } musi wskazać { $colour } kartę do zniszczenia.
task-revive = { $name } musi wybrać kartę ze stosu kart odrzuconych.
task-start = { $name } musi zdecydować, kto zacznie Epokę { $age }.

outcome-military = { $name } odnosi zwycięstwo militarne.
outcome-science = { $name } odnosi zwycięstwo naukowe.
outcome-points = { $name } wygrywa na punkty.
outcome-tiebreak = Remis w punktach: { $name } wygrywa dzięki punktom z niebieskich kart.
outcome-shared = Remis w punktach, także z niebieskich kart: zwycięstwo jest wspólne.

## The log. $price is one of the three phrases that follow.

log-for-coins = za { coins-object }
log-for-free = za darmo
log-for-chain = za darmo (biały symbol z karty { $card })
log-picked = { $name } wybiera { $wonder }.
log-given = { $name } dostaje ostatni Cud z tej rundy: { $wonder }.
log-offer = Nowe Cuda do wyboru: { $wonders }.
log-built = { $name } wznosi { $card } { $price }.
log-discarded = { $name } odrzuca { $card } i dostaje { coins-object }.
log-wonder-built = { $name } wznosi { $wonder } { $price }, używając karty { $card }.
log-wonder-lost = Stoi już siedem Cudów, więc { $name } traci { $wonder }.
log-token = { $name } bierze żeton Postępu { $token }.
log-destroyed = { $name } niszczy { $card } w mieście przeciwnika.
log-revived = { $name } wznosi { $card } ze stosu kart odrzuconych.
log-gained = { $name } dostaje { coins-object }.
log-gained-economy = Ekonomia: { $name } dostaje { coins-object }.
log-gained-urbanism = Urbanistyka: { $name } dostaje { coins-object }.
log-lost = { $name } traci { coins-object }.
log-lost-nothing = { $name } nie ma monet do stracenia.
log-looting = Grabież: { $loss }
log-pawn = Pion Konfliktu przesuwa się o { spaces }: { $name } prowadzi o { $lead }.
log-pawn-centre = Pion Konfliktu przesuwa się o { spaces } i wraca na środek.
log-paired = Powstaje para symboli naukowych ({ $symbol }).
log-turned-up = Odkryte karty: { $cards }.
log-extra-turn = { $name } ma jeszcze jedną turę.
log-extra-turn-lost = Epoka się kończy, więc dodatkowa tura przepada.
log-age = Na stół trafia Epoka { $age }.
log-starts = { $name } postanawia zacząć Epokę.
log-lets-start = { $name } decyduje, że Epokę zacznie { $starter }.

## Around the log that `duelbot replay` prints.

log-heading = Gra { $n }
log-unfinished = Gra jeszcze trwa: { $task }
log-resigned = { $loser } poddaje grę, więc wygrywa { $name }.
log-timed-out = { $loser } przekracza czas, więc wygrywa { $name }.
log-awarded = Gra kończy się przed czasem. Wygrywa { $name }.
log-closed = Gra kończy się bez wyniku.
