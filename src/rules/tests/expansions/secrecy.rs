//! A player's view, and the steps that everyone sees, do not depend on what that player cannot know.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::prelude::*;

#[test]
fn exchanging_what_a_player_has_not_seen_changes_nothing_for_them() {
    let mut secret_moves_changed = 0;
    for seed in 0..48 {
        let rules = ["pantheon+agora+promos", "pantheon", "agora"][seed % 3]
            .parse()
            .unwrap();
        let game = random_game(rules, seed as u64).after(16 + 2 * seed);
        let (seat, rng) = (
            Seat::BOTH[seed % 2],
            &mut ChaCha8Rng::seed_from_u64(seed as u64),
        );
        let twin = twin(&game, Some(seat), rng);
        assert!(twin.view(seat) == game.view(seat), "seed {seed}");
        assert_eq!(twin.steps(), game.steps(), "seed {seed}");
        secret_moves_changed += usize::from(twin.history() != game.history());
    }
    assert!(secret_moves_changed >= 5, "only {secret_moves_changed}");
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
