### Invitations, the frame of the public board, resigning and results.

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
invitation-replaced = **{ $challenger }** zastępuje to zaproszenie nowym, na innych warunkach.
invitation-disallowed = Zaproszenie od gracza **{ $challenger }** zostało zamknięte, bo ten serwer nie pozwala już grać na tym kanale.
invitation-made-again = Twoje nowe zaproszenie zaraz pojawi się na tym kanale i zastąpi poprzednie.
invitation-made = Twoje zaproszenie zaraz pojawi się na tym kanale.
invitation-you-declined = Zaproszenie odrzucone.
invitation-you-withdrew = Twoje zaproszenie zostało wycofane.
invitation-rematch-offered = Rewanż zaproponowany. Zacznie się, gdy zgodzi się druga strona.
invitation-started = Gra się zaczyna. Dostaniesz powiadomienie przy każdej swojej turze.
invitation-started-in-thread = Gra się zaczyna, w osobnym wątku. Dostaniesz powiadomienie przy każdej swojej turze.
invitation-how-to-play = Jak grać

opening-notice = ⚔️ **{ $first }** kontra **{ $second }**. { $terms }
opening-moved = 🧭 { $first }, { $second }: Wasza gra toczy się teraz na kanale { $link }. Jeśli nie widzisz tego kanału, polecenie `/gry` pozwoli Ci grać z dowolnego miejsca albo przenieść ją z powrotem.
opening-moved-to-thread = 🧭 { $first }, { $second }: Wasza gra toczy się teraz w nowym wątku na kanale { $link }. Jeśli nie widzisz tego kanału, polecenie `/gry` pozwoli Ci grać z dowolnego miejsca albo przenieść ją z powrotem.
opening-thread = { $first } kontra { $second }

board-your-turn = { $player }, Twoja tura (kontra { $opponent }). { $news }
board-coming = Zaraz pojawi się na dole tego kanału.

resign-question = Poddać tę grę? Wygra druga strona i nie da się tego cofnąć.
resign-keep-playing = Gram dalej
resign-button = Poddaj grę
resign-done = Gra poddana.
resign-closed-damaged = Zapis tej gry jest uszkodzony, więc zostaje zamknięta bez wyniku.

result-title = Koniec gry
result-line = 🏁 { $verdict } ({ $first }, { $second })
result-won-by-resignation = { $winner } wygrywa, bo { $loser } poddaje grę.
result-won-by-leaving = { $winner } wygrywa, bo { $loser } nie należy już do serwera.
result-won-by-timeout = { $winner } wygrywa, bo { $loser } przekracza czas.
result-closed-cancelled = Gra została anulowana po upływie czasu.
result-closed-abandoned = Gra została zamknięta, bo nikt do niej nie wrócił.
result-closed-unplaced = Gra została zamknięta, bo przez 14 dni nie dało się pokazać jej planszy.
result-closed-damaged = Gra została zamknięta, bo jej zapis jest uszkodzony.
result-rematch = Rewanż
result-log = Przebieg gry
