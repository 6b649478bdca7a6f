//! Takes each tap on a button or menu to its action.

use std::str::FromStr;
use std::sync::Arc;

use serenity::all::{ComponentInteraction, ComponentInteractionDataKind};

use super::actions::{
    computer, forgetting, game_list, history, invitation, lateness, league, resignation, review,
    standings, table,
};
use super::answer::{answer, answer_slowly};
use super::call::Call;
use super::custom_id::CustomId;
use super::view::View;
use super::{Bot, guide, panels};
use crate::service::{Page, Refusal, Result};

pub async fn tapped(bot: &Arc<Bot>, interaction: &ComponentInteraction) {
    let (call, ticket, way) = Call::of_tap(bot, interaction);
    let chosen = match &interaction.data.kind {
        ComponentInteractionDataKind::StringSelect { values } => values.first().map(String::as_str),
        _ => None,
    };
    let id = parse(Some(&interaction.data.custom_id));
    let takes_thought = matches!(id, Ok(CustomId::Hint(_) | CustomId::Review(_)));
    let handler = async |call| route(&call, id?, chosen).await;
    if takes_thought {
        answer_slowly(call, ticket, way, handler).await;
    } else {
        answer(call, ticket, way, handler).await;
    }
}

async fn route(call: &Call, id: CustomId, chosen: Option<&str>) -> Result<View> {
    match id {
        CustomId::Accept(game) => invitation::accept(call, game).await,
        CustomId::Decline(game) => invitation::decline(call, game).await,
        CustomId::Withdraw(game) => invitation::withdraw(call, game).await,
        CustomId::Rematch(game) => invitation::rematch(call, game).await,

        CustomId::Hand(game) => table::show(call, game, panels::hand).await,
        CustomId::Card(game, card) => {
            table::show(call, game, |seen| panels::card(seen, card)).await
        }
        CustomId::Wonder(game, wonder) => {
            table::show(call, game, |seen| panels::wonder(seen, wonder)).await
        }
        CustomId::Look(game, look) => {
            table::show(call, game, |seen| panels::look(seen, look)).await
        }
        CustomId::Play(game, ply, mv) => table::play(call, game, ply, mv).await,
        CustomId::PlayMenu(game, ply, _) => table::play(call, game, ply, parse(chosen)?).await,
        CustomId::Ask(game, ply, mv) => table::ask(call, game, ply, mv).await,
        CustomId::AskMenu(game, ply, _) => table::ask(call, game, ply, parse(chosen)?).await,

        CustomId::Leave(game) => resignation::ask(call, game).await,
        CustomId::Resign(game) => resignation::confirm(call, game).await,
        CustomId::Late(game, ruling) => lateness::rule(call, game, ruling).await,
        CustomId::Pause(game, consent) => lateness::answer_pause(call, game, consent).await,

        CustomId::Hint(game) => computer::hint(call, game).await,
        CustomId::Review(game) => review::show(call, game).await,

        CustomId::Games(page) => game_list::page(call, page).await,
        CustomId::PickGame => game_list::pick(call, parse(chosen)?).await,
        CustomId::Bring(game) => game_list::bring(call, game).await,

        CustomId::Ladder(season, board, page) => {
            standings::leaderboard(call, board, Some(season), page).await
        }
        CustomId::PickBoard(season) => {
            standings::leaderboard(call, parse(chosen)?, Some(season), Page::Number(0)).await
        }
        CustomId::PickSeason(board) => {
            standings::leaderboard(call, board, Some(parse(chosen)?), Page::Number(0)).await
        }
        CustomId::EndSeason(season) => standings::end_season(call, season).await,
        CustomId::History(shelf, page) => history::page(call, shelf, page).await,
        CustomId::PickReplay => history::replay(call, parse(chosen)?, 0).await,
        CustomId::Replay(game, ply) => history::replay(call, game, ply).await,
        CustomId::PickMove(game) => history::replay(call, game, parse(chosen)?).await,
        CustomId::Record(game) => history::download(call, game).await,
        CustomId::Forget => forgetting::confirm(call).await,

        CustomId::League(id, control) => league::tapped(call, id, control).await,

        CustomId::Rules(page) => Ok(guide::rules_page(page, call.locale)),
    }
}

fn parse<T: FromStr>(text: Option<&str>) -> Result<T> {
    Ok(text
        .and_then(|text| text.parse().ok())
        .ok_or(Refusal::UnknownControl)?)
}
