### The private panels. A button's label should stay under 35 characters.

## The hand

hand-button = Ręka
panel-to-board = ‹ Plansza
hand-title = Twoja ręka · { $stage }
hand-title-watching = Oglądasz grę · { $stage }
hand-do-draft = Twój ruch: naciśnij Cud, aby go obejrzeć i wybrać.
hand-do-turn = Twój ruch: wybierz kartę, aby ją wznieść, odrzucić albo przeznaczyć na Cud.
hand-do-token = Para symboli naukowych daje Ci żeton Postępu. Wybierz jeden.
hand-do-library = Zatrzymaj jeden z tych trzech żetonów. Widzisz je tylko Ty.
hand-do-destroy = Wskaż { $colour } kartę przeciwnika do zniszczenia.
hand-do-revive = Wybierz odrzuconą kartę, którą wzniesiesz za darmo.
hand-do-start = Zdecyduj, kto zacznie Epokę { $age }.
hand-city = Twoje miasto
hand-cost = koszt: { $cost }
hand-wonders = Twoje Cuda
hand-built = Wzniesione: { $wonders }
hand-options = Do wyboru
hand-start-self = Zaczynam ja
hand-start-opponent = Zaczyna przeciwnik
hand-menu = Wybierz: { $first } … { $last }
choose-token = Wybierz żeton Postępu
choose-library = Wybierz jeden z trzech żetonów
choose-destroy = Wybierz kartę do zniszczenia
choose-revive = Wybierz odrzuconą kartę
choose-start = Wybierz, kto zacznie Epokę

## A card

panel-card-gone = Karta { $card } nie jest już dostępna. Oto obecna sytuacja.
panel-effect = Karta { $colour }: **{ $effect }**
panel-guild-effect = Gildia: **{ $effect }**
panel-new-symbol = Nowy symbol naukowy: będziesz mieć { $n } z 6 potrzebnych do wygranej.
panel-pair = Tworzy parę z Twoim symbolem. Żetony do wzięcia: { $tokens }.
panel-idle-pair = Tworzy parę z Twoim symbolem, ale na planszy nie ma już żetonów.
panel-strategy = Twoja Strategia dodaje 1 Tarczę.
panel-worth = Przy obecnym stanie miast daje { points }.
panel-price = Twoja cena: { $price }
panel-cost = Koszt na karcie: { $cost }
panel-no-cost = Budowa nic nie kosztuje.
panel-chained = Nie płacisz nic dzięki białemu symbolowi z karty { $card }.
panel-produced = Z Twojej produkcji: { $units }
panel-chosen = Z produkcji do wyboru: { $units }
panel-waived = Odpada dzięki żetonowi: { $units }
panel-bought = Z Banku: { $purchases }
panel-purchase = { $units } za { coins-object }
panel-economy = Dzięki Ekonomii przeciwnik dostanie z tego { coins-object }.
panel-keeps = Masz { coins-object } i nic nie wydajesz.
panel-leaves = Masz { coins-object }; po zapłacie zostanie Ci { $left }.
panel-lacks = Masz { coins-object }, czyli o { $short } za mało.
panel-price-for = Cena dla gracza { $name }: { $price }
panel-chain = Biały symbol
panel-chain-from = Darmowa budowa, jeśli masz { $card }.
panel-chain-to = Pozwala wznieść za darmo { $card }.
panel-frees = Pod nią: { $cards }
panel-frees-face-down = zakryta karta
panel-frees-guild = zakryta Gildia
panel-wonders = Albo przeznacz ją na Cud:
panel-many-wonders = Albo przeznacz ją na Cud. Ich efekty opisuje **{ hand-button }**.
panel-too-dear = 🔒 Za drogie Cuda: { $wonders }
panel-build = Wznieś { $card } · { $price }
panel-discard = Odrzuć { $card } · +{ coins }
panel-no-wonder = Nie masz już Cudu do wzniesienia
panel-no-affordable-wonder = Nie stać Cię na żaden Cud

