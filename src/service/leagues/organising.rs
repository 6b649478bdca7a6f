//! Who may run a league; and creating, starting, moving and cancelling one.

use std::cmp::Reverse;

use rand::seq::SliceRandom;

use super::details::LeagueDetails;
use super::games::{close_by_ruling, new_thread_in};
use super::lookup::{is_named, visible_league};
use super::posts::{announce, log_event};
use crate::clock::{Pace, Span, Time};
use crate::ids::{GuildId, LadderId, LeagueId, PlayerId, RoleId};
use crate::league::{FEWEST_ENTRANTS, Format, Round};
use crate::rules::RuleSet;
use crate::service::caller::{Caller, Location, LocationKind};
use crate::service::context::Service;
use crate::service::error::{Result, require};
use crate::service::game::{LoadedGame, keys, new_game_id, require_allowed, undamaged};
use crate::service::hooks::{league_changed, mark_standings};
use crate::service::refusal::{LeagueRefusal, Refusal};
use crate::store::games::Duel;
use crate::store::guilds::{self, GuildSettings};
use crate::store::leagues::log::{self, LeagueEvent};
use crate::store::leagues::{self, League, LeagueState, Terms, entrants};
use crate::store::outbox::{self, Change};
use crate::store::{Connection, players, seasons, standings};

/// The most leagues that a server has signing up or running.
const MOST_LEAGUES: usize = 10;
/// With less time than this for a turn, a game is played in one sitting, and so one at a time.
const ONE_SITTING: Span = Span::hours(1);
/// The default for a player's open games. With it, all games of a round robin of nine open together.
const USUAL_AT_ONCE: u8 = 8;
/// The default deadline, in turns. A game has about 70, but few take all of their time.
const TURNS_IN_USUAL_ROUND: i64 = 24;
/// A live game lasts under four banks with its increments, so its own clocks decide it.
const BANKS_IN_USUAL_ROUND: i64 = 12;
const LONGEST_USUAL_ROUND: Span = Span::days(60);

/// A caller who asks to run a league, with the permission and roles that Discord says they have.
pub struct Organiser<'a> {
    pub caller: &'a Caller,
    pub manages_server: bool,
    pub roles: &'a [RoleId],
}

impl Organiser<'_> {
    pub fn id(&self) -> PlayerId {
        self.caller.user.id
    }

    fn may_create(&self, settings: &GuildSettings) -> bool {
        let has_role = |role| self.roles.contains(&role);
        self.manages_server || settings.organiser_role.is_some_and(has_role)
    }
}

/// A new league. What is left out gets a value that suits the rest.
pub struct NewLeague {
    pub name: String,
    pub locale: String,
    pub format: Format,
    pub swiss_rounds: Option<Round>,
    pub pace: Option<Pace>,
    pub round_length: Option<Span>,
    pub at_once: Option<u8>,
    pub rated: bool,
    pub rules: RuleSet,
}

impl NewLeague {
    fn terms(self, settings: &GuildSettings) -> Result<Terms> {
        let pace = self.pace.unwrap_or(settings.pace);
        let (turn, usual_round) = match pace {
            Pace::Live { bank, .. } => (Some(bank), Span(bank.0 * BANKS_IN_USUAL_ROUND)),
            Pace::PerTurn(turn) => (Some(turn), Span(turn.0 * TURNS_IN_USUAL_ROUND)),
            Pace::NoClock => (None, LONGEST_USUAL_ROUND),
        };
        let usual_round = usual_round.min(LONGEST_USUAL_ROUND);
        let round_length = self.round_length.unwrap_or(usual_round);
        let is_one_sitting = turn.is_some_and(|turn| turn < ONE_SITTING);
        let usual_at_once = if is_one_sitting { 1 } else { USUAL_AT_ONCE };
        require(
            self.swiss_rounds.is_none() || self.format == Format::Swiss,
            LeagueRefusal::RoundsNeedSwiss,
        )?;
        require(
            turn.is_none_or(|turn| turn <= round_length),
            LeagueRefusal::RoundShorterThanTurn,
        )?;
        Ok(Terms {
            name: self.name,
            locale: self.locale,
            format: self.format,
            swiss_rounds: self.swiss_rounds,
            pace,
            round_length,
            at_once: self.at_once.unwrap_or(usual_at_once),
            rated: self.rated,
            rules: self.rules,
        })
    }
}

pub async fn create_league(
    service: &Service,
    by: &Organiser<'_>,
    new_league: NewLeague,
) -> Result<League> {
    let Caller { user, location } = by.caller;
    by.caller.server()?;
    let (mut tx, now) = (service.db.write().await?, service.now());
    let settings = guilds::settings(&mut tx, location.guild).await?;
    require(by.may_create(&settings), LeagueRefusal::MayNotCreate)?;
    check_location(location, &settings)?;
    let terms = new_league.terms(&settings)?;

    let mut current = leagues::of_guild(&mut tx, location.guild).await?;
    current.retain(|league| !league.is_over());
    let limit = MOST_LEAGUES;
    require(
        current.len() < limit,
        LeagueRefusal::TooManyLeagues { limit },
    )?;
    let is_taken = current.iter().any(|league| is_named(league, &terms.name));
    require(!is_taken, LeagueRefusal::NameTaken)?;

    let league = League {
        id: LeagueId(new_game_id(service, &mut tx).await?.0),
        guild: location.guild,
        channel: location.channel,
        organiser: user.id,
        terms,
        state: LeagueState::SigningUp,
        withdrawn_count_head_to_head: false,
    };
    players::register_on_server(&mut tx, location.guild, user).await?;
    leagues::insert(&mut tx, &league).await?;
    league_changed(&mut tx, &league, now).await?;
    service.commit(tx).await?;
    tracing::info!(league = %league.id, server = %league.guild, "league created");
    Ok(league)
}

