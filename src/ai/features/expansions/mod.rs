//! The features that only games with expansions have.

mod agora;
mod pantheon;
mod policy;

use strum::{IntoDiscriminant, VariantArray, VariantNames};

use super::Features;
use super::summary::Summary;
use crate::rules::{Choice, Colour, Conspiracy, Decree, Divinity, Expansion, Outlook, Phase};

const DIVINITIES: usize = Divinity::VARIANTS.len();
const CONSPIRACIES: usize = Conspiracy::VARIANTS.len();
/// One more than there are, for a decree that lies face down.
const DECREES: usize = Decree::VARIANTS.len() + 1;
const DECISIONS: usize = 7 + Choice::VARIANTS.len();

impl Features {
    #[inline(always)]
    pub(super) fn describe_expansions(&mut self, summary: &Summary, outlook: &Outlook) {
        let (table, rules) = (summary.table, summary.table.rules());
        let has = |expansion| usize::from(rules.has(expansion));
        let cell = [has(Expansion::Pantheon), has(Expansion::Agora), summary.age];
        self.one([2, 2, 3], cell);
        self.one([DECISIONS, 2], [decision(table.phase()), summary.decider]);
        self.describe_pantheon(summary, outlook);
        self.describe_agora(summary, outlook);
    }
}

/// Numbers the kinds of decision.
fn decision(phase: Phase) -> usize {
    match phase {
        Phase::Turn | Phase::Over(_) => 0,
        Phase::Draft => 1,
        Phase::Token | Phase::Library => 2,
        Phase::Destroy(Colour::Brown | Colour::Grey) => 3,
        Phase::Destroy(_) => 4,
        Phase::Revive => 5,
        Phase::Start => 6,
        Phase::Expansion(choice) => 7 + choice.discriminant() as usize,
    }
}

fn decree_cell(face: Option<Decree>) -> usize {
    face.map_or(DECREES - 1, |decree| decree as usize)
}
