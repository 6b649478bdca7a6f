### Ratings, leaderboards, and seasons.

## Under a game's result.

rating-title = Ranking
rating-first = { $name }: pierwszy ranking **{ $after }**
rating-change-provisional = { $name }: { $before } → **{ $after }**
rating-change = { $name }: { $before } → **{ $after }** ({ $change })
rating-capped = Strata jest ograniczona: kto przekracza czas w kilku grach naraz, po utracie { $cap } pkt nie traci już więcej.
rating-provisional = Znak ? oznacza wstępny szacunek. Przez kilka pierwszych gier mocno się waha, a potem się stabilizuje.
rating-none-computer = Bez zmian w rankingu: gry z komputerem nigdy się nie liczą.
rating-none-casual = Bez zmian w rankingu: gra towarzyska.
rating-none-by-code = Bez zmian w rankingu: gry z kodem nie liczą się do żadnego rankingu.
rating-none-no-result = Bez zmian w rankingu: gra nie ma wyniku.
rating-none-early-leave = Bez zmian w rankingu: gra poddana przed wyborem pierwszego Cudu. Wolno tak { $n } razy w ciągu 7 dni, potem jest to porażka.
rating-none-early-timeout = Bez zmian w rankingu: czas minął przed wyborem pierwszego Cudu. Wolno tak { $n } razy w ciągu 7 dni, potem jest to porażka.
rating-none-cancelled = Bez zmian w rankingu: grę anulowała osoba, która czekała na ruch.
rating-none-ruled = Bez zmian w rankingu: gra została zamknięta decyzją organizatora ligi.
rating-none-level = Bez zmian w rankingu: do końca rundy obie strony zużyły tyle samo czasu.
rating-none-pair-limit = Bez zmian w rankingu: limit gier rankingowych tej samej pary to { $n } w ciągu 24 godzin.

## Leaderboards.

ladder-title = Tabela: { $metric }
choice-metric-rating = Ranking
choice-metric-wins = Zwycięstwa
choice-metric-month = Ten miesiąc
choice-metric-score = Najwyższy wynik
choice-metric-military = Najszybsze zwycięstwo militarne
choice-metric-science = Najszybsze zwycięstwo naukowe
choice-metric-political = Najszybsze zwycięstwo polityczne
choice-metric-streak = Najdłuższa seria zwycięstw
ladder-legend-rating = Ranking, a po nim zwycięstwa–porażki–remisy. Znak ? oznacza wstępny szacunek z niewielu ostatnich gier; takie osoby są w tabeli niżej.
ladder-legend-wins = Zwycięstwa–porażki–remisy w grach rankingowych.
ladder-legend-month = Zwycięstwa–porażki–remisy w grach rankingowych. Miesiąc zaczyna się o północy czasu UTC.
ladder-legend-score = Najlepszy wynik każdej osoby w grze rankingowej rozegranej do końca.
ladder-legend-military = Rekord każdej osoby w grze rankingowej. Liczą się ruchy obu stron, także wybór Cudów.
ladder-legend-science = { ladder-legend-military }
ladder-legend-political = { ladder-legend-military }
ladder-legend-streak = Zwycięstwa z rzędu w grach rankingowych.
ladder-empty = Na tym serwerze nie zakończyła się jeszcze żadna gra rankingowa. Zacznij ją poleceniem `/pojedynek start`.
ladder-nobody = W tej tabeli nikogo nie ma.
ladder-own = Twoje miejsce
ladder-own-missing = Nie ma Cię w tej tabeli.
ladder-page = Strona { $page } z { $pages }
ladder-previous = Poprzednia
ladder-next = Następna
ladder-find-me = Znajdź mnie
ladder-pick-rule-set = Wybierz dodatki
ladder-pick-metric = Wybierz tabelę
ladder-wins =
    { $n ->
        [one] { $n } zwycięstwo
        [few] { $n } zwycięstwa
       *[many] { $n } zwycięstw
    }
ladder-moves =
    { $n ->
        [one] { $n } ruch
        [few] { $n } ruchy
       *[many] { $n } ruchów
    }
