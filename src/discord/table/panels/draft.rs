//! The panel of one wonder on offer in the draft.

use serenity::all::ButtonStyle;

use super::controls::Controls;
use super::tips::Tip;
use super::{PanelContext, buttons, hand};
use crate::discord::text::{Message, titled_embed};
use crate::i18n::{Component, Named, Section, letters, t};
use crate::rules::{Move, Wonder};

/// The first tap's panel. It is the hand if the wonder has gone since the button was drawn, or if
/// the viewer must make a choice first.
pub fn wonder(context: &PanelContext, wonder: Wonder) -> Message {
    let (locale, table, narrator) = (context.locale, context.table, context.narrator());
    let Some((letter, _)) = letters(table.offer()).find(|&(_, offered)| offered == Some(wonder))
    else {
        return hand(context).with_first_line(&t!(
            locale,
            "panel-wonder-gone",
            wonder = wonder.name(locale)
        ));
    };

    if context.is_choosing() {
        return hand(context);
    }

    let obstacle = (!context.is_deciding()).then(|| context.status());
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
    let tip = Tip::on_position(context).map(|tip| tip.line(context));
    let paragraphs = obstacle
        .into_iter()
        .chain([lines.join("\n"), cost])
        .chain(tip);
    let own = context
        .viewer()
        .into_iter()
        .flat_map(|seat| narrator.wonders(table, seat));
    let sections = Section::fitted(&t!(locale, "hand-wonders"), own);
    let title = format!("{letter} · {}", wonder.name(locale));

    let label = t!(locale, "panel-pick", wonder = wonder.object(locale));
    let pick = Controls::new(context, [])
        .button(Move::Pick(wonder).into(), &label)
        .style(ButtonStyle::Success);
    Message::default()
        .embed(titled_embed(title, paragraphs, sections))
        .buttons((context.open && context.viewer().is_some()).then_some(pick))
        .buttons(buttons::others(
            wonder,
            buttons::offer(context.id, table, locale),
        ))
        .buttons([buttons::hand(context.id, locale)])
}
