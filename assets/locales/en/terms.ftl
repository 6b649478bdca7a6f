### The language itself, and the game's recurring terms.

language-name = English
# The locales of Discord that get this language's command names, separated by spaces.
language-discord-locales = en-US en-GB

list-and = { $first } and { $last }
list-empty = none

# ICON takes the name of an icon, and the words that are shown where the icon cannot be.
resource-wood = { ICON("wood", "wood") }
resource-clay = { ICON("clay", "clay") }
resource-stone = { ICON("stone", "stone") }
resource-glass = { ICON("glass", "glass") }
resource-papyrus = { ICON("papyrus", "papyrus") }

symbol-quill = { ICON("science_quill", "quill") }
symbol-mortar = { ICON("science_mortar", "mortar") }
symbol-wheel = { ICON("science_wheel", "wheel") }
symbol-plumb-line = { ICON("science_plumb_line", "plumb line") }
symbol-globe = { ICON("science_globe", "globe") }
symbol-sundial = { ICON("science_sundial", "sundial") }
symbol-scales = { ICON("science_scales", "scales") }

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
        [one] { $n } { ICON("coins", "coin") }
       *[other] { $n } { ICON("coins", "coins") }
    }
# Coins that are paid, gained or lost: some languages change the word's ending.
coins-object = { coins }
points =
    { $n ->
        [one] { $n } { ICON("points", "point") }
       *[other] { $n } { ICON("points", "points") }
    }
shields =
    { $n ->
        [one] { $n } { ICON("shield", "shield") }
       *[other] { $n } { ICON("shield", "shields") }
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

# Stands in for a name that has no visible character.
name-blank = Unnamed player
# In the menu that opens on a user.
menu-challenge = Challenge
