### /learn, apart from its exercises.

command-learn = learn
command-learn-about = Learn the game by playing, in about ten minutes

learn-button = Learn to play
learn-offer = New to the game? **{ learn-button }** takes ten minutes, and no clock runs until the invitation is accepted.
learn-offer-by-command = 🎓 New to the game? `/{ command-learn }` teaches it in ten minutes, before any clock runs.

learn-title = Learn 7 Wonders Duel
learn-under-way = Each lesson is a few moves on a real board. Your progress is kept, so stop whenever you like.
learn-done = 🎉 You know enough to play. If an invitation is waiting, accept it. Or try the computer: it gives hints, and lets you take moves back.
learn-base-game = The base game
learn-expansions = The expansions
learn-go-on = Go on
learn-first-game = Play the computer
learn-lessons = All lessons
learn-next = Next ›
learn-finish = Finish ›
learn-rival = Rival
learn-wrong =
    ❌ Not that one, so it is taken back:
    > { $result }
learn-wasted-right-card = That was the right card, but a discarded card gives only coins. Tap it again, and build it.

lesson-cards = Taking a card
lesson-prices = Prices and trade
lesson-chains = Chains
lesson-wonders = Wonders
lesson-uncovering = Uncovering
lesson-victories = Three victories
lesson-draft = The draft
lesson-pantheon = Pantheon
lesson-agora = Agora
lesson-promos = Promo wonders
