### Leagues: their own message, their lists and their record.

# Where this is a comma, the CSV's cells are separated by semicolons, as spreadsheets there expect.
league-decimal-mark = ,

league-state-signing-up = zapisy
league-state-running = trwa
league-state-finished = zakończona
league-state-cancelled = odwołana
league-list-title = Ligi na tym serwerze: { $n }
league-list-hint = Każdą z nich otworzy `/liga pokaż`.

## The sign-up sheet and the standings

league-signing-up = **Trwają zapisy.** Zajęte miejsca: { $n } z { $most }.
league-pairing = **Zapisy są zamknięte.** Trwa układanie pierwszych par.
league-is-cancelled = **Ta liga została odwołana.**
league-progress-games = **Rozstrzygnięte gry: { $done } z { $all }.** W toku: { $open }.
league-progress-round = **Runda { $round } z { $rounds }.** Gry w toku: { $open }.
league-next-deadline = Najbliższy termin: { $time }.
league-progress-waiting =
    { $n ->
        [one] Jeszcze jedna gra ruszy, gdy zwolni się miejsce.
        [few] Jeszcze { $n } gry ruszą, gdy zwolni się miejsce.
       *[many] Jeszcze { $n } gier ruszy, gdy zwolni się miejsce.
    }
league-progress-needs-organiser =
    { $n ->
        [one] ⚠️ Jedna gra czeka na decyzję organizatora.
        [few] ⚠️ { $n } gry czekają na decyzję organizatora.
       *[many] ⚠️ { $n } gier czeka na decyzję organizatora.
    }
league-won-by = **Ligę wygrywa { $winner }.**
league-title-shared =
    { $n ->
        [few] **Tytuł dzielą { $n } osoby.**
       *[many] **Tytuł dzieli { $n } osób.**
    }
league-no-winner = Nie został nikt, kto mógłby ją wygrać.
league-row-in = gra dalej
league-row-out = odpada w rundzie { $round }
league-row-withdrawn = poza ligą

league-ranking-round-robin =
    Wygrana to 1 punkt, remis to pół. Przy równych punktach decydują kolejno: gry bezpośrednie (punkty zdobyte z osobami o tym samym wyniku) i Sonneborn-Berger (punkty pokonanych oraz połowa punktów osób, z którymi padł remis). Przy pełnej równości miejsce jest wspólne.
league-ranking-swiss =
    Grają ze sobą osoby o zbliżonym wyniku, nigdy dwa razy. Wygrana to 1 punkt, remis to pół. Przy nieparzystej liczbie osób jedna pauzuje i dostaje 1 punkt (wolny los). Przy równych punktach decydują kolejno: Buchholz (suma punktów przeciwników) i Sonneborn-Berger (punkty pokonanych oraz połowa punktów osób, z którymi padł remis). Przy pełnej równości miejsce jest wspólne.
league-ranking-knockout = Kto przegrywa, odpada. Po remisie w pojedynczej grze gra się jeszcze raz i zaczyna druga strona. Jeśli drabinka nie jest pełna, osoby z najwyższym rankingiem pomijają pierwszą rundę (wolny los). Odpadający w tej samej rundzie dzielą miejsce.
league-rules = Zasady
league-rated = Gry rankingowe
league-casual = Gry towarzyskie
league-terms =
    { $stakes }, { $pace }. Kto nie zdąży z ruchem, przegrywa grę.
    Termin: { $length } od otwarcia gry. Jeśli gra wtedy nadal trwa, przegrywa osoba, która zużyła więcej czasu.
    Kto wycofa się z ligi, zachowuje wyniki, a pozostałe gry oddaje walkowerem.
league-organiser = Organizuje: { $organiser }
league-at-once = Ile gier jedna osoba prowadzi naraz: najwyżej { $n }.
league-rounds = Liczba rund: { $n }, albo mniej, jeśli zapisze się za mało osób.

league-join = Dołącz
league-leave = Wypisz się
league-standings = Tabela
league-games = Gry
league-record = Dziennik
league-export = Eksport CSV
league-games-title = Gry: { $league }
league-record-title = Dziennik: { $league }
league-nothing-yet = Na razie nic tu nie ma.

## Games

league-game = #{ $number } { $first } kontra { $second }
league-round = Runda { $round }
league-game-deadline = termin: { $time }
league-status-waiting = czeka na otwarcie
league-status-open = w toku
league-status-needs-organiser = czeka na organizatora
league-status-dropped = nierozegrana
league-status-won = rozstrzygnięta
league-status-won-by = wygrywa { $winner }
league-status-drawn = remis
league-status-void = nieważna
league-status-bye = wolny los
league-basis-played = gra do końca
league-basis-resignation = poddanie
league-basis-forfeit = walkower
league-basis-timeout = przekroczenie czasu
league-basis-deadline = termin rundy
league-basis-withdrawal = wycofanie z ligi
league-basis-ruling = decyzja organizatora
league-basis-called-off = odwołana

