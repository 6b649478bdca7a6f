//! A hint: the player's moves from best to worst, with one of them a tap from being made.

use serenity::all::{CreateButton, CreateEmbed};

use super::custom_id::{Rank, StudyButton};
use super::ranking::RankingPage;
use crate::ai::percent;
use crate::discord::interaction::Interaction;
use crate::discord::table::{self, panels};
use crate::discord::text::{Message, Retention, button, wording};
use crate::i18n::{Locale, t};
use crate::ids::GameId;
use crate::service::{self, Duel, Refusal, Result};

/// For the board of a game that allows hints.
pub fn hint_button(duel: &Duel, locale: Locale) -> Option<CreateButton> {
    let hint = button(
        StudyButton::Hint(duel.id),
        t!(locale, "computer-hint-button"),
    );
    duel.allows_hints().then(|| hint.emoji('💡'))
}

pub async fn show(interaction: &Interaction, game: GameId, rank: Rank) -> Result<Message> {
    let (view, ranking) =
        service::study::hint(interaction.service(), &interaction.caller, game).await?;
    let locale = interaction.locale;
    let narrator = wording::narrator(&view.duel, locale);
    let own_view = view.own_view().ok_or(Refusal::NotAPlayer)?;
    let page = RankingPage::new(&narrator, own_view, &ranking, rank);

    let advice = t!(
        locale,
        "computer-hint",
        deed = locale.action_phrase(ranking[0].action, view.table()),
        chance = percent(ranking[0].win),
    );
    let paragraphs = Vec::from_iter([page.list(None)].into_iter().chain(page.explanation()));
    let message =
        Message::text(advice).embed(CreateEmbed::new().description(paragraphs.join("\n\n")));
    let message = page.with_controls(message, StudyButton::PickHinted(game), |rank| {
        StudyButton::HintRanking(game, rank)
    });
    let question = table::panel_for(interaction, &view, |context| {
        panels::confirm(context, page.chosen().action)
    });
    Ok(message
        .followed_by(question)
        .retained(Retention::UntilReplaced))
}
