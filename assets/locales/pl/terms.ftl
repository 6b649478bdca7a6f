### The language itself, and the game's recurring terms.

language-name = Polski
language-discord-locales = pl

list-and = { $first } i { $last }
list-empty = brak

# ICON takes the name of an icon, and the words that are shown where the icon cannot be.
resource-wood = { ICON("wood", "drewno") }
resource-clay = { ICON("clay", "glina") }
    .object = { ICON("clay", "glinę") }
resource-stone = { ICON("stone", "kamień") }
resource-glass = { ICON("glass", "szkło") }
resource-papyrus = { ICON("papyrus", "papirus") }

symbol-quill = { ICON("science_quill", "pióro") }
symbol-mortar = { ICON("science_mortar", "moździerz") }
symbol-wheel = { ICON("science_wheel", "koło") }
symbol-plumb-line = { ICON("science_plumb_line", "pion murarski") }
symbol-globe = { ICON("science_globe", "globus") }
symbol-sundial = { ICON("science_sundial", "zegar słoneczny") }
symbol-scales = { ICON("science_scales", "waga") }

colour-brown = brązowa
    .object = brązową
colour-grey = szara
    .object = szarą
colour-blue = niebieska
    .object = niebieską
colour-green = zielona
    .object = zieloną
colour-yellow = złota
    .object = złotą
colour-red = czerwona
    .object = czerwoną
colour-purple = Gildia

source-blue = Niebieskie karty
source-green = Zielone karty
source-yellow = Złote karty
source-guilds = Gildie
source-wonders = Cuda
source-tokens = Żetony Postępu
source-coins = Monety
source-military = Militaria
source-total = Razem

age = Epoka { $age }
coins =
    { $n ->
        [one] { $n } { ICON("coins", "moneta") }
        [few] { $n } { ICON("coins", "monety") }
       *[many] { $n } { ICON("coins", "monet") }
    }
coins-object =
    { $n ->
        [one] { $n } { ICON("coins", "monetę") }
        [few] { $n } { ICON("coins", "monety") }
       *[many] { $n } { ICON("coins", "monet") }
    }
points =
    { $n ->
        [one] { $n } { ICON("points", "punkt") }
        [few] { $n } { ICON("points", "punkty") }
       *[many] { $n } { ICON("points", "punktów") }
    }
shields =
    { $n ->
        [one] { $n } { ICON("shield", "Tarcza") }
        [few] { $n } { ICON("shield", "Tarcze") }
       *[many] { $n } { ICON("shield", "Tarcz") }
    }
spaces =
    { $n ->
        [one] { $n } pole
        [few] { $n } pola
       *[many] { $n } pól
    }
player-numbered = Gracz { $n }

units = { $n }× { $resource }
price-free = za darmo
price-chained = darmowa budowa
price-short = { $price } (brakuje { $n })

# Stands in for a name that has no visible character.
name-blank = Gracz bez nazwy
# In the menu that opens on a user.
menu-challenge = Wyzwij na pojedynek
