//! Shows a position of a review to everyone in the channel.

use super::custom_id::StudyButton;
use super::position::{self, Notes};
use super::{step, verdict};
use crate::discord::interaction::Interaction;
use crate::discord::ladder;
use crate::discord::table::Ply;
use crate::discord::text::{Message, button, mention, wording};
use crate::i18n::t;
use crate::ids::GameId;
use crate::service::study::{Decision, ReviewedGame};
use crate::service::{self, Refusal, Result};

/// The answer is the caller's panel again, with a line that says what became of the request.
pub async fn share(interaction: &Interaction, game: GameId, ply: Ply) -> Result<Message> {
    let (service, caller, locale) = (
        interaction.service(),
        &interaction.caller,
        interaction.locale,
    );
    let reviewed = service::study::review(service, caller, game).await?;
    let decision = reviewed.decision(ply).ok_or(Refusal::UnknownControl)?;
    let outcome = if !(caller.location.may_post && interaction.may_write) {
        t!(locale, "study-cannot-share")
    } else if !service.rations.allows_share(caller.user.id, service.now()) {
        t!(locale, "study-too-many-shares")
    } else {
        interaction.announce(post(interaction, &reviewed, &decision).await);
        t!(locale, "study-shared")
    };
    let panel = step::panel(interaction, &reviewed, &decision).await;
    Ok(panel.with_first_line(&outcome))
}

async fn post(interaction: &Interaction, reviewed: &ReviewedGame, decision: &Decision) -> Message {
    let mut public = interaction.clone();
    public.locale = interaction.public_locale();
    public.preferences.text_board = false;

    let locale = public.locale;
    let narrator = &wording::narrator(&reviewed.finished.duel, locale);
    let notes = Notes {
        marks: verdict::marks(decision),
        paragraphs: verdict::paragraphs(narrator, &reviewed.review, decision),
        ..Notes::default()
    };
    let introduction = t!(
        locale,
        "study-share-post",
        player = mention(interaction.caller.user.id),
        game = ladder::pairing(narrator)
    );
    let open = StudyButton::Step(reviewed.id(), decision.ply);
    let board = position::annotated(&public, reviewed, decision, notes).await;
    board
        .with_first_line(&introduction)
        .buttons([button(open, t!(locale, "study-open"))])
}
