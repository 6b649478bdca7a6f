### The words in the pictures. Room is tight: a text shrinks to fit, and the picture's tests fail if one is cut short.

picture-draft = Wybór Cudów
picture-draft-round = Runda { $round } z 2
picture-wonders-built = Wzniesione Cuda: { $built }/{ $limit }

## Beside a player's name

picture-to-pick = WYBIERA
picture-to-move = MA RUCH
picture-to-choose = WYBIERA
picture-wins = WYGRYWA

## On cards and wonders

picture-new = NOWE
picture-no-cost = bez kosztu
picture-buy = kup
picture-cost = Koszt
picture-wonder-lost = Cud przepada
picture-chain-from = { $card } daje darmową budowę
picture-chain-to = Później za darmo: { $card }
picture-extra-turn = Jeszcze jedna tura
picture-opponent-loses = Przeciwnik traci { coins-object }
picture-revive = Wznieś za darmo odrzuconą kartę
picture-draw-tokens = Wylosuj 3 żetony, zatrzymaj 1
picture-one-of =
    { $material ->
        [raw] Daje drewno, glinę lub kamień
       *[manufactured] Daje szkło lub papirus
    }
picture-destroy =
    { $colour ->
        [brown] Zniszcz brązową kartę przeciwnika
        [blue] Zniszcz niebieską kartę przeciwnika
        [yellow] Zniszcz złotą kartę przeciwnika
       *[grey] Zniszcz szarą kartę przeciwnika
    }

## What a token does, in three lines of about 16 letters

picture-token-agriculture = +6 monet od razu i 4 punkty
picture-token-architecture = Cuda tańsze o 2 materiały
picture-token-economy = Dostajesz opłaty przeciwnika za handel
picture-token-law = Siódmy symbol naukowy
picture-token-masonry = Niebieskie karty: 2 materiały mniej
picture-token-mathematics = 3 punkty za każdy Twój żeton Postępu
picture-token-philosophy = 7 punktów
picture-token-strategy = Nowe czerwone karty: +1 Tarcza
picture-token-theology = Każdy nowy Cud: jeszcze jedna tura
picture-token-urbanism = +6 monet; +4 za darmową budowę

## The last move

picture-last-move = OSTATNI RUCH
picture-move-before = WCZEŚNIEJ
picture-did =
    { $what ->
        [pick] wybiera
        [discard] odrzuca
        [token] bierze
        [destroy] niszczy
        [revive] odzyskuje
        [start] ustala:
        [activate] aktywuje
        [place] kładzie
        [copy] kopiuje
        [unbuild] rozbiera
        [prepare] szykuje
        [trigger] uruchamia
        [lock] usuwa
       *[build] wznosi
    }
picture-begins = zaczyna

## Pending choices

picture-choose-token = Para symboli naukowych: weź żeton Postępu
picture-choose-drawn = Biblioteka Aleksandryjska: trwa wybór jednego z trzech żetonów
picture-choose-starter = Wybierz, kto zaczyna tę Epokę

## The end

picture-game-over = Koniec gry
picture-victory =
    { $by ->
        [military] odnosi zwycięstwo militarne
        [science] odnosi zwycięstwo naukowe
        [political] odnosi zwycięstwo polityczne
        [tiebreak] wygrywa dzięki niebieskim kartom
        [shared] Wspólne zwycięstwo
       *[points] wygrywa na punkty
    }
picture-ended-early =
    { $by ->
        [resignation] Przez poddanie
        [timeout] Na czas
        [left] Walkowerem
        [deadline] Po terminie rundy
        [ruled] Decyzja organizatora
        [cancelled] Zamknięta bez wyniku
        [abandoned] Zamknięta bez wyniku
        [unplaced] Zamknięta bez wyniku
        [host] Zamknięta bez wyniku
        [damaged] Zamknięta bez wyniku
       *[other] Gra zakończona przed czasem
    }

## Alt texts

alt-tokens = Żetony Postępu do wzięcia: { $tokens }.
alt-unbuilt = Cuda do wzniesienia: { $wonders }.
alt-options = Do wyboru: { $options }.
alt-score = { $name }, punkty. { $points }.
