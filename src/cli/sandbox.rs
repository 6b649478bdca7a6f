//! `duelbot sandbox`: the real bot, a stand-in for Discord, and a page to play on.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use tokio_util::sync::CancellationToken;

use super::{logging, signals};
use crate::app;
use crate::clock::Clock;
use crate::sandbox::{Sandbox, TOKEN};

const DATABASE: &str = "duelbot-sandbox.db";
const CHAT_FOLDER: &str = "duelbot-sandbox.db.chat";

#[derive(clap::Args)]
pub struct Args {
    /// The port to listen on, on this computer only; 0 takes any free one
    #[arg(long, value_name = "N", default_value_t = 7272)]
    port: u16,
    /// Print the address without opening a browser
    #[arg(long)]
    no_open: bool,
}

/// It reads no settings, so the real token and database stay out of reach.
pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    logging::init("warn");
    tokio::runtime::Runtime::new()?.block_on(async {
        let stop = signals::stop_token()?;
        let sandbox = Sandbox::start(args.port, Some(CHAT_FOLDER.into())).await?;
        sandbox.populate();
        let outcome = host(&sandbox, args, stop).await;
        sandbox.stop().await;
        outcome.map(|()| ExitCode::SUCCESS)
    })
}

async fn host(sandbox: &Sandbox, args: &Args, stop: CancellationToken) -> anyhow::Result<()> {
    let mut options = app::Options::new(TOKEN, PathBuf::from(DATABASE));
    options.api_url = Some(sandbox.url());
    options.clock = Clock::shifted(sandbox.seconds_ahead());
    let mut bot = std::pin::pin!(app::run(options, stop));
    tokio::select! {
        ended = &mut bot => return ended,
        () = sandbox.bot_ready() => drop(invite(&sandbox.url(), args)),
    }
    bot.await
}

/// The sandbox serves on even if nobody reads its output.
fn invite(url: &str, args: &Args) -> io::Result<()> {
    let stays_closed = !args.no_open && open::that_detached(url).is_err();
    let mut out = io::stdout();
    writeln!(out, "Play at {url}")?;
    writeln!(out, "Games are kept in {DATABASE}. Press Ctrl-C to stop.")?;
    if stays_closed {
        writeln!(
            out,
            "No browser could be opened, so open that address yourself."
        )?;
    }
    Ok(())
}
