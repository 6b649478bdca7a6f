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
review-nothing = W tej grze nie wykonano żadnego ruchu, więc nie ma czego analizować.
review-title = Analiza gry
review-method = Szanse zakładają dobrą grę obu stron. Każdą decyzję oceniono według tego, co było wtedy wiadomo, niezależnie od kart, które odkryła.
review-chart-title = Szanse na wygraną
review-chart-subtitle = Ruch po ruchu; kółka to najkosztowniejsze decyzje
review-chart-alt = Wykres szans na to, że wygra { $name }, tutaj co { $step } ruchów: { $chances }.
review-chances = { $name }: szanse na wygraną, ruch po ruchu
review-choice = decyzja { $change }
review-luck = los { $change }
review-summary = { $name }, w punktach procentowych za całą grę: decyzje { $choices }, szczęście w kartach { $luck }.
review-flawless = Bez kosztownych decyzji.
review-mistake = Ruch { $number }, { $name }: { $change } pkt proc.
review-played = Decyzja: { $deed } ({ $chance }% szans na wygraną)
review-better = Lepiej: { $deed } ({ $chance }%)
review-reveal = Wpływ tego, co odkryto zaraz potem: { $change }
