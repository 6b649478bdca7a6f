//! What every panel is made from: a game as one user may see it, and their preferences.

use serenity::all::CreateButton;

use crate::discord::table::custom_id::TableButton;
use crate::discord::text::{button, escape};
use crate::i18n::{Locale, Named, Narrator, t};
use crate::ids::GameId;
use crate::rules::{Move, Phase, Seat, State, Step, Table};

#[derive(Clone, Copy, Debug)]
pub struct PanelContext<'a> {
    pub id: GameId,
    /// It holds the Great Library's tokens only if the viewer is the one who chooses among them.
    pub state: &'a State,
    pub steps: &'a [Step],
    /// By seat, and not yet escaped.
    pub names: [&'a str; 2],
    /// `None` for a spectator.
    pub viewer: Option<Seat>,
    /// False once the game has ended in any way.
    pub open: bool,
    pub locale: Locale,
    /// Whether the viewer confirms every move.
    pub confirm: bool,
    /// Whether the viewer prefers the board as text.
    pub text_board: bool,
}

impl PanelContext<'_> {
    pub(super) fn table(&self) -> &Table {
        self.state.table()
    }

    pub(super) fn narrator(&self) -> Narrator {
        Narrator {
            locale: self.locale,
            names: self.names.map(escape),
        }
    }

    pub(super) fn is_deciding(&self) -> bool {
        self.open && self.viewer == Some(self.table().seat())
    }

    /// Whether the viewer has a choice that is made in the hand, such as a progress token.
    pub(super) fn is_choosing(&self) -> bool {
        self.is_deciding() && !matches!(self.table().phase(), Phase::Draft | Phase::Turn)
    }

    pub(super) fn may_play(&self, mv: Move) -> bool {
        self.is_deciding() && self.state.check(mv).is_ok()
    }

    /// Whose prices the viewer is shown.
    pub(super) fn buyer(&self) -> Seat {
        self.viewer.unwrap_or(self.table().seat())
    }

    /// The button for a move, which works only if the viewer may make it now.
    pub(super) fn move_button(&self, mv: Move, label: String) -> CreateButton {
        let form = if self.confirm {
            TableButton::Ask
        } else {
            TableButton::Play
        };
        button(form(self.id, self.steps.len(), mv), label).disabled(!self.may_play(mv))
    }

    /// What the game is waiting for, said to the viewer.
    pub(super) fn status(&self) -> String {
        let (locale, table) = (self.locale, self.table());
        match table.phase() {
            Phase::Over(outcome) => self.narrator().outcome(outcome),
            _ if !self.open => t!(locale, "refusal-game-over"),
            _ if !self.is_deciding() => self.narrator().task(table),
            Phase::Draft => t!(locale, "hand-do-draft"),
            Phase::Turn => t!(locale, "hand-do-turn"),
            Phase::Token => t!(locale, "hand-do-token"),
            Phase::Library => t!(locale, "hand-do-library"),
            Phase::Destroy(colour) => t!(locale, "hand-do-destroy", colour = colour.object(locale)),
            Phase::Expansion(_) => self.narrator().task(table),
            Phase::Revive => t!(locale, "hand-do-revive"),
            Phase::Start => t!(
                locale,
                "hand-do-start",
                age = table.structure().age().to_string()
            ),
        }
    }
}
