//! The bot under test: a task of the test's own process, or the real binary.

use std::fs::OpenOptions;
use std::path::{Path, PathBuf};

use duelbot::internal::sandbox::{Sandbox, TOKEN};
use duelbot::internal::{Clock, app};
use tokio::process::{Child, Command};
use tokio_util::sync::CancellationToken;
use tokio_util::task::AbortOnDropHandle;

pub enum Bot {
    Task(AbortOnDropHandle<()>, CancellationToken),
    Process(Child),
}

pub fn database(folder: &Path) -> PathBuf {
    folder.join("duelbot.db")
}

pub fn log(folder: &Path) -> PathBuf {
    folder.join("bot.log")
}

/// The `duelbot` binary, set up for this folder's database and this sandbox.
pub fn command(discord: &Sandbox, folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_duelbot"));
    let database = database(folder);
    command
        .current_dir(folder)
        .env("DISCORD_TOKEN", TOKEN)
        .env("DISCORD_API_URL", discord.url())
        .env("DATABASE_URL", format!("sqlite://{}", database.display()))
        .env_remove("RUST_LOG")
        .kill_on_drop(true);
    command
}

impl Bot {
    pub fn task(
        discord: &Sandbox,
        folder: &Path,
        seed: u64,
        configure: impl FnOnce(&mut app::Options),
    ) -> Bot {
        let mut options = app::Options::new(TOKEN, database(folder));
        options.api_url = Some(discord.url());
        options.clock = Clock::shifted(discord.seconds_ahead());
        options.seed = Some(seed);
        configure(&mut options);
        let stop = CancellationToken::new();
        let running = app::run(options, stop.clone());
        let task = tokio::spawn(async { running.await.unwrap() });
        // Abort on drop: a bot that outlived its test would see its temporary folder deleted, and
        // save a rescue copy of the database.
        Bot::Task(AbortOnDropHandle::new(task), stop)
    }

    pub fn process(discord: &Sandbox, folder: &Path) -> Bot {
        let mut file = OpenOptions::new();
        let log = file.create(true).append(true).open(log(folder)).unwrap();
        let mut run = command(discord, folder);
        run.arg("run").stdout(log.try_clone().unwrap()).stderr(log);
        Bot::Process(run.spawn().expect("the binary starts"))
    }

    /// Asks it to stop, with SIGTERM if it is a process, and asserts that it ends well.
    pub async fn stop(self) {
        match self {
            Bot::Task(task, stop) => {
                stop.cancel();
                task.await.expect("the bot ends well");
            }
            Bot::Process(mut child) => {
                terminate(&child).await;
                let status = child.wait().await.unwrap();
                assert!(status.success(), "the bot ended with {status}");
            }
        }
    }

    pub async fn kill(self) {
        match self {
            Bot::Task(..) => panic!("only a bot that is a process can be killed"),
            Bot::Process(mut child) => child.kill().await.unwrap(),
        }
    }
}

pub async fn terminate(child: &Child) {
    let signal = format!("kill -TERM {}", child.id().expect("it is still running"));
    let sent = Command::new("sh").args(["-c", &signal]).status().await;
    assert!(sent.unwrap().success());
}
