### One line each, for a player's first games, on the panel where a rule first matters.

tip-draft = Teraz wybierasz 4 Cuda, a wzniesiesz je później. Najmocniejsze są te z dodatkową turą.
tip-first-card = W każdej turze bierzesz jedną kartę, na której nic nie leży: wznosisz ją, odrzucasz za monety albo zużywasz na Cud.
tip-science-threat = Przeciwnikowi brakuje tego symbolu, a 6 różnych daje wygraną od razu. Nawet odrzucając kartę, zabierasz mu ją.
tip-military-threat = Pion zbliża się do Twojej stolicy, a tam przegrywasz od razu. Wznieś tę Budowlę albo ją odrzuć, by nie trafiła do przeciwnika.
tip-extra-turn = Twój Cud daje dodatkową turę, więc bierzesz teraz kolejną kartę.
tip-chain = To darmowa budowa: biały symbol na Twojej karcie zwalnia z opłaty późniejszą kartę z tym samym symbolem.
tip-discard = Za drogo? Każdą kartę można odrzucić za 2 monety i po 1 za każdą swoją złotą kartę.
tip-trade = Brakujące materiały bot dokupuje za Ciebie: 2 monety za sztukę i po 1 za każdą sztukę, którą produkuje przeciwnik.
tip-uncover = Biorąc tę kartę, odkrywasz zakrytą, a przeciwnik może po nią sięgnąć przed Tobą.
tip-wonder = Na Cud nada się każda karta: płacisz cenę Cudu, a koszt i efekt samej karty się nie liczą.
tip-divinity = Zamiast brać kartę, możesz w swojej turze zapłacić za bóstwo z Panteonu.
tip-last-age = To ostatnia Epoka. Gdy skończą się jej karty, wygrywa wyższy wynik; 3 monety to 1 punkt.
tip-token = Żeton Postępu zostaje u Ciebie do końca gry, a na planszę nie dokłada się nowego.
tip-start = Wybiera strona słabsza militarnie. Kto zaczyna, ma pierwszeństwo do nowych kart.
