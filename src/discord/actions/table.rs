//! Looking at a game and moving in it.

use serenity::all::{ButtonStyle, CreateButton};

use crate::discord::call::Call;
use crate::discord::custom_id::{CustomId, Ply};
use crate::discord::panels::{self, Seen};
use crate::discord::view::{View, button};
use crate::discord::{refusals, wording};
use crate::i18n::t;
use crate::ids::GameId;
use crate::rules::Move;
use crate::service::{Error, Refusal, Result, Sight};

/// One of the panels of a game as it is now.
pub async fn show(call: &Call, game: GameId, panel: impl FnOnce(&Seen) -> View) -> Result<View> {
    let sight = call.service().sight(&call.visitor, game).await?;
    Ok(draw(call, &sight, panel))
}

pub fn draw(call: &Call, sight: &Sight, panel: impl FnOnce(&Seen) -> View) -> View {
    let [first, second] = wording::names(&sight.duel, call.locale);
    panel(&Seen {
        id: sight.duel.id,
        state: &sight.state,
        steps: &sight.steps,
        names: [&first, &second],
        viewer: sight.viewer,
        open: sight.duel.is_open(),
        locale: call.locale,
        confirm: call.preferences.confirm_moves,
        text_board: call.preferences.text_board,
    })
}

pub async fn play(call: &Call, game: GameId, ply: Ply, mv: Move) -> Result<View> {
    let sight = match call.service().play(&call.visitor, game, ply, mv).await {
        Err(Error::Refused(refusal)) => return refuse(call, game, &refusal).await,
        outcome => outcome?,
    };
    call.bot.metrics.moved();
    if sight.viewer_decides() {
        return Ok(draw(call, &sight, panels::hand));
    }
    Ok(draw(call, &sight, panels::done).buttons(next_game(call, game).await))
}

/// Asks a player who confirms every move whether this is the one.
pub async fn ask(call: &Call, game: GameId, ply: Ply, mv: Move) -> Result<View> {
    let sight = call.service().sight(&call.visitor, game).await?;
    match sight.objection(ply, mv) {
        Some(refusal) => refuse(call, game, &refusal).await,
        None => Ok(draw(call, &sight, |seen| panels::confirm(seen, mv))),
    }
}

/// Says why nothing happened, above the present position.
pub async fn refuse(call: &Call, game: GameId, refusal: &Refusal) -> Result<View> {
    Ok(show(call, game, panels::hand)
        .await?
        .headed(&refusals::explain(refusal, call)))
}

/// The move is made by now, so a failure here must not turn the answer into an apology.
async fn next_game(call: &Call, played: GameId) -> Option<CreateButton> {
    let games = call.service().open_games(&call.visitor).await.ok()?;
    let player = call.visitor.person.id;
    let next = games
        .iter()
        .find(|duel| duel.id != played && duel.member(duel.turn).id == player)?;
    let opponent = wording::name(next.member(next.turn.other()), call.locale);
    let label = t!(call.locale, "games-next", opponent = opponent);
    Some(button(CustomId::Hand(next.id), label).style(ButtonStyle::Primary))
}
