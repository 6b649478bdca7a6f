//! Cancelling a league, and moving it to another channel.

use super::announcements::{announce, log_event};
use super::authority::{Organiser, check_location, league_run_by, readable_by_organiser};
use super::games::{close_by_ruling, new_thread_in};
use super::results::redirect_unsent_results;
use crate::clock::Span;
use crate::ids::LeagueId;
use crate::service::context::Service;
use crate::service::error::{Result, require};
use crate::service::game::{LoadedGame, request_thread_quietly, undamaged};
use crate::service::hooks::{league_changed, mark_standings};
use crate::service::refusal::LeagueRefusal;
use crate::store::games::Duel;
use crate::store::guilds;
use crate::store::leagues::log::{self, LeagueEvent};
use crate::store::leagues::{self, League, LeagueState};
use crate::store::outbox::Change;

/// Checks that the caller could cancel this league.
pub async fn may_cancel_league(
    service: &Service,
    by: &Organiser<'_>,
    id: LeagueId,
) -> Result<League> {
    let mut tx = service.db.read().await?;
    let league = readable_by_organiser(&mut tx, by, id).await?.league;
    require(!league.is_over(), LeagueRefusal::Over).map(|()| league)
}

/// Ends a league with no winner. Its open games close unrated, and its finished ones stand.
pub async fn cancel_league(service: &Service, by: &Organiser<'_>, id: LeagueId) -> Result<League> {
    let (mut tx, now) = (service.db.write().await?, service.now());
    let details = league_run_by(&mut tx, by, id).await?;
    let open_games = details.open_games();
    let mut league = details.league;
    require(!league.is_over(), LeagueRefusal::Over)?;
    league.state = LeagueState::Cancelled;
    leagues::update(&mut tx, &league).await?;
    log_event(
        &mut tx,
        &league,
        LeagueEvent::Cancelled,
        Some(by.id()),
        None,
        now,
    )
    .await?;
    for (_, game) in open_games {
        close_by_ruling(&mut tx, game.id, now).await?;
    }
    league_changed(&mut tx, &league, now).await?;
    service.commit(tx).await?;
    Ok(league)
}

/// Posts the league's message anew where the caller is, and makes that its channel. Games
/// that have no thread, or have lost theirs, get one there, and unposted news follows.
pub async fn bring_league(service: &Service, by: &Organiser<'_>, id: LeagueId) -> Result<League> {
    let (mut tx, now, location) = (
        service.db.write().await?,
        service.now(),
        &by.caller.location,
    );
    let details = league_run_by(&mut tx, by, id).await?;
    check_location(location, &guilds::settings(&mut tx, location.guild).await?)?;
    let moves = details.league.channel != location.channel;
    let open_games = details.open_games().into_iter();
    let without_thread =
        open_games.filter(|(_, game)| game.needs_organiser || (moves && game.channel.is_none()));
    let without_thread = without_thread.map(|(_, game)| game.id).collect();

    let mut league = details.league;
    let from = std::mem::replace(&mut league.channel, location.channel);
    leagues::update(&mut tx, &league).await?;
    if moves {
        let before_the_rest = now - Span(1);
        redirect_unsent_results(&mut tx, &league, from, before_the_rest).await?;
        for entries in log::announcements(&mut tx, id, false).await? {
            announce(&mut tx, &league, entries, before_the_rest).await?;
        }
    }
    for duel in undamaged(&mut tx, without_thread).await? {
        let mut game = LoadedGame::new(&mut tx, duel).await?;
        let relocate = |duel: &mut Duel| duel.location = new_thread_in(&league);
        game.update_quietly(&mut tx, now, relocate).await?;
        request_thread_quietly(&mut tx, &game, now).await?;
    }
    mark_standings(&mut tx, &league, Change::Repost, now).await?;
    service.commit(tx).await?;
    Ok(league)
}
