//! Who may run a league; and creating, starting, moving and cancelling one.

use std::cmp::Reverse;

use rand::seq::SliceRandom;

use super::games::{close_by_ruling, thread_site};
use super::lookup::{is_named, visible};
use super::{Deed, Dossier, League, LeagueRefusal, LeagueState, mark, record, require, touch};
use crate::clock::{Pace, Span, Time};
use crate::ids::{GuildId, LeagueId, PlayerId, RoleId};
use crate::league::{FEWEST_ENTRANTS, Format, Round};
use crate::service::places::require_allowed;
use crate::service::sight::readable;
use crate::service::{GuildSettings, Place, PlaceKind, Refusal, Result, Service, Visitor, error};
use crate::store::leagues::{Terms, entrants, log};
use crate::store::outbox::{self, Change, Thing};
use crate::store::{Connection, games, guilds, leagues, players, seasons, standings};

/// The most leagues that a server has signing up or running.
const MOST_LEAGUES: usize = 10;
/// With less for a turn, a game is played in one sitting.
const LIVE_PACE: Span = Span::hours(1);
/// By default this many are open at once, which lets a round robin of nine open as a whole.
const USUAL_AT_ONCE: u8 = 8;
/// A game has about 70 turns, and few take all of their time.
const TURNS_IN_USUAL_ROUND: i64 = 24;
const LONGEST_USUAL_ROUND: Span = Span::days(60);

/// A visitor who asks to run a league, with the standing that Discord says they have.
pub struct Organiser<'a> {
    pub visitor: &'a Visitor,
    pub manages_server: bool,
    pub roles: &'a [RoleId],
}

impl Organiser<'_> {
    pub(super) fn id(&self) -> PlayerId {
        self.visitor.person.id
    }

    fn may_create(&self, settings: &GuildSettings) -> bool {
        let has_role = |role| self.roles.contains(&role);
        self.manages_server || settings.organiser_role.is_some_and(has_role)
    }
}

/// A new league. What is left out gets a value that suits the rest.
pub struct Proposal {
    pub name: String,
    pub locale: String,
    pub format: Format,
    pub swiss_rounds: Option<Round>,
    pub pace: Option<Pace>,
    pub round_length: Option<Span>,
    pub at_once: Option<u8>,
    pub rated: bool,
}

impl Proposal {
    fn terms(self, settings: &GuildSettings) -> Result<Terms> {
        let pace @ Pace(turn) = self.pace.unwrap_or(settings.pace);
        let usual_round = turn.map_or(LONGEST_USUAL_ROUND, |turn| {
            Span(turn.0 * TURNS_IN_USUAL_ROUND).min(LONGEST_USUAL_ROUND)
        });
        let round_length = self.round_length.unwrap_or(usual_round);
        let is_live = turn.is_some_and(|turn| turn < LIVE_PACE);
        let usual_at_once = if is_live { 1 } else { USUAL_AT_ONCE };
        require(!self.name.is_empty(), LeagueRefusal::NeedsName)?;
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
        })
    }
}

impl Service {
    pub async fn create_league(&self, by: &Organiser<'_>, proposal: Proposal) -> Result<League> {
        let Visitor { person, place } = by.visitor;
        by.visitor.server()?;
        let (mut tx, now) = (self.db.write().await?, self.now());
        let settings = guilds::settings(&mut tx, place.guild).await?;
        require(by.may_create(&settings), LeagueRefusal::MayNotCreate)?;
        check_place(place, &settings)?;
        let terms = proposal.terms(&settings)?;

        let mut current = leagues::of_guild(&mut tx, place.guild).await?;
        current.retain(|league| !league.is_over());
        let limit = MOST_LEAGUES;
        require(
            current.len() < limit,
            LeagueRefusal::TooManyLeagues { limit },
        )?;
        let is_taken = current.iter().any(|league| is_named(league, &terms.name));
        require(!is_taken, LeagueRefusal::NameTaken)?;

        let league = League {
            id: LeagueId(self.new_game_id(&mut tx).await?.0),
            guild: place.guild,
            channel: place.channel,
            organiser: person.id,
            terms,
            state: LeagueState::SigningUp,
        };
        players::enrol(&mut tx, place.guild, person).await?;
        leagues::insert(&mut tx, &league).await?;
        touch(&mut tx, &league, now).await?;
        self.commit(tx).await?;
        tracing::info!(league = %league.id, server = %league.guild, "league created");
        Ok(league)
    }

    /// Closes the list of entrants and seeds it. The scheduler pairs the first round.
    pub async fn start_league(&self, by: &Organiser<'_>, id: LeagueId) -> Result<League> {
        let (mut tx, now) = (self.db.write().await?, self.now());
        let dossier = organised(&mut tx, by, id).await?;
        let mut league = dossier.league;
        require_signing_up(&league)?;
        let least = FEWEST_ENTRANTS;
        require(
            dossier.entrants.len() >= least,
            LeagueRefusal::TooFew { least },
        )?;

        let mut by_lot: Vec<_> = dossier.entrants.iter().map(|member| member.id).collect();
        by_lot.shuffle(&mut self.fresh_rng()?);
        let order = by_rating(&mut tx, league.guild, by_lot, now).await?;
        entrants::seed(&mut tx, id, &order).await?;
        league.state = LeagueState::Running;
        leagues::update(&mut tx, &league).await?;
        touch(&mut tx, &league, now).await?;
        self.commit(tx).await?;
        Ok(league)
    }

