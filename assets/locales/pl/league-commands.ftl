### `/league`: names (lower case, no spaces, 32 characters) and descriptions (100).

-league-option = liga
-league-option-about = Która liga, jeśli jest ich kilka

command-league = liga
command-league-about = Ligi: każdy z każdym, systemem szwajcarskim i pucharowym

command-league-create = utwórz
command-league-create-about = Otwórz zapisy do ligi na tym kanale
command-league-create-name = nazwa
command-league-create-name-about = Jak nazywa się liga
command-league-create-format = system
command-league-create-format-about = Kto gra z kim
command-league-create-pace = tempo
command-league-create-pace-about = Czas na każdą turę albo na grę na żywo; jego przekroczenie to przegrana
command-league-create-deadline = termin
command-league-create-deadline-about = Termin rundy: jak długo może trwać każda gra. Domyślnie dobrany do tempa
command-league-create-mode = tryb
command-league-create-mode-about = Liga rankingowa (domyślnie) albo towarzyska
command-league-create-rounds = rundy
command-league-create-rounds-about = System szwajcarski: liczba rund. Domyślnie tyle, by bez porażki została jedna osoba
command-league-create-at-once = naraz
command-league-create-at-once-about = Każdy z każdym: ile gier ligi jedna osoba prowadzi jednocześnie

command-league-list = lista
command-league-list-about = Pokaż ligi tego serwera

command-league-show = pokaż
command-league-show-about = Zobacz zapisane osoby, tabelę, gry i dziennik ligi
command-league-show-league = { -league-option }
command-league-show-league-about = { -league-option-about }

command-league-export = eksport
command-league-export-about = Pobierz tabelę i wyniki do arkusza kalkulacyjnego
command-league-export-league = { -league-option }
command-league-export-league-about = { -league-option-about }

command-league-leave = opuść
command-league-leave-about = Opuść ligę; po jej starcie oddajesz pozostałe gry walkowerem
command-league-leave-league = { -league-option }
command-league-leave-league-about = { -league-option-about }

command-league-add = dodaj
command-league-add-about = Organizator: zapisz jedną lub wiele osób przed startem
command-league-add-league = { -league-option }
command-league-add-league-about = { -league-option-about }
command-league-add-player = osoba
command-league-add-player-about = Kogo zapisać; pomiń, by wybrać wiele osób z listy

command-league-remove = usuń
command-league-remove-about = Organizator: usuń kogoś z ligi; po starcie pozostałe gry tej osoby to walkowery
command-league-remove-league = { -league-option }
command-league-remove-league-about = { -league-option-about }
command-league-remove-player = osoba
command-league-remove-player-about = Kogo usunąć

command-league-start = start
command-league-start-about = Organizator: zamknij zapisy i otwórz pierwsze gry, teraz albo o podanej porze
command-league-start-league = { -league-option }
command-league-start-league-about = { -league-option-about }

command-league-extend = przedłuż
command-league-extend-about = Organizator: przesuń termin rundy
command-league-extend-league = { -league-option }
command-league-extend-league-about = { -league-option-about }
command-league-extend-by = o_ile
command-league-extend-by-about = O ile później ma wypaść
command-league-extend-game = gra
command-league-extend-game-about = Która gra; domyślnie ta z tego wątku, a poza wątkiem wszystkie trwające

command-league-award = przyznaj
command-league-award-about = Organizator: przyznaj wygraną jednej ze stron
command-league-award-league = { -league-option }
command-league-award-league-about = { -league-option-about }
command-league-award-winner = komu
command-league-award-winner-about = Kto ma dostać wygraną
command-league-award-game = gra
command-league-award-game-about = Która gra; domyślnie ta z tego wątku

command-league-void = unieważnij
command-league-void-about = Organizator: unieważnij grę
command-league-void-league = { -league-option }
command-league-void-league-about = { -league-option-about }
command-league-void-game = gra
command-league-void-game-about = Która gra; domyślnie ta z tego wątku
command-league-void-replay = powtórka
command-league-void-replay-about = Rozegraj ją od nowa; w systemie pucharowym tak jest zawsze

command-league-undo = cofnij
command-league-undo-about = Organizator: cofnij przyznanie wygranej, unieważnienie gry albo usunięcie z ligi
command-league-undo-league = { -league-option }
command-league-undo-league-about = { -league-option-about }
command-league-undo-game = gra
command-league-undo-game-about = Która gra; domyślnie ta z tego wątku

command-league-bring = przenieś
command-league-bring-about = Organizator: pokaż tabelę ponownie tutaj i tu otwieraj nowe lub utracone wątki
command-league-bring-league = { -league-option }
command-league-bring-league-about = { -league-option-about }

command-league-cancel = odwołaj
command-league-cancel-about = Organizator: zakończ ligę bez rozstrzygnięcia
command-league-cancel-league = { -league-option }
command-league-cancel-league-about = { -league-option-about }

choice-round-robin = Każdy z każdym
choice-double-round-robin = Każdy z każdym, z rewanżami
choice-swiss = System szwajcarski
choice-knockout = System pucharowy
choice-length-30m = 30 minut
choice-length-1h = 1 godzina
choice-length-2h = 2 godziny
choice-length-6h = 6 godzin
choice-length-1d = 1 dzień
choice-length-3d = 3 dni
choice-length-7d = 7 dni
choice-length-14d = 14 dni
choice-length-21d = 21 dni
choice-length-30d = 30 dni
choice-length-60d = 60 dni
choice-length-90d = 90 dni

## Matches, divisions, seasons and entry

-league-starts-about = Kiedy ruszy sama, np. 2h, 19:00 albo 15.01.2027 19:00
-league-champion-role-about = Rola za mistrzostwo, przechodnia co sezon

command-league-create-matches = mecze
command-league-create-matches-about = Ile gier rozgrywa każda para
command-league-create-division-size = wielkość_dywizji
command-league-create-division-size-about = Podziel ligę na dywizje po najwyżej tyle osób
command-league-create-divide-by = podział
command-league-create-divide-by-about = Jak dzielić kolejne sezony; pierwszy dzieli ranking
command-league-create-promoted = awanse
command-league-create-promoted-about = Ile osób awansuje i spada między dywizjami
command-league-create-starts = początek
command-league-create-starts-about = { -league-starts-about }
command-league-create-entry-role = wymagana_rola
command-league-create-entry-role-about = Dołączyć mogą tylko osoby z tą rolą
command-league-create-champion-role = rola_mistrzowska
command-league-create-champion-role-about = { -league-champion-role-about }

command-league-start-at = kiedy
command-league-start-at-about = { -league-starts-about }
command-league-undo-player = osoba
command-league-undo-player-about = Czyje usunięcie cofnąć

command-league-next = następny
command-league-next-about = Organizator: otwórz następny sezon z tymi samymi ustawieniami
command-league-next-league = { -league-option }
command-league-next-league-about = { -league-option-about }
command-league-next-starts = początek
command-league-next-starts-about = { -league-starts-about }
command-league-next-champion-role = rola_mistrzowska
command-league-next-champion-role-about = Inna rola za mistrzostwo

command-setup-results-channel = kanał_wyników
command-setup-results-channel-about = Gdzie ligi ogłaszają wyniki
choice-reset-results-channel = Kanał z wynikami lig

choice-one-game = Jedna gra
choice-two-games = Dwie gry
choice-best-of-three = Do dwóch wygranych
choice-best-of-five = Do trzech wygranych
choice-divide-by-last-season = Poprzedni sezon, z awansami
choice-divide-by-rating = Ranking
