//! Tells the deciding player which moves leave the opponent a win.

use serenity::all::CreateButton;

use super::PanelContext;
use crate::i18n::{Named, Section, t};
use crate::rules::{Move, Victory};
use crate::threats::{Means, Threat, threat};

const SIGN: &str = "⚠️";
/// A warning names up to this many moves. With more, it points to the sign on their controls.
const MAX_NAMED_MOVES: usize = 2;

fn threat_of(context: &PanelContext, mv: Move) -> Option<Threat> {
    context.may_play(mv).then(|| threat(context.table(), mv))?
}

/// A control's label, with a sign if its move is a dangerous one.
pub(super) fn marked(context: &PanelContext, mv: Move, label: String) -> String {
    match threat_of(context, mv) {
        Some(_) => format!("{SIGN} {label}"),
        None => label,
    }
}

pub(super) fn marked_button(context: &PanelContext, mv: Move, label: String) -> CreateButton {
    context.move_button(mv, marked(context, mv, label))
}

/// The warning for a panel that offers these moves; nothing if all are safe.
pub(super) fn sections(
    context: &PanelContext,
    moves: impl IntoIterator<Item = Move>,
) -> Vec<Section> {
    let (locale, narrator) = (context.locale, context.narrator());
    let mut dangers: Vec<(Threat, Move)> = moves
        .into_iter()
        .filter_map(|mv| Some((threat_of(context, mv)?, mv)))
        .collect();
    dangers.sort_by_key(|(threat, _)| threat.means);

    let name = narrator.name(context.table().seat().other());
    let groups = dangers.chunk_by(|(a, _), (b, _)| a == b);
    let lines = groups.filter_map(|group| {
        let win = win(context, group.first()?.0);
        if group.len() > MAX_NAMED_MOVES {
            return Some(t!(
                locale,
                "warning-marked",
                sign = SIGN,
                name = name,
                win = win
            ));
        }
        let deeds = group
            .iter()
            .map(|&(_, mv)| locale.move_phrase(mv, context.table().seat()));
        let deeds =
            deeds.reduce(|first, last| t!(locale, "warning-or", first = first, last = last))?;
        Some(t!(
            locale,
            "warning-moves",
            deeds = deeds,
            name = name,
            win = win
        ))
    });
    Section::fitted(&format!("{SIGN} {}", t!(locale, "warning-title")), lines)
}

fn win(context: &PanelContext, threat: Threat) -> String {
    let locale = context.locale;
    let building = match threat.means {
        Means::Card(card) => card.object(locale),
        Means::Wonder(wonder) => wonder.object(locale),
        Means::ExtraTurn(wonder) => {
            return t!(locale, "warning-extra-turn", wonder = wonder.object(locale));
        }
        Means::LuckyLibrary => return t!(locale, "warning-library"),
    };
    if threat.by == Victory::Military {
        t!(locale, "warning-military", building = building)
    } else {
        t!(locale, "warning-science", building = building)
    }
}