## In a game's own posts

league-game-heading = 🏆 { $league } · runda { $round } · gra #{ $number }
league-board-clock =
    Termin rundy: { $time }. Po nim przegrywa strona, która zużyła więcej czasu.
    Zużyty czas: { $first }; { $second }.
league-time-used = { $name } { $hours } godz. { $minutes } min
league-board-warning = ⏳ { $first }, { $second }: runda kończy się { $time }. Jeśli ta gra będzie wtedy trwać, przegra strona, która zużyła więcej czasu, chyba że organizator przedłuży termin.
league-counts-win = W lidze tę grę wygrywa { $winner }.
league-counts-draw = W lidze liczy się jako remis.
league-counts-needs-organiser = O wyniku w lidze zdecyduje organizator.
league-counts-nothing = W lidze ta gra się nie liczy.
result-won-by-deadline = { $winner } wygrywa z upływem terminu rundy, bo { $loser } ma więcej zużytego czasu.
result-closed-deadline = Z upływem terminu rundy pada remis, bo obie strony zużyły tyle samo czasu.
result-closed-ruled = Gra została zamknięta decyzją organizatora ligi i nie liczy się do rankingu.

## The record

league-news = 🏆 **{ $league }** · { $news }
league-news-added = { $actor } zapisuje do ligi: { $player }.
league-news-removed = { $actor } usuwa z ligi: { $player }.
league-news-withdrew = { $player } wycofuje się i oddaje pozostałe gry walkowerem.
league-news-begins = Liga rusza. Każda gra otworzy się sama w wątku, a grający dostaną tam powiadomienie.
league-news-round = Zaczyna się runda { $round } z { $rounds }.
league-news-extended = { $actor } przedłuża termin gry { $game }. Dodatkowy czas: { $length }.
league-news-extended-all = { $actor } przedłuża termin wszystkich trwających gier. Dodatkowy czas: { $length }.
league-news-awarded = { $actor } rozstrzyga grę { $game }: wygrywa { $player }.
league-news-voided = { $actor } unieważnia grę { $game }.
league-news-replay = { $actor } unieważnia grę { $game }. Zostanie rozegrana od nowa.
league-news-undone = { $actor } cofa decyzję w sprawie gry { $game }.
league-news-undone-replay = { $actor } cofa decyzję w sprawie gry { $game }. Gra zostanie rozegrana od nowa.
league-news-cancelled = { $actor } odwołuje ligę.
league-news-finished = Liga została zakończona.
league-bye-swiss = Wolny los, czyli punkt bez gry w tej rundzie: { $players }.
league-bye-knockout = Wolny los i awans do następnej rundy: { $players }.
league-congratulations =
    { $n ->
        [one] 🥇 Wygrywa { $players }. Gratulacje!
       *[many] 🥇 Tytuł dzielą { $players }. Gratulacje!
    }
league-alert =
    ⚠️ { $organiser }, w lidze **{ $league }** { $n ->
        [one] jedna gra straciła wątek albo nie może toczyć się dalej:
        [few] { $n } gry straciły wątek albo nie mogą toczyć się dalej:
       *[many] { $n } gier straciło wątek albo nie może toczyć się dalej:
    }
    { $games }
    W tym czasie nikt nie przegrywa na czas. `/liga przenieś` da każdej trwającej grze nowy wątek. Możesz też użyć `/liga przyznaj` albo `/liga unieważnij`, także z powtórką.

## Answers

league-created = Na tym kanale ruszają zapisy do ligi **{ $league }**. Naciśnij **Dołącz**, jeśli też chcesz zagrać; inne osoby zapiszesz przez `/liga dodaj`. { $start }
league-joined = Jesteś w lidze **{ $league }**. Twoje gry otworzą się same, a przy każdej swojej turze dostaniesz powiadomienie.
league-left = Nie jesteś już w lidze **{ $league }**.
league-started = Liga **{ $league }** rusza. Wątki z grami pojawią się na kanale { $link }.
league-brought = Liga **{ $league }** toczy się dalej na tym kanale.
league-recorded = Gotowe. Ogłoszenie trafi na kanał { $link }, a wpis do dziennika ligi **{ $league }**.
league-withdraw-question = Wycofać się z ligi **{ $league }**? Poddasz trwające gry, resztę oddasz walkowerem i nie da się tego cofnąć.
league-withdraw = Wycofaj się
league-cancel-question = Odwołać ligę **{ $league }**? Trwające gry zamkną się bez wpływu na ranking, nikt jej nie wygra i nie da się tego cofnąć.
league-cancel = Odwołaj ligę
league-keep = Nie, wróć

## The CSV

