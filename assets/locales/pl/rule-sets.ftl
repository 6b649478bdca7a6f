### Choosing expansions, and naming those of a game.

command-duel-start-expansions = dodatki
command-duel-start-expansions-about = Z którymi dodatkami grać
command-duel-start-promos = promocyjne
command-duel-start-promos-about = Dodaj dwa cuda promocyjne: Messe Essen i Statuę Wolności
command-duel-find-expansions = dodatki
command-duel-find-expansions-about = Z którymi dodatkami grać; domyślnie bez dodatków
command-duel-find-promos = promocyjne
command-duel-find-promos-about = Dodaj dwa cuda promocyjne: Messe Essen i Statuę Wolności
command-duel-computer-expansions = dodatki
command-duel-computer-expansions-about = Z którymi dodatkami grać; domyślnie bez dodatków
command-duel-computer-promos = promocyjne
command-duel-computer-promos-about = Dodaj dwa cuda promocyjne: Messe Essen i Statuę Wolności
command-league-create-expansions = dodatki
command-league-create-expansions-about = Dodatki w grach ligi
command-league-create-promos = promocyjne
command-league-create-promos-about = Dodaj dwa cuda promocyjne: Messe Essen i Statuę Wolności
command-setup-expansions = dodatki
command-setup-expansions-about = Dodatki w grach i ligach, które nie wybierają własnych
command-setup-promos = promocyjne
command-setup-promos-about = Czy w tych grach mają być też dwa cuda promocyjne

choice-expansions-none = Bez dodatków
choice-expansions-pantheon = Panteon
choice-expansions-agora = Agora
choice-expansions-both = Panteon i Agora

rule-set-promos = cuda promocyjne
rule-set-no-expansions = brak
rule-set-base = Gra podstawowa
rule-set-with = Dodatki: { $rules }
rule-set-sentence = Dodatki: { $rules }.
