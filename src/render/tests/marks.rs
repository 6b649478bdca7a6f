//! The marks that point out moves.

use super::*;
use crate::render::{Mark, MarkKind, board, marked_pictures};
use crate::rules::{ExpansionMove, SecretMove};

fn marks(game: &Game) -> Option<[Mark; 2]> {
    let actions = game.view(game.table().seat()).legal_actions();
    let mark = |&action, kind| Mark { action, kind };
    Some([
        mark(actions.first()?, MarkKind::Slip),
        mark(actions.get(1)?, MarkKind::Better),
    ])
}

/// Whether the pictures have no place for the move: it names something secret, a player, a space of
/// the track, or nothing at all.
fn has_no_place(action: Action, phase: Phase) -> bool {
    use ExpansionMove::{Apply, Conspire, Deck, Drop, Minerva, Return, Seize, Skip, Trigger};
    match action {
        Action::Public(Move::Token(_)) => phase != Phase::Token,
        Action::Public(Move::Start(_)) => true,
        Action::Public(Move::Expansion(mv)) => matches!(
            mv,
            Apply(_)
                | Conspire
                | Deck(_)
                | Drop(_)
                | Minerva(_)
                | Return(_)
                | Seize(_)
                | Skip
                | Trigger(_)
        ),
        Action::Public(_) => false,
        Action::Secret(mv) => !matches!(mv, SecretMove::Prepare(..) | SecretMove::Enthrone(..)),
    }
}

#[test]
fn both_moves_are_labelled_in_full_wherever_the_pictures_show_what_they_take() {
    let positions = (0..2)
        .flat_map(games::positions)
        .chain(expansion_positions(2));
    for game in positions {
        let Some(marks) = marks(&game) else {
            continue;
        };
        for locale in Locale::all() {
            let drawings = board::lay_out_marked(&scene(&game, locale), &marks);
            let words = [
                t!(locale, "picture-mark-played"),
                t!(locale, "picture-mark-better"),
            ];
            for (mark, word) in marks.iter().zip(words) {
                let is_labelled = drawings
                    .iter()
                    .flat_map(Drawing::texts)
                    .any(|it| it == word);
                let action = mark.action;
                assert!(
                    is_labelled || has_no_place(action, game.table().phase()),
                    "{action}"
                );
            }
        }
    }
}

/// With `PICTURES` set to a folder, the marked pictures are put there.
#[test]
fn a_mark_changes_only_the_picture_of_the_decision() {
    for phase in [Phase::Draft, Phase::Turn, Phase::Token, Phase::Revive] {
        let game = first_in(phase);
        let (scene, marks) = (english(&game), marks(&game).unwrap());
        let [plain, marked] = [&[][..], &marks].map(|it| marked_pictures(&scene, it).unwrap());
        let changed = Vec::from_iter(marked.iter().filter(|it| !plain.contains(it)));
        assert_eq!(changed.len(), 1, "{phase:?}");
        if let Ok(folder) = std::env::var("PICTURES") {
            std::fs::write(format!("{folder}/marked-{phase:?}.png"), &changed[0].png).unwrap();
        }
    }
}
