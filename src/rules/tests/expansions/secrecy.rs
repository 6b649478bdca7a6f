//! A player's view, and the steps that everyone sees, do not depend on what that player cannot know.

use std::collections::HashSet;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::prelude::*;
use crate::record::Record;
use crate::rules::RuleSet;

/// The ids of the components that a seat has been shown. It is worked out from the events, the
/// seat's own options and its own conspiracies, and not from the rest of the memory under test.
fn shown_to(seat: Seat, game: &Game) -> HashSet<String> {
    let deal = game.deal();
    let mut shown = HashSet::new();
    let mut add = |ids: &mut dyn Iterator<Item = String>| shown.extend(ids);
    add(&mut game.table().seen.iter().map(|it| it.to_string()));
    add(&mut deal.decrees.iter().step_by(2).map(Decree::to_string));

    let views = game.views_before().filter(|view| view.seat() == seat);
    for view in views.chain([game.view(seat)]) {
        for action in view.legal_actions() {
            add(&mut action.to_string().split(' ').map(str::to_owned));
        }
        // With Organized Crime both cards are drawn into the hand without a choice.
        let row = view.table().senate.conspiracies(seat);
        add(&mut row.map(|(at, _)| view.memory.conspiracies.known(at).unwrap().to_string()));
    }
    for event in game.steps().iter().flat_map(|step| &step.events) {
        let Event::Expansion(event) = *event else {
            continue;
        };
        match event {
            ExpansionEvent::PantheonRevealed(all) | ExpansionEvent::DivinitiesShown(all) => {
                add(&mut all.iter().map(|it| it.to_string()));
            }
            ExpansionEvent::LeftOutCardsShown(all) => {
                add(&mut all.iter().flatten().map(Card::to_string))
            }
            ExpansionEvent::DecreeRevealed { decree, .. } => {
                add(&mut [decree.to_string()].into_iter())
            }
            ExpansionEvent::Triggered { conspiracy, .. } => {
                add(&mut [conspiracy.to_string()].into_iter())
            }
            _ => {}
        }
    }
    shown
}

/// Groups of ids, any two of which can change places in a deal.
fn interchangeable(rules: RuleSet) -> Vec<Vec<String>> {
    fn ids<T: ToString>(items: impl IntoIterator<Item = T>) -> Vec<String> {
        items.into_iter().map(|it| it.to_string()).collect()
    }

    let backs = [Age::I, Age::II, Age::III]
        .map(Back::Age)
        .into_iter()
        .chain([Back::Guild, Back::Temple, Back::Senator]);
    let mut groups = Vec::from_iter(backs.map(|back| ids(back.cards() & rules.cards())));
    groups.extend(
        EnumSet::<Mythology>::all()
            .iter()
            .map(|it| ids(Divinity::of(it))),
    );
    groups.extend([
        ids(EnumSet::<Conspiracy>::all()),
        ids(EnumSet::<Decree>::all()),
    ]);
    groups
}

/// The same game with two components exchanged, in its deal and in its moves.
fn exchanged(game: &Game, first: &str, second: &str) -> Game {
    let record = Record::new(game.clone()).to_string();
    // The list of expansions is left alone, as a card is called `pantheon` too.
    let (header, record) = record.split_at(record.find("\"deal\"").unwrap());
    let pieces = record.split_inclusive(['"', ' ']).map(|piece| {
        let (word, end) = piece.split_at(piece.len() - 1);
        match word {
            _ if word == first => format!("{second}{end}"),
            _ if word == second => format!("{first}{end}"),
            _ => piece.to_owned(),
        }
    });
    (header.to_owned() + &pieces.collect::<String>())
        .parse::<Record>()
        .unwrap()
        .game
}

fn cut_short(game: &Game, moves: usize) -> Game {
    let mut short = Game::new(game.deal().clone());
    for &action in game.history().iter().take(moves) {
        short.act(action).unwrap();
    }
    short
}

#[test]
fn exchanging_what_a_player_has_not_seen_changes_nothing_for_them() {
    let mut secret_moves_changed = 0;
    for seed in 0..48 {
        let rules = ["pantheon+agora+promos", "pantheon", "agora"][seed % 3]
            .parse()
            .unwrap();
        let game = cut_short(&random_game(rules, seed as u64), 16 + 2 * seed);
        let (seat, rng) = (
            Seat::BOTH[seed % 2],
            &mut ChaCha8Rng::seed_from_u64(seed as u64),
        );
        let shown = shown_to(seat, &game);
        for mut group in interchangeable(rules) {
            group.retain(|id| !shown.contains(id));
            // The opponent's own secrets are the likeliest to leak, so one of them is preferred.
            let moves = Vec::from_iter(game.history().iter().map(Action::to_string)).join(" ");
            let named = group
                .iter()
                .position(|id| moves.split(' ').any(|word| word == id));
            let Some(first) = named
                .or(group.len().checked_sub(1))
                .map(|it| group.remove(it))
            else {
                continue;
            };
            let Some(second) = group.choose(rng) else {
                continue;
            };
            let twin = exchanged(&game, &first, second);
            assert!(
                twin.view(seat) == game.view(seat),
                "seed {seed}: {first}, {second}"
            );
            assert_eq!(twin.steps(), game.steps(), "seed {seed}: {first}, {second}");
            secret_moves_changed += usize::from(twin.history() != game.history());
        }
    }
    assert!(secret_moves_changed >= 10, "only {secret_moves_changed}");
}

