//! Frames and labels that point out moves on the board's pictures.

use crate::i18n::{Locale, t};
use crate::render::engine::{Area, Pen, Text};
use crate::render::theme::{INK, SCIENCE, WARNING};
use crate::render::tile::Tile;
use crate::rules::{
    Action, Card, Chamber, Divinity, ExpansionMove, Move, SecretMove, Slot, Space, Token, Wonder,
};

const FRAME: i32 = 6;
const LABEL_HEIGHT: i32 = 30;
const WIDEST_LABEL: i32 = 116;

/// A move of the deciding player that is pointed out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub action: Action,
    pub kind: MarkKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkKind {
    /// The move of the game, where there was none clearly better.
    Played,
    /// The move of the game, where there was.
    Slip,
    Better,
    Best,
}

/// Something in a picture that a move can be about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Card(Card),
    /// A place in the pyramid, whose card may lie face down.
    Slot(Slot),
    Wonder(Wonder),
    Token(Token),
    Divinity(Divinity),
    Space(Space),
    Chamber(Chamber),
}

impl Target {
    pub fn of_tile(tile: &Tile) -> Option<Target> {
        match *tile {
            Tile::Card(card) => Some(Target::Card(card)),
            Tile::Wonder(wonder) => Some(Target::Wonder(wonder)),
            Tile::Token(token) => Some(Target::Token(token)),
            Tile::Divinity(divinity) => Some(Target::Divinity(divinity)),
            _ => None,
        }
    }

    fn of_action(action: Action) -> Vec<Target> {
        match action {
            Action::Public(mv) => match mv {
                Move::Pick(wonder) => vec![Target::Wonder(wonder)],
                Move::Build(card) | Move::Discard(card) => vec![Target::Card(card)],
                Move::Destroy(card) | Move::Revive(card) => vec![Target::Card(card)],
                Move::Wonder(wonder, card) => vec![Target::Wonder(wonder), Target::Card(card)],
                Move::Token(token) => vec![Target::Token(token)],
                Move::Start(_) => Vec::new(),
                Move::Expansion(mv) => Target::of_expansion_move(mv),
            },
            Action::Secret(SecretMove::Prepare(_, card)) => vec![Target::Card(card)],
            Action::Secret(SecretMove::Enthrone(_, space)) => vec![Target::Space(space)],
            Action::Secret(SecretMove::Lock(token)) => vec![Target::Token(token)],
            Action::Secret(SecretMove::Top(_) | SecretMove::Keep(_)) => Vec::new(),
        }
    }

    fn of_expansion_move(mv: ExpansionMove) -> Vec<Target> {
        match mv {
            ExpansionMove::Activate(divinity, _) | ExpansionMove::Invoke(divinity) => {
                vec![Target::Divinity(divinity)]
            }
            ExpansionMove::Snake(card)
            | ExpansionMove::StealCard(card)
            | ExpansionMove::Seize(card)
            | ExpansionMove::Scrap(card)
            | ExpansionMove::Swap(card, _)
            | ExpansionMove::Share(card, _) => vec![Target::Card(card)],
            ExpansionMove::Smite(slot) => vec![Target::Slot(slot)],
            ExpansionMove::Unbuild(wonder)
            | ExpansionMove::StealWonder(wonder)
            | ExpansionMove::DestroyWonder(wonder) => vec![Target::Wonder(wonder)],
            ExpansionMove::PlaceCube(chamber)
            | ExpansionMove::RemoveCube(chamber)
            | ExpansionMove::MoveCube(_, chamber)
            | ExpansionMove::MoveDecree(_, chamber) => vec![Target::Chamber(chamber)],
            _ => Vec::new(),
        }
    }
}

/// Frames the area if a marked move is about one of the things shown there. A second mark on the
/// same area goes inside the first, with its label above.
pub fn draw(pen: &mut Pen, marks: &[Mark], shown: &[Target], area: Area, locale: Locale) {
    let is_here = |mark: &&Mark| {
        let targets = Target::of_action(mark.action);
        targets.iter().any(|target| shown.contains(target))
    };
    let here = || marks.iter().filter(is_here).zip(0..);
    let colour = |mark: &Mark| match mark.kind {
        MarkKind::Slip => WARNING,
        MarkKind::Played | MarkKind::Better | MarkKind::Best => SCIENCE,
    };
    for (mark, number) in here() {
        let frame = area.grown(-number * FRAME);
        pen.frame(frame, 10, INK, FRAME + 3);
        pen.frame(frame, 10, colour(mark), FRAME);
    }
    for (mark, number) in here() {
        let word = match mark.kind {
            MarkKind::Played | MarkKind::Slip => t!(locale, "picture-mark-played"),
            MarkKind::Better => t!(locale, "picture-mark-better"),
            MarkKind::Best => t!(locale, "picture-mark-best"),
        };
        let word = Text::bold(word, 24, INK).within(WIDEST_LABEL - 10);
        let centre = (area.centre().0, area.y - 6 - number * LABEL_HEIGHT);
        let label = Area::around(centre, WIDEST_LABEL, LABEL_HEIGHT - 2);
        pen.fill(label.grown(2), 10, INK);
        pen.fill(label, 8, colour(mark));
        pen.write_centred(word, centre);
    }
}
