### The exercises of /learn, whose positions are in assets/lessons. Each has an idea, a task, and what
### is said after a right move and after any wrong one. A task is shown in bold.

exercise-build-idea = Two cities take turns choosing from these cards. You may take any that nothing covers.
exercise-build-task = Tap Altar, then Build.
exercise-build-right = Altar joins your city, and will score 3 points. Blue cards give points, brown and grey resources, yellow coins, red shields, and green science.
exercise-build-wrong = That is a legal move too, but this time take the blue Altar, on the button marked A.

exercise-discard-idea = You have no coins, and a padlock 🔒 marks what you cannot afford. There is no passing, but any card can be discarded for coins.
exercise-discard-task = Discard either card.
exercise-discard-right = A discard gives 2 coins, plus 1 for each of your yellow cards. It also keeps that card from your rival.
exercise-discard-wrong = Tap a card, and then its red Discard button.

exercise-production-idea = Many cards cost resources, shown under their name. Your brown and grey cards produce them anew every turn. You produce wood and stone.
exercise-production-task = Build the card that your own production pays for.
exercise-production-right = Baths needs 1 stone, and you produce it. Resources are never used up, so that stone will serve again.
exercise-production-wrong = That card needs a resource that you do not produce. Look for the one that needs stone.

exercise-trade-idea = A resource that you lack is bought from the bank: 2 coins, plus 1 for each unit of it that your rival produces. Each button shows your price.
exercise-trade-task = Both red cards give 1 shield. Build the cheaper.
exercise-trade-right = Clay cost you 2. Your rival produces 2 wood, so wood would have cost 2 + 2. Taking resources makes them dearer for the other side.
exercise-trade-wrong = Stable needs wood, of which your rival produces 2, so it costs you 4. Garrison needs clay, which costs only 2.

exercise-chain-idea = Some cards carry a white symbol. A later card with that symbol beside its cost is then free: a chain. Your Baths carries the drop 💧.
exercise-chain-task = Build the card that Baths makes free.
exercise-chain-right = 5 points for nothing, though Aqueduct needs 3 stone and you have none. A card's panel always says what it will make free.
exercise-chain-wrong = That card does not follow from Baths. Look for the drop beside the cost, or for the button that says it is free.

exercise-wonder-idea = A third use for any card is to build one of your wonders with it. You want Courthouse, but it costs 6 and you have 3. Your Temple of Artemis gives 12 coins and an extra turn.
exercise-wonder-task = Use the other card to build the Temple of Artemis.
exercise-wonder-right = You paid the wonder's price, not the card's. The card is used up, and has no effect.
exercise-wonder-wrong = The Temple needs a card, but not the one that you want. Tap Archery Range, and then the Temple's button.

exercise-extra-turn-idea = The round arrow on a wonder is an extra turn: you move again before your rival can.
exercise-extra-turn-task = Now build Courthouse.
exercise-extra-turn-right = 5 points, and your rival never had a chance at them. Only 7 of the 8 wonders can be built, so do not leave yours too late.
exercise-extra-turn-wrong = That gives up the 5 points that you came for. You now have the coins to build Courthouse itself.

exercise-uncover-idea = Taking a card frees those that it covered, and your rival gets them first. They have Baths, so Aqueduct would be free for them.
exercise-uncover-task = Take a card, and keep Aqueduct covered.
exercise-uncover-right = Now it is your rival who must uncover it. Face-down cards are turned up in the same way, so it pays to let the other side uncover them.
exercise-uncover-wrong = Brickyard lay on Aqueduct, so your rival would take 5 points for nothing. A card's panel says what it uncovers.

exercise-military-idea = Each shield pushes the conflict pawn one space towards your rival's capital. If it gets there, you win at once. It has 3 spaces to go.
exercise-military-task = Win now.
exercise-military-right = A military victory! Even short of the capital, a lead loots coins on the way, and scores up to 10 points.
exercise-military-wrong = That does not reach the capital. You need a red card with 3 shields.

exercise-pair-idea = Green cards give science symbols. A second copy of a symbol earns you a progress token. You have a quill and a wheel.
exercise-pair-task = Build the green card that makes a pair.
exercise-pair-right = Two quills are a pair.
exercise-pair-wrong = Dispensary gives a mortar, and you have no other. Look for a second quill.

exercise-token-idea = Each of the five tokens gives a lasting benefit or a reward. Your treasury is empty.
exercise-token-task = Take the token that gives coins.
exercise-token-right = 6 coins now, and 4 points at the end. Tokens are not replaced, so the first pair has the best choice.
exercise-token-wrong = That token can be strong, but it gives no coins. The list above says what each does.

exercise-science-idea = Six different science symbols win at once. You have five: quill, wheel, plumb line, globe and scales.
exercise-science-task = Win now.
exercise-science-right = A science victory, though you were behind on points. So watch your rival's symbols, and discard the card that they need if you must.
exercise-science-wrong = University gives a globe, which you have already. You need a symbol that is new to you.

