//! `duelbot admin`: the host's tools, which work whether or not the bot is running.

mod actions;
mod notice;
mod reports;
mod table;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Subcommand;

use crate::clock::Clock;
use crate::ids::{GameId, GuildId, PlayerId};
use crate::service::Service;
use crate::service::hosting::Banned;
use crate::settings::Settings;
use crate::store::Database;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Count the servers, players, games and moves of each day
    Stats {
        /// How many days to show, up to today
        #[arg(long, default_value_t = 14, value_parser = clap::value_parser!(u16).range(1..=3660))]
        days: u16,
    },
    /// List the servers that have had a game
    Servers,
    /// List those who have played, with their ids and names
    Players {
        /// Only on this server
        #[arg(long, value_name = "ID", value_parser = server_id)]
        server: Option<GuildId>,
    },
    /// List the open games
    Games {
        /// Only on this server
        #[arg(long, value_name = "ID", value_parser = server_id)]
        server: Option<GuildId>,
        /// Only of this user
        #[arg(long, value_name = "ID", value_parser = user_id)]
        user: Option<PlayerId>,
    },
    /// List the banned users and servers
    Bans,
    /// Ban a user or a server, and close their open games with no result
    #[command(subcommand)]
    Ban(Target),
    /// Lift a ban
    #[command(subcommand)]
    Unban(Target),
    /// Erase a user, as their own /forget-me would; this cannot be undone
    Erase {
        #[arg(value_name = "USER_ID", value_parser = user_id)]
        user: PlayerId,
    },
    /// Close an open game with no result
    Close {
        /// The game's id, as `duelbot admin games` and the log give it
        #[arg(value_parser = game_id)]
        game: GameId,
    },
    /// Stop a finished game from counting on the ladder of all servers
    Void {
        /// The game's id, as its players' /history and the log give it
        #[arg(value_parser = game_id)]
        game: GameId,
    },
    /// Make a voided game count again on the ladder of all servers
    Unvoid {
        #[arg(value_parser = game_id)]
        game: GameId,
    },
    /// Set, show or clear the notice that players see
    #[command(subcommand)]
    Notice(notice::Command),
}

#[derive(Clone, Copy, Subcommand)]
enum Target {
    /// A Discord user, on every server
    User {
        #[arg(value_parser = user_id)]
        id: PlayerId,
    },
    /// A Discord server, with everyone on it
    Server {
        #[arg(value_parser = server_id)]
        id: GuildId,
    },
}

impl From<Target> for Banned {
    fn from(target: Target) -> Banned {
        match target {
            Target::User { id } => Banned::User(id),
            Target::Server { id } => Banned::Server(id),
        }
    }
}

impl Command {
    fn only_reads(&self) -> bool {
        matches!(
            self,
            Command::Stats { .. }
                | Command::Servers
                | Command::Players { .. }
                | Command::Games { .. }
                | Command::Bans
                | Command::Notice(notice::Command::Show)
        )
    }

    /// Returns the text to print.
    async fn run(&self, service: &Service) -> anyhow::Result<String> {
        match *self {
            Command::Stats { days } => reports::stats(service, days).await,
            Command::Servers => reports::servers(service).await,
            Command::Players { server } => reports::players(service, server).await,
            Command::Games { server, user } => reports::games(service, server, user).await,
            Command::Bans => reports::bans(service).await,
            Command::Ban(target) => actions::ban(service, target.into()).await,
            Command::Unban(target) => actions::unban(service, target.into()).await,
            Command::Erase { user } => actions::erase(service, user).await,
            Command::Close { game } => actions::close(service, game).await,
            Command::Void { game } => actions::void(service, game).await,
            Command::Unvoid { game } => actions::unvoid(service, game).await,
            Command::Notice(ref command) => command.run(service).await,
        }
    }
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let path = Settings::load()?.database;
    let database = if args.command.only_reads() {
        Database::open_read_only(&path).await?
    } else {
        Database::open_shared(&path).await?
    };
    let service = Service::new(database.clone(), Clock::system(), None);
    let outcome = args.command.run(&service).await;
    database.close().await;
    writeln!(io::stdout(), "{}", outcome?)?;
    Ok(ExitCode::SUCCESS)
}

fn game_id(text: &str) -> Result<GameId, &'static str> {
    let id = text.trim().parse().ok();
    id.ok_or("expected a game's id, such as 6b2df3a74731f8; `duelbot admin games` lists them")
}

fn user_id(text: &str) -> Result<PlayerId, &'static str> {
    discord_id(text).map(PlayerId)
}

fn server_id(text: &str) -> Result<GuildId, &'static str> {
    discord_id(text).map(GuildId)
}

/// Zero and negative numbers are refused, as they stand for the computer and for forgotten players.
fn discord_id(text: &str) -> Result<i64, &'static str> {
    let id = text.trim().parse().ok().filter(|&id| id > 0);
    id.ok_or(
        "expected a Discord id, which is a long number; \
         `duelbot admin players` and `duelbot admin servers` list them",
    )
}
