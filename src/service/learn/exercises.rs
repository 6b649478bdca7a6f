//! The exercises: a position each, and the moves that solve it.

use anyhow::Context;
use rust_embed::Embed;
use strum::{Display, EnumString, VariantArray};

use crate::record::Record;
use crate::rules::{
    Action, Card, Chamber, Divinity, ExpansionMove, Game, Move, Seat, SecretMove, Space, Step,
    Token, View, Wonder,
};
use crate::service::error::Result;

/// One game record for each exercise, cut at its position.
#[derive(Embed)]
#[folder = "assets/lessons"]
struct Records;

/// Its text form names its record and its texts, and is stored with a player's progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Exercise {
    Build,
    Discard,
    Production,
    Trade,
    Chain,
    Wonder,
    ExtraTurn,
    Uncover,
    Military,
    Pair,
    Token,
    Science,
    Points,
    Draft,
    Mythology,
    Enthrone,
    Activate,
    Temple,
    Politician,
    Chamber,
    Prepare,
    Trigger,
    Political,
    Messe,
    FarRow,
}

/// A position as the learner sees it. They always have the first seat.
pub struct SetPosition {
    pub view: View,
    pub steps: Vec<Step>,
}

impl SetPosition {
    pub(super) fn of(game: &Game) -> SetPosition {
        SetPosition {
            view: game.view(Seat::First),
            steps: game.steps().to_vec(),
        }
    }
}

impl Exercise {
    pub fn position(self) -> Result<SetPosition> {
        Ok(SetPosition::of(&self.game()?))
    }

    pub(super) fn game(self) -> anyhow::Result<Game> {
        let file = Records::get(&format!("{self}.json")).context("an exercise has no record")?;
        Ok(str::from_utf8(&file.data)?.parse::<Record>()?.game)
    }

    /// Whether a legal move does what the exercise asks.
    pub(super) fn is_solved_by(self, action: Action) -> bool {
        match action {
            Action::Public(mv) => self.is_solved_by_move(mv),
            Action::Secret(SecretMove::Enthrone(_, space)) => {
                self == Exercise::Enthrone && space == Space::Six
            }
            Action::Secret(SecretMove::Prepare(..)) => self == Exercise::Prepare,
            Action::Secret(_) => false,
        }
    }

    fn is_solved_by_move(self, mv: Move) -> bool {
        let takes = |card| mv == Move::Build(card) || mv == Move::Discard(card);
        match self {
            Exercise::Build => mv == Move::Build(Card::Altar),
            Exercise::Discard => matches!(mv, Move::Discard(_)),
            Exercise::Production => mv == Move::Build(Card::Baths),
            Exercise::Trade => mv == Move::Build(Card::Garrison),
            Exercise::Chain => mv == Move::Build(Card::Aqueduct),
            Exercise::Wonder => mv == Move::Wonder(Wonder::TempleOfArtemis, Card::ArcheryRange),
            Exercise::ExtraTurn => mv == Move::Build(Card::Courthouse),
            Exercise::Uncover => takes(Card::ShelfQuarry),
            Exercise::Military => mv == Move::Build(Card::Arsenal),
            Exercise::Pair => mv == Move::Build(Card::Library),
            Exercise::Token => mv == Move::Token(Token::Agriculture),
            Exercise::Science => mv == Move::Build(Card::Study),
            Exercise::Points => mv == Move::Wonder(Wonder::Pyramids, Card::TownHall),
            Exercise::Draft => mv == Move::Pick(Wonder::Sphinx),
            Exercise::Mythology => takes(Card::LumberYard),
            Exercise::Activate => matches!(
                mv,
                Move::Expansion(ExpansionMove::Activate(Divinity::Aphrodite, _))
            ),
            Exercise::Temple => mv == Move::Build(Card::PhoenicianGrandTemple),
            Exercise::Politician => mv == Move::Build(Card::PoliticianLeft2),
            Exercise::Chamber => mv == Move::Expansion(ExpansionMove::PlaceCube(Chamber::Two)),
            Exercise::Trigger => matches!(mv, Move::Expansion(ExpansionMove::Trigger(_))),
            Exercise::Political => mv == Move::Expansion(ExpansionMove::PlaceCube(Chamber::Five)),
            Exercise::Messe => matches!(mv, Move::Wonder(Wonder::Messe, _)),
            Exercise::FarRow => mv == Move::Expansion(ExpansionMove::Seize(Card::Palace)),
            Exercise::Enthrone | Exercise::Prepare => false,
        }
    }
}