    /// Checks that the visitor could cancel this league.
    pub async fn may_cancel_league(&self, by: &Organiser<'_>, id: LeagueId) -> Result<League> {
        let mut tx = self.db.read().await?;
        let league = visible(&mut tx, by.visitor, id).await?.league;
        require_authority(&mut tx, by, &league).await?;
        require(!league.is_over(), LeagueRefusal::Over).map(|()| league)
    }

    /// Ends a league with no winner. Its open games close unrated, and its finished ones stand.
    pub async fn cancel_league(&self, by: &Organiser<'_>, id: LeagueId) -> Result<League> {
        let (mut tx, now) = (self.db.write().await?, self.now());
        let dossier = organised(&mut tx, by, id).await?;
        let open_games = dossier.open_games();
        let mut league = dossier.league;
        require(!league.is_over(), LeagueRefusal::Over)?;
        league.state = LeagueState::Cancelled;
        leagues::update(&mut tx, &league).await?;
        record(&mut tx, &league, Deed::Cancelled, Some(by.id()), None, now).await?;
        for (_, game) in open_games {
            close_by_ruling(&mut tx, game.id, now).await?;
        }
        touch(&mut tx, &league, now).await?;
        self.commit(tx).await?;
        Ok(league)
    }

    /// Posts the league's message anew where the visitor is, and makes that its channel. Games
    /// that have no thread, or have lost theirs, get one there, and unposted news follows.
    pub async fn bring_league(&self, by: &Organiser<'_>, id: LeagueId) -> Result<League> {
        let (mut tx, now, place) = (self.db.write().await?, self.now(), &by.visitor.place);
        let dossier = organised(&mut tx, by, id).await?;
        check_place(place, &guilds::settings(&mut tx, place.guild).await?)?;
        let moves = dossier.league.channel != place.channel;
        let open_games = dossier.open_games().into_iter();
        let placeless =
            open_games.filter(|(_, game)| game.referred || (moves && game.channel.is_none()));
        let placeless = placeless.map(|(_, game)| game.id).collect();

        let mut league = dossier.league;
        league.channel = place.channel;
        leagues::update(&mut tx, &league).await?;
        if moves {
            for note in log::unannounced(&mut tx, id).await? {
                let (news, before_the_rest) = (Thing::LeagueNews(note), now - Span(1));
                mark(&mut tx, &league, news, Change::Repost, before_the_rest).await?;
            }
        }
        for mut duel in readable(&mut tx, placeless).await? {
            duel.site = thread_site(&league);
            games::update(&mut tx, &duel).await?;
            let opening = Thing::Opening(duel.id);
            outbox::delete(&mut tx, Thing::Thread(duel.id)).await?;
            mark(&mut tx, &league, opening, Change::Repost, now).await?;
        }
        mark(&mut tx, &league, Thing::Standings(id), Change::Repost, now).await?;
        self.commit(tx).await?;
        Ok(league)
    }
}

/// The highest rated first. Equals, such as all newcomers, keep their order.
async fn by_rating(
    db: &mut Connection,
    guild: GuildId,
    players: Vec<PlayerId>,
    now: Time,
) -> Result<Vec<PlayerId>> {
    let Some(season) = seasons::current(db, guild).await? else {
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

/// A league that the visitor may run. They are enrolled, so that its record can name them.
pub(super) async fn organised(
    db: &mut Connection,
    by: &Organiser<'_>,
    id: LeagueId,
) -> Result<Dossier> {
    let dossier = visible(db, by.visitor, id).await?;
    require_authority(db, by, &dossier.league).await?;
    players::enrol(db, dossier.league.guild, &by.visitor.person).await?;
    Ok(dossier)
}

pub(super) fn require_signing_up(league: &League) -> Result<()> {
    require(!league.is_over(), LeagueRefusal::Over)?;
    require(
        league.state == LeagueState::SigningUp,
        LeagueRefusal::AlreadyStarted,
    )
}

/// The role gives no say in another's league, or a player who has it could award themselves games.
async fn require_authority(db: &mut Connection, by: &Organiser<'_>, league: &League) -> Result<()> {
    let settings = guilds::settings(db, league.guild).await?;
    let is_own = league.organiser == by.id() && by.may_create(&settings);
    require(by.manages_server || is_own, LeagueRefusal::NotOrganiser)
}

/// Every game of a league gets a thread, whatever the server does for others.
fn check_place(place: &Place, settings: &GuildSettings) -> Result<()> {
    require(
        place.kind == PlaceKind::Channel,
        LeagueRefusal::NeedsTextChannel,
    )?;
    require_allowed(settings, place.channel, None)?;
    error::require(place.may_post, Refusal::CannotPost)?;
    error::require(place.may_open_threads, Refusal::CannotOpenThread)
}
