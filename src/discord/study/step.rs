//! One position of a review: the verdict on its move, the ranking of all its moves, or the end.

use super::custom_id::{Rank, StudyButton};
use super::hidden::hidden_sections;
use super::position::{self, Notes};
use super::ranking::RankingPage;
use super::{controls, verdict};
use crate::discord::interaction::{Explain, Interaction};
use crate::discord::ladder;
use crate::discord::table::{self, Ply};
use crate::discord::text::{Message, button, early_end, titled_embed, wording};
use crate::i18n::t;
use crate::ids::GameId;
use crate::render::{Mark, MarkKind};
use crate::service::study::{Decision, ReviewedGame};
use crate::service::{self, Refusal, Result};

/// The game after `ply` moves, or at its end if it has fewer.
pub async fn show(interaction: &Interaction, game: GameId, ply: Ply) -> Result<Message> {
    let reviewed = service::study::review(interaction.service(), &interaction.caller, game).await?;
    Ok(match reviewed.decision(ply) {
        Some(decision) => panel(interaction, &reviewed, &decision).await,
        None => end(interaction, &reviewed).await,
    })
}

pub async fn panel(
    interaction: &Interaction,
    reviewed: &ReviewedGame,
    decision: &Decision,
) -> Message {
    let locale = interaction.locale;
    let narrator = &wording::narrator(&reviewed.finished.duel, locale);
    let notes = Notes {
        marks: verdict::marks(decision),
        paragraphs: verdict::paragraphs(narrator, &reviewed.review, decision),
        sections: hidden_sections(&decision.hidden, decision.view.table(), narrator),
    };
    let message = position::annotated(interaction, reviewed, decision, notes).await;
    let message = controls::with_steps(message, reviewed, decision.ply, locale);
    controls::with_uses(message, reviewed, decision, locale)
}

async fn end(interaction: &Interaction, reviewed: &ReviewedGame) -> Message {
    let (locale, service, game) = (
        interaction.locale,
        interaction.service(),
        &reviewed.finished,
    );
    let narrator = &wording::narrator(&game.duel, locale);
    let (view, hidden) = reviewed.end();
    let ration = (service.rations).take_replay_picture(interaction.caller.user.id, service.now());
    let board = (interaction.preferences.text_board || ration.is_err())
        .then(|| narrator.board(view.table()));
    let hidden = hidden_sections(&hidden, view.table(), narrator);
    let embed = titled_embed(
        t!(locale, "study-end"),
        [ladder::ending(game, locale)],
        board.into_iter().flatten().chain(hidden),
    );
    let message = controls::with_steps(Message::default(), reviewed, reviewed.moves(), locale)
        .buttons([controls::to_summary(reviewed.id(), locale)]);
    if let Err(refusal) = ration {
        return (message.embed(embed)).with_first_line(&refusal.explain(interaction));
    }
    let early_end = ladder::corrected_ending(&game.duel, locale);
    let early_end = early_end.or_else(|| self::early_end(game.conclusion, locale));
    table::with_board_picture(&interaction.bot, message, embed, &view, locale, early_end).await
}

pub async fn show_ranking(
    interaction: &Interaction,
    game: GameId,
    ply: Ply,
    rank: Rank,
) -> Result<Message> {
    let (service, caller, locale) = (
        interaction.service(),
        &interaction.caller,
        interaction.locale,
    );
    let reviewed = service::study::review(service, caller, game).await?;
    let decision = reviewed.decision(ply).ok_or(Refusal::UnknownControl)?;
    let ranking = service::study::rank(service, caller, &decision).await?;

    let narrator = wording::narrator(&reviewed.finished.duel, locale);
    let page = RankingPage::new(&narrator, &decision.view, &ranking, rank);
    let mut paragraphs = vec![page.list(Some(decision.analysis.played))];
    paragraphs.extend(page.explanation());
    paragraphs.push(t!(locale, "study-ranking-method"));
    let best = Mark {
        action: ranking[0].action,
        kind: MarkKind::Best,
    };
    let notes = Notes {
        marks: vec![best],
        paragraphs,
        ..Notes::default()
    };
    let message = position::annotated(interaction, &reviewed, &decision, notes).await;
    let message = page.with_controls(message, StudyButton::PickRanked(game, ply), |rank| {
        StudyButton::Ranking(game, ply, rank)
    });
    let back = button(StudyButton::Step(game, ply), t!(locale, "study-to-review"));
    Ok(message.buttons([back]))
}
