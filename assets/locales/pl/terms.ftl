### The language itself, and the game's recurring terms.

language-name = Polski
language-discord-locales = pl

list-and = { $first } i { $last }
list-empty = brak

resource-wood = drewno
resource-clay = glina
    .object = glinę
resource-stone = kamień
resource-glass = szkło
resource-papyrus = papirus

symbol-quill = pióro
symbol-mortar = moździerz
symbol-wheel = koło
symbol-plumb-line = pion murarski
symbol-globe = globus
symbol-sundial = zegar słoneczny
symbol-scales = waga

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
        [one] { $n } moneta
        [few] { $n } monety
       *[many] { $n } monet
    }
coins-object =
    { $n ->
        [one] { $n } monetę
        [few] { $n } monety
       *[many] { $n } monet
    }
points =
    { $n ->
        [one] { $n } punkt
        [few] { $n } punkty
       *[many] { $n } punktów
    }
shields =
    { $n ->
        [one] { $n } Tarcza
        [few] { $n } Tarcze
       *[many] { $n } Tarcz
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