## A wonder in the draft

panel-wonder-gone = Tego Cudu ({ $wonder }) nie można już wybrać. Oto obecna sytuacja.
panel-wonder-effect = Po wzniesieniu: **{ $effect }**
panel-wonder-cost = Wybór nic nie kosztuje. Do budowy potrzeba później jednej karty i materiałów: { $cost }.
panel-pick = Wybierz { $wonder }

## Confirming a move

panel-move-gone = Tego ruchu nie możesz teraz wykonać. Oto obecna sytuacja.
panel-confirm = Czy chcesz { $deed }?
panel-confirm-effect = Efekt: **{ $effect }**
panel-confirm-gain = Dostaniesz { coins-object }.
panel-confirm-back = Wróć
panel-confirm-yes = Tak, wykonaj ruch
panel-receipt = ✅ Ruch wykonany. { $status }

## The text of the public board

board-help = -# Grasz przyciskami poniżej. Nie widać planszy? Włącz osadzone treści i podgląd linków w ustawieniach czatu Discorda.
board-first-move = Gra się zaczyna: na zmianę wybieracie po cztery Cuda.

## A move that loses. $result is one of the four phrases that name the opponent.

warning-title = Uwaga
warning-moves = Jeśli zdecydujesz się { $deeds }, { $result }.
warning-marked = Po ruchu oznaczonym { $sign } { $result }.
warning-more = Pozostałe ruchy oznaczone { $sign } też grożą porażką.
warning-incomplete = Przeciwnik ma zbyt wiele możliwości, by sprawdzić je wszystkie. Ruch bez ostrzeżenia też może grozić porażką.
warning-menu = Ruchy grożące porażką
warning-or = { $first } albo { $last }
warning-outright = { $name } od razu odnosi { $victory }
warning-same-turn = { $name } może od razu odnieść { $victory }, { $means }
warning-extra-turns = { $name } może odnieść { $victory } przed Twoją następną turą, najpierw { $means }
warning-lucky-draw = { $name } może odnieść { $victory }, { $means }, jeśli wylosuje z pudełka Prawo
warning-military = zwycięstwo militarne
warning-science = zwycięstwo naukowe
warning-political = zwycięstwo polityczne
warning-by-building = wznosząc { $what }
warning-by-activating = aktywując { $what }
warning-by-triggering = uruchamiając spisek { $what }
warning-by-last-card = biorąc ostatnią kartę Epoki
warning-by-choice = korzystając z wyboru, który daje ten ruch

## Looking things up

look-cities-button = Miasta
look-discards-button = Odrzucone
look-log-button = Przebieg gry
look-unseen-button = Nieodkryte karty
look-text-button = Plansza tekstowa
look-cities = Oba miasta
look-wonders = Cuda: { $name }
look-discards = Stos kart odrzuconych
look-discards-count =
    { $n ->
        [0] Stos jest pusty.
        [one] Leży tu { $n } karta. Mauzoleum pozwala ją wznieść.
        [few] Leżą tu { $n } karty. Mauzoleum pozwala wznieść jedną z nich.
       *[many] Leży tu { $n } kart. Mauzoleum pozwala wznieść jedną z nich.
    }
look-cards = Karty
look-log = Przebieg gry
look-log-empty = Nie było jeszcze żadnego ruchu.
look-log-earlier = Wcześniejsze ruchy
look-log-later = Późniejsze ruchy
look-unseen = Nieodkryte karty Epoki { $age }
look-unseen-note = W każdej Epoce trzy karty zostają w pudełku, a w Epoce III także cztery Gildie, więc nie wszystkie się pojawią.
look-unseen-cards = Karty: { $n }, w tym zakryte na stole: { $hidden }
look-unseen-guilds = Gildie: { $n }, w tym zakryte na stole: { $hidden }
look-text = Plansza tekstowa
