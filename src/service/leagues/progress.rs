//! The scheduler's part: pairing rounds, opening games in waves, and ending the league.

use super::games::thread_site;
use super::{Deed, Dossier, LeagueState, Status, mark, record};
use crate::clock::{Span, Time};
use crate::ids::LeagueId;
use crate::league::{Progress, wave};
use crate::service::start::NewGame;
use crate::service::{Result, Service};

use crate::store::leagues::pairings;
use crate::store::outbox::{Change, Thing};
use crate::store::{Connection, game_lists, games, guilds, leagues};

/// The most of a league's games that await a thread. Where none can be made, no more pile up.
const WAVE: usize = 10;
/// Half of the 1,000 active threads that Discord allows a server; the rest are its own.
const MOST_GAMES_ON_SERVER: usize = 500;
/// The end of a game calls a league that waits for room. This catches rarer causes, such as a
/// raised limit, and retries after a fault.
const RECHECK: Span = Span::minutes(1);

impl Service {
    /// Attends to one league that is due, and says whether there was one. It has a transaction of
    /// its own, so that a fault in it holds up nothing else.
    pub(in crate::service) async fn attend_to_league(&self) -> Result<bool> {
        let now = self.now();
        let Some(id) = leagues::next_due(&mut *self.db.read().await?, now).await? else {
            return Ok(false);
        };
        let mut tx = self.db.write().await?;
        if let Err(error) = self.move_on(&mut tx, id, now).await {
            tx.rollback().await?;
            tx = self.db.write().await?;
            leagues::set_due(&mut tx, id, Some(now + RECHECK)).await?;
            tracing::error!(league = %id, "{error}");
        }
        self.commit(tx).await?;
        Ok(true)
    }

    async fn move_on(&self, db: &mut Connection, id: LeagueId, now: Time) -> Result<()> {
        leagues::set_due(db, id, None).await?;
        let is_running = |dossier: &Dossier| dossier.league.state == LeagueState::Running;
        let Some(mut dossier) = Dossier::find(db, id).await?.filter(is_running) else {
            return Ok(());
        };
        let advanced = advance(db, &mut dossier, now).await?;
        let waiting = dossier.statuses().enumerate();
        let waiting: Vec<_> = waiting
            .filter_map(|(position, status)| (status == Status::Waiting).then_some(position))
            .collect();
        let opening = next_wave(db, &dossier, &waiting).await?;
        for &position in &opening {
            self.open(db, &dossier, position, now).await?;
        }
        if opening.len() < waiting.len() {
            leagues::set_due(db, id, Some(now + RECHECK)).await?;
        }
        if advanced || !opening.is_empty() {
            mark(db, &dossier.league, Thing::Standings(id), Change::Edit, now).await?;
        }
        Ok(())
    }

    async fn open(
        &self,
        db: &mut Connection,
        dossier: &Dossier,
        position: usize,
        now: Time,
    ) -> Result<()> {
        let (league, terms) = (&dossier.league, &dossier.league.terms);
        let seeds = dossier.tournament.pairings[position].players;
        let new = NewGame {
            id: self.new_game_id(db).await?,
            site: thread_site(league),
            locale: terms.locale.clone(),
            players: seeds.map(|seed| dossier.entrants[seed].id),
            pace: terms.pace,
            rated: terms.rated,
            computer_level: None,
            invited: false,
        };
        let mut duel = self.start_game(db, new, now).await?;
        duel.timer.join_round(terms.round_length, now);
        games::update(db, &duel).await?;
        Ok(pairings::set_game(db, league.id, position, duel.id).await?)
    }
}

/// Lets the tournament take its next step and stores it. Says whether anything changed.
async fn advance(db: &mut Connection, dossier: &mut Dossier, now: Time) -> Result<bool> {
    let (league, after) = (&mut dossier.league, &mut dossier.tournament);
    let before = after.clone();
    let progress = after.advance();

    let (kept, added) = after.pairings.split_at(before.pairings.len());
    for (position, (old, new)) in before.pairings.iter().zip(kept).enumerate() {
        if let (None, Some(decision)) = (old.decision, new.decision) {
            pairings::decide(db, league.id, position, decision).await?;
        }
    }
    pairings::append(db, league.id, kept.len(), added).await?;
    for &bye in &after.byes[before.byes.len()..] {
        pairings::add_bye(db, league.id, bye).await?;
    }

    let deed = match progress {
        Progress::Playing => return Ok(*after != before),
        Progress::Paired(round) => Deed::Paired { round },
        Progress::Finished => {
            league.state = LeagueState::Finished;
            leagues::update(db, league).await?;
            tracing::info!(league = %league.id, server = %league.guild, "league finished");
            Deed::Finished
        }
    };
    record(db, league, deed, None, None, now).await?;
    Ok(true)
}

/// The positions of those `waiting` pairings for which there is room now.
async fn next_wave(
    db: &mut Connection,
    dossier: &Dossier,
    waiting: &[usize],
) -> Result<Vec<usize>> {
    let guild = dossier.league.guild;
    if waiting.is_empty() || guilds::is_removed(db, guild).await? {
        return Ok(Vec::new());
    }
    let players_of = |position: usize| dossier.tournament.pairings[position].players;
    let open = dossier.open_games();
    let server_limit = usize::from(guilds::settings(db, guild).await?.game_limit);
    let league_limit = usize::from(dossier.league.terms.at_once);
    let mut room = Vec::with_capacity(dossier.entrants.len());
    for (seed, member) in dossier.entrants.iter().enumerate() {
        let on_server = game_lists::count_against_people(db, member.id, guild).await?;
        let in_league = open
            .iter()
            .filter(|(at, _)| players_of(*at).contains(&seed));
        let league_room = league_limit.saturating_sub(in_league.count());
        room.push(server_limit.saturating_sub(on_server).min(league_room));
    }

    let placeless = open.iter().filter(|(_, game)| game.channel.is_none());
    let on_server = game_lists::open_on(db, guild).await?.len();
    let most = (WAVE.saturating_sub(placeless.count()))
        .min(MOST_GAMES_ON_SERVER.saturating_sub(on_server));
    let waiting = waiting.iter().map(|&at| (at, players_of(at)));
    Ok(wave(waiting, room, most))
}
