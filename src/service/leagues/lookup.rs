//! Finding and reading leagues. Nobody finds one of another server.

use super::{Dossier, League, LeagueRefusal, News};
use crate::ids::LeagueId;
use crate::service::{Result, Service, Visitor};
use crate::store::leagues::{log, pairings};
use crate::store::{Connection, leagues};

impl Service {
    /// This server's leagues: those that are not over first, and then the newest first.
    pub async fn leagues(&self, visitor: &Visitor) -> Result<Vec<League>> {
        let guild = visitor.server()?;
        Ok(leagues::of_guild(&mut *self.db.read().await?, guild).await?)
    }

    /// The league with this id or name or, if none is given, the one that the visitor must mean.
    pub async fn which_league(&self, visitor: &Visitor, named: Option<&str>) -> Result<LeagueId> {
        let all = self.leagues(visitor).await?;
        if let Some(text) = named.map(str::trim) {
            let find = |text: &str| {
                let fits =
                    |league: &&League| text.parse() == Ok(league.id) || is_named(league, text);
                all.iter().find(fits)
            };
            // An edited command sends the suggestion's label, which ends with the league's state.
            let found = find(text).or_else(|| find(text.rsplit_once(" · ")?.0));
            return Ok(found.ok_or(LeagueRefusal::NoSuchLeague)?.id);
        }
        let (mut tx, place) = (self.db.read().await?, visitor.place);
        if let Some(fixture) = pairings::fixture_in(&mut tx, place.guild, place.channel).await? {
            return Ok(fixture.league);
        }
        let current: Vec<_> = all.iter().filter(|league| !league.is_over()).collect();
        let mut here = current.clone();
        here.retain(|league| league.channel == place.channel);
        match (&here[..], &current[..]) {
            ([only], _) | (_, [only]) => Ok(only.id),
            (_, []) => Ok(all.first().ok_or(LeagueRefusal::NoLeagues)?.id),
            _ => Err(LeagueRefusal::WhichLeague.into()),
        }
    }

    pub async fn dossier(&self, visitor: &Visitor, id: LeagueId) -> Result<Dossier> {
        visible(&mut *self.db.read().await?, visitor, id).await
    }

    /// A league with its record, newest first.
    pub async fn league_record(
        &self,
        visitor: &Visitor,
        id: LeagueId,
    ) -> Result<(Dossier, Vec<News>)> {
        let mut tx = self.db.read().await?;
        let dossier = visible(&mut tx, visitor, id).await?;
        let mut record = Vec::new();
        for note in log::all(&mut tx, id).await? {
            record.push(dossier.news(&mut tx, note).await?);
        }
        Ok((dossier, record))
    }
}

pub(super) fn is_named(league: &League, name: &str) -> bool {
    league.terms.name.to_lowercase() == name.to_lowercase()
}

pub(super) async fn visible(
    db: &mut Connection,
    visitor: &Visitor,
    id: LeagueId,
) -> Result<Dossier> {
    let league = leagues::find(db, id).await?;
    let league = league.filter(|league| league.guild == visitor.place.guild);
    Dossier::read(db, league.ok_or(LeagueRefusal::NoSuchLeague)?).await
}
