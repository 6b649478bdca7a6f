### /puzzle, and the post of the daily puzzle.

command-puzzle = zadanie
command-puzzle-about = Znajdź najlepszy ruch: zadanie dnia, zadanie na Twoim poziomie albo Twój własny błąd
command-puzzle-kind = rodzaj
command-puzzle-kind-about = Które zadanie; domyślnie zadanie dnia, a po nim rankingowe
command-puzzle-expansions = dodatki
command-puzzle-expansions-about = Dodatki w zadaniu rankingowym
command-puzzle-promos = promocyjne
command-puzzle-promos-about = Czy w zadaniu rankingowym mogą być dwa cuda promocyjne
choice-puzzle-daily = Zadanie dnia
choice-puzzle-rated = Zadania rankingowe
choice-puzzle-mistakes = Moje błędy

command-setup-puzzle-channel = kanał_zadań
command-setup-puzzle-channel-about = Publikuj na tym kanale zadanie dnia, z listą osób, które je rozwiązały, i ich seriami
choice-reset-puzzle-channel = Kanał zadania dnia
setup-puzzle-channel = Zadanie dnia: { $channel }

puzzle-title-daily = Zadanie dnia
puzzle-title-rated = Zadanie rankingowe
puzzle-title-mistake = Z Twojej gry
puzzle-opponent = Przeciwnik
puzzle-solver = Gracz

puzzle-task-win =
    { $n ->
        [one] { "**" }Znajdź wygraną.{ "**" } Możesz ją wymusić tą jedną turą.
        [few] { "**" }Znajdź wygraną.{ "**" } Wystarczą Ci { $n } tury, wliczając dodatkowe.
       *[many] { "**" }Znajdź wygraną.{ "**" } Wystarczy Ci { $n } tur, wliczając dodatkowe.
    }
puzzle-task-defence = **Obroń się.** Po większości ruchów przeciwnik wymusza wygraną. Znajdź najlepszą obronę.
puzzle-task-last-card = **Weź ostatnią kartę.** Znajdź najlepszy ruch: zapewnia Ci on ostatnią kartę tej Epoki.
puzzle-task-best-move = **Znajdź najlepszy ruch.**
puzzle-task-mistake = **Znajdź najlepszy ruch.** W jednej z Twoich gier padł tu gorszy.
puzzle-task-go-on = **Doprowadź wygraną do końca.**

## A $deed is a move as a phrase, such as "build Baths".

puzzle-right = ✅ Dobrze.
puzzle-wrong = ❌ To nie jest najlepszy ruch: { $deed }. Spróbuj jeszcze raz.
puzzle-wrong-reply = Najbardziej prawdopodobna odpowiedź: { $deed }.
puzzle-own-move = { "**" }Ty:{ "**" } { $deed }
puzzle-opponents-move = Przeciwnik: { $deed }
puzzle-solved-at-once = ⭐ **Rozwiązane za pierwszym razem.**
puzzle-solved = ✅ **Rozwiązane.**
puzzle-shown = **Rozwiązanie**
puzzle-comes-back = Zadanie będzie wracać, aż rozwiążesz je za pierwszym razem.
puzzle-several = Równie dobre pierwsze ruchy: { $n }.
puzzle-chances = Rozwiązanie daje Ci około { $chance }% szans na wygraną, a każdy inny ruch najwyżej { $other }%.
puzzle-played = Twój ruch w grze: { $deed }.
puzzle-about = Temat: { $theme }. Trudność: { $rating }.
puzzle-theme-military = zwycięstwo militarne
puzzle-theme-science = zwycięstwo naukowe
puzzle-theme-political = zwycięstwo polityczne
puzzle-theme-points = wygrana na punkty
puzzle-theme-defence = obrona
puzzle-theme-last-card = ostatnia karta
puzzle-theme-best-move = najlepszy ruch

puzzle-rating = Twój ranking w zadaniach: **{ $rating }**
puzzle-rating-change = Twój ranking w zadaniach: **{ $rating }** ({ $change })
puzzle-streak =
    { $n ->
        [one] 🔥 Twoja seria: { $n } dzień.
        [few] 🔥 Twoja seria: { $n } dni.
       *[many] 🔥 Twoja seria: { $n } dni.
    }
puzzle-next-daily = Następne zadanie dnia: { $time }.

puzzle-show-solution = Pokaż rozwiązanie
puzzle-next = Następne zadanie
puzzle-next-mistake = Następny błąd
puzzle-solve = Rozwiąż
puzzle-solvers = Rozwiązania: { $n }
puzzle-no-solvers = Jeszcze żadnego. Swoje ruchy widzisz tylko Ty.
puzzle-more-solvers = i jeszcze { $n }
puzzle-solvers-legend = ⭐ za pierwszym razem · 🔥 dni z rzędu

puzzle-gone = Tego zadania już nie ma. Wpisz `/{ command-puzzle }`, aby dostać inne.
puzzle-no-mistakes = Nie masz błędów do rozwiązania. Pochodzą one z Twoich przeanalizowanych gier: dokończ grę i pod jej wynikiem dotknij **{ review-button }**.
