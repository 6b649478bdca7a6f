//! No panel tells what its viewer may not know.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::i18n::Named;
use crate::rules::Phase;
use crate::rules::tests::expansions::prelude::twin;

/// Each message whole: its text, ids, labels and disabled controls, in their order.
fn messages(game: &Game, viewer: Option<Seat>, text_board: bool) -> Vec<Value> {
    let seen = Seen::by(viewer, game);
    let context = PanelContext {
        text_board,
        ..seen.context()
    };
    every_panel(&context).iter().map(Message::body).collect()
}

#[test]
fn changing_what_a_viewer_cannot_know_changes_none_of_their_panels() {
    let rng = &mut ChaCha8Rng::seed_from_u64(0);
    let games = WITH_EXPANSIONS.iter().cloned().chain(base_games(2, 19));
    let mut secret_moves_changed = 0;
    for (index, game) in games.enumerate() {
        let mover = game.table().seat();
        let viewer = [Some(mover), Some(mover.other()), None][index % 3];
        let twin = twin(&game, viewer, rng);
        assert!(twin.deal() != game.deal(), "position {index}");
        let [real, changed] = [&game, &twin].map(|it| messages(it, viewer, index % 2 == 0));
        assert_eq!(real, changed, "position {index}");
        secret_moves_changed += usize::from(twin.history() != game.history());
    }
    assert!(secret_moves_changed >= 10, "only {secret_moves_changed}");
}

/// Shows that the comparison above can fail.
#[test]
fn changing_what_a_player_knows_changes_their_panels() {
    let rng = &mut ChaCha8Rng::seed_from_u64(0);
    let mut compared = 0;
    for game in WITH_EXPANSIONS.iter().step_by(4) {
        let (seat, twin) = (game.table().seat(), twin(game, None, rng));
        if twin.view(seat).legal_actions() != game.view(seat).legal_actions() {
            assert_ne!(
                messages(game, Some(seat), false),
                messages(&twin, Some(seat), false)
            );
            compared += 1;
        }
    }
    assert!(compared > 0);
}

#[test]
fn only_the_great_librarys_builder_sees_its_tokens() {
    let mut positions = (0..50).flat_map(|seed| Style::Random.positions(seed));
    let game = positions
        .find(|game| game.table().phase() == Phase::Library)
        .unwrap();
    for viewer in VIEWERS {
        let text = Value::from(messages(&game, viewer, false)).to_string();
        for token in &game.deal().boxed[..3] {
            let shown = text.contains(&token.name(Locale::default()))
                || text.contains(&format!("token {token}"));
            assert_eq!(
                shown,
                viewer == Some(game.table().seat()),
                "{token} and {viewer:?}"
            );
        }
    }
}
