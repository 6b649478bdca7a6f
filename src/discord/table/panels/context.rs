//! What every panel is made from: a game as one user may see it, and their preferences.

use crate::discord::table::custom_id::Stamp;
use crate::discord::text::escape;
use crate::i18n::{Locale, Named, Narrator, t};
use crate::rules::{Action, Choice, ExpansionMove, Move, Phase, Seat, Step, Table, View};

#[derive(Clone, Copy, Debug)]
pub struct PanelContext<'a> {
    /// What stands for the game in the ids of its buttons.
    pub id: &'a str,
    /// What a move's button carries, by which a tap on an outdated panel is known.
    pub stamp: Stamp,
    pub table: &'a Table,
    /// The table with what the viewer has been shown in private. `None` for a spectator.
    pub view: Option<&'a View>,
    pub steps: &'a [Step],
    /// By seat, and not yet escaped.
    pub names: [&'a str; 2],
    /// False once the game has ended in any way.
    pub open: bool,
    pub locale: Locale,
    /// Whether the viewer confirms every move.
    pub confirm: bool,
    /// Whether the viewer prefers the board as text.
    pub text_board: bool,
    /// Whether a move that leaves the opponent a win is pointed out.
    pub warns: bool,
    /// Whether this is one of the viewer's first games, in which rules are explained.
    pub is_newcomer: bool,
}

impl PanelContext<'_> {
    /// `None` for a spectator.
    pub(super) fn viewer(&self) -> Option<Seat> {
        self.view.map(View::seat)
    }

    pub(super) fn narrator(&self) -> Narrator {
        Narrator {
            locale: self.locale,
            names: self.names.map(escape),
        }
    }

    pub(super) fn is_deciding(&self) -> bool {
        self.open && self.viewer() == Some(self.table.seat())
    }

    /// Whether the viewer has a choice that is made in the hand, such as a progress token.
    pub(super) fn is_choosing(&self) -> bool {
        self.is_deciding() && !matches!(self.table.phase(), Phase::Draft | Phase::Turn)
    }

    /// The choice of an expansion that the viewer has to make, if there is one.
    pub(super) fn choice(&self) -> Option<Choice> {
        match self.table.phase() {
            Phase::Expansion(choice) if self.is_deciding() => Some(choice),
            _ => None,
        }
    }

    /// All that the viewer may do now.
    pub(super) fn actions(&self) -> Vec<Action> {
        let view = self.view.filter(|_| self.open);
        view.map(View::legal_actions).unwrap_or_default()
    }

    pub(super) fn may_play(&self, action: Action) -> bool {
        self.actions().contains(&action)
    }

    /// Whose prices the viewer is shown.
    pub(super) fn buyer(&self) -> Seat {
        self.viewer().unwrap_or(self.table.seat())
    }

    /// What the game is waiting for, said to the viewer.
    pub(super) fn status(&self) -> String {
        let (locale, table) = (self.locale, self.table);
        match table.phase() {
            Phase::Over(outcome) => self.narrator().outcome(outcome),
            _ if !self.open => t!(locale, "refusal-game-over"),
            _ if !self.is_deciding() => self.narrator().task(table),
            Phase::Draft => t!(locale, "hand-do-draft"),
            Phase::Turn => self.turn_status(),
            Phase::Token => t!(locale, "hand-do-token"),
            Phase::Library => t!(locale, "hand-do-library"),
            Phase::Destroy(colour) => t!(locale, "hand-do-destroy", colour = colour.object(locale)),
            Phase::Expansion(Choice::SenateAction { left, .. }) => {
                let task = t!(locale, "hand-do-senate-action");
                format!("{task} {}", t!(locale, "hand-actions-left", n = left))
            }
            Phase::Expansion(choice) => t!(locale, format!("hand-do-{}", <&str>::from(choice))),
            Phase::Revive => t!(locale, "hand-do-revive"),
            Phase::Start => t!(
                locale,
                "hand-do-start",
                age = table.structure().age().to_string()
            ),
        }
    }

    fn turn_status(&self) -> String {
        let (locale, table) = (self.locale, self.table);
        let may_trigger = table
            .senate()
            .is_some_and(|it| it.may_trigger(table.seat()));
        let may_activate = self.actions().iter().any(|action| {
            matches!(
                action,
                Action::Public(Move::Expansion(ExpansionMove::Activate(..)))
            )
        });
        let sentences = [
            Some(t!(locale, "hand-do-turn")),
            may_activate.then(|| t!(locale, "hand-may-activate")),
            may_trigger.then(|| t!(locale, "hand-may-trigger")),
        ];
        Vec::from_iter(sentences.into_iter().flatten()).join(" ")
    }
}
