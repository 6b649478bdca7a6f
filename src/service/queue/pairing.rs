//! Finding a seeker an opponent, asking both to confirm, and starting their game.

use super::admission::is_still_admitted;
use super::leaving::{end, leave};
use super::marks::post_request;
use super::policy::{TIME_TO_CONFIRM, best_opponent, needs_confirmation, next_search};
use crate::clock::Time;
use crate::ids::PlayerId;
use crate::service::context::Service;
use crate::service::error::Result;
use crate::service::game::{
    NewGameAcrossServers, draw_seats, new_game_id, start_game_across_servers,
};
use crate::store::Connection;
use crate::store::games::Origin;
use crate::store::queue::search;
use crate::store::queue::seeks::{self, Seek, SeekState};

/// What has led to a pairing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Trigger {
    /// This player's command or tap. Its answer asks them to confirm, so they need no post.
    Player(PlayerId),
    Scheduler,
}

/// Pairs a waiting seek if anyone suits it, and otherwise plans its next search.
pub(super) async fn search_for_opponent(
    service: &Service,
    db: &mut Connection,
    mut seek: Seek,
    trigger: Trigger,
    now: Time,
) -> Result<()> {
    while let Some(other) = best_opponent(&seek, search::candidates(db, &seek, now).await?, now) {
        if is_still_admitted(service, db, &other, now).await? {
            return pair(service, db, [seek, other], trigger, now).await;
        }
        leave(db, other, SeekState::Removed, now).await?;
    }
    seek.due_at = next_search(&seek, now);
    Ok(seeks::update(db, &seek).await?)
}

/// Starts the game of two waiting seeks or, if its pace needs that, asks both to confirm first.
pub(super) async fn pair(
    service: &Service,
    db: &mut Connection,
    [mut one, mut other]: [Seek; 2],
    trigger: Trigger,
    now: Time,
) -> Result<()> {
    if !needs_confirmation(one.terms_against(&other).pace) {
        return start(service, db, [one, other], now).await;
    }
    (one.partner, other.partner) = (Some(other.id), Some(one.id));
    ask_to_confirm(db, [one, other], trigger, now).await
}

pub(super) async fn ask_to_confirm(
    db: &mut Connection,
    pair: [Seek; 2],
    trigger: Trigger,
    now: Time,
) -> Result<()> {
    for mut seek in pair {
        seek.state = SeekState::Asked;
        (seek.changed_at, seek.due_at) = (now, now + TIME_TO_CONFIRM);
        seeks::update(db, &seek).await?;
        if trigger != Trigger::Player(seek.player) {
            post_request(db, &seek, now).await?;
        }
    }
    Ok(())
}

pub(super) async fn start(
    service: &Service,
    db: &mut Connection,
    mut pair: [Seek; 2],
    now: Time,
) -> Result<()> {
    let terms = pair[0].terms_against(&pair[1]);
    let players = draw_seats(service, pair.each_ref().map(|seek| seek.player))?;
    pair.sort_by_key(|seek| seek.player != players[0]);
    let id = new_game_id(service, db).await?;
    let new = NewGameAcrossServers {
        id,
        players,
        boards: pair.each_ref().map(|seek| seek.board),
        pace: terms.pace,
        rated: terms.rated,
        rules: terms.rules,
        origin: Origin::Queue,
    };
    start_game_across_servers(service, db, new, now).await?;
    for mut seek in pair {
        seek.game = Some(id);
        end(db, seek, SeekState::Started, now).await?;
    }
    Ok(())
}