league-exported = Tabela i wyniki ligi **{ $league }**. Otworzysz je w arkuszu kalkulacyjnym.
league-standings-file = tabela.csv
league-results-file = wyniki.csv
league-column-place = Miejsce
league-column-player = Osoba
league-column-points = Punkty
league-column-wins = Wygrane
league-column-draws = Remisy
league-column-losses = Porażki
league-column-byes = Wolne losy
league-column-head-to-head = Gry bezpośrednie
league-column-buchholz = Buchholz
league-column-sonneborn-berger = Sonneborn-Berger
league-column-note = Uwagi
league-column-game = Gra
league-column-round = Runda
league-column-first = Zaczyna
league-column-second = Druga strona
league-column-first-points = Punkty strony zaczynającej
league-column-second-points = Punkty drugiej strony
league-column-result = Stan
league-column-basis = Rozstrzygnięcie

## Refusals

league-refusal-may-not-create = Do utworzenia ligi potrzebne jest uprawnienie Zarządzanie serwerem albo rola organizatora wybrana w `/konfiguracja`.
league-refusal-not-organiser = Może to zrobić tylko osoba, która organizuje tę ligę, albo ktoś z uprawnieniem Zarządzanie serwerem.
league-refusal-no-such-league = Na tym serwerze nie ma takiej ligi. Istniejące pokaże `/liga lista`.
league-refusal-no-leagues = Na tym serwerze nie ma jeszcze żadnej ligi. Organizator może ją otworzyć poleceniem `/liga utwórz`.
league-refusal-which-league = Może chodzić o kilka lig. Wybierz jedną w opcji `liga`.
league-refusal-needs-text-channel = Liga potrzebuje zwykłego kanału tekstowego, na którym każda jej gra dostanie wątek.
league-refusal-needs-name = Liga musi mieć widoczną nazwę. W tej są same spacje albo niewidoczne znaki.
league-refusal-name-taken = Liga o tej nazwie już trwa albo prowadzi zapisy. Wybierz inną nazwę.
league-refusal-too-many-leagues = Limit jednoczesnych lig na serwerze wynosi { $limit }. Najpierw dokończ albo odwołaj którąś z nich.
league-refusal-rounds-need-swiss = Liczbę rund podaje się tylko w systemie szwajcarskim. W pozostałych wynika z liczby osób.
league-refusal-round-shorter-than-turn = Termin wypadłby przed końcem czasu na pierwszą turę. Wybierz dłuższy termin albo szybsze tempo.
league-refusal-already-started = Ta liga już ruszyła.
league-refusal-not-started = Ta liga jeszcze nie ruszyła.
league-refusal-over = Ta liga już się skończyła.
league-refusal-full = W tej lidze nie ma już miejsc (limit: { $limit }).
league-refusal-too-few = Do startu ligi potrzeba co najmniej { $least } osób.
league-refusal-already-entered = Już jesteś w tej lidze.
league-refusal-not-entered = Nie ma Cię w tej lidze.
league-refusal-player-already-entered = Ta osoba już jest w tej lidze.
league-refusal-player-not-entered = Tej osoby nie ma w tej lidze albo już się wycofała.
league-refusal-bot-entrant = Bot nie może grać w lidze.
league-refusal-no-such-game = W tej lidze nie ma gry o takim numerze. Wybierz grę z podpowiedzi.
league-refusal-which-game = Wybierz grę w opcji `gra` albo użyj polecenia w jej wątku.
league-refusal-not-in-that-game = Ta osoba nie jest żadną ze stron tej gry.
league-refusal-game-not-open = Ta gra się nie toczy, więc nie ma terminu do przesunięcia.
league-refusal-no-open-games = W tej lidze nie toczy się żadna gra, więc nie ma terminu do przesunięcia.
league-refusal-superseded = Tego wyniku nie można już zmienić, bo wynikła z niego powtórka albo następna runda. Jeśli to decyzja organizatora, `/liga cofnij` działa, dopóki ta następna gra nie ma wyniku.
league-refusal-already-so = Ta gra ma już taki wynik.
league-refusal-replay-with-withdrawn = Nie da się jej powtórzyć, bo jedna ze stron wycofała się z ligi.
league-refusal-no-ruling = W tej grze nie przyznano wygranej ani jej nie unieważniono, więc nie ma czego cofać. Usunięcie z ligi cofa opcja `osoba`.
league-refusal-already-replayed = Ta gra została zamknięta przed końcem i nie da się jej dokończyć. Zastąpiła ją już nowa gra.
league-refusal-void-by-ruling = Ta gra się nie liczy, bo jej wynik zmienił organizator ligi. Tę decyzję cofa `/liga cofnij`.
league-refusal-too-late = W tej grze ligowej minął już czas, więc ruch nie został wykonany.
league-refusal-pause-past-deadline = Przerwa nie może wyjść poza termin rundy: { $time }. Wybierz krótszą albo poproś organizatora o przedłużenie.
