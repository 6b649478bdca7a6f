//! Looking at a game and moving in it.

use serenity::all::{ButtonStyle, CreateButton};

use super::custom_id::{Stamp, TableButton};
use super::panels;
use super::panels::PanelContext;
use super::picture::picture_of_choice;
use crate::discord::interaction::{Explain, Interaction};
use crate::discord::text::{Message, Retention, button, wording};
use crate::i18n::t;
use crate::ids::GameId;
use crate::rules::Action;
use crate::service::game::GameView;
use crate::service::{self, Error, Refusal, Result};

/// One of the panels of a game as it is now.
pub async fn show(
    interaction: &Interaction,
    game: GameId,
    panel: impl FnOnce(&PanelContext) -> Message,
) -> Result<Message> {
    let view = service::game::view(interaction.service(), &interaction.caller, game).await?;
    Ok(panel_for(interaction, &view, panel))
}

/// The caller's hand in a game as it is now.
pub async fn show_hand(interaction: &Interaction, game: GameId) -> Result<Message> {
    let view = service::game::view(interaction.service(), &interaction.caller, game).await?;
    Ok(hand(interaction, &view).await)
}

async fn hand(interaction: &Interaction, view: &GameView) -> Message {
    let picture = match interaction.preferences.text_board {
        true => None,
        false => picture_of_choice(&interaction.bot, view, interaction.locale).await,
    };
    panel_for(interaction, view, |context| match picture {
        Some(picture) => picture
            .with_text_for_pictures(panels::text_for_picture(context))
            .followed_by(panels::below_pictures(context)),
        None => panels::hand(context),
    })
}

/// Makes a panel for the caller. It replaces the panel that they opened before.
pub fn panel_for(
    interaction: &Interaction,
    view: &GameView,
    panel: impl FnOnce(&PanelContext) -> Message,
) -> Message {
    let [first, second] = wording::names(&view.duel, interaction.locale);
    panel(&PanelContext {
        id: &view.duel.id.to_string(),
        stamp: view.stamp(),
        table: view.table(),
        view: view.own_view(),
        steps: &view.steps,
        names: [&first, &second],
        open: view.duel.is_open(),
        locale: interaction.panel_locale(),
        confirm: interaction.preferences.confirm_moves,
        text_board: interaction.preferences.text_board,
        warns: true,
        is_newcomer: view.is_newcomer,
    })
    .retained(Retention::UntilReplaced)
}

pub async fn play(
    interaction: &Interaction,
    game: GameId,
    stamp: Stamp,
    action: Action,
) -> Result<Message> {
    let view = match service::game::play(
        interaction.service(),
        &interaction.caller,
        game,
        stamp,
        action,
    )
    .await
    {
        Err(Error::Refused(refusal)) => return refuse(interaction, game, &refusal).await,
        outcome => outcome?,
    };
    interaction.bot.metrics.moved();
    if view.viewer_decides() {
        return Ok(hand(interaction, &view).await);
    }
    let receipt = panel_for(interaction, &view, panels::receipt);
    if panels::has_drawn_unseen(&view.steps) {
        return Ok(receipt);
    }
    // A live game's player stays with it, and nothing is to be left under its board.
    if view.duel.is_live() {
        return Ok(receipt.retained(Retention::Brief));
    }
    Ok(match next_game(interaction, game).await {
        Some(next) => receipt.buttons([next]),
        None => receipt.retained(Retention::Brief),
    })
}

/// Asks whether to make a move: one that would lose the game, or any for those who confirm them all.
pub async fn ask(
    interaction: &Interaction,
    game: GameId,
    stamp: Stamp,
    action: Action,
) -> Result<Message> {
    let view = service::game::view(interaction.service(), &interaction.caller, game).await?;
    match view.check_move(stamp, action) {
        Err(refusal) => refuse(interaction, game, &refusal).await,
        Ok(()) => Ok(panel_for(interaction, &view, |context| {
            panels::confirm(context, action)
        })),
    }
}

/// Says why nothing happened, above the present position.
async fn refuse(interaction: &Interaction, game: GameId, refusal: &Refusal) -> Result<Message> {
    Ok(show_hand(interaction, game)
        .await?
        .with_first_line(&refusal.explain(interaction)))
}

/// A button to another game that awaits the caller. The move is made by now, so
/// a failure here must not turn the answer into an apology.
async fn next_game(interaction: &Interaction, played: GameId) -> Option<CreateButton> {
    let games = service::game::open_games(interaction.service(), &interaction.caller)
        .await
        .ok()?;
    let player = interaction.caller.user.id;
    let next = games
        .iter()
        .find(|duel| duel.id != played && duel.player(duel.turn).id == player)?;
    let opponent = wording::name(next.player(next.turn.other()), interaction.locale);
    let label = t!(interaction.locale, "games-next", opponent = opponent);
    Some(button(TableButton::Hand(next.id), label).style(ButtonStyle::Primary))
}
