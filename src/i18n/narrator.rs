//! Describes a game in short sentences: who must decide what, and how it ended.

use super::{Locale, Named, t};
use crate::rules::{Outcome, Phase, Seat, Table, Victory};

/// Speaks of one game in one language. It adds no markup.
#[derive(Clone, Debug)]
pub struct Narrator {
    pub locale: Locale,
    /// By seat. They are used as they are, so for a Discord message they must be escaped already.
    pub names: [String; 2],
}

impl Narrator {
    /// For a record, which names nobody: it speaks of players 1 and 2.
    pub fn nameless(locale: Locale) -> Narrator {
        let names = [1, 2].map(|n| t!(locale, "player-numbered", n = n));
        Narrator { locale, names }
    }

    pub fn name(&self, seat: Seat) -> &str {
        &self.names[seat]
    }

    /// Who must decide what; or, once the game is over, its outcome.
    pub fn task(&self, table: &Table) -> String {
        let (locale, name) = (self.locale, self.name(table.seat()));
        match table.phase() {
            Phase::Draft => t!(locale, "task-draft", name = name),
            Phase::Turn => t!(locale, "task-turn", name = name),
            Phase::Token => t!(locale, "task-token", name = name),
            Phase::Library => t!(locale, "task-library", name = name),
            Phase::Destroy(colour) => {
                t!(
                    locale,
                    "task-destroy",
                    name = name,
                    colour = colour.object(locale)
                )
            }
            Phase::Revive => t!(locale, "task-revive", name = name),
            Phase::Start => {
                let age = table.structure().age().to_string();
                t!(locale, "task-start", name = name, age = age)
            }
            Phase::Expansion(choice) => self.choice_task(table.seat(), choice),
            Phase::Over(outcome) => self.outcome(outcome),
        }
    }

    pub fn outcome(&self, outcome: Outcome) -> String {
        let locale = self.locale;
        match (outcome.winner.map(|seat| self.name(seat)), outcome.by) {
            (Some(name), Victory::Military) => t!(locale, "outcome-military", name = name),
            (Some(name), Victory::Science) => t!(locale, "outcome-science", name = name),
            (Some(name), Victory::Points) => t!(locale, "outcome-points", name = name),
            (Some(name), Victory::Tiebreak) => t!(locale, "outcome-tiebreak", name = name),
            (Some(name), Victory::Political) => t!(locale, "outcome-political", name = name),
            (None, Victory::Science) => t!(locale, "outcome-shared-science"),
            (None, _) | (_, Victory::Shared) => t!(locale, "outcome-shared"),
        }
    }

    /// "Wonder draft", or the age.
    pub fn stage(&self, table: &Table) -> String {
        match table.phase() {
            Phase::Draft => t!(self.locale, "text-draft"),
            Phase::Expansion(_) if table.is_drafting() => t!(self.locale, "text-draft"),
            _ => t!(
                self.locale,
                "age",
                age = table.structure().age().to_string()
            ),
        }
    }
}
