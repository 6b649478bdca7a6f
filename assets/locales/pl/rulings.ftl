### Voided games, and an organiser's rulings in a league.

## /ladder void and /ladder undo

void-question = **Unieważnić tę grę?** Przestanie się liczyć w tabelach i profilach.
void-confirm = Unieważnij grę
void-league-unchanged = Jej wynik w lidze zostaje. Zmieniają go tylko `/liga przyznaj` i `/liga unieważnij`.
void-announced = Na tym kanale pojawi się ogłoszenie z Twoją nazwą.
void-announced-with-reason = Na tym kanale pojawi się ogłoszenie z Twoją nazwą i powodem: { $reason }
void-done = Gra jest unieważniona. Jeśli to pomyłka, użyj `/rozgrywki cofnij`.
void-undone = Gra znów się liczy.
void-notice = Unieważniono grę. Nie liczy się już w żadnej tabeli ani w profilach.
void-notice-undone = { $name } cofa unieważnienie gry. Gra znów się liczy.
void-refusal-not-void = Ta gra nie jest unieważniona, więc nie ma czego cofać.
void-refusal-question-replaced = To pytanie jest już nieaktualne i gra nie została unieważniona. Użyj ponownie `/rozgrywki unieważnij`.

## What changes for a finished game

void-ratings-undone = Zmiany w rankingu po tej grze zostają cofnięte: { $changes }.
void-ratings-restored = Zmiany w rankingu po tej grze wracają: { $changes }.
void-past-season = Chodzi o ranking zakończonego **sezonu { $n }**; obecny sezon pozostaje bez zmian.
void-unrated-undone = Gra nie liczyła się do rankingu, więc ranking się nie zmienia. Znika ze statystyk w profilach.
void-unrated-restored = Gra nie liczyła się do rankingu, więc ranking się nie zmienia. Profile przestają ją pomijać.
void-result-edited = Wiadomość z wynikiem gry zostanie poprawiona.
void-result-posted-again = Wiadomości z wynikiem nie da się edytować, bo bot jej nie zapamiętał. Poprawiony wynik pojawi się w wątku gry.
void-result-stays = Wiadomości z wynikiem nie da się poprawić, bo bot jej nie zapamiętał. Aktualny stan gry pokaże `/historia`.

## On a corrected result, and in /history

void-verdict = ~~{ $verdict }~~ Ta gra została unieważniona.
void-awarded = Decyzją organizatora ligi tę grę wygrywa { $winner }.
void-by-organiser = Ta gra została unieważniona decyzją organizatora ligi.
void-picture-ruling = Decyzją organizatora
void-mark = 🚫 **Unieważniona** { $date } (decyzja: { $name }).
void-mark-ruling = Nie liczy się do rankingu: wynik zmieniono { $date } (decyzja: { $name }).
void-reason = { $mark } Powód: { $reason }

## The question before /league award, void and undo

league-ruling-award = Czy grę { $game } ma wygrać **{ $winner }**?
league-ruling-award-button = Przyznaj wygraną
league-ruling-void = Unieważnić grę { $game }?
league-ruling-void-button = Unieważnij grę
league-ruling-undo = Cofnąć decyzję w sprawie gry { $game }?
league-ruling-undo-button = Cofnij decyzję
league-ruling-changed = ⚠️ Nic jeszcze nie zostało zrobione, bo w międzyczasie sytuacja w lidze się zmieniła. Sprawdź jeszcze raz.
league-ruling-replaces = Przestanie obowiązywać obecny wynik: { $result }.
league-ruling-closes = Ta gra wciąż trwa. Zostanie zamknięta bez wpływu na ranking i nie da się jej już dokończyć.
league-ruling-not-played = Ta gra nie ma jeszcze wyniku i teraz się nie toczy.
league-ruling-no-points = Żadna ze stron nie dostanie punktów.
league-ruling-replay = Zamiast niej ta sama para rozegra nową grę.
league-ruling-cannot-resume = Gra została zamknięta przed końcem i od tej pory można podejrzeć jej zakryte karty. Dlatego ta sama para rozegra nową.
league-ruling-restores = Nowy wynik: { $result }.
league-ruling-opens = Gra ruszy, gdy tylko zwolni się miejsce.
league-ruling-void-already = Ta gra już nie liczy się do rankingu, więc ranking się nie zmieni.
league-ruling-stays-void = Gra nadal nie będzie się liczyć do rankingu, bo unieważniono ją poleceniem `/rozgrywki unieważnij`.
league-ruling-calls-off = Gra { $game } wynikła z tej decyzji. Zostanie odwołana, nawet jeśli już trwa.
league-ruling-ends-league = To zakończy ligę. Pierwsze miejsce: **{ $new }**.
league-ruling-reopens-league = Liga zostanie wznowiona, a walka o tytuł znów będzie otwarta. Dotąd pierwsze miejsce: **{ $old }**.
league-ruling-title-stays = Pierwsze miejsce bez zmian: **{ $old }**.
league-ruling-title-moves = Zmieni się pierwsze miejsce. Dotąd: **{ $old }**, po zmianie: **{ $new }**.
league-ruling-nobody = nikt
league-ruling-many-winners =
    { $n ->
        [few] { $n } osoby ex aequo
       *[many] { $n } osób ex aequo
    }
league-ruling-announced = Ogłoszenie z Twoją nazwą trafi na kanał { $link }.
league-ruling-can-be-undone = Decyzję cofniesz poleceniem `/liga cofnij`, dopóki wynikła z niej powtórka albo następna gra pucharowa nie ma wyniku.
