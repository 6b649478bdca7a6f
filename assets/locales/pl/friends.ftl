## Games across servers: codes, and a board for each player.

command-duel-start-board = plansza
command-duel-start-board-about = Weź kod dla osoby spoza tego serwera i wybierz, gdzie ma być Twoja plansza
command-duel-join = dołącz
command-duel-join-about = Dołącz z dowolnego miejsca do gry znajomej osoby, podając jej kod
command-duel-join-code = kod
command-duel-join-code-about = Kod od znajomej osoby, na przykład K7QM-2XPD
command-duel-join-board = plansza
command-duel-join-board-about = Gdzie ma być Twoja plansza; domyślnie w wątku tutaj, a gdy się nie da, w wiadomościach prywatnych
choice-board-direct = W moich wiadomościach prywatnych
choice-board-thread = W wątku tutaj

name-notice =
    W grze między serwerami Twoją nazwę z Discorda, **{ $name }**, zobaczy druga strona i każdy, kto widzi jej planszę. Może to być na serwerze, na którym Cię nie ma.
    Jeśli użyjesz `/pojedynek szukaj`, zobaczą ją wraz z Twoim rankingiem także inne czekające osoby, a po grze rankingowej trafi do rankingu wszystkich serwerów.
    Twoje serwery, kanały i pseudonimy nigdy nie są pokazywane, a bot nie przekazuje żadnych wiadomości. Polecenie `/zapomnij-mnie` usuwa Twoją nazwę z bota.
name-notice-agree = Zgadzam się, dalej

code-made = Twój kod to `{ $code }`. Wyślij go znajomej osobie. Wpisze go poleceniem `/pojedynek dołącz` wszędzie tam, gdzie ma bota.
code-only-for = Użyć go może tylko { $opponent }.
code-board-in-direct-messages = Twoja plansza będzie w wiadomościach prywatnych z botem.
code-board-in-thread = Twoja plansza będzie w nowym wątku na tym kanale.
code-board-here = Twoja plansza będzie tutaj.
code-small-print = -# Kod działa raz i wygasa { $time }. Polecenie `/gry` pokaże go ponownie. Gry z kodem nigdy nie są rankingowe.
code-how-to-accept = Przyjmij poniżej albo wpisz kod `{ $code }` poleceniem `/pojedynek dołącz`.

own-board-will-be-here = Tutaj pojawi się Twoja plansza, gdy gra się zacznie.
own-board-started-in-direct-messages = Gra się zaczyna. Twoja plansza jest w wiadomościach prywatnych z botem i tam dostaniesz powiadomienie przy każdej swojej turze.
own-board-waiting = { $player }, czekasz, aż **{ $opponent }** wykona ruch.
own-board-opponent-late = ⏰ **{ $opponent }** nie ma już czasu.
own-board-nowhere = *(brak planszy)*
own-board-missing =
    ⚠️ Nie da się pokazać Twojej planszy (przeciwnik: **{ $opponent }**). { $cause }
    Gra toczy się dalej, a Twój czas płynie. Przenieś planszę tutaj przyciskiem poniżej albo użyj polecenia `/gry` na dowolnym serwerze z botem.
own-board-out-of-reach = 🔔 Twój ruch (kontra **{ $opponent }**), ale wygląda na to, że nie masz dostępu do swojej planszy. Twój czas liczy się od nowa ({ $pace }). Ruch wykonasz z tej wiadomości albo poleceniem `/gry`, którym możesz też przenieść planszę tutaj.

rematch-asked = Proponujesz rewanż z zamianą miejsc. Teraz odpowiada **{ $opponent }**.
rematch-declined = Propozycja rewanżu została odrzucona.
rematch-withdrawn = Propozycja rewanżu została wycofana.
rematch-expired = Propozycja rewanżu wygasła.

games-no-own-board = ⚠️ Nie da się pokazać Twojej planszy, ale gra toczy się dalej. Otwórz ją poniżej, aby grać albo przenieść planszę tutaj.
games-invitation-by-code = - { $who }, z kodem `{ $code }`. { $terms } Wygasa { $expires }.
games-invitation-rematch = - { $who }: rewanż. { $terms } Wygasa { $expires }.

## What stands in the way.

bot-not-in-conversation = Bot nie może pisać w tej rozmowie. Działa tu polecenie `/pojedynek start`, które daje kod. Resztę zrobisz w wiadomościach prywatnych z botem.
obstacle-direct-messages-closed = Discord nie pozwala botowi wysyłać Ci wiadomości prywatnych. Zezwól na nie w ustawieniach prywatności serwera, na którym jest też bot.
hosts-server = Na tym serwerze jest bot i możesz do niego dołączyć: { $link }
refusal-not-a-code = To nie jest kod. Kod ma osiem liter i cyfr, na przykład `K7QM-2XPD`, i nigdy nie zawiera znaków 0, 1, I, L, O ani U.
refusal-unknown-code = Pod tym kodem nie czeka żadna gra. Może ma literówkę, został już użyty, wycofany albo wygasł. Sprawdź go lub poproś o nowy.
refusal-too-many-failed-tries = Za dużo nieudanych prób. Odczekaj { $minutes } min i spróbuj ponownie.
refusal-direct-messages-closed = Discord nie pozwala botowi wysyłać Ci wiadomości prywatnych, więc Twoja plansza nie może tam trafić. Zezwól na nie w ustawieniach prywatności serwera, na którym jest też bot, i spróbuj ponownie. Możesz też użyć tego polecenia na takim serwerze i wybrać planszę w wątku.
refusal-no-shared-server = Discord pozwala botowi pisać tylko do osób, które są z nim na jakimś serwerze, więc Twoja plansza nie może trafić do wiadomości prywatnych. Dołącz do serwera z botem albo dodaj bota na swój i spróbuj ponownie.
refusal-thread-needs-server = Wątek wymaga serwera, na którym jest bot. Użyj tego polecenia na takim serwerze albo wybierz planszę w wiadomościach prywatnych.
refusal-bot-outside-thread = Bota nie ma w tym prywatnym wątku, więc Twoja plansza nie może tu trafić. Oznacz { $bot } w wiadomości tutaj, aby go dodać, i spróbuj ponownie.
refusal-several-games-here = Masz tu kilka gier. Użyj przycisków tej, o którą chodzi, albo otwórz ją poleceniem `/gry`.
refusal-too-many-board-moves = Plansz nie można przenosić tak często (limit na godzinę: { $limit }). Tymczasem polecenie `/gry` pozwala grać z dowolnego miejsca.
refusal-too-many-games-across-servers = Masz już najwięcej trwających gier między serwerami i w wiadomościach prywatnych, ile można mieć (limit: { $limit }). Najpierw skończ jedną z nich.
refusal-opponent-too-many-games-across-servers = Druga osoba ma już najwięcej trwających gier między serwerami, ile można mieć, i musi najpierw skończyć jedną z nich.
refusal-rematch-lacks-board = Jedna z plansz tej gry nie ma już swojego kanału, więc rewanż nie jest możliwy. Zacznij nową grę poleceniem `/pojedynek start`.