ladder-month =
    { $month ->
        [1] styczeń
        [2] luty
        [3] marzec
        [4] kwiecień
        [5] maj
        [6] czerwiec
        [7] lipiec
        [8] sierpień
        [9] wrzesień
        [10] październik
        [11] listopad
       *[12] grudzień
    } { $year }

## The ladder of all servers.

common-ladder-all-servers = Wszystkie serwery
common-ladder-this-server = Ten serwer
common-ladder-period = 🌍 Wszystkie serwery: gry z `/pojedynek szukaj`, od { $from }
common-ladder-empty = Ranking wszystkich serwerów jest jeszcze pusty. Liczą się do niego gry z `/pojedynek szukaj`.
common-ladder-rating-title = Ranking wszystkich serwerów
common-ladder-history-rated = Ranking wszystkich serwerów: { $changes }
common-ladder-standing = Ranking **{ $rating }** ± { $deviation } · miejsce **{ $rank }** w rankingu wszystkich serwerów
common-ladder-unranked = Nie masz jeszcze gry w rankingu wszystkich serwerów, więc ten profil widzisz tylko Ty.
common-ladder-profile-legend = Zwycięstwa–porażki–remisy i odsetek wygranych, w rankingowych i towarzyskich grach z kolejki oraz ich rewanżach. ± to niepewność rankingu, a znak ? oznacza wstępny szacunek.
common-ladder-no-own-profile = Nie masz jeszcze żadnej gry w rankingu wszystkich serwerów. Kogoś do gry znajdziesz poleceniem `/pojedynek szukaj`.
common-ladder-no-profile = Tej osoby nie ma w rankingu wszystkich serwerów.
common-ladder-never-met = W tym rankingu nie macie jeszcze wspólnych gier.
common-ladder-private-record = W tym rankingu bilans bezpośrednich pojedynków widzą tylko dwie osoby, których dotyczy.
common-ladder-void-mark = 🚫 **Unieważniona** { $date } przez opiekuna bota.
common-ladder-not-for-administrators = To gra między serwerami, która nie liczy się do rankingu tego serwera. Grę z rankingu wszystkich serwerów może unieważnić tylko opiekun bota.

## Seasons.

season-name = Sezon { $n }
season-current = Sezon { $n }, od { $from }
season-past = Sezon { $n }, od { $from } do { $to }
season-pick = Wybierz sezon
season-question = Zakończyć sezon { $n } i zacząć następny? Wszyscy zaczną od { $rating } punktów, z pustymi tabelami, a trwające gry policzą się w nowym sezonie. Sezon { $n } pozostanie do wglądu w `/ranking`. Tego nie można cofnąć.
season-confirm = Zacznij sezon { $n }
season-done = Sezon { $n } rozpoczęty.
season-notice = 🏆 **Zaczyna się sezon { $next }** i wszyscy startują od nowa. Tak kończy się sezon { $n }:

## Commands.

command-leaderboard = ranking
command-leaderboard-about = Zobacz ranking, zwycięstwa i rekordy tego serwera lub wszystkich serwerów
command-leaderboard-board = tabela
command-leaderboard-board-about = Którą tabelę pokazać; domyślnie ranking
command-ladder = rozgrywki
command-ladder-about = Zarządzaj rankingiem tego serwera
command-ladder-new-season = nowy-sezon
command-ladder-new-season-about = Zakończ ten sezon; wszyscy zaczną od nowa
command-ladder-void = unieważnij
command-ladder-void-about = Unieważnij zakończoną grę i cofnij jej zmiany w rankingu; najpierw pyta o potwierdzenie
command-ladder-void-game = gra
command-ladder-void-game-about = Wpisz nazwę gracza i wybierz grę albo wklej jej identyfikator z /historia
command-ladder-void-reason = powód
command-ladder-void-reason-about = Dlaczego; zobaczą to wszyscy
command-ladder-undo = cofnij
command-ladder-undo-about = Cofnij unieważnienie gry i przywróć jej zmiany w rankingu
command-ladder-undo-game = gra
command-ladder-undo-game-about = Wpisz nazwę gracza i wybierz grę albo wklej jej identyfikator z /historia
