//! All that is known of a league, read at one moment. None of it is secret.

use std::collections::HashMap;
use std::ops::Range;

use anyhow::anyhow;

use crate::clock::Time;
use crate::ids::{ChannelId, LeagueId, PlayerId};
use crate::league::{Basis, Decision, Placing, Progress, Seed, Tournament};
use crate::rules::Victory;
use crate::service::error::Result;
use crate::store::games::EndCause;
use crate::store::leagues::entrants::Entrant;
use crate::store::leagues::log::{LeagueEvent, LogEntry};
use crate::store::leagues::pairings::{self, PairingGame};
use crate::store::leagues::{self, League, LeagueState, entrants};
use crate::store::players::{self, Player};
use crate::store::{Connection, league_endings};

#[derive(Clone, Debug)]
pub struct LeagueDetails {
    pub league: League,
    pub organiser: Player,
    /// By seed; before the start, in the order of joining. Every seed in `tournament` is one of them.
    pub entrants: Vec<Player>,
    pub tournament: Tournament,
    /// For each pairing, its game if that has opened.
    pub(super) games: Vec<Option<PairingGame>>,
    /// By position.
    endings: HashMap<usize, EndCause>,
    /// In the order of `entrants`.
    pub checked_in: Vec<bool>,
}

/// How far a pairing has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PairingStatus {
    /// It opens once both players and the server have room for another game.
    Waiting,
    Open {
        deadline: Option<Time>,
    },
    /// It cannot go on without the organiser.
    NeedsOrganiser,
    Decided(Decision),
    /// The league was cancelled first.
    Dropped,
}

/// An entry of the league's log, with the players that it names.
#[derive(Clone, Debug)]
pub struct LeagueNews {
    pub at: Time,
    pub event: LeagueEvent,
    pub actor: Option<Player>,
    pub player: Option<Player>,
}

impl LeagueDetails {
    pub async fn read(db: &mut Connection, league: League) -> Result<LeagueDetails> {
        let (id, terms) = (league.id, &league.terms);
        let entrants = entrants::all(db, id).await?;
        let (pairings, games): (Vec<_>, _) = pairings::all(db, id).await?.into_iter().unzip();
        let byes = pairings::byes(db, id).await?;

        let paired = pairings.iter().flat_map(|pairing| pairing.players);
        let mut seeds = paired.chain(byes.iter().map(|bye| bye.player));
        let is_whole = seeds.all(|seed| seed < entrants.len());
        let organiser = players::find(db, league.guild, league.organiser).await?;
        let organiser = (organiser.filter(|_| is_whole))
            .ok_or_else(|| anyhow!("league {id} is damaged: someone in it is missing"))?;
        let tournament = Tournament {
            format: terms.format,
            match_length: terms.match_length,
            chosen_rounds: terms.swiss_rounds,
            divisions: divisions(&entrants),
            withdrawn: entrants.iter().map(|entrant| entrant.withdrawn).collect(),
            pairings,
            byes,
            withdrawn_count_head_to_head: league.withdrawn_count_head_to_head,
        };
        Ok(LeagueDetails {
            league,
            organiser,
            endings: league_endings::all(db, id).await?,
            checked_in: entrants.iter().map(|entrant| entrant.checked_in).collect(),
            entrants: entrants.into_iter().map(|entrant| entrant.player).collect(),
            tournament,
            games,
        })
    }

    pub async fn find(db: &mut Connection, id: LeagueId) -> Result<Option<LeagueDetails>> {
        match leagues::find(db, id).await? {
            Some(league) => LeagueDetails::read(db, league).await.map(Some),
            None => Ok(None),
        }
    }

    /// The seed of someone who has entered and not withdrawn.
    pub fn seed_of(&self, player: PlayerId) -> Option<Seed> {
        let seed = self.entrants.iter().position(|each| each.id == player)?;
        self.tournament.is_active(seed).then_some(seed)
    }

    /// Those who would be left out if the league started now, as they have yet to check in.
    pub fn absent(&self) -> Vec<PlayerId> {
        let entrants = self.entrants.iter().zip(&self.checked_in);
        let absent = entrants.filter(|&(_, is_there)| self.league.is_checking_in() && !is_there);
        absent.map(|(entrant, _)| entrant.id).collect()
    }

    /// Nobody, until it is finished.
    pub fn champions(&self) -> impl Iterator<Item = &Player> {
        let is_finished = self.league.state == LeagueState::Finished;
        let winners = is_finished.then(|| self.tournament.winners());
        winners
            .into_iter()
            .flatten()
            .map(|seed| &self.entrants[seed])
    }

    /// What each seed has earned for the next season, as things stand.
    pub fn placings(&self) -> Vec<Placing> {
        let promoted = self.league.terms.promoted.into();
        self.tournament
            .placings(&self.tournament.standings(), promoted)
    }

