### /card and /help.

command-card = karta
command-card-about = Sprawdź kartę, Cud, żeton, bóstwo, spisek albo dekret
command-card-name = nazwa
command-card-name-about = Nazwa albo jej fragment, w dowolnym języku bota
command-rules = zasady
command-rules-about = Przeczytaj zasady na krótkich stronach z obrazkami
command-help = pomoc
command-help-about = Jak zacząć pierwszą grę i co potrafi bot

lookup-unknown = W grze nie ma niczego o takiej nazwie. Wpisz kilka liter i wybierz z listy.
lookup-also = Pasuje też: { $names }.
lookup-alt = Ilustracja: { $name }. Wszystko, co na niej widać, jest też w treści wiadomości.
lookup-cost = Koszt
lookup-wonder = Cud: **{ $effect }**
lookup-token = Żeton Postępu: **{ $effect }**
lookup-divinity = Bóstwo (mitologia { $mythology }): **{ $effect }**
lookup-gate = Szósta karta Panteonu: **{ $effect }**
lookup-card-token = Żeton na zakrytej karcie: **{ $effect }**
lookup-conspiracy = Spisek: **{ $effect }**
lookup-decree = Dekret: **{ $effect }**
lookup-from-pantheon = Panteon
lookup-from-agora = Agora
lookup-from-promos = Promocyjne
lookup-senator-cost = 1 moneta za każdego senatora, który już jest w Twoim mieście
lookup-divinity-cost = Od 3 do 8 monet, zależnie od pola: im bliżej Ciebie, tym taniej
lookup-gate-cost = Od 6 do 16 monet, zależnie od pola: im bliżej Ciebie, tym taniej
lookup-use = Jak z tego korzystać
lookup-divinity-use = Jeśli ta karta leży w Panteonie, w Epoce II lub III możesz ją aktywować, zamiast brać kartę ze stołu.
lookup-conspiracy-use = Najpierw go przygotuj: zajmuje to turę i zużywa dowolną dostępną kartę. Na początku którejś z kolejnych tur uruchom go, a potem rozegraj tę turę jak zwykle.
lookup-decree-use = Leży w izbie Senatu i działa dla tej strony, która ma w niej więcej kostek.
lookup-disputes = Jak gramy

# Words that find every component of a kind. Nobody reads them.
lookup-guilds = gildia gildie
lookup-senators = senatorowie senatorzy
lookup-divinities = bóstwo bóstwa bogowie boginie
lookup-conspiracies = spisek spiski
lookup-decrees = dekrety

help-title = 7 Cudów Świata: Pojedynek
help-opening = Dwie osoby przez trzy Epoki rozbudowują starożytne miasta, by wygrać siłą, nauką albo na punkty. Gra może zająć pół godziny albo kilka tygodni, po jednym ruchu dziennie. Bot pilnuje zasad i sam oblicza ceny.
help-first-game = Twoja pierwsza gra
help-steps =
    1. Wpisz `/{ command-duel } { command-duel-start }` i wskaż przeciwnika albo zostaw wolne miejsce. Gdy nikt tu nie gra, `/{ command-duel } { command-duel-find }` poszuka kogoś na wszystkich serwerach. Aby zagrać ze znajomą osobą spoza serwera, wpisz `/{ command-duel } { command-duel-start }` w wiadomościach prywatnych z botem i wyślij jej kod. Jeśli chcesz najpierw poćwiczyć, użyj `/{ command-learn }` albo `/{ command-duel } { command-duel-computer }`.
    2. Gdy ktoś przyjmie wyzwanie, pojawi się plansza. Przy każdej swojej turze dostaniesz powiadomienie.
    3. Naciśnij Cud albo kartę pod planszą. Panel, który widzisz tylko Ty, pokaże efekt i cenę.
    4. Drugim naciśnięciem wykonujesz ruch. Jeśli się zgubisz, naciśnij **{ hand-button }**.
help-commands = Polecenia
help-about = O tym bocie
help-privacy = Co o Tobie przechowuje: <{ $url }>
help-contact = Problemy zgłaszaj tutaj: { $contact }
help-no-contact = Problemy zgłaszaj moderacji tego serwera.
help-credit = Autorami gry są Antoine Bauza i Bruno Cathala, a wydawcą Repos Production. To nieoficjalny projekt fanowski.
help-rules-button = Przeczytaj zasady
rules-button = Zasady
fair-deal-button = Czy rozdanie jest uczciwe?
fair-deal-text =
    Wszystkie karty tej gry potasowano przed pierwszym ruchem i nikt nie może ich już zmienić. Na początku gry z tego układu wyliczono odcisk:
    `{ $hash }`
    Nie musisz nic z nim robić. Jeśli chcesz mieć dowód, zachowaj go: po grze pobierzesz całe rozdanie (**{ review-button }**, potem **{ study-download }**), a ten sam odcisk daje tylko rozdanie, którego nikt nie zmienił.
