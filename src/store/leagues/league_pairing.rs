//! A game's place in its league, as the game itself needs to know it.

use super::pairings::OutcomeColumn;
use super::terms::season_name;
use crate::ids::{ChannelId, GameId, GuildId, LeagueId};
use crate::league::{Basis, Leg, MatchLength, Outcome, Points, Round};
use crate::rules::Seat;
use crate::store::{Connection, Result};

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct LeaguePairing {
    pub league: LeagueId,
    name: String,
    season: u32,
    /// From 0, in a league that has divisions.
    pub division: Option<u8>,
    pub round: Round,
    pub leg: Leg,
    match_length: MatchLength,
    /// What each seat's player has scored in the match up to and including this game. A single game
    /// has none.
    #[sqlx(skip)]
    pub match_points: Option<[Points; 2]>,
    #[sqlx(try_from = "i64")]
    pub position: usize,
    /// It cannot go on, and the organiser is told.
    #[sqlx(rename = "referred")]
    pub needs_organiser: bool,
    outcome: Option<OutcomeColumn>,
    basis: Option<Basis>,
}

impl LeaguePairing {
    pub fn league_name(&self) -> String {
        season_name(&self.name, self.season)
    }

    pub fn is_in_match(&self) -> bool {
        self.match_length != MatchLength::OneGame
    }

    /// The outcome, if it is an organiser's ruling.
    pub fn ruling(&self) -> Option<Outcome> {
        self.outcome().filter(|_| self.basis == Some(Basis::Ruling))
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome.map(Outcome::from)
    }
}

/// Nothing, for a game outside any league.
pub async fn of_game(db: &mut Connection, game: GameId) -> Result<Option<LeaguePairing>> {
    let query = sqlx::query_as::<_, LeaguePairing>(
        "SELECT pairings.*, name, season, match_length, division FROM pairings
         JOIN leagues ON leagues.id = pairings.league
         LEFT JOIN entrants ON entrants.league = pairings.league AND seed = first
         WHERE game = ?",
    );
    let mut found = query.bind(game).fetch_optional(&mut *db).await?;
    if let Some(pairing) = found.as_mut().filter(|pairing| pairing.is_in_match()) {
        pairing.match_points = Some(match_points(db, game).await?);
    }
    Ok(found)
}

/// Of the league game that is open in a channel or, in a thread, was last played there.
pub async fn in_channel(
    db: &mut Connection,
    guild: GuildId,
    channel: ChannelId,
) -> Result<Option<LeaguePairing>> {
    let query = sqlx::query_scalar(
        "SELECT games.id FROM leagues
         CROSS JOIN pairings ON pairings.league = leagues.id
         CROSS JOIN games ON games.id = pairings.game
         WHERE leagues.guild = ? AND games.channel = ?
             AND (venue = 'thread' OR venue = 'channel' AND ended_at IS NULL)
         ORDER BY ended_at IS NULL DESC, started_at DESC, position DESC LIMIT 1",
    );
    match query
        .bind(guild)
        .bind(channel)
        .fetch_optional(&mut *db)
        .await?
    {
        Some(game) => of_game(db, game).await,
        None => Ok(None),
    }
}

async fn match_points(db: &mut Connection, game: GameId) -> Result<[Points; 2]> {
    let query = sqlx::query_as(
        "SELECT other.outcome, other.first = own.first
         FROM pairings AS own JOIN pairings AS other USING (league, round)
         WHERE own.game = ? AND own.first IN (other.first, other.second)
             AND own.second IN (other.first, other.second)
             AND other.leg <= own.leg AND other.outcome IS NOT NULL",
    );
    let games: Vec<(OutcomeColumn, bool)> = query.bind(game).fetch_all(db).await?;
    Ok(Seat::BOTH.map(|seat| {
        let scored = |&(outcome, same_seats): &(OutcomeColumn, bool)| {
            Points::scored(outcome.into(), if same_seats { seat } else { seat.other() })
        };
        games.iter().filter_map(scored).sum()
    }))
}
