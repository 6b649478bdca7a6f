### Deadlines, timeouts, pauses and reminders.

## The first lines of a board. `$player` is a mention, and `$opponent` a name.

board-overdue = ⏰ { $player }, Twój czas minął, ale nadal możesz wykonać ruch.
board-overdue-choice = { $player }, dopóki { $opponent } nie wykona ruchu, możesz dać więcej czasu, anulować grę albo ogłosić wygraną.
board-left = 🚪 { $player }, { $opponent } nie należy już do tego serwera. Możesz dać więcej czasu, anulować grę albo ogłosić wygraną.
board-closing = ⏳ { $players }: w tej grze od dawna nie było ruchu. Jeśli to się nie zmieni, zostanie zamknięta bez wpływu na ranking.
board-blocked = ⏸️ { $player }, { $opponent } nie może korzystać z tego kanału ani odbierać wiadomości prywatnych od bota, więc zegar stoi. Poleceniem `/gry` przeniesiesz grę na inny kanał. Po 14 dniach takiego postoju gra zostanie zamknięta bez wpływu na ranking.
board-pause-offer =
    { $days ->
        [one] ⏸️ { $player }, { $opponent } proponuje zatrzymać zegar na jeden dzień.
       *[many] ⏸️ { $player }, { $opponent } proponuje zatrzymać zegar na { $days } dni.
    }
board-resume-offer = ▶️ { $player }, { $opponent } proponuje zakończyć przerwę.

notice-more-time = ⏰ { $player }, { $opponent } daje Ci więcej czasu.
notice-pause-agreed = ⏸️ { $player }, { $opponent } zgadza się na przerwę.
notice-pause-declined = ▶️ { $player }, { $opponent } nie zgadza się na przerwę.
notice-resume-agreed = ▶️ { $player }, { $opponent } zgadza się zakończyć przerwę.
notice-resume-declined = ⏸️ { $player }, { $opponent } nie zgadza się zakończyć przerwy.
notice-pause-over = ▶️ { $player }, przerwa się skończyła i teraz Twój ruch.
notice-time-given-back = ⏰ { $player }, nadal możesz wykonać ruch. Bot przez pewien czas nie przyjmował ruchów, więc oddaje Ci ten czas.
notice-told-directly = ✉️ { $player } nie może korzystać z tego kanału, więc dostaje wiadomość prywatną i ponownie pełny czas na turę.
notice-access-restored = ▶️ { $player }, znów możesz korzystać z tego kanału i masz pełny czas na swój ruch.

clock-runs-out = Czas mija { $time }.
clock-overdue = Czas minął.
clock-player-left = Osoba, która ma ruch, nie należy już do serwera.
clock-closes = Gra zostanie zamknięta { $time }.
clock-paused = Zegar stoi do { $time }.

## The waiting player's choices after a timeout.

late-extend = Daj więcej czasu
late-cancel = Anuluj bez rankingu
late-claim = Ogłoś wygraną
late-claim-question = Ogłosić wygraną (kontra **{ $opponent }**)? To kończy grę i nie da się tego cofnąć.
late-claim-confirm = Tak, ogłoś wygraną
late-cancel-question = Anulować grę (kontra **{ $opponent }**)? Nikt nie wygra, ranking się nie zmieni i nie da się tego cofnąć.
late-cancel-confirm = Tak, anuluj grę
late-keep-waiting = Czekam dalej
late-extended = Druga strona dostaje więcej czasu.
late-cancelled = Gra została anulowana i nie liczy się do rankingu.
late-claimed = Wygrana jest Twoja.

## Pauses.

pause-propose = Zaproponuj przerwę
pause-how-long = Na jak długo? Zegar stanie, gdy zgodzi się druga strona. Podczas przerwy nadal można wykonywać ruchy.
pause-agree = Zgoda
pause-refuse = Nie, dziękuję
pause-withdraw = Wycofaj propozycję
pause-offered = Propozycja wysłana. Nic się nie zmieni, dopóki druga strona się nie zgodzi.
pause-agreed = Uzgodnione. Zegar stoi do { $time }.
pause-ended = Uzgodnione. Przerwa się skończyła.
pause-declined = Propozycja odrzucona, więc nic się nie zmienia.
pause-withdrawn = Twoja propozycja została wycofana.

## Reminders, and the direct message to a player who cannot use their game's channel.

reminder-heading =
    { $n ->
        [one] 🔔 { $player }, pojedynek czeka na Twój ruch.
        [few] 🔔 { $player }, { $n } pojedynki czekają na Twój ruch.
       *[many] 🔔 { $player }, { $n } pojedynków czeka na Twój ruch.
    }
reminder-game = Kontra **{ $opponent }** na kanale { $link }.
reminder-more = Resztę pokaże `/gry`.

access-direct-message = 🔔 Twój ruch (kontra **{ $opponent }**), ale wygląda na to, że nie możesz korzystać z kanału tej gry: { $link }. Twój czas liczy się od nowa ({ $pace }). Ruch wykonasz z tej wiadomości albo poleceniem `/gry`, którym możesz też przenieść grę na inny kanał tamtego serwera.
access-play-here = Graj tutaj
