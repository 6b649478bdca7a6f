### The language itself, and the game's recurring terms.

language-name = English
# The locales of Discord that get this language's command names, separated by spaces.
language-discord-locales = en-US en-GB

list-and = { $first } and { $last }
list-empty = none

resource-wood = wood
resource-clay = clay
resource-stone = stone
resource-glass = glass
resource-papyrus = papyrus

symbol-quill = quill
symbol-mortar = mortar
symbol-wheel = wheel
symbol-plumb-line = plumb line
symbol-globe = globe
symbol-sundial = sundial
symbol-scales = scales

colour-brown = brown
colour-grey = grey
colour-blue = blue
colour-green = green
colour-yellow = yellow
colour-red = red
colour-purple = guild

source-blue = Blue cards
source-green = Green cards
source-yellow = Yellow cards
source-guilds = Guilds
source-wonders = Wonders
source-tokens = Progress tokens
source-coins = Coins
source-military = Military
source-total = Total

age = Age { $age }
coins =
    { $n ->
        [one] { $n } coin
       *[other] { $n } coins
    }
# Coins that are paid, gained or lost: some languages change the word's ending.
coins-object = { coins }
points =
    { $n ->
        [one] { $n } point
       *[other] { $n } points
    }
shields =
    { $n ->
        [one] { $n } shield
       *[other] { $n } shields
    }
spaces =
    { $n ->
        [one] { $n } space
       *[other] { $n } spaces
    }
player-numbered = Player { $n }

units = { $n } { $resource }
price-free = free
price-chained = free by chain
price-short = { $price } ({ $n } short)
