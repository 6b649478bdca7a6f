### The review of a finished game, and the ranking of moves.

command-study = analiza
command-study-about = Przejrzyj zakończoną grę z komputerem: co poszło źle i dlaczego
command-study-game = gra
command-study-game-about = Która gra; domyślnie Twoja ostatnia
study-no-finished-game = Nie masz tu jeszcze zakończonej gry. Gry do analizy wymienia `/historia`, a nową zaczyna `/pojedynek komputer`.

## The summary

study-title = Analiza gry: { $game }
study-nothing = W tej grze nie wykonano żadnego ruchu, więc nie ma czego analizować.
study-you = Ty
study-method = Szanse zakładają dobrą grę obu stron. Ruch jest oceniany według tego, co było wtedy wiadomo, i liczy się tylko, póki gra nie jest rozstrzygnięta.
study-turning-points = Punkty zwrotne
study-turning-point = Ruch { $n }, { $name }: { $what }, { $before }% → { $after }%
study-good-luck = szczęście
study-bad-luck = pech
study-chart-title = Szanse na wygraną
study-chart-subtitle = Ruch po ruchu; kółka to punkty zwrotne
study-chart-alt = Wykres szans na to, że wygra { $name }, tutaj co { $step } ruchów: { $chances }.
study-practise = Popraw swoje błędy
study-step-through = Od początku
study-download = Pobierz
study-record = Zapis tej gry: całe rozdanie i wszystkie ruchy, w pliku do zachowania albo do sprawdzenia rozdania.

## One position

study-position = Ruch { $n } z { $total } · { $stage }
study-grade = { $grade } · { $chance }% szans na wygraną
study-good = Dobry ruch
study-nearly-best = Prawie najlepszy ruch
study-inaccuracy = Niedokładność
study-mistake = Błąd
study-blunder = Poważny błąd
study-forced = Jedyny ruch
study-decided = Gra jest już rozstrzygnięta
study-better = Lepiej: **{ $deed }** · { $chance }%
study-why = Co jest nie tak z tym ruchem
study-after-played = Prawdopodobny dalszy ciąg
study-after-better = Dalszy ciąg po lepszym ruchu
study-reveal = 🎲 Po tym, co zostaje odkryte, { $name } ma { $after }% szans zamiast { $before }%.
study-back = Wstecz
study-forward = Dalej
study-next-turning-point = Następny punkt zwrotny
study-jump = Przejdź do ruchu
study-move = Ruch { $n }
study-start = Początek
study-end = Koniec
study-summary = Podsumowanie
study-rank = Oceń ruchy
study-try = Spróbuj
study-play-on = Graj stąd
study-to-review = Wróć do analizy

## Sharing

study-share = Udostępnij
study-shared = Ta pozycja jest teraz widoczna dla wszystkich na kanale.
study-cannot-share = Tutaj nie da się jej udostępnić, bo Ty albo bot nie możecie pisać na tym kanale.
study-too-many-shares = Udostępniasz wiele pozycji w krótkim czasie. Spróbuj za dziesięć minut.
study-share-post = { $player } pokazuje pozycję z gry { $game }.
study-open = Otwórz analizę

## The ranking

study-ranking =
    { $n ->
        [one] Jedyny ruch i jego szanse na wygraną:
        [few] Wszystkie { $n } ruchy, według szans na wygraną:
       *[many] Wszystkie ruchy ({ $n }), według szans na wygraną:
    }
study-ranked-played = { $line } (ruch z gry)
study-ranking-method = -# Komputer myśli tu dłużej niż w analizie gry, więc liczby mogą się różnić.
study-pick-ranked = Obejrzyj inny ruch
study-why-not = Dlaczego nie { $deed }?
study-after = Prawdopodobny dalszy ciąg po ruchu nr { $n }

## Looking for the best move

study-find-best = Na ruchu: { $name }. Znajdź najlepszy ruch.
study-find-better = Na ruchu: { $name }. Decyzja z gry to { $deed }, co daje { $chance }% szans na wygraną. Znajdź lepszy ruch.
study-same-move = ❌ To ruch z tej gry. Spróbuj innego.
study-not-yet = ❌ Ruch „{ $deed }” daje { $chance }%, a najlepszy { $best }%. Spróbuj jeszcze raz.
study-solved = ✅ Tak: **{ $deed }**. To daje { $chance }% szans na wygraną i żaden ruch nie jest wyraźnie lepszy.
study-show-answer = Pokaż odpowiedź
study-next-slip = Następny błąd

## What is wrong with a move. $name is the mover's opponent.

reason-misses-win = Przepuszcza wygraną jeszcze w tej turze.
reason-allows-win = { $name } może po nim wymusić { $victory }.
reason-uncovers = Odsłania { $card }, a { $name } wznosi tę kartę.
reason-leaves = { $name } może po nim wziąć { $what }.
reason-token = żeton { $token }
reason-symbol = { $name } ma potem { $n } z 6 symboli naukowych, które dają wygraną.
reason-pair = { $name } zdobywa parę symboli naukowych, za którą należy się żeton Postępu.
reason-shields =
    { $n ->
        [one] { $name } zdobywa Tarczę i przesuwa pion Konfliktu.
        [few] { $name } zdobywa { $n } Tarcze i przesuwa pion Konfliktu.
       *[many] { $name } zdobywa { $n } Tarcz i przesuwa pion Konfliktu.
    }
reason-chamber = { $name } kontroluje potem { $n } z 6 izb.
reason-last-card = { $name } dostaje po nim ostatnią kartę Epoki.
reason-too-few-coins = Zostawia na następną turę { coins-object }: za mało, by wznieść { $what } za { $price }.
reason-loses-wonder = Powstaje potem siódmy Cud, więc przepada Cud { $wonder }.
reason-misses-extra-turn = Nie daje jeszcze jednej tury, a lepszy ruch ją daje.
reason-misses-pair = Przepuszcza parę symboli naukowych, za którą należy się żeton Postępu.
reason-turns-up =
    { $n ->
        [one] Odkrywa kartę, a { $name } ma do niej pierwszeństwo.
        [few] Odkrywa { $n } karty, a { $name } ma do nich pierwszeństwo.
       *[many] Odkrywa { $n } kart, a { $name } ma do nich pierwszeństwo.
    }

## In the picture

picture-mark-played = W GRZE
picture-mark-better = LEPIEJ
picture-mark-best = NAJLEPIEJ

## In a profile

profile-accuracy = Dokładność
profile-accuracy-recent =
    { $n ->
        [one] **{ $score }** na 100 w jedynej przeanalizowanej grze.
       *[many] **{ $score }** na 100 w { $n } ostatnich przeanalizowanych grach.
    }
profile-accuracy-earlier =
    { $n ->
        [one] { $score } w grze przed nimi.
       *[many] { $score } w { $n } wcześniejszych.
    }
profile-accuracy-list = Gra po grze, najnowsza na końcu: { $scores }.
profile-accuracy-chart = Na 100, w każdej przeanalizowanej grze
