### A league's matches, divisions and seasons, its entry, and its honours.

## Matches

league-matches = Każda para gra mecz. Jego gry toczą się po kolei w jednym wątku, każda z własnym terminem, a strony zaczynają na zmianę. Mecz kończy się, gdy jednej strony nie da się dogonić, i liczy się jako jedna wygrana albo porażka.
league-match-draw = Wyrównany mecz to remis.
league-match-tiebreak = Wyrównany mecz wygrywa strona z większą liczbą wygranych przed końcowym liczeniem (np. militarnie, naukowo, przez poddanie albo na czas), potem z większą sumą punktów w policzonych grach, a w ostateczności decyduje dodatkowa gra.
league-leg = { $leg }. gra meczu
league-match-score = Gra nr { $leg } w meczu. Stan meczu: { $first } { $score } { $second }

## Divisions and seasons

league-divisions = Dywizje
league-divided-by-rating = W każdym sezonie ranking dzieli grających na dywizje. Najwięcej osób w dywizji: { $size }.
league-divided-by-last-season = Najwięcej osób w dywizji: { $size }. Pierwszy sezon dzieli ranking. Po sezonie z każdej dywizji awansuje i spada po tyle osób: { $n }; przy wspólnym miejscu wyżej jest osoba lepiej rozstawiona. Nowe osoby zaczynają od dołu.
league-division-won = 🥇 Pierwsze miejsce: { $players }
league-division-promoted = ▲ Awans: { $players }
league-division-relegated = ▼ Spadek: { $players }
league-next-hint = -# Następny sezon organizator otworzy poleceniem `/liga następny`.
league-news-season = { $actor } otwiera sezon { $season }.
league-stay-in-question = Naciśnij **Gram dalej**, żeby zachować miejsce. Nowe osoby też mogą dołączyć.
league-stay-in = Gram dalej
league-seasons = Sezony
league-seasons-title = Sezony: { $league }
league-season = Sezon { $n }
league-choose-season = Otwórz sezon

## Entry

league-entry-role = Dołączyć mogą tylko osoby z rolą { $role }.
league-start-hint = Gdy wszyscy się zapiszą, użyj `/liga start`.
league-starts = Liga ruszy sama: { $time }.
league-starts-with-check-in = Liga ruszy sama: { $time }. Na { $minutes } minut przed startem trzeba potwierdzić obecność; zagrają tylko osoby, które to zrobią.
league-checking-in = Start: { $time }. Naciśnij wcześniej **Jestem**, inaczej nie zagrasz.
league-check-in = Jestem
league-checked-in = Obecność w lidze **{ $league }** potwierdzona. Nie odchodź daleko: dostaniesz powiadomienie, gdy otworzy się Twoja pierwsza gra.
league-start-question = Zacząć ligę **{ $league }** teraz? Osoby, które nie potwierdziły jeszcze obecności i nie zagrają: { $n }.
league-start-now = Zacznij bez nich
league-news-scheduled = { $actor } ustala start: { $time }.
league-news-check-in = Można już potwierdzać obecność.
league-news-absent = Bez potwierdzenia obecności, więc poza ligą: { $player }.
league-news-start-called-off = Jest za mało osób, więc liga nie ruszyła. Zapisy trwają dalej, a nową porę ustala `/liga start`.
league-add-question = Kogo zapisać do ligi **{ $league }**? Naraz wybierzesz do { $most } osób, a listy można użyć ponownie.
league-add-menu = Dodaj osoby
league-added = Osoby zapisane do ligi **{ $league }**: { $n }. Ogłoszenie trafi na kanał { $link }.

## Removing a player

league-remove-question = Usunąć z ligi **{ $league }** osobę { $player }? Jej trwające gry zamkną się bez wpływu na ranking. Odda je walkowerem, tak jak wszystkie pozostałe.
league-remove-undo = Cofa to `/liga cofnij` z opcją `osoba`, ale zamknięte gry trzeba będzie rozegrać od nowa.
league-remove-undo-knockout = Cofa to `/liga cofnij` z opcją `osoba`, ale tylko dopóki drabinka nie pójdzie dalej bez tej osoby, a zamkniętą grę trzeba będzie rozegrać od nowa.
league-remove = Usuń z ligi
league-reinstate-question = Przywrócić do ligi **{ $league }** osobę **{ $player }**?
league-reinstate-games = Gry oddane walkowerem, które odzyska: { $n }. Te, które już trwały, zaczną się od nowa.
league-reinstate-swiss = Rundy ułożone bez tej osoby pozostaną bez zmian.
league-reinstate-reopens = Liga zostanie wznowiona, a jej wynik ogłoszony ponownie.
league-reinstate = Przywróć do ligi
league-news-reinstated = { $actor } przywraca do ligi: { $player }.

