//! `/ladder void`, which asks first, and `/ladder undo`.

use serenity::all::ButtonStyle;

use super::corrections::{ladder_change, result_correction};
use super::custom_id::LadderButton;
use super::history::{game_id, pairing, summary};
use crate::discord::interaction::Interaction;
use crate::discord::text::{Message, button, escape, is_blank, titled_embed, wording};
use crate::i18n::t;
use crate::ids::GameId;
use crate::service::ladder::LadderChange;
use crate::service::{self, DraftId, Result};

pub async fn ask(interaction: &Interaction, game: &str, reason: Option<&str>) -> Result<Message> {
    interaction.managed_server()?;
    let (service, caller, locale) = (
        interaction.service(),
        &interaction.caller,
        interaction.locale,
    );
    let (id, reason) = (game_id(game)?, reason.map(str::trim));
    let reason = reason.filter(|reason| !is_blank(reason));
    let preview = service::ladder::preview_void(service, caller, id, reason).await?;

    let game = &preview.game;
    let consequences = [
        Some(ladder_change(game, LadderChange::Void, locale)),
        (game.duel.league.as_ref()).map(|_| t!(locale, "void-league-unchanged")),
        Some(result_correction(preview.result_correction, locale)),
        Some(match reason {
            Some(reason) => t!(
                locale,
                "void-announced-with-reason",
                reason = escape(reason)
            ),
            None => t!(locale, "void-announced"),
        }),
    ];
    let consequences = consequences
        .iter()
        .flatten()
        .map(|line| format!("- {line}"));
    let embed = titled_embed(
        pairing(&wording::narrator(&game.duel, locale)),
        [
            summary(game, locale),
            Vec::from_iter(consequences).join("\n"),
        ],
        [],
    );
    let confirm = button(
        LadderButton::Void(id, preview.draft),
        t!(locale, "void-confirm"),
    );
    Ok(Message::text(t!(locale, "void-question"))
        .embed(embed)
        .buttons([confirm.style(ButtonStyle::Danger)]))
}

pub async fn confirm(interaction: &Interaction, game: GameId, draft: DraftId) -> Result<Message> {
    interaction.managed_server()?;
    service::ladder::void_game(interaction.service(), &interaction.caller, game, draft).await?;
    Ok(Message::text(t!(interaction.locale, "void-done")))
}

pub async fn undo(interaction: &Interaction, game: &str) -> Result<Message> {
    interaction.managed_server()?;
    let (service, caller, locale) = (
        interaction.service(),
        &interaction.caller,
        interaction.locale,
    );
    let (game, correction) = service::ladder::restore_game(service, caller, game_id(game)?).await?;
    let lines = [
        t!(locale, "void-undone"),
        ladder_change(&game, LadderChange::Restore, locale),
        result_correction(correction, locale),
    ];
    Ok(Message::text(lines.join("\n")))
}