#[test]
fn the_opponent_cannot_tell_which_of_two_known_conspiracies_was_kept() {
    let scenario = Scenario::new("agora", Age::I)
        .play("build conspirator-1, conspire, keep extortion, return top");
    let drawn = scenario.play("build conspirator-2, conspire");
    assert_eq!(drawn.options(), ["keep blackmail", "keep expropriation"]);

    let [one, other] = [
        "keep blackmail, return top",
        "keep expropriation, return top",
    ]
    .map(|it| drawn.clone().play(it));
    assert!(one.view(ME) == other.view(ME));
    assert!(one.view(RIVAL) != other.view(RIVAL));
}

#[test]
fn the_opponent_cannot_tell_which_token_was_locked_in_the_box() {
    let asked = Scenario::new("agora", Age::I)
        .prepared(ME, Conspiracy::Obscurantism)
        .play("trigger obscurantism");
    assert!(asked.view(RIVAL).memory.offered_tokens.is_empty());

    let [one, other] = ["lock economy", "lock theology"].map(|it| asked.clone().play(it));
    assert!(one.view(RIVAL) == other.view(RIVAL));
    assert_eq!(one.view(ME).memory.locked_token, Economy);
}

#[test]
fn the_opponent_knows_the_theaters_two_divinities_but_not_their_order() {
    let asked = Scenario::new("pantheon", Age::I)
        .play("wonder divine-theater palace, deck roman, invoke mars");
    let [one, other] = ["top minerva", "top neptune"].map(|it| asked.clone().play(it));
    let top = one.pantheon.deck(Mythology::Roman).start;

    assert!(one.view(RIVAL) == other.view(RIVAL));
    assert_eq!(one.view(RIVAL).memory.divinities.known(top), None);
    assert_eq!(
        other.view(ME).memory.divinities.known(top),
        Some(Divinity::Neptune)
    );
}

#[test]
fn a_player_who_draws_two_divinities_remembers_the_whole_deck() {
    let roman = |deal: &mut Deal| deal.mythology[2] = Mythology::Roman;
    let scenario = Scenario::dealt("pantheon", Age::I, roman)
        .without_slots([15])
        .with_card(14, Baths);
    let placed = scenario.play("discard baths, enthrone minerva 4");

    let known = |seat| [12, 13, 14].map(|at| placed.view(seat).memory.divinities.known(at));
    assert_eq!(
        known(ME),
        [Divinity::Minerva, Divinity::Mars, Divinity::Neptune].map(Some)
    );
    assert_eq!(known(RIVAL), [None; 3]);
}

#[test]
fn a_player_remembers_the_conspiracy_put_at_the_bottom() {
    let returned = Scenario::new("agora", Age::I)
        .play("build conspirator-1, conspire, keep blackmail, return bottom");

    let bottom = |seat| returned.view(seat).memory.conspiracies.known(15);
    assert_eq!([ME, RIVAL].map(bottom), [Some(Conspiracy::Extortion), None]);
}

#[test]
fn debug_forms_show_no_conspiracy_that_is_held() {
    let with_curia = |deal: &Deal| deal.wonders[..4].contains(&CuriaJulia);
    let mut deals = (0..).map(|seed| Deal::shuffled_for("agora".parse().unwrap(), seed));
    let mut game = Game::new(deals.find(with_curia).unwrap());
    let held = game.deal().conspiracies[0];
    game.play(Pick(CuriaJulia)).unwrap();
    game.act(format!("keep {held}").parse().unwrap()).unwrap();

    let text = format!("{game:?} {:?} {:?}", game.view(ME), game.history());
    assert!(text.contains("CuriaJulia"));
    assert!(!text.contains(&format!("{held:?}")));
}

#[test]
fn a_player_works_out_that_the_opponent_kept_the_conspiracy_left_on_top() {
    let drawn = Scenario::new("agora", Age::I)
        .play("build conspirator-1, conspire, keep extortion, return top")
        .play("build conspirator-2, conspire, keep blackmail, return top");
    let kept_by_rival = |scenario: &Scenario| scenario.view(ME).memory.conspiracies.known(1);
    assert_eq!(kept_by_rival(&drawn), None);

    // The card that the opponent put back turns out not to be the one that was left on top.
    let seen = drawn.play("build conspirator-3, conspire");
    assert_eq!(kept_by_rival(&seen), Some(Conspiracy::Blackmail));
}

#[test]
fn a_token_that_is_taken_from_the_box_cannot_be_the_locked_one() {
    let taken = Scenario::new("agora", Age::I)
        .prepared(ME, Conspiracy::Obscurantism)
        .play("trigger obscurantism, lock economy, wonder great-library altar, token masonry");

    let suspects = taken.view(RIVAL).memory.locked_token;
    assert!(suspects.contains(Economy) && !suspects.contains(Masonry));
}

#[test]
fn only_the_triggering_player_sees_treasons_cards() {
    let asked = Scenario::new("agora", Age::II)
        .prepared(ME, Conspiracy::Treason)
        .play("trigger treason");

    let seen = [ME, RIVAL].map(|seat| asked.view(seat).memory.left_out.len());
    assert_eq!(seen, [6, 0]);
    assert!(asked.view(RIVAL).legal_actions().is_empty());
}
