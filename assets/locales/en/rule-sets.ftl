### Choosing expansions, and naming those of a game.

command-duel-start-expansions = expansions
command-duel-start-expansions-about = The expansions to play with
command-duel-start-promos = promos
command-duel-start-promos-about = Add the two promotional wonders, the Messe and the Statue of Liberty
command-duel-find-expansions = expansions
command-duel-find-expansions-about = The expansions to play with; none unless you choose
command-duel-find-promos = promos
command-duel-find-promos-about = Add the two promotional wonders, the Messe and the Statue of Liberty
command-duel-computer-expansions = expansions
command-duel-computer-expansions-about = The expansions to play with; none unless you choose
command-duel-computer-promos = promos
command-duel-computer-promos-about = Add the two promotional wonders, the Messe and the Statue of Liberty
command-league-create-expansions = expansions
command-league-create-expansions-about = The expansions of the league's games
command-league-create-promos = promos
command-league-create-promos-about = Add the two promotional wonders, the Messe and the Statue of Liberty
command-setup-expansions = expansions
command-setup-expansions-about = The expansions of games and leagues that do not choose their own
command-setup-promos = promos
command-setup-promos-about = Whether those games also have the two promotional wonders

choice-expansions-none = None
choice-expansions-pantheon = Pantheon
choice-expansions-agora = Agora
choice-expansions-both = Pantheon and Agora

rule-set-promos = promo wonders
rule-set-no-expansions = none
rule-set-base = Base game
rule-set-with = With { $rules }
rule-set-sentence = With { $rules }.
