### What players are told when Discord refuses a post or an answer, or when they have used up a ration.

## Why the bot cannot post, and what will make the post come.

obstacle-no-access = Bot nie ma prawa pisać na kanale { $link } i spróbuje ponownie, gdy to się zmieni. Polecenie `/konfiguracja` pokaże moderacji, czego mu brakuje. Do prywatnego wątku dodasz bota, oznaczając go.
obstacle-locked = Wątek { $link } jest zablokowany. Bot napisze w nim, gdy moderacja go odblokuje.
obstacle-channel-gone = Kanał został usunięty.
obstacle-server-gone = Bota nie ma teraz na tym serwerze.
obstacle-too-many-threads = Serwer osiągnął limit aktywnych wątków Discorda. Bot ponawia próbę co kilka minut, a moderacja może zrobić miejsce, zamykając część wątków.
obstacle-suspended = Discord chwilowo wstrzymał wiadomości bota na kanale { $link }. Bot ponawia próbę co kilka minut.
obstacle-filtered = Filtry serwera blokują wiadomości bota na kanale { $link }. Moderacja może dodać bota do wyjątków w AutoModzie; bot spróbuje ponownie przy następnym poleceniu na tym kanale.
obstacle-other = Discord odrzucił wiadomość na kanale { $link }. Bot spróbuje ponownie przy następnym poleceniu na tym kanale, a przyczynę może sprawdzić osoba, która go prowadzi.

## The messages that hold one of those causes.

post-refused =
    ⚠️ Nie udało się wysłać wiadomości. { $cause }
    Tymczasem poleceniem `/gry` możesz grać dalej albo przenieść grę na inny kanał.
missing-board =
    ⚠️ Nie da się pokazać planszy Twojej gry (przeciwnik: **{ $opponent }**). { $cause }
    Zegar na ten czas stoi. Poleceniem `/gry` możesz grać tutaj albo przenieść grę na inny kanał tamtego serwera.
missing-result =
    ⚠️ Twoja gra (przeciwnik: **{ $opponent }**) się skończyła, ale nie da się ogłosić wyniku. { $cause }
    Wynik sprawdzisz poleceniem `/historia` na tamtym serwerze.

## In place of what was refused.

neutral-thread-name = Gra w 7 Cudów Świata: Pojedynek
neutral-text = Discord odrzucił treść tej wiadomości, być może z powodu słowa w czyjejś nazwie. Swoje gry znajdziesz poleceniem `/gry`.
answer-without-files = -# Discord nie pozwala botowi wysyłać tu obrazków ani plików, więc ta odpowiedź ich nie zawiera.
answer-refused = Przepraszam, Discord odrzucił odpowiedź bota. Twoje polecenie mogło mimo to zostać wykonane; stan swoich gier sprawdzisz poleceniem `/gry`.

## Where the bot is not present.

bot-not-on-server = ⚠️ Na tym serwerze są polecenia bota, ale nie ma samego bota, więc nie może on tu pisać. Polecenie `/pojedynek start` nadal daje kod do gry w wiadomościach prywatnych. Osoba z uprawnieniem Zarządzanie serwerem może dodać bota tym linkiem: <{ $link }>
public-post-refused = ⚠️ Discord nie przyjął wiadomości bota na tym kanale, więc inni jej nie zobaczyli.
bot-not-in-thread = ⚠️ Bota nie ma w tym prywatnym wątku, więc na razie nie może tu pisać. Oznacz { $bot } w wiadomości, a dołączy do wątku i wyśle zaległe wiadomości.
invitation-awaits-bot = Twoje zaproszenie pojawi się, gdy tylko bot zostanie dodany.

## Rations.

refusal-too-many-threads = Limit nowych wątków dla Twoich gier na tym serwerze wynosi { $limit } w ciągu 24 godzin i został wyczerpany. Zagraj na kanale lub w wątku, gdzie nie toczy się gra, albo spróbuj później.
refusal-too-many-reposts = Widzowie wyczerpali limit przywołań planszy na tym kanale ({ $limit } w ciągu { $minutes } minut). Gracze mogą ją przywołać w każdej chwili.
refusal-too-many-replay-steps = Limit obrazków w powtórkach wynosi { $limit } na minutę, więc ten ruch jest pokazany jako tekst.
