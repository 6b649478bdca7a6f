//! Tells the deciding player which moves leave the opponent a win.

use super::PanelContext;
use crate::i18n::{Named, Section, t};
use crate::rules::{Action, Victory};
use crate::threats::{Lookout, Means, Route, Threat};

pub(super) const SIGN: &str = "⚠️";
/// A warning names up to this many moves. With more, it points to the sign on their controls.
const MAX_NAMED_MOVES: usize = 2;
/// A choice can have dozens of options, each of which leaves another win.
const MAX_LINES: usize = 4;

/// The dangerous ones among the moves of one panel.
#[derive(Default)]
pub(super) struct Warnings {
    /// Each threat, with the moves that leave it.
    threats: Vec<(Threat, Vec<Action>)>,
    /// Whether some legal move, on this panel or another, leaves no sure win.
    has_way_out: bool,
    /// Whether the search gave up before it had judged all of the panel's moves.
    is_incomplete: bool,
}

impl Warnings {
    /// Moves that the viewer may not make are passed over.
    pub fn new(context: &PanelContext, moves: impl IntoIterator<Item = Action>) -> Warnings {
        let mut warnings = Warnings::default();
        let Some(view) = context
            .view
            .filter(|_| context.warns && context.is_deciding())
        else {
            return warnings;
        };
        let (legal, mut lookout) = (context.actions(), Lookout::new(view));
        for action in moves.into_iter().filter(|it| legal.contains(it)) {
            if let Some(threat) = lookout.threat(action) {
                warnings.add(threat, action);
            }
        }
        warnings.is_incomplete = lookout.has_given_up();
        let is_way_out = |&action: &Action| !lookout.threat(action).is_some_and(Threat::is_sure);
        warnings.has_way_out = warnings.threats.is_empty() || legal.iter().any(is_way_out);
        warnings
    }

    fn add(&mut self, threat: Threat, action: Action) {
        match self.threats.iter_mut().find(|(known, _)| *known == threat) {
            Some((_, actions)) => actions.push(action),
            None => self.threats.push((threat, vec![action])),
        }
    }

    fn threat(&self, action: Action) -> Option<Threat> {
        let found = self.threats.iter().find(|(_, all)| all.contains(&action));
        found.map(|&(threat, _)| threat)
    }

    /// Whether the move is put to the player again before it is made. Where every move leaves a
    /// win, that would only be a nuisance, unless the move ends the game by itself.
    pub fn asks_first(&self, action: Action) -> bool {
        self.threat(action).is_some_and(|threat| {
            threat.means == Means::Outright || (threat.is_sure() && self.has_way_out)
        })
    }

    /// A control's label, with a sign if its move is a dangerous one.
    pub fn marked(&self, action: Action, label: &str) -> String {
        match self.threat(action) {
            Some(_) => format!("{SIGN} {label}"),
            None => label.to_owned(),
        }
    }

    /// Nothing, if all the moves were found safe.
    pub fn sections(&self, context: &PanelContext) -> Vec<Section> {
        let locale = context.locale;
        let mut threats = Vec::from_iter(&self.threats);
        threats.sort_by_key(|(threat, _)| (threat.means != Means::Outright, !threat.is_sure()));
        let lines = threats.iter().take(MAX_LINES).map(|(threat, actions)| {
            let result = result(context, *threat);
            let deeds = actions
                .iter()
                .map(|&action| locale.action_phrase(action, context.table));
            let deeds = deeds
                .reduce(|first, last| t!(locale, "warning-or", first = first, last = last))
                .filter(|_| actions.len() <= MAX_NAMED_MOVES);
            match deeds {
                Some(deeds) => t!(locale, "warning-moves", deeds = deeds, result = result),
                None => t!(locale, "warning-marked", sign = SIGN, result = result),
            }
        });
        let more = (threats.len() > MAX_LINES).then(|| t!(locale, "warning-more", sign = SIGN));
        let incomplete = self.is_incomplete.then(|| t!(locale, "warning-incomplete"));
        let title = format!("{SIGN} {}", t!(locale, "warning-title"));
        Section::fitted(&title, lines.chain(more).chain(incomplete))
    }
}

/// What the opponent can then do, as the second half of a sentence.
fn result(context: &PanelContext, threat: Threat) -> String {
    let (locale, narrator) = (context.locale, context.narrator());
    let name = narrator.name(context.table.seat().other());
    let victory = match threat.by {
        Victory::Military => t!(locale, "warning-military"),
        Victory::Political => t!(locale, "warning-political"),
        _ => t!(locale, "warning-science"),
    };
    let means = match threat.means {
        Means::Outright => return t!(locale, "warning-outright", name = name, victory = victory),
        Means::Choice => t!(locale, "warning-by-choice"),
        Means::Card(card) => t!(locale, "warning-by-building", what = card.object(locale)),
        Means::Wonder(wonder) => t!(locale, "warning-by-building", what = wonder.object(locale)),
        Means::LastCard => t!(locale, "warning-by-last-card"),
        Means::Divinity(divinity) => {
            t!(
                locale,
                "warning-by-activating",
                what = divinity.object(locale)
            )
        }
        Means::Conspiracy(conspiracy) => {
            t!(
                locale,
                "warning-by-triggering",
                what = conspiracy.name(locale)
            )
        }
    };
    match threat.route {
        Route::SameTurn => t!(
            locale,
            "warning-same-turn",
            name = name,
            victory = victory,
            means = means
        ),
        Route::ExtraTurns => t!(
            locale,
            "warning-extra-turns",
            name = name,
            victory = victory,
            means = means
        ),
        Route::LuckyDraw => t!(
            locale,
            "warning-lucky-draw",
            name = name,
            victory = victory,
            means = means
        ),
    }
}
