### Finding an opponent: the queue of all servers, blocking, and a server's open seats.

command-duel-find = szukaj
command-duel-find-about = Znajdź przeciwnika z dowolnego serwera bota albo zobacz, kto czeka
command-duel-find-pace = tempo
command-duel-find-pace-about = Ile czasu mają gracze; domyślnie 48 godzin na turę
command-duel-find-mode = tryb
command-duel-find-mode-about = Gra do rankingu wszystkich serwerów (domyślnie) albo towarzyska
command-duel-find-board = plansza
command-duel-find-board-about = Gdzie ma być Twoja plansza
command-duel-seats = miejsca
command-duel-seats-about = Pokaż wolne miejsca na tym serwerze
command-setup-seat-role = rola_chętnych
command-setup-seat-role-about = Rola powiadamiana o wolnych miejscach, najwyżej raz na godzinę
command-setup-queue = kolejka
command-setup-queue-about = Czy można tu szukać przeciwników z innych serwerów
choice-reset-seat-role = Rola powiadamiana o wolnych miejscach

## The seeker's panel

queue-title = Jesteś w kolejce
queue-waiting =
    { $terms }
    Bot najpierw szuka kogoś o zbliżonym rankingu, a z czasem poszerza poszukiwania. Gdy kogoś znajdzie, dostaniesz powiadomienie, więc możesz zamknąć tę wiadomość. Koniec poszukiwań: { $time }.
queue-others = Czekają też
queue-seeker = **{ $name }** ({ $rating }): { $terms }
queue-terms-rated = rankingowa, { $pace }
queue-terms-casual = towarzyska, { $pace }
queue-more = Czeka więcej osób.
queue-nobody-else = W tej chwili nikt więcej.
queue-take-seat = Zagraj od razu z jedną z tych osób, na jej warunkach
queue-play-computer = W międzyczasie zagraj z komputerem
queue-refresh = Odśwież
queue-cancel = Opuść kolejkę
queue-left = Nie ma Cię już w kolejce. Wrócisz do niej przez `/pojedynek szukaj`.
queue-still-waiting = 🔎 Jesteś w kolejce. Gdy znajdzie się przeciwnik, dostaniesz powiadomienie.
queue-show = Pokaż kolejkę
queue-outside = Nie ma Cię w kolejce. Dołączysz do niej przez `/pojedynek szukaj`.

## Confirming

queue-found =
    Ktoś chce zagrać od razu. { $terms }
    Jesteś? Czas na potwierdzenie mija { $time }.
queue-confirm = Jestem
queue-confirmed = Potwierdzono. Gra zacznie się, gdy potwierdzi też druga strona. Jej czas mija { $time }.

## Notices

queue-waiting-again = { $player }, ta gra nie dojdzie do skutku. Zachowujesz swoje miejsce w kolejce.
queue-missed = { $player }, znalazł się przeciwnik, ale zabrakło Twojego potwierdzenia, więc nie ma Cię już w kolejce. Wrócisz do niej przez `/pojedynek szukaj`.
queue-expired = { $player }, nie udało się znaleźć przeciwnika, więc nie ma Cię już w kolejce. Wrócisz do niej przez `/pojedynek szukaj`.
queue-removed = { $player }, Twoja gra nie mogłaby się już zacząć, więc nie ma Cię w kolejce. Użyj `/pojedynek szukaj`, aby do niej wrócić albo sprawdzić, co stoi na przeszkodzie.

## Refusals

queue-off-everywhere = Osoba prowadząca tego bota wyłączyła kolejkę. Nadal możesz kogoś zaprosić przez `/pojedynek start`.
queue-off-on-server = Na tym serwerze kolejka jest wyłączona. Możesz użyć `/pojedynek szukaj` w wiadomości prywatnej do bota.
queue-suspended = W tym tygodniu przeciwnicy z kolejki kilka razy czekali na Ciebie na próżno, więc na razie nie możesz do niej dołączyć. Przerwa kończy się { $time }. Nadal możesz grać ze znajomymi i z komputerem.
queue-too-often = Do kolejki można dołączyć najwyżej { $limit } razy na godzinę. Spróbuj później.
queue-seat-gone = To miejsce nie jest już wolne.
queue-not-yours = Ten przycisk jest dla kogoś innego albo jest nieaktualny. Swoje miejsce w kolejce zobaczysz przez `/pojedynek szukaj`.

## Blocking

block-button = Zablokuj przeciwnika
block-question =
    Zablokować na stałe gracza **{ $name }**?
    Kolejka nigdy więcej Was nie połączy. Nie zagracie też ze sobą przez kod ani w rewanżu. Ta osoba się o tym nie dowie. Rozpoczęta gra toczy się dalej.
block-confirm = Tak, zablokuj
block-in-force = Blokujesz gracza **{ $name }**. Ta osoba się o tym nie dowie.
block-lift = Zdejmij blokadę
block-lifted = Nie blokujesz już gracza **{ $name }**.
block-reminder = Blokujesz tę osobę. Aby zdjąć blokadę, naciśnij **{ block-button }** pod wynikiem Waszej gry.
block-opponent-forgotten = Dane tej osoby zostały usunięte, więc bot już nie wie, kto to był.

## A server's open seats

seats-title = Wolne miejsca na tym serwerze
seats-line = { $link } **{ $name }**: { $terms }
seats-more = Jest ich więcej.
seats-how = Aby zająć miejsce, otwórz jego link i naciśnij **{ invitation-accept }**. Użyte tam `/pojedynek plansza` przeniesie zaproszenie na dół kanału.
seats-none = Na kanałach, które widzisz, nie ma wolnych miejsc. Możesz je zaproponować przez `/pojedynek start`.
setup-seat-role = Rola powiadamiana o wolnych miejscach: { $role }
setup-seat-role-rate = { $role }, najwyżej raz na { $minutes } minut
setup-queue = Kolejka wszystkich serwerów: **{ $state }**
setup-queue-off-everywhere = wyłączona przez osobę prowadzącą bota
refusal-role-is-everyone = Wolne miejsca nie mogą powiadamiać wszystkich. Utwórz rolę dla chętnych i podaj ją tutaj. Niczego nie zmieniono.
refusal-role-not-mentionable = Bot nie może powiadamiać tej roli. W jej ustawieniach pozwól wszystkim ją oznaczać i podaj ją ponownie. Niczego nie zmieniono.
