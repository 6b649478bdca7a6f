### /learn, apart from its exercises.

command-learn = nauka
command-learn-about = Naucz się gry w praktyce, w około dziesięć minut

learn-button = Naucz się grać
learn-offer = Nie znasz gry? **{ learn-button }** w dziesięć minut. Zegar rusza dopiero po przyjęciu zaproszenia.
learn-offer-by-command = 🎓 Nie znasz gry? `/{ command-learn }` nauczy Cię jej w dziesięć minut, zanim ruszy zegar.

learn-title = Nauka gry w 7 Cudów Świata: Pojedynek
learn-under-way = Każda lekcja to kilka ruchów na prawdziwej planszy. Postępy się zapisują, więc możesz przerwać w każdej chwili.
learn-done = 🎉 Wiesz już dość, by grać. Przyjmij zaproszenie, jeśli jakieś czeka, albo zagraj z komputerem: daje podpowiedzi i pozwala cofać ruchy.
learn-base-game = Gra podstawowa
learn-expansions = Dodatki
learn-go-on = Ucz się dalej
learn-first-game = Zagraj z komputerem
learn-lessons = Wszystkie lekcje
learn-next = Dalej ›
learn-finish = Zakończ ›
learn-rival = Rywal
learn-wrong =
    ❌ To nie ten ruch, więc zostaje cofnięty:
    > { $result }
learn-wasted-right-card = To dobra karta, ale odrzucona daje tylko monety. Naciśnij ją jeszcze raz i wznieś Budowlę.

lesson-cards = Branie karty
lesson-prices = Ceny i handel
lesson-chains = Darmowa budowa
lesson-wonders = Cuda
lesson-uncovering = Odsłanianie kart
lesson-victories = Trzy zwycięstwa
lesson-draft = Wybór Cudów
lesson-pantheon = Panteon
lesson-agora = Agora
lesson-promos = Cuda promocyjne
