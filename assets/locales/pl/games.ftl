### The list that `/games` shows.

games-title = Twoje trwające gry: { $n }
games-none = Nie masz trwających gier. Zacznij nową poleceniem `/pojedynek start`.
games-line = **{ $number }. { $status }** (kontra { $opponent }) na kanale { $link }
    { $details } Początek: { $started }.
games-details = Ruch nr { $n }. { $terms }
games-your-move = Twój ruch
games-their-move = Czekasz
games-no-board = Zegar stoi, dopóki nie uda się pokazać planszy. Możesz przenieść grę tutaj.
games-blocked = Zegar stoi, bo osoba, która ma ruch, nie może korzystać z tamtego kanału. Możesz przenieść grę tutaj.
games-proposal = ⏸️ Propozycja w sprawie przerwy czeka na Twoją odpowiedź.
games-choose = Otwórz grę
games-previous-page = Poprzednie
games-next-page = Następne
games-next = Następna gra: { $opponent }
games-which = Twoja gra (kontra **{ $opponent }**) na kanale { $link }.
games-bring-here = Przenieś tutaj
games-brought = Gra toczy się dalej tutaj.
games-brought-to-thread = Gra przenosi się do nowego wątku na tym kanale i tam pojawi się jej plansza.
games-already-here = Ta gra już tu jest. Jej plansza zaraz pojawi się na dole kanału.

games-invitations = Zaproszenia
games-invitation = - { $who }, na kanale { $link }. { $terms } Wygasa { $expires }.
games-invitation-from = **Od: { $name }**
games-invitation-to = Do: { $name }
games-invitation-open-seat = Wolne miejsce w Twojej grze
games-more-invitations = Pozostałe zaproszenia: { $n }.
