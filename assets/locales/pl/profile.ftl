### Profiles, finished games, and being forgotten.

## /profile

profile-empty = { $name } nie ma jeszcze na tym serwerze żadnej zakończonej gry.
profile-standing = Ranking **{ $rating }** ± { $deviation } · miejsce w tym sezonie: **{ $rank }**
profile-unranked = Brak gier rankingowych w tym sezonie.
profile-pace = Typowy czas na ruch: **{ $time }**
profile-seconds = { $n } s
profile-minutes = { $n } min
profile-hours = { $n } godz.
profile-days = { $n } dni
profile-legend = Zwycięstwa–porażki–remisy i odsetek wygranych, w grach rankingowych i towarzyskich ze wszystkich sezonów. ± to niepewność rankingu, a znak ? oznacza wstępny szacunek.
profile-share =
    { $n ->
        [one] { $percent }% z { $n } gry
       *[many] { $percent }% z { $n } gier
    }
profile-head-to-head = Bezpośrednie pojedynki
profile-versus = Kontra { $name }: { $record }
profile-never-met = jeszcze bez gier
profile-results = Wyniki
profile-overall = Ogółem
profile-first-seat = Z pierwszym ruchem
profile-second-seat = Z drugim ruchem
profile-computer = Z komputerem (liczone osobno)
profile-rule-sets = Według dodatków
profile-victories = Według rodzaju zwycięstwa
profile-scored = Na punkty
profile-military = Militarne
profile-science = Naukowe
profile-political = Polityczne
profile-given-up = Poddanie lub przekroczenie czasu
profile-points = Średnia punktów
profile-decimal = { $whole },{ $tenths }
profile-points-total =
    { $n ->
        [one] **Razem: { $total }** w { $n } grze rozegranej do końca
       *[many] **Razem: { $total }** w { $n } grach rozegranych do końca
    }
profile-wonders = Najskuteczniejsze z wybranych Cudów
profile-chart = Ranking po każdej grze i jego niepewność
profile-chart-alt = Wykres rankingu w czasie. Najniższa wartość to { $low }, najwyższa { $high }, a po ostatniej grze { $last }.

## /history

history-title = Zakończone gry
history-title-voided = Unieważnione gry
history-of = Gracz: { $player }
history-empty = Brak gier.
history-pairing = { $first } kontra { $second }
history-date = { $day }.{ $month }.{ $year }
history-rated = Ranking: { $changes }
history-pick = Przeanalizuj grę
history-newer = Nowsze
history-older = Starsze
history-all = Wszystkie
history-mine = Moje
history-voided = Unieważnione

## /forget-me

forget-question =
    { "**" }Usunąć wszystko, co Cię identyfikuje, na wszystkich serwerach?**
    Twój identyfikator, nazwy, ustawienia, postępy w lekcjach, rankingi i miejsca w tabelach znikną na zawsze. Przeciwnicy zachowają swoje gry i rankingi, ale bez Twojej nazwy. Bot usunie ją też z tabel lig i z tytułów swoich wątków, o ile Discord na to pozwoli. Zostaną inne wysłane już wiadomości, a także kopie zapasowe u osoby prowadzącej bota, dopóki nie wygasną.
forget-resigns =
    { $n ->
        [one] ⚠️ Poddasz { $n } trwającą grę.
        [few] ⚠️ Poddasz { $n } trwające gry.
       *[many] ⚠️ Poddasz { $n } trwających gier.
    }
forget-leaves =
    { $n ->
        [one] ⚠️ Stracisz miejsce w lidze { $leagues }.
       *[many] ⚠️ Stracisz miejsca w ligach { $leagues }.
    } Jeśli liga już ruszyła, pozostałe gry oddasz walkowerem i nie możesz do niej wrócić ani jej wygrać.
forget-stops-organising =
    { $n ->
        [one] ⚠️ Przestaniesz organizować ligę { $leagues }. Poprowadzi ją już tylko ktoś z uprawnieniem Zarządzanie serwerem.
       *[many] ⚠️ Przestaniesz organizować ligi { $leagues }. Poprowadzi je już tylko ktoś z uprawnieniem Zarządzanie serwerem.
    }
forget-more-leagues = jeszcze { $n }
# What a thread is called once it may no longer name its players.
forget-thread-name = Pojedynek
forget-thread-unlinked = *(nazwa ukryta)*
forget-confirm = Zapomnij o mnie na zawsze
forget-done = Twoje dane zostały usunięte. Jeśli znów zagrasz, zaczniesz od nowa.
forget-not-wiped = Twoje dane zostały usunięte, ale baza jest zajęta i w jej plikach mogą pozostać ślady. Użyj później ponownie `/zapomnij-mnie`, aby je wymazać.

## Commands.

command-profile = profil
command-profile-about = Zobacz ranking gracza w czasie, wyniki i najlepsze Cuda
command-profile-player = gracz
command-profile-player-about = Czyj profil; domyślnie Twój
command-profile-versus = kontra
command-profile-versus-about = Pokaż bilans bezpośrednich pojedynków z tą osobą
command-history = historia
command-history-about = Przeglądaj zakończone gry, oglądaj je ruch po ruchu i pobieraj
command-history-player = gracz
command-history-player-about = Tylko gry tej osoby
command-forget-me = zapomnij-mnie
command-forget-me-about = Usuń wszystko, co Cię identyfikuje, na wszystkich serwerach