/// Closes the list of entrants and seeds it. The scheduler pairs the first round.
pub async fn start_league(service: &Service, by: &Organiser<'_>, id: LeagueId) -> Result<League> {
    let (mut tx, now) = (service.db.write().await?, service.now());
    let details = league_run_by(&mut tx, by, id).await?;
    let mut league = details.league;
    require_signing_up(&league)?;
    let least = FEWEST_ENTRANTS;
    require(
        details.entrants.len() >= least,
        LeagueRefusal::TooFew { least },
    )?;

    let mut by_lot: Vec<_> = details.entrants.iter().map(|entrant| entrant.id).collect();
    by_lot.shuffle(&mut service.fresh_rng()?);
    let order = by_rating(&mut tx, league.guild, by_lot, now).await?;
    entrants::seed(&mut tx, id, &order).await?;
    league.state = LeagueState::Running;
    leagues::update(&mut tx, &league).await?;
    league_changed(&mut tx, &league, now).await?;
    service.commit(tx).await?;
    Ok(league)
}

/// Checks that the caller could cancel this league.
pub async fn may_cancel_league(
    service: &Service,
    by: &Organiser<'_>,
    id: LeagueId,
) -> Result<League> {
    let mut tx = service.db.read().await?;
    let league = visible_league(&mut tx, by.caller, id).await?.league;
    require_authority(&mut tx, by, &league).await?;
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
    league.channel = location.channel;
    leagues::update(&mut tx, &league).await?;
    if moves {
        for entry in log::unannounced(&mut tx, id).await? {
            let before_the_rest = now - Span(1);
            announce(&mut tx, &league, entry, before_the_rest).await?;
        }
    }
    for duel in undamaged(&mut tx, without_thread).await? {
        let mut game = LoadedGame::new(&mut tx, duel).await?;
        let relocate = |duel: &mut Duel| duel.location = new_thread_in(&league);
        game.update_quietly(&mut tx, now, relocate).await?;
        outbox::delete(&mut tx, keys::thread(game.id)).await?;
        let opening = keys::opening(game.id);
        outbox::mark(&mut tx, opening, league.address(), Change::Repost, now).await?;
    }
    mark_standings(&mut tx, &league, Change::Repost, now).await?;
    service.commit(tx).await?;
    Ok(league)
}

/// The highest rated first. Equals, such as all newcomers, keep their order.
async fn by_rating(
    db: &mut Connection,
    guild: GuildId,
    players: Vec<PlayerId>,
    now: Time,
) -> Result<Vec<PlayerId>> {
    let Some(season) = seasons::current(db, LadderId::of_server(guild)).await? else {
        return Ok(players);
    };
    let mut rated = Vec::with_capacity(players.len());
    for player in players {
        let standing = standings::find(db, season.id, player).await?;
        rated.push((player, standing.unwrap_or_default().rating(now).points()));
    }
    rated.sort_by_key(|&(_, rating)| Reverse(rating));
    Ok(rated.into_iter().map(|(player, _)| player).collect())
}

/// A league that the caller may run. They are registered as a player, so that its log can name them.
pub async fn league_run_by(
    db: &mut Connection,
    by: &Organiser<'_>,
    id: LeagueId,
) -> Result<LeagueDetails> {
    let details = visible_league(db, by.caller, id).await?;
    require_authority(db, by, &details.league).await?;
    players::register_on_server(db, details.league.guild, &by.caller.user).await?;
    Ok(details)
}

pub fn require_signing_up(league: &League) -> Result<()> {
    require(!league.is_over(), LeagueRefusal::Over)?;
    require(
        league.state == LeagueState::SigningUp,
        LeagueRefusal::AlreadyStarted,
    )
}

/// The organiser role gives no say in someone else's league. If it did, a player who has the role
/// could award games to themselves.
pub async fn require_authority(
    db: &mut Connection,
    by: &Organiser<'_>,
    league: &League,
) -> Result<()> {
    let settings = guilds::settings(db, league.guild).await?;
    let is_own = league.organiser == by.id() && by.may_create(&settings);
    require(by.manages_server || is_own, LeagueRefusal::NotOrganiser)
}

/// A league needs a channel with threads, as its games get one each whatever `/setup` says.
fn check_location(location: &Location, settings: &GuildSettings) -> Result<()> {
    require(
        location.kind == LocationKind::Channel,
        LeagueRefusal::NeedsTextChannel,
    )?;
    require_allowed(settings, location.channel, None)?;
    require(location.may_post, Refusal::CannotPost)?;
    require(location.may_open_threads, Refusal::CannotOpenThread)
}
