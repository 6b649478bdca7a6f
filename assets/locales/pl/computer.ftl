### The computer opponent, its hints and its review.

command-duel-computer = komputer
command-duel-computer-about = Zagraj z komputerem, bez rankingu i bez zegara
command-duel-computer-level = poziom
command-duel-computer-level-about = Jak dobrze gra komputer; domyślnie Początkujący
choice-level-beginner = Początkujący
choice-level-casual = Amator
choice-level-expert = Ekspert
choice-level-master = Mistrz

computer-started = Gra się zaczyna. Graj bez pośpiechu i proś o podpowiedź, kiedy zechcesz.
computer-started-in-thread = Gra się zaczyna, w osobnym wątku. Graj bez pośpiechu i proś o podpowiedź, kiedy zechcesz.
computer-terms = Poziom: { $level }. Bez rankingu i bez zegara.
computer-hint-button = Podpowiedź
computer-hint = 💡 Komputer radzi { $deed }. Przy dobrej grze obu stron masz { $chance }% szans na wygraną.
computer-no-hint = Podpowiedzi są tylko w grach z komputerem oraz w grach towarzyskich, w których zgodzą się na nie obie strony.
computer-still-thinking = Komputer pracuje jeszcze nad Twoją poprzednią prośbą.

## The review. A $change is signed, in percentage points of the chance to win.

review-button = Analiza
review-chances = { $name }: szanse na wygraną, ruch po ruchu
review-choice = decyzja { $change }
review-luck = los { $change }
review-mistake = Ruch { $number }, { $name }: { $change } pkt proc.
review-played = Decyzja: { $deed } ({ $chance }% szans na wygraną)
review-better = Lepiej: { $deed } ({ $chance }%)
review-reveal = Wpływ tego, co odkryto zaraz potem: { $change }

## What a whole game came to. $amount is "some" or "much".

review-accuracy =
    { $n ->
        [one] dokładność { $score } na 100 w { $n } decyzji; { $slips }
       *[many] dokładność { $score } na 100 w { $n } decyzjach; { $slips }
    }
review-no-accuracy = brak decyzji do oceny
review-flawless = bez błędów
review-count-inaccuracy =
    { $n ->
        [one] { $n } niedokładność
       *[many] { $n } niedokładności
    }
review-count-mistake =
    { $n ->
        [one] { $n } błąd
        [few] { $n } błędy
       *[many] { $n } błędów
    }
review-count-blunder =
    { $n ->
        [one] { $n } poważny błąd
        [few] { $n } poważne błędy
       *[many] { $n } poważnych błędów
    }
review-luck-even = Szczęście w kartach rozłożyło się mniej więcej po równo.
review-lucky =
    { $amount ->
        [much] Karty wyraźnie Ci sprzyjały.
       *[some] Karty trochę Ci sprzyjały.
    }
review-unlucky =
    { $amount ->
        [much] Karty wyraźnie sprzyjały przeciwnikowi.
       *[some] Karty trochę sprzyjały przeciwnikowi.
    }
review-luckier =
    { $amount ->
        [much] Dużo więcej szczęścia w kartach ma { $name }.
       *[some] Trochę więcej szczęścia w kartach ma { $name }.
    }
review-luckiest = Najwięcej zmieniło to, co odkryto po ruchu { $n }.
