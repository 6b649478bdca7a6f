### Practice in a game that is not rated: the seat, take-backs, a known deal and agreed hints.

command-duel-computer-seat = miejsce
command-duel-computer-seat-about = Kto wybiera pierwszy Cud i zaczyna Epokę I; domyślnie rozstrzyga losowanie
choice-seat-first = Zaczynasz Ty
choice-seat-second = Zaczyna komputer

same-deal-button = To samo rozdanie

take-back-button = Cofnij ruch
take-back-done = ↩️ Twój ostatni ruch został cofnięty.
take-back-nothing = Nie masz jeszcze ruchu do cofnięcia.
take-back-stale = Ta plansza jest już nieaktualna, więc niczego nie cofnięto. Użyj przycisku pod najnowszą.
take-back-against-people = Ruchy można cofać tylko w grze z komputerem.

hints-button = Włączyć podpowiedzi?
hints-terms = Gdy zgodzą się obie strony, każda może w swojej turze poprosić komputer o radę, aż do końca gry. Gra zostaje wtedy oznaczona jako rozegrana z podpowiedziami.
hints-neither = Podpowiedzi są wyłączone.
hints-only-you = Zgadzasz się na podpowiedzi. { $name } zobaczy pytanie przy planszy.
hints-only-they = { $name } proponuje podpowiedzi.
hints-both = 💡 Obie strony zgadzają się na podpowiedzi. Pod planszą jest teraz przycisk **{ computer-hint-button }**.
hints-allow = Zgadzam się
hints-withdraw = Wycofaj zgodę
hints-wished = 💡 { $name } proponuje podpowiedzi dla obu stron. Aby się zgodzić, naciśnij **{ hints-button }**
hints-need-casual-game = Na podpowiedzi można się umówić tylko w grze towarzyskiej dwóch osób, poza ligą.

## What a marked game says of itself. The marks are joined by commas.

mark-sentence = Gra treningowa: { $marks }.
mark-chosen-seat = wybrane miejsce
mark-known-deal = znane rozdanie
mark-played-on = od ruchu { $n } wcześniejszej gry
mark-take-backs =
    { $n ->
        [one] { $n } cofnięcie
        [few] { $n } cofnięcia
       *[many] { $n } cofnięć
    }
mark-hints = podpowiedzi za zgodą obu stron
