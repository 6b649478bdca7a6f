//! Finding and reading leagues. Nobody finds one of another server.

use super::details::{LeagueDetails, LeagueNews};
use crate::ids::LeagueId;
use crate::service::caller::Caller;
use crate::service::context::Service;
use crate::service::error::Result;
use crate::service::refusal::LeagueRefusal;
use crate::store::Connection;
use crate::store::leagues::{self, League, log, pairings};

/// This server's leagues: those that are not over first, and then the newest first.
pub async fn list_leagues(service: &Service, caller: &Caller) -> Result<Vec<League>> {
    let guild = caller.server()?;
    Ok(leagues::of_guild(&mut *service.db.read().await?, guild).await?)
}

/// The league with this id or name or, if none is given, the one that the visitor must mean.
pub async fn which_league(
    service: &Service,
    caller: &Caller,
    named: Option<&str>,
) -> Result<LeagueId> {
    let all = list_leagues(service, caller).await?;
    if let Some(text) = named.map(str::trim) {
        let find = |text: &str| {
            let fits = |league: &&League| text.parse() == Ok(league.id) || is_named(league, text);
            all.iter().find(fits)
        };
        // An edited command sends the suggestion's label, which ends with the league's state.
        let found = find(text).or_else(|| find(text.rsplit_once(" · ")?.0));
        return Ok(found.ok_or(LeagueRefusal::NoSuchLeague)?.id);
    }
    let (mut tx, location) = (service.db.read().await?, caller.location);
    if let Some(league_pairing) =
        pairings::league_pairing_in(&mut tx, location.guild, location.channel).await?
    {
        return Ok(league_pairing.league);
    }
    let current: Vec<_> = all.iter().filter(|league| !league.is_over()).collect();
    let mut here = current.clone();
    here.retain(|league| league.channel == location.channel);
    match (&here[..], &current[..]) {
        ([only], _) | (_, [only]) => Ok(only.id),
        (_, []) => Ok(all.first().ok_or(LeagueRefusal::NoLeagues)?.id),
        _ => Err(LeagueRefusal::WhichLeague.into()),
    }
}

pub async fn league_details(
    service: &Service,
    caller: &Caller,
    id: LeagueId,
) -> Result<LeagueDetails> {
    visible_league(&mut *service.db.read().await?, caller, id).await
}

/// A league with its record, newest first.
pub async fn league_log(
    service: &Service,
    caller: &Caller,
    id: LeagueId,
) -> Result<(LeagueDetails, Vec<LeagueNews>)> {
    let mut tx = service.db.read().await?;
    let details = visible_league(&mut tx, caller, id).await?;
    let mut record = Vec::new();
    for entry in log::all(&mut tx, id).await? {
        record.push(details.news(&mut tx, entry).await?);
    }
    Ok((details, record))
}

pub fn is_named(league: &League, name: &str) -> bool {
    league.terms.name.to_lowercase() == name.to_lowercase()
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
