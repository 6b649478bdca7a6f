//! The message that ends a game.

use serenity::all::ButtonStyle;

use super::open_game::pinged;
use super::recap::{recap, since_last_turn};
use crate::discord::Bot;
use crate::discord::computer::practice;
use crate::discord::invitations::InvitationButton;
use crate::discord::ladder;
use crate::discord::queue::block_button;
use crate::discord::study::StudyButton;
use crate::discord::table::{Look, TableButton, with_board_picture};
use crate::discord::text::league_lines;
use crate::discord::text::{Message, button, early_end, titled_embed, verdict, wording};
use crate::i18n::{Section, t};
use crate::rules::{Event, Seat};
use crate::service::Conclusion;
use crate::service::game::GameView;
use crate::service::publishing::PostContext;

pub async fn result(
    bot: &Bot,
    context: &PostContext,
    view: &GameView,
    conclusion: Conclusion,
) -> Message {
    let (duel, table) = (&view.duel, view.table());
    let locale = wording::shared_locale(duel, context.language.as_deref());
    let narrator = wording::narrator(duel, locale);

    let [first, second] =
        Seat::BOTH.map(|seat| wording::mention_or_name(duel.player(seat), locale));
    let verdict = ladder::corrected_verdict(view, &narrator, verdict(&narrator, conclusion));
    let first_line = t!(
        locale,
        "result-line",
        verdict = verdict,
        first = first,
        second = second
    );
    let mut last_turn = match table.outcome() {
        Some(_) => since_last_turn(&view.steps, table.seat().other())
            .1
            .to_vec(),
        None => Vec::new(),
    };
    // The first line has told the outcome.
    for step in &mut last_turn {
        step.events
            .retain(|event| !matches!(event, Event::Ended(_)));
    }
    let pinged = wording::readers(duel, pinged(context.row.ping, duel.turn));
    let message = Message::text(recap(first_line, &narrator, &last_turn)).pinging(pinged);

    let sheets = Seat::BOTH.map(|seat| {
        let sources = narrator.score_sheet(table, seat).join("\n");
        Section::fitted(narrator.name(seat), [sources])
    });
    let ratings = ladder::rating_section(view, &narrator);
    let sections = sheets.into_iter().flatten().chain(ratings);
    let embed = titled_embed(
        t!(locale, "result-title"),
        league_lines::result(duel, &narrator),
        sections,
    );
    let early_end = ladder::corrected_ending(duel, locale).or(early_end(conclusion, locale));
    let message = with_board_picture(bot, message, embed, view, locale, early_end).await;

    let rematch = button(
        InvitationButton::Rematch(duel.id),
        t!(locale, "result-rematch"),
    );
    let rematch = rematch.style(ButtonStyle::Primary).disabled(
        Seat::BOTH
            .iter()
            .any(|&seat| duel.player(seat).id.is_forgotten()),
    );
    // It would be taken for the way to the match's next game, which opens by itself.
    let rematch = (!duel.is_in_match()).then_some(rematch);
    let buttons = [
        button(StudyButton::Summary(duel.id), t!(locale, "review-button")),
        button(
            TableButton::Look(duel.id, Look::Log),
            t!(locale, "result-log"),
        ),
    ];
    message.buttons(
        rematch
            .into_iter()
            .chain(buttons)
            .chain(practice::same_deal_button(duel, locale))
            .chain(block_button(duel, locale)),
    )
}
