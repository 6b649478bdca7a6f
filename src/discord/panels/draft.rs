//! The panel of one wonder on offer in the draft.

use serenity::all::ButtonStyle;

use super::{Seen, buttons, hand};
use crate::discord::view::{View, sheet};
use crate::i18n::{Component, Named, Section, letters, t};
use crate::rules::{Move, Wonder};

/// The first tap's panel; or the hand, if the wonder has gone since the button was drawn.
pub fn wonder(seen: &Seen, wonder: Wonder) -> View {
    let (locale, table, narrator) = (seen.locale, seen.table(), seen.narrator());
    let Some((letter, _)) = letters(table.offer()).find(|&(_, place)| place == Some(wonder)) else {
        return hand(seen).headed(&t!(
            locale,
            "panel-wonder-gone",
            wonder = wonder.name(locale)
        ));
    };

    let obstacle = (!seen.is_deciding()).then(|| seen.status());
    let mut lines = vec![t!(
        locale,
        "panel-wonder-effect",
        effect = wonder.summary(locale)
    )];
    lines.extend(wonder.notes(locale));
    let cost = t!(
        locale,
        "panel-wonder-cost",
        cost = locale.cost(wonder.cost())
    );
    let paragraphs = obstacle.into_iter().chain([lines.join("\n"), cost]);
    let own = seen
        .viewer
        .into_iter()
        .flat_map(|seat| narrator.wonders(table, seat));
    let sections = Section::fitted(&t!(locale, "hand-wonders"), own);
    let title = format!("{letter} · {}", wonder.name(locale));

    let label = t!(locale, "panel-pick", wonder = wonder.object(locale));
    let pick = seen
        .move_button(Move::Pick(wonder), label)
        .style(ButtonStyle::Success);
    View::default()
        .embed(sheet(title, paragraphs, sections))
        .buttons((seen.open && seen.viewer.is_some()).then_some(pick))
        .buttons(buttons::others(
            wonder,
            buttons::offer(seen.id, table, locale),
        ))
        .buttons([buttons::hand(seen.id, locale)])
}
