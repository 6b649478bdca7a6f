### Names of the expansions' components.

## Cards.

card-mesopotamian-grand-temple = Mesopotamian Grand Temple
card-phoenician-grand-temple = Phoenician Grand Temple
card-greek-grand-temple = Greek Grand Temple
card-egyptian-grand-temple = Egyptian Grand Temple
card-roman-grand-temple = Roman Grand Temple
card-politician-left-1 = Politician (left)
card-politician-left-2 = Politician (left)
card-politician-centre-1 = Politician (centre)
card-politician-centre-2 = Politician (centre)
card-politician-centre-3 = Politician (centre)
card-politician-right-1 = Politician (right)
card-politician-right-2 = Politician (right)
card-conspirator-1 = Conspirator
card-conspirator-2 = Conspirator
card-conspirator-3 = Conspirator
card-conspirator-4 = Conspirator
card-conspirator-5 = Conspirator
card-conspirator-6 = Conspirator

## Wonders.

wonder-sanctuary = Sanctuary
wonder-divine-theater = Divine Theater
wonder-curia-julia = Curia Julia
wonder-knossos = Knossos
wonder-messe = Messe
wonder-statue-of-liberty = Statue of Liberty

## Progress tokens.

token-mysticism = Mysticism
token-poliorcetics = Poliorcetics
token-engineering = Engineering
token-corruption = Corruption
token-organized-crime = Organized Crime

## Divinities.

divinity-enki = Enki
divinity-ishtar = Ishtar
divinity-nisaba = Nisaba
divinity-astarte = Astarte
divinity-baal = Baal
divinity-tanit = Tanit
divinity-aphrodite = Aphrodite
divinity-hades = Hades
divinity-zeus = Zeus
divinity-anubis = Anubis
divinity-isis = Isis
divinity-ra = Ra
divinity-mars = Mars
divinity-minerva = Minerva
divinity-neptune = Neptune
divinity-gate = Gate
    .object = the Gate

## The tokens that lie on cards.

mythology-token-mesopotamian = Mesopotamian mythology token
    .object = a Mesopotamian mythology token
mythology-token-phoenician = Phoenician mythology token
    .object = a Phoenician mythology token
mythology-token-greek = Greek mythology token
    .object = a Greek mythology token
mythology-token-egyptian = Egyptian mythology token
    .object = an Egyptian mythology token
mythology-token-roman = Roman mythology token
    .object = a Roman mythology token
offering-2 = Offering 2
offering-3 = Offering 3
offering-4 = Offering 4

## Conspiracies.

conspiracy-extortion = Extortion
conspiracy-blackmail = Blackmail
conspiracy-expropriation = Expropriation
conspiracy-swindle = Swindle
conspiracy-obscurantism = Obscurantism
conspiracy-coup = Coup
conspiracy-property-fraud = Property Fraud
conspiracy-treason = Treason
conspiracy-political-maneuver = Political Maneuver
conspiracy-espionage = Espionage
conspiracy-turn-of-events = Turn of Events
conspiracy-embezzlement = Embezzlement
conspiracy-foreclosure = Foreclosure
conspiracy-coercion = Coercion
conspiracy-insider-influence = Insider Influence
conspiracy-sabotage = Sabotage

## Decrees.

decree-income-blue = Income from blue cards
decree-income-green = Income from green cards
decree-income-yellow = Income from yellow cards
decree-income-red = Income from red cards
decree-income-wonder = Income from wonders
decree-discount-yellow = Cheaper yellow cards
decree-discount-red = Cheaper red cards
decree-discount-green = Cheaper green cards
decree-discount-wonder = Cheaper wonders
decree-trade-brown = Cheaper raw materials
decree-trade-grey = Cheaper manufactured goods
decree-shield = Shield
decree-senate-actions = More senate actions
decree-discard-bonus = Richer discards
decree-opponent-chains = The opponent's chains
decree-conspirator-turn = Extra turn for a conspirator

## Adjectives for a mythology, a section of the senate and a colour.

mythology-mesopotamian = Mesopotamian
mythology-phoenician = Phoenician
mythology-greek = Greek
mythology-egyptian = Egyptian
mythology-roman = Roman
section-left = left
section-centre = centre
section-right = right
colour-temple = grand temple
colour-white = white
colour-black = black