    /// How a pairing's game was won, if it was played out and no ruling has replaced that.
    pub fn victory(&self, position: usize) -> Option<Victory> {
        let decision = self.tournament.pairings[position].decision?;
        let ending = self
            .endings
            .get(&position)
            .filter(|_| decision.basis == Basis::Played);
        ending?.victory()
    }

    /// The positions of the pairings that are newly called off in a later state of its tournament.
    pub(super) fn called_off_in(&self, after: &Tournament) -> impl Iterator<Item = usize> {
        let pairs = self
            .tournament
            .pairings
            .iter()
            .zip(&after.pairings)
            .enumerate();
        pairs.filter_map(|(position, (old, new))| {
            (new.is_called_off() && !old.is_called_off()).then_some(position)
        })
    }

    pub fn has_pairings(&self) -> bool {
        !self.tournament.pairings.is_empty()
    }

    /// The status of each pairing, by position.
    pub fn statuses(&self) -> impl Iterator<Item = PairingStatus> {
        let pairings = self.tournament.pairings.iter().enumerate();
        pairings.map(
            |(position, pairing)| match (pairing.decision, self.game(position)) {
                (Some(decision), _) => PairingStatus::Decided(decision),
                (None, _) if self.league.state == LeagueState::Cancelled => PairingStatus::Dropped,
                (None, None) => PairingStatus::Waiting,
                (None, Some(game)) if game.needs_organiser => PairingStatus::NeedsOrganiser,
                (None, Some(PairingGame { deadline, .. })) => PairingStatus::Open { deadline },
            },
        )
    }

    /// Where a pairing is or was played, unless a link to it would show a forgotten player's name.
    pub fn channel_to_link(&self, position: usize) -> Option<ChannelId> {
        let game = self.game(position)?;
        game.channel.filter(|_| !game.thread_awaits_renaming)
    }

    /// `tournament`, which is this league's, after its next step.
    ///
    /// Someone who was forgotten after the league's end keeps their place in it. They are withdrawn
    /// only if a ruling gives them another game, which they cannot play.
    pub(super) fn advanced(&self, mut tournament: Tournament) -> (Tournament, Progress) {
        loop {
            let mut next = tournament.clone();
            let progress = next.advance();
            let to_play = next.pairings.iter().filter(|it| it.decision.is_none());
            let mut players = to_play.flat_map(|pairing| pairing.players);
            match players.find(|&seed| self.entrants[seed].id.is_forgotten()) {
                Some(seed) => tournament.withdrawn[seed] = true,
                None => return (next, progress),
            }
        }
    }

    /// Stores whatever differs in a later state of this league's tournament.
    pub(super) async fn save(&self, db: &mut Connection, after: &Tournament) -> Result<()> {
        let (id, before) = (self.league.id, &self.tournament);
        let (kept, added) = after.pairings.split_at(before.pairings.len());
        for (position, (old, new)) in before.pairings.iter().zip(kept).enumerate() {
            if old.decision != new.decision {
                pairings::set_decision(db, id, position, new.decision).await?;
            }
        }
        pairings::append(db, id, kept.len(), added).await?;
        for &bye in &after.byes[before.byes.len()..] {
            pairings::add_bye(db, id, bye).await?;
        }
        for (seed, entrant) in self.entrants.iter().enumerate() {
            if before.withdrawn[seed] != after.withdrawn[seed] {
                entrants::set_withdrawn(db, id, entrant.id, after.withdrawn[seed]).await?;
            }
        }
        Ok(())
    }

    pub fn game(&self, position: usize) -> Option<PairingGame> {
        *self.games.get(position)?
    }

    /// The open games, with their positions.
    pub fn open_games(&self) -> Vec<(usize, PairingGame)> {
        let games = self.games.iter().enumerate();
        games
            .filter_map(|(position, game)| Some((position, game.filter(|game| game.is_open)?)))
            .collect()
    }

    pub async fn news(&self, db: &mut Connection, entry: LogEntry) -> Result<LeagueNews> {
        let mut find = async |id: Option<PlayerId>| match id {
            Some(id) => players::find(db, self.league.guild, id).await,
            None => Ok(None),
        };
        Ok(LeagueNews {
            at: entry.at,
            event: entry.event,
            actor: find(entry.actor).await?,
            player: find(entry.player).await?,
        })
    }
}

/// The entrants are in the order of their seeds, so those of a division stand together.
fn divisions(entrants: &[Entrant]) -> Vec<Range<Seed>> {
    let mut start = 0;
    let seeds = |members: &[Entrant]| {
        start += members.len();
        start - members.len()..start
    };
    entrants
        .chunk_by(|one, next| one.division == next.division)
        .map(seeds)
        .collect()
}
