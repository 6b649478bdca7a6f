### Why something was refused or went wrong. Each is shown only to the person who asked.

fault-storage = Przepraszamy, wystąpił błąd bazy danych bota, więc nic nie zostało zapisane. Jeśli to był ruch, nie został wykonany. Spróbuj ponownie za chwilę.
fault-damage = Przepraszamy, zapis tej gry jest uszkodzony, więc nie da się jej kontynuować. Informacja trafiła do dziennika bota. Każda ze stron może zamknąć grę bez wpływu na ranking poleceniem `/pojedynek poddaj`.
fault-other = Przepraszamy, coś poszło nie tak po naszej stronie. Żaden zapisany ruch nie przepadł. Spróbuj ponownie.

refusal-needs-server = To działa tylko na serwerze. Użyj tego na jednym z jego kanałów.
refusal-needs-manage-server = Do tego potrzebne jest uprawnienie Zarządzanie serwerem.
refusal-unknown-control = Bot nie zna tego przycisku lub tej opcji. Wpisz polecenie jeszcze raz.
refusal-no-game-here = Tutaj nie toczy się żadna gra. Zacznij nową poleceniem `/pojedynek start` albo znajdź swoje przez `/gry`.
refusal-no-such-game = Nie ma tu takiej gry.
refusal-not-a-player = Mogą to zrobić tylko uczestnicy tej gry.
refusal-game-over = Ta gra już się skończyła.
refusal-not-your-turn = To nie Twoja tura, więc nic się nie zmieniło.
refusal-stale-panel = Od otwarcia tamtego panelu gra poszła dalej, więc to naciśnięcie nic nie zmieniło. Oto obecna sytuacja.
refusal-too-dear = Nie stać Cię na to: cena wynosi { $price }, a masz { $coins }.
refusal-illegal = Ten ruch nie jest teraz możliwy.

refusal-self-challenge = Nie możesz grać ze sobą. Wskaż inną osobę albo pomiń przeciwnika, aby zostawić wolne miejsce.
refusal-bot-challenge = Bot nie może przyjąć wyzwania. Aby zagrać z komputerem, użyj `/pojedynek komputer`.
refusal-not-on-server = Tej osoby nie ma na tym serwerze.
refusal-wrong-channel = Na tym serwerze gra się na kanałach: { $channels }.
refusal-channel-busy = Na kanale { $link } jest już gra lub zaproszenie, a druga nie może tu dostać wątku. Spróbuj na innym kanale.
refusal-locked = ⚠️ Ten wątek jest zablokowany, więc bot nie może tu pisać. Poleceniem `/gry` przeniesiesz grę na inny kanał.
refusal-missing-permissions = ⚠️ Bot nie może tu pokazywać gier, bo brakuje mu uprawnień: { $permissions }. Poproś o nie moderację albo przenieś grę na inny kanał poleceniem `/gry`.
refusal-cannot-open-thread = Ta gra potrzebuje wątku, ale botowi brakuje tu uprawnień: { $permissions }. Poproś o nie moderację albo spróbuj na innym kanale.
refusal-moved-lately = Grę można przenosić raz na godzinę. Do tego czasu możesz w nią grać przez `/gry`.
refusal-other-server = Grę można przenieść tylko w obrębie jej serwera.
refusal-too-many-games = Masz już tyle trwających gier, na ile pozwala tutejszy limit ({ $limit }). Najpierw skończ którąś z nich.
refusal-opponent-too-many-games = Druga osoba ma już tyle trwających gier, na ile pozwala tutejszy limit ({ $limit }).
refusal-too-many-invitations = Limit nieprzyjętych zaproszeń w ciągu 24 godzin wynosi { $limit } i został wyczerpany. Spróbuj ponownie później.
refusal-too-many-invitations-to-one = Limit nieprzyjętych zaproszeń do jednej osoby w ciągu 24 godzin wynosi { $limit } i został wyczerpany. Spróbuj ponownie później.
refusal-already-invited = To Twoje zaproszenie nadal czeka. Jest znów na dole kanału.
refusal-invitation-closed = To zaproszenie jest już nieaktualne.
refusal-rematch-begun = Rewanż już się zaczął.
refusal-already-accepted = To zaproszenie zostało już przyjęte.
refusal-not-invited = To zaproszenie jest dla kogoś innego. Własną grę zaczniesz poleceniem `/pojedynek start`.
refusal-own-invitation = To Twoje własne zaproszenie. Możesz je wycofać albo poczekać na odpowiedź.
refusal-not-challenger = Zaproszenie może wycofać tylko osoba, która je wysłała.
refusal-no-rematch = Rewanż za tę grę nie jest możliwy. Zacznij nową poleceniem `/pojedynek start`.

refusal-not-overdue = Czas jeszcze nie minął, więc nie ma o czym decydować.
refusal-not-waiting = O tym decyduje druga strona. Do tego czasu nadal możesz wykonać ruch.
refusal-no-clock = W tej grze nie ma zegara, który można by zatrzymać.
refusal-not-paused = W tej grze nie trwa przerwa.
refusal-no-pause-offer = Na tę propozycję padła już odpowiedź.
refusal-own-pause-offer = To Twoja własna propozycja; zgodzić się musi druga strona.
refusal-pause-offered-lately = Możesz to proponować raz na godzinę.

refusal-unknown-time-zone = Bot nie zna takiej strefy czasowej. Wpisz duże miasto w pobliżu, na przykład Kraków, albo przesunięcie, na przykład UTC+1.
refusal-unknown-language = Bot nie zna tego języka. Wybierz jeden z listy.
refusal-quiet-hours-need-zone = Do godzin ciszy potrzebna jest Twoja strefa czasowa. Podaj też opcję `strefa_czasowa`.
refusal-quiet-hours-need-both-ends = Do godzin ciszy potrzebne są obie opcje: `cisza_od` i `cisza_do`.
refusal-too-many-channels = Limit dozwolonych kanałów wynosi { $limit }. Najpierw usuń któryś albo wyczyść listę, by dopuścić wszystkie.

permission-view-channel = Wyświetlanie kanału
permission-send-messages = Wysyłanie wiadomości
permission-embed-links = Osadzanie linków
permission-attach-files = Załączanie plików
permission-read-message-history = Czytanie historii czatu
permission-connect = Łączenie
permission-create-public-threads = Tworzenie wątków publicznych
permission-send-messages-in-threads = Wysyłanie wiadomości w wątkach

refusal-game-still-open = Ta gra jeszcze trwa.
refusal-already-void = Ta gra została już unieważniona.
refusal-no-such-season = Na tym serwerze nie ma takiego sezonu.
refusal-empty-season = W tym sezonie nie rozegrano jeszcze żadnej gry rankingowej.
refusal-season-already-ended = Ten sezon już się zakończył.
