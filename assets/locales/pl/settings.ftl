### The answers of /preferences and /setup.

setting-on = tak
setting-off = nie
setting-unset = nie ustawiono
language-automatic = Automatycznie

preferences-title = Twoje ustawienia
preferences-summary =
    Język: **{ $language }**
    Plansza jako tekst: **{ $text }**
    Potwierdzanie każdego ruchu: **{ $confirm }**
    Przypomnienia: **{ $reminders }**
    Strefa czasowa: **{ $zone }**
    Godziny ciszy: **{ $quiet }**
preferences-zone = { $zone } (jest tam teraz { $time })
preferences-how = Aby coś zmienić, wpisz `/ustawienia` z odpowiednią opcją. Ustawienia obowiązują na każdym serwerze.

setup-title = Ustawienia tego serwera
setup-summary =
    Wątki: **{ $threads }**
    Kanały: { $channels }
    Domyślne tempo: **{ $pace }**
    Domyślne dodatki: **{ $rules }**
    Język wspólnych wiadomości: **{ $language }**
    Trwające gry na osobę: **{ $limit }**
    Rola, która może prowadzić ligi: { $organisers }
setup-any-channel = dowolne
setup-permissions = Uprawnienia bota
setup-all-granted =
    { $n ->
        [one] ✅ Na tym kanale ma wszystko, czego potrzebuje.
       *[many] ✅ Ma wszystko, czego potrzebuje, na { $n } sprawdzonych kanałach.
    }
setup-missing = ⚠️ Na kanale { $link } brakuje: { $permissions }.
setup-channel-unseen = ⚠️ Ukryte przed botem lub usunięte: { $links }. Jeśli kanał istnieje, daj na nim botowi uprawnienie Wyświetlanie kanału. Jeśli usunięty kanał jest wśród dozwolonych, wyczyść ich listę i dodaj pozostałe ponownie.
setup-uploads-limited = ⚠️ Discord ograniczył przesyłanie plików na tym serwerze, więc plansze są wysyłane jako tekst. Tylko Discord może zdjąć to ograniczenie. Bot próbuje wysłać obrazek ponownie raz na godzinę.
setup-unchecked = ⚠️ Nie udało się teraz sprawdzić pozostałych kanałów.
