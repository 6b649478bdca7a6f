//! Tells a game in short sentences: what was done, what is due, and how it ended.

use super::{Locale, Named, lettered_cards, letters, t};
use crate::rules::{Move, Outcome, Phase, Seat, Step, Table, Victory};

/// A lock screen shows about this many moves.
const HEADLINE_STEPS: usize = 3;

/// Speaks of one game in one language. It adds no markup.
#[derive(Clone, Debug)]
pub struct Narrator {
    pub locale: Locale,
    /// By seat, and ready for their medium: escaped for a message, plain for anything else.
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

    /// Who did what in the last few of these steps, in one sentence.
    pub fn headline(&self, steps: &[Step]) -> String {
        if steps.is_empty() {
            return t!(self.locale, "did-nothing-yet");
        }
        let latest = &steps[steps.len().saturating_sub(HEADLINE_STEPS)..];
        let turns = latest.chunk_by(|a, b| a.seat == b.seat);
        let clauses: Vec<String> = turns.filter_map(|turn| self.clause(turn)).collect();
        t!(self.locale, "did-sentence", clauses = clauses.join("; "))
    }

    fn clause(&self, turn: &[Step]) -> Option<String> {
        let locale = self.locale;
        let deeds = match turn {
            [
                Step {
                    mv: Move::Pick(first),
                    ..
                },
                Step {
                    mv: Move::Pick(second),
                    ..
                },
            ] => {
                let both = locale.list([first.object(locale), second.object(locale)]);
                t!(locale, "did-pick", wonder = both)
            }
            _ => locale.list(turn.iter().map(|step| self.did(step))),
        };
        let name = self.name(turn.first()?.seat);
        Some(t!(locale, "did-clause", name = name, deeds = deeds))
    }

    fn did(&self, step: &Step) -> String {
        let locale = self.locale;
        match step.mv {
            Move::Pick(wonder) => t!(locale, "did-pick", wonder = wonder.object(locale)),
            Move::Build(card) => t!(locale, "did-build", card = card.object(locale)),
            Move::Discard(card) => t!(locale, "did-discard", card = card.object(locale)),
            Move::Wonder(wonder, _) => t!(locale, "did-wonder", wonder = wonder.object(locale)),
            Move::Token(token) => t!(locale, "did-token", token = token.name(locale)),
            Move::Destroy(card) => t!(locale, "did-destroy", card = card.object(locale)),
            Move::Revive(card) => t!(locale, "did-revive", card = card.object(locale)),
            Move::Start(starter) if starter == step.seat => t!(locale, "did-start"),
            Move::Start(_) => t!(locale, "did-let-start"),
        }
    }

    /// A move as a phrase with no subject: "build Baths".
    pub fn deed(&self, mv: Move) -> String {
        let locale = self.locale;
        match mv {
            Move::Pick(wonder) => t!(locale, "deed-pick", wonder = wonder.object(locale)),
            Move::Build(card) => t!(locale, "deed-build", card = card.object(locale)),
            Move::Discard(card) => t!(locale, "deed-discard", card = card.object(locale)),
            Move::Wonder(wonder, card) => {
                let (wonder, card) = (wonder.object(locale), card.name(locale));
                t!(locale, "deed-wonder", wonder = wonder, card = card)
            }
            Move::Token(token) => t!(locale, "deed-token", token = token.name(locale)),
            Move::Destroy(card) => t!(locale, "deed-destroy", card = card.object(locale)),
            Move::Revive(card) => t!(locale, "deed-revive", card = card.object(locale)),
            Move::Start(starter) => t!(locale, "deed-start", name = self.name(starter)),
        }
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
            (None, _) | (_, Victory::Shared) => t!(locale, "outcome-shared"),
        }
    }

    /// "Wonder draft", or the age.
    pub fn stage(&self, table: &Table) -> String {
        match table.phase() {
            Phase::Draft => t!(self.locale, "text-draft"),
            _ => t!(
                self.locale,
                "age",
                age = table.structure().age().to_string()
            ),
        }
    }

    /// What the picture shows at a glance.
    pub fn alt_text(&self, table: &Table) -> String {
        self.alt_text_with(table, self.task(table))
    }

    /// The same, with another sentence in place of whose turn it is.
    pub fn alt_text_with(&self, table: &Table, status: String) -> String {
        let locale = self.locale;
        let mut sentences = vec![t!(locale, "alt-board", stage = self.stage(table)), status];
        if table.phase() == Phase::Draft {
            let offer = letters(table.offer())
                .filter_map(|(letter, wonder)| Some(format!("{letter} {}", wonder?.name(locale))));
            sentences.push(t!(locale, "alt-offer", wonders = locale.commas(offer)));
            return sentences.join(" ");
        }
        let free = lettered_cards(table.structure());
        let free: Vec<_> = free
            .map(|(letter, (_, card))| format!("{letter} {}", card.name(locale)))
            .collect();
        if !free.is_empty() {
            sentences.push(t!(locale, "alt-free", cards = locale.commas(free)));
        }
        sentences.extend(Seat::BOTH.map(|seat| {
            let standing = self.standing(table, seat);
            t!(
                locale,
                "alt-city",
                name = self.name(seat),
                standing = standing
            )
        }));
        sentences.push(self.pawn(table.track()));
        sentences.join(" ")
    }
}
