//! All that is known of a league, read at one moment. None of it is secret.

use anyhow::anyhow;

use super::{Deed, League, LeagueState};
use crate::clock::Time;
use crate::ids::{ChannelId, LeagueId, NoteId, PlayerId};
use crate::league::{Decision, Seed, Tournament};
use crate::service::{Member, Post, Result};
use crate::store::leagues::entrants;
use crate::store::leagues::log::{self, Note};
use crate::store::leagues::pairings::{self, Hosted};
use crate::store::{Connection, leagues, players};

#[derive(Clone, Debug)]
pub struct Dossier {
    pub league: League,
    pub organiser: Member,
    /// By seed; before the start, in the order of joining. Every seed in `tournament` is one of them.
    pub entrants: Vec<Member>,
    pub tournament: Tournament,
    /// For each pairing, its game if that has opened.
    pub(super) games: Vec<Option<Hosted>>,
}

/// How far a pairing has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// For a later wave.
    Waiting,
    Open {
        deadline: Option<Time>,
    },
    /// It cannot go on without the organiser.
    Referred,
    Decided(Decision),
    /// The league was cancelled first.
    Dropped,
}

/// An entry of the record, with the people in it.
#[derive(Clone, Debug)]
pub struct News {
    pub at: Time,
    pub deed: Deed,
    pub actor: Option<Member>,
    pub player: Option<Member>,
}

impl Dossier {
    pub(super) async fn read(db: &mut Connection, league: League) -> Result<Dossier> {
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
            rounds: terms.format.rounds(entrants.len(), terms.swiss_rounds),
            withdrawn: entrants.iter().map(|entrant| entrant.withdrawn).collect(),
            pairings,
            byes,
        };
        Ok(Dossier {
            league,
            organiser,
            entrants: entrants.into_iter().map(|entrant| entrant.member).collect(),
            tournament,
            games,
        })
    }

    pub(super) async fn find(db: &mut Connection, id: LeagueId) -> Result<Option<Dossier>> {
        match leagues::find(db, id).await? {
            Some(league) => Dossier::read(db, league).await.map(Some),
            None => Ok(None),
        }
    }

    /// The seed of someone who has entered and not withdrawn.
    pub fn seed_of(&self, player: PlayerId) -> Option<Seed> {
        let seed = self.entrants.iter().position(|each| each.id == player)?;
        self.tournament.is_active(seed).then_some(seed)
    }

    pub fn has_pairings(&self) -> bool {
        !self.tournament.pairings.is_empty()
    }

    /// The status of each pairing, by position.
    pub fn statuses(&self) -> impl Iterator<Item = Status> {
        let pairings = self.tournament.pairings.iter().enumerate();
        pairings.map(
            |(position, pairing)| match (pairing.decision, self.game(position)) {
                (Some(decision), _) => Status::Decided(decision),
                (None, _) if self.league.state == LeagueState::Cancelled => Status::Dropped,
                (None, None) => Status::Waiting,
                (None, Some(game)) if game.referred => Status::Referred,
                (None, Some(Hosted { deadline, .. })) => Status::Open { deadline },
            },
        )
    }

    /// Where a pairing is or was played.
    pub fn channel_of(&self, position: usize) -> Option<ChannelId> {
        self.game(position)?.channel
    }

    pub(super) fn game(&self, position: usize) -> Option<Hosted> {
        *self.games.get(position)?
    }

    /// The open games, with their positions.
    pub(super) fn open_games(&self) -> Vec<(usize, Hosted)> {
        let games = self.games.iter().enumerate();
        games
            .filter_map(|(position, game)| Some((position, game.filter(|game| game.is_open)?)))
            .collect()
    }

    pub(super) async fn news(&self, db: &mut Connection, note: Note) -> Result<News> {
        let mut member = async |id: Option<PlayerId>| match id {
            Some(id) => players::find(db, self.league.guild, id).await,
            None => Ok(None),
        };
        Ok(News {
            at: note.at,
            deed: note.deed,
            actor: member(note.actor).await?,
            player: member(note.player).await?,
        })
    }
}

pub async fn standings_post(db: &mut Connection, id: LeagueId) -> Result<Option<Post>> {
    Ok(Dossier::find(db, id).await?.map(Post::Standings))
}

/// The call for the organiser, unless every game has found a place or a result since.
pub async fn alert_post(db: &mut Connection, id: LeagueId) -> Result<Option<Post>> {
    let is_stuck = |dossier: &Dossier| dossier.statuses().any(|status| status == Status::Referred);
    let dossier = Dossier::find(db, id).await?;
    Ok(dossier.filter(is_stuck).map(Post::LeagueAlert))
}

pub async fn news_post(db: &mut Connection, id: NoteId) -> Result<Option<Post>> {
    let Some(note) = log::find(db, id).await? else {
        return Ok(None);
    };
    let Some(dossier) = Dossier::find(db, note.league).await? else {
        return Ok(None);
    };
    // A ruling may have reopened the league before its winner could be announced.
    if note.deed == Deed::Finished && dossier.league.state != LeagueState::Finished {
        return Ok(None);
    }
    let news = dossier.news(db, note).await?;
    Ok(Some(Post::LeagueNews(dossier, Box::new(news))))
}
