//! The waiting player's choice once the opponent's time has run out.

use serenity::all::ButtonStyle;

use super::custom_id::{LateChoice, TimeButton};
use crate::discord::interaction::Interaction;
use crate::discord::table::TableButton;
use crate::discord::text::{Message, Retention, button, escape, wording};
use crate::i18n::{Locale, t};
use crate::ids::GameId;
use crate::service::time::TimeoutChoice;
use crate::service::{self, Result};

pub async fn ask_to_claim(interaction: &Interaction, game: GameId) -> Result<Message> {
    let (locale, late) = (interaction.locale, late_player(interaction, game).await?);
    let text = t!(locale, "late-claim-question", opponent = late);
    Ok(question(
        text,
        game,
        LateChoice::Claim,
        t!(locale, "late-claim-confirm"),
        locale,
    ))
}

pub async fn ask_to_cancel(interaction: &Interaction, game: GameId) -> Result<Message> {
    let (locale, late) = (interaction.locale, late_player(interaction, game).await?);
    let text = t!(locale, "late-cancel-question", opponent = late);
    Ok(question(
        text,
        game,
        LateChoice::Cancel,
        t!(locale, "late-cancel-confirm"),
        locale,
    ))
}

pub async fn decide(
    interaction: &Interaction,
    game: GameId,
    choice: LateChoice,
) -> Result<Message> {
    let locale = interaction.locale;
    let (choice, text) = match choice {
        LateChoice::Claim => (TimeoutChoice::Claim, t!(locale, "late-claimed")),
        LateChoice::Extend => (TimeoutChoice::Extend, t!(locale, "late-extended")),
        LateChoice::Cancel => (TimeoutChoice::Cancel, t!(locale, "late-cancelled")),
    };
    service::time::decide_timeout(interaction.service(), &interaction.caller, game, choice).await?;
    Ok(Message::text(text).retained(Retention::Brief))
}

/// The late player's name. It refuses unless the choice is the caller's to make.
async fn late_player(interaction: &Interaction, game: GameId) -> Result<String> {
    let duel =
        service::time::may_decide_timeout(interaction.service(), &interaction.caller, game).await?;
    Ok(escape(
        &wording::names(&duel, interaction.locale)[duel.turn],
    ))
}

fn question(
    text: String,
    game: GameId,
    choice: LateChoice,
    yes: String,
    locale: Locale,
) -> Message {
    Message::text(text).buttons([
        button(TableButton::Hand(game), t!(locale, "late-keep-waiting"))
            .style(ButtonStyle::Primary),
        button(TimeButton::ConfirmLate(game, choice), yes).style(ButtonStyle::Danger),
    ])
}
