### Invitations, the frame of the public board, clocks, results and the list of games.

name-computer = Komputer
name-forgotten = Anonim

span-minutes =
    { $n ->
        [one] { $n } minuta
        [few] { $n } minuty
       *[many] { $n } minut
    }
span-hours =
    { $n ->
        [one] { $n } godzina
        [few] { $n } godziny
       *[many] { $n } godzin
    }
span-days =
    { $n ->
        [one] { $n } dzień
       *[many] { $n } dni
    }
pace-per-turn = { $time } na turę
pace-no-clock = bez zegara

invitation-challenge = { $opponent }, **{ $challenger }** wyzywa Cię na partię w 7 Cudów Świata: Pojedynek!
invitation-rematch = { $opponent }, **{ $challenger }** proponuje rewanż z zamianą miejsc.
invitation-open-seat = **{ $challenger }** szuka chętnych do gry w 7 Cudów Świata: Pojedynek. Dołączyć może każdy.
invitation-terms-rated = Gra rankingowa, { $pace }.
invitation-terms-casual = Gra towarzyska, { $pace }.
invitation-expires = -# Zaproszenie wygasa { $time }.
invitation-accept = Przyjmij
invitation-decline = Odmów
invitation-withdraw = Wycofaj
invitation-declined = **{ $challenger }** wyzywa na pojedynek, ale { $opponent } odmawia.
invitation-withdrawn = **{ $challenger }** wycofuje zaproszenie.
invitation-expired = Zaproszenie od gracza **{ $challenger }** wygasło.
invitation-made = Twoje zaproszenie zaraz pojawi się na tym kanale.
invitation-you-declined = Zaproszenie odrzucone.
invitation-you-withdrew = Twoje zaproszenie zostało wycofane.
invitation-rematch-offered = Rewanż zaproponowany. Zacznie się, gdy zgodzi się druga strona.
invitation-started = Gra się zaczyna. Dostaniesz powiadomienie przy każdej swojej turze.
invitation-started-in-thread = Gra się zaczyna, w osobnym wątku. Dostaniesz powiadomienie przy każdej swojej turze.
invitation-how-to-play = Jak grać

opening-notice = ⚔️ **{ $first }** kontra **{ $second }**. { $terms }
opening-moved = 🧭 { $first }, { $second }: Wasza gra toczy się teraz w { $link }. Jeśli nie widzisz tego kanału, polecenie `/gry` pozwoli Ci grać z dowolnego miejsca albo przenieść ją z powrotem.
opening-thread = { $first } kontra { $second }

board-your-turn = { $player }, Twoja tura (kontra { $opponent }). { $news }
board-overdue = ⏰ { $late }, Twój czas minął, ale nadal możesz wykonać ruch. { $waiting }, dopóki go nie ma, możesz dać więcej czasu, anulować grę albo ogłosić wygraną.
board-closing = ⏳ { $late }, { $waiting }: ta gra od dawna stoi w miejscu. Jeśli nie ruszy, zostanie zamknięta bez wpływu na ranking.
board-pause-offer =
    { $days ->
        [one] ⏸️ { $asked }, { $asker } proponuje zatrzymać zegar na jeden dzień.
       *[many] ⏸️ { $asked }, { $asker } proponuje zatrzymać zegar na { $days } dni.
    }
board-resume-offer = ▶️ { $asked }, { $asker } proponuje zakończyć przerwę.
board-pause-answered = { $player }, jest odpowiedź na Twoją propozycję: stan zegara znajdziesz poniżej.
board-coming = Zaraz pojawi się na dole tego kanału.

clock-runs-out = Czas mija { $time }.
clock-overdue = Czas minął.
clock-closes = Gra zostanie zamknięta { $time }.
clock-paused = Zegar stoi do { $time }.

late-extend = Daj więcej czasu
late-cancel = Anuluj bez rankingu
late-claim = Ogłoś wygraną
late-extended = Druga strona ma znów pełny czas na turę.
late-cancelled = Gra została anulowana i nie liczy się do rankingu.
late-claimed = Wygrywasz na czas.

pause-agree = Zgoda
pause-refuse = Nie, dziękuję
pause-offered = Propozycja wysłana. Nic się nie zmieni, dopóki druga strona się nie zgodzi.
pause-agreed = Uzgodnione. Nowy termin widać na planszy.
pause-refused = Propozycja upada, a zegar zostaje bez zmian.

reminder-heading =
    { $n ->
        [one] 🔔 { $player }, pojedynek czeka na Twój ruch.
        [few] 🔔 { $player }, { $n } pojedynki czekają na Twój ruch.
       *[many] 🔔 { $player }, { $n } pojedynków czeka na Twój ruch.
    }
reminder-game = Kontra **{ $opponent }** w { $link }.
reminder-more = Resztę pokaże `/gry`.

resign-question = Poddać tę grę? Wygra druga strona i nie da się tego cofnąć.
resign-keep-playing = Gram dalej
resign-button = Poddaj grę
resign-done = Gra poddana.
resign-closed-damaged = Zapis tej gry jest uszkodzony, więc zostaje zamknięta bez wyniku.

result-title = Koniec gry
result-line = 🏁 { $verdict } ({ $first }, { $second })
result-won-by-resignation = { $winner } wygrywa, bo { $loser } poddaje grę.
result-won-by-timeout = { $winner } wygrywa, bo { $loser } przekracza czas.
result-closed-cancelled = Gra została anulowana po upływie czasu.
result-closed-abandoned = Gra została zamknięta, bo nikt do niej nie wrócił.
result-closed-unplaced = Gra została zamknięta, bo przez 14 dni nie dało się pokazać jej planszy.
result-closed-damaged = Gra została zamknięta, bo jej zapis jest uszkodzony.
result-rematch = Rewanż
result-log = Przebieg gry

games-title = Twoje trwające gry: { $n }
games-none = Nie masz trwających gier. Zacznij nową poleceniem `/pojedynek start`.
games-line = **{ $number }. { $status }** (kontra { $opponent }) w { $link }
games-your-move = Twój ruch
games-their-move = Czekasz
games-no-place = Zegar stoi, dopóki nie uda się pokazać planszy. Możesz przenieść grę tutaj.
games-choose = Otwórz grę
games-previous-page = Poprzednie
games-next-page = Następne
games-next = Następna gra: { $opponent }
games-bring-here = Przenieś tutaj
games-brought = Gra toczy się dalej tutaj.