## Honours

league-titles = Tytuły
league-title-champion = 🏆 Mistrzostwo ligi **{ $league }**
league-title-division = 🥇 Pierwsze miejsce: { $division }, **{ $league }**
league-titles-more = … i wcześniejsze: { $n }
league-champion-role = Za mistrzostwo dostaje się rolę { $role }, do rozstrzygnięcia następnego sezonu.
league-role-undone = ⚠️ Bot nie mógł przekazać roli mistrzowskiej w lidze **{ $league }**. { $cause } Moderator może to zrobić ręcznie:
league-role-to-give = - { $player }: nadaj rolę { $role }.
league-role-to-take = - { $player }: odbierz rolę { $role }.
league-role-kept = Bot nie mógł odebrać Ci roli mistrzowskiej. Może to zrobić moderator tamtego serwera.
league-role-deleted = Ta rola już nie istnieje.
league-role-not-assignable = Tej roli nie da się nadać: mają ją wszyscy albo należy do bota lub integracji.
league-role-has-permissions = Ta rola daje uprawnienia: na serwerze, na którymś kanale albo do prowadzenia lig. Bot zajmuje się tylko rolą bez żadnych uprawnień.
league-role-organiser-may-not-give = Organizator nie może nadać tej roli ręcznie: potrzeba do tego uprawnienia Zarządzanie rolami i wyższej roli.
league-role-bot-lacks-permission = Bot potrzebuje do tego uprawnienia Zarządzanie rolami i nie używa go do niczego innego.
league-role-link = Włącz je w roli bota albo [przyznaj je tutaj](<{ $link }>).
league-role-above-bot = Ta rola jest wyżej niż rola bota. W ustawieniach serwera przeciągnij ją niżej.
league-role-refused = Discord odrzucił tę zmianę.
league-role-unchecked = Discord nie odpowiedział na pytanie o tę rolę. Spróbuj ponownie za chwilę.

## Refusals

league-refusal-champion-role = To nie może być rola mistrzowska, więc niczego nie otwarto. { $cause }
league-refusal-needs-role = Ta liga jest dla osób z rolą { $role }. Może Cię też zapisać organizator.
league-refusal-knockout-with-divisions = System pucharowy ma jedną drabinkę, więc nie może mieć dywizji. Wybierz system każdy z każdym albo szwajcarski.
league-refusal-needs-divisions = Opcje `podział` i `awanse` dotyczą ligi z dywizjami. Podaj też `wielkość_dywizji`.
league-refusal-promotion-by-rating = W lidze dzielonej według rankingu nie ma awansów. Pomiń `awanse` albo dziel ją według poprzedniego sezonu.
league-refusal-unreadable-start = Nie da się odczytać pory startu. Podaj czas oczekiwania (`45m`, `2h`, `3d`), godzinę (`19:00`) albo datę z godziną (`15.01.2027 19:00`).
league-refusal-start-needs-zone = Do podania godziny potrzebna jest Twoja strefa czasowa. Ustaw ją w `/ustawienia` albo podaj czas oczekiwania, np. `2h`.
league-refusal-start-out-of-range = Start musi wypadać w przyszłości, najpóźniej za { $days } dni.
league-refusal-no-check-in = Teraz nie potwierdza się obecności. Gdy przyjdzie pora, dostaniesz powiadomienie.
league-refusal-too-few-checked-in = Do startu ligi obecność muszą potwierdzić co najmniej { $least } osoby.
league-refusal-not-removed = Tej osoby nie usunięto z ligi po starcie, więc nie ma czego cofać. Kto wycofa się z własnej woli, nie wróci w tym sezonie.
league-refusal-too-late-to-reinstate = Drabinka poszła już dalej bez tej osoby, więc nie da się jej przywrócić.
league-refusal-game-or-player = Podaj opcję `gra` albo `osoba`, nie obie naraz.
league-refusal-not-finished = Następny sezon można otworzyć dopiero po zakończonym sezonie.
league-refusal-next-season-exists = Następny sezon jest już otwarty.
