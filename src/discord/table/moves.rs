//! Looking at a game and moving in it.

use serenity::all::{ButtonStyle, CreateButton};

use super::custom_id::{Ply, TableButton};
use super::panels;
use super::panels::PanelContext;
use crate::discord::interaction::{Explain, Interaction};
use crate::discord::text::{Message, button, wording};
use crate::i18n::t;
use crate::ids::GameId;
use crate::rules::Move;
use crate::service::{Error, Refusal, Result, Sight};

/// One of the panels of a game as it is now.
pub async fn show(
    interaction: &Interaction,
    game: GameId,
    panel: impl FnOnce(&PanelContext) -> Message,
) -> Result<Message> {
    let sight = interaction
        .service()
        .sight(&interaction.visitor, game)
        .await?;
    Ok(panel_for(interaction, &sight, panel))
}

pub fn panel_for(
    interaction: &Interaction,
    sight: &Sight,
    panel: impl FnOnce(&PanelContext) -> Message,
) -> Message {
    let [first, second] = wording::names(&sight.duel, interaction.locale);
    panel(&PanelContext {
        id: sight.duel.id,
        state: &sight.state,
        steps: &sight.steps,
        names: [&first, &second],
        viewer: sight.viewer,
        open: sight.duel.is_open(),
        locale: interaction.locale,
        confirm: interaction.preferences.confirm_moves,
        text_board: interaction.preferences.text_board,
    })
}

pub async fn play(interaction: &Interaction, game: GameId, ply: Ply, mv: Move) -> Result<Message> {
    let sight = match interaction
        .service()
        .play(&interaction.visitor, game, ply, mv)
        .await
    {
        Err(Error::Refused(refusal)) => return refuse(interaction, game, &refusal).await,
        outcome => outcome?,
    };
    interaction.bot.metrics.moved();
    if sight.viewer_decides() {
        return Ok(panel_for(interaction, &sight, panels::hand));
    }
    Ok(panel_for(interaction, &sight, panels::done).buttons(next_game(interaction, game).await))
}

/// Asks a player who confirms every move whether this is the one.
pub async fn ask(interaction: &Interaction, game: GameId, ply: Ply, mv: Move) -> Result<Message> {
    let sight = interaction
        .service()
        .sight(&interaction.visitor, game)
        .await?;
    match sight.objection(ply, mv) {
        Some(refusal) => refuse(interaction, game, &refusal).await,
        None => Ok(panel_for(interaction, &sight, |context| {
            panels::confirm(context, mv)
        })),
    }
}

/// Says why nothing happened, above the present position.
pub async fn refuse(interaction: &Interaction, game: GameId, refusal: &Refusal) -> Result<Message> {
    Ok(show(interaction, game, panels::hand)
        .await?
        .with_first_line(&refusal.explain(interaction)))
}

/// The move is made by now, so a failure here must not turn the answer into an apology.
async fn next_game(interaction: &Interaction, played: GameId) -> Option<CreateButton> {
    let games = interaction
        .service()
        .open_games(&interaction.visitor)
        .await
        .ok()?;
    let player = interaction.visitor.person.id;
    let next = games
        .iter()
        .find(|duel| duel.id != played && duel.member(duel.turn).id == player)?;
    let opponent = wording::name(next.member(next.turn.other()), interaction.locale);
    let label = t!(interaction.locale, "games-next", opponent = opponent);
    Some(button(TableButton::Hand(next.id), label).style(ButtonStyle::Primary))
}