exercise-points-idea = If nobody wins early, the game ends with the last card of Age III, and the higher score wins. Cards, wonders, tokens, a military lead and every 3 coins count. You trail by 44 to 51.
exercise-points-task = One card is left. Use it to win.
exercise-points-right = The Pyramids' 9 points win by 53 to 51. Always weigh all three uses of a card.
exercise-points-wrong = You need more than 7 points. Town Hall gives just 7, and a tie goes to the better blue cards. What else can a card be used for?

exercise-draft-idea = A game begins with the draft: you take turns picking wonders until each has four. Picking is free, and you pay only when you build.
exercise-draft-task = Pick the wonder that gives an extra turn.
exercise-draft-right = Extra turns let you decide who uncovers what, so they make good first picks. After the draft come three ages of 20 cards, and you start with 7 coins.
exercise-draft-wrong = That wonder has its uses, but gives no extra turn. Look for the round arrow, or tap each wonder to read about it.

exercise-mythology-idea = Pantheon adds divinities. In Age I some face-down cards carry a mythology token, which goes to whoever uncovers that card.
exercise-mythology-task = Take the card that uncovers a token.
exercise-mythology-right = You keep the token, and draw two divinities of its mythology.
exercise-mythology-wrong = That uncovers no token. Each card's panel says what it uncovers.

exercise-enthrone-idea = One of them goes face down into the Pantheon. From Age II either player can pay for it: from 3 to 8 coins, by its space.
exercise-enthrone-task = Place either divinity where it is cheapest for you.
exercise-enthrone-right = It will cost you 3 coins, and your rival 8. Put a divinity that you do not want on their side.
exercise-enthrone-wrong = Space 6 is nearer to you, and so cheaper. Each line of the menu gives both prices.

exercise-activate-idea = In Ages II and III, your turn can be to activate a divinity in place of taking a card. Offerings, found on Age II's cards, lower the price, and you hold one.
exercise-activate-task = Tap “{ pantheon-button-activate }”, and take Aphrodite's 9 points.
exercise-activate-right = You took no card, so your rival must now face the same ones. That alone can be worth a divinity's price.
exercise-activate-wrong = Aphrodite is the one with 9 points. With your offering, you can just afford her.

exercise-temple-idea = In Age III, grand temples replace the guilds. A temple is free if you hold a token of its mythology.
exercise-temple-task = Build the temple that is free for you.
exercise-temple-right = One temple scores 5 points, two 12, and three 21.
exercise-temple-wrong = You have no token of that mythology. Look for the button that says it is free.

exercise-politician-idea = Agora adds a senate of six chambers, and senators among the cards. A senator costs 1 coin for each that you already have.
exercise-politician-task = Build the white card, a politician.
exercise-politician-right = A politician gives one action in the senate, or more if you have several blue cards.
exercise-politician-wrong = That is no senator. The politician's button has a white disc.

exercise-chamber-idea = You control a chamber while you have more cubes there than your rival. Its decree then works for you, and it scores at the end.
exercise-chamber-task = Place your cube so that you control a chamber.
exercise-chamber-right = The chamber and its decree are yours, until your rival draws level there.
exercise-chamber-wrong = That gives you no chamber. Your rival has a cube in chamber 1, and a tie is not enough.

exercise-prepare-idea = A black senator, a conspirator, can draw you a secret conspiracy. You hold Blackmail. Preparing it takes a turn, and uses up any card.
exercise-prepare-task = Tap any card, and prepare Blackmail with it.
exercise-prepare-right = Your rival sees that a conspiracy is ready, but not which.
exercise-prepare-wrong = That leaves Blackmail unprepared. Its button is on each card's panel, below Discard.

exercise-trigger-idea = At the start of a later turn you can trigger a prepared conspiracy, and then still take that turn. Blackmail takes half of your rival's coins.
exercise-trigger-task = Tap “{ senate-button-trigger }”, and use Blackmail.
exercise-trigger-right = Their coins are yours, and your turn is still to come.
exercise-trigger-wrong = Once you take a card, it is too late for this turn. Trigger the conspiracy first.

exercise-political-idea = Control all six chambers, and you win at once. You have five, and your politician has an action left.
exercise-political-task = Win now.
exercise-political-right = A political victory! Against a rival with four or five chambers, make sure of one yourself.
exercise-political-wrong = You need a majority in chamber 5 without losing another, so place a new cube there.

exercise-messe-idea = Two promotional wonders can turn up in the draft. The Messe builds a card of the top row for free, even a covered one.
exercise-messe-task = Use either card to build the Messe.
exercise-messe-right = Now the top row is open to you.
exercise-messe-wrong = That does not build the Messe. Its button is on each card's panel.

exercise-far-row-idea = The card costs nothing, and has its full effect.
exercise-far-row-task = Take the card that is worth the most points.
exercise-far-row-right = 7 points, long before anyone could have uncovered them. The other promo, the Statue of Liberty, reveals the three cards left out of the age: you build one, and give your rival another.
exercise-far-row-wrong = Port gives 3 points, and coins for brown cards. Palace gives 7.
