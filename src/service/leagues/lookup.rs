//! Finding and reading leagues. A caller can find only those of their own server.

use super::details::{LeagueDetails, LeagueNews};
use crate::ids::LeagueId;
use crate::service::caller::{Caller, LocationKind};
use crate::service::context::Service;
use crate::service::error::Result;
use crate::service::refusal::LeagueRefusal;
use crate::store::Connection;
use crate::store::leagues::{self, League, LeagueState, league_pairing, log};

/// This server's leagues: those that are not over first, and then the newest first.
pub async fn list_leagues(service: &Service, caller: &Caller) -> Result<Vec<League>> {
    let guild = caller.server()?;
    Ok(leagues::of_guild(&mut *service.db.read().await?, guild).await?)
}

/// Which leagues a command is useful for. It decides which one is meant if the command names none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeagueScope {
    /// The command would refuse a league that is over, as `/league start` does.
    NotOver,
    /// It also serves a league that is over, as `/league show` does.
    Any,
    /// It needs one that has its winner, as `/league next` does.
    Finished,
}

impl LeagueScope {
    fn admits(self, league: &League) -> bool {
        match self {
            LeagueScope::NotOver => !league.is_over(),
            LeagueScope::Any => true,
            LeagueScope::Finished => league.state == LeagueState::Finished,
        }
    }
}

/// The league with this id or name. If none is named, it is the first of these that exists: the
/// league of this thread's game, this channel's league, and the server's.
pub async fn which_league(
    service: &Service,
    caller: &Caller,
    named: Option<&str>,
    scope: LeagueScope,
) -> Result<LeagueId> {
    let all = list_leagues(service, caller).await?;
    if let Some(text) = named.map(str::trim) {
        return Ok(find_named(&all, text, scope)
            .ok_or(LeagueRefusal::NoSuchLeague)?
            .id);
    }
    let (mut tx, location) = (service.db.read().await?, caller.location);
    if let Some(pairing) =
        league_pairing::in_channel(&mut tx, location.guild, location.channel).await?
    {
        return Ok(pairing.league);
    }
    let channel = match location.kind {
        LocationKind::Thread(Some(parent)) => parent,
        _ => location.channel,
    };
    let mut candidates: Vec<_> = all
        .iter()
        .filter(|league| league.channel == channel)
        .filter(|league| scope.admits(league))
        .collect();
    if candidates.is_empty() {
        candidates.extend(&all);
    }
    // Leagues that are over come last, the newest of them first.
    match candidates[..] {
        [] => Err(LeagueRefusal::NoLeagues.into()),
        [_, second, ..] if !second.is_over() => Err(LeagueRefusal::WhichLeague.into()),
        [first, ..] => Ok(first.id),
    }
}

pub async fn league_details(
    service: &Service,
    caller: &Caller,
    id: LeagueId,
) -> Result<LeagueDetails> {
    visible_league(&mut *service.db.read().await?, caller, id).await
}

/// A league with its log, newest first.
pub async fn league_log(
    service: &Service,
    caller: &Caller,
    id: LeagueId,
) -> Result<(LeagueDetails, Vec<LeagueNews>)> {
    let mut tx = service.db.read().await?;
    let details = visible_league(&mut tx, caller, id).await?;
    let mut entries = Vec::new();
    for entry in log::all(&mut tx, id).await? {
        entries.push(details.news(&mut tx, entry).await?);
    }
    Ok((details, entries))
}

/// A name without a season's number means the latest season that suits the command.
fn find_named<'a>(all: &'a [League], text: &str, scope: LeagueScope) -> Option<&'a League> {
    let is = |name: &str, text: &str| name.to_lowercase() == text.to_lowercase();
    let by_id = all.iter().find(|it| text.parse() == Ok(it.id));
    let latest = all
        .iter()
        .find(|it| is(&it.terms.name, text) && scope.admits(it));
    let season = |text: &str| all.iter().find(|it| is(&it.name(), text));
    // An edited command sends the suggestion's label, which ends with the league's state.
    let labelled = || season(text.rsplit_once(" · ")?.0);
    by_id.or(latest).or_else(|| season(text)).or_else(labelled)
}

pub async fn visible_league(
    db: &mut Connection,
    caller: &Caller,
    id: LeagueId,
) -> Result<LeagueDetails> {
    let league = leagues::find(db, id).await?;
    let league = league.filter(|league| league.guild == caller.location.guild);
    LeagueDetails::read(db, league.ok_or(LeagueRefusal::NoSuchLeague)?).await
}
