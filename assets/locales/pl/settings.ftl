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
setup-missing = ⚠️ W { $link } brakuje: { $permissions }.
setup-channel-gone = ⚠️ Jeden z dozwolonych kanałów już nie istnieje. Wyzeruj dozwolone kanały i dodaj pozostałe ponownie.
setup-unchecked = ⚠️ Nie udało się teraz sprawdzić pozostałych kanałów.
