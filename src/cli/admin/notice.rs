//! `duelbot admin notice`: a line from the host above the bot's private answers.

use anyhow::{Context, ensure};

use crate::i18n::Locale;
use crate::service::Service;
use crate::service::hosting::{self, Notice};

/// It shares a message, and a phone's screen, with what the player asked for.
const MAX_CHARS: usize = 300;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Show this text to players from now on, in place of any other notice
    Set {
        /// One line of up to 300 characters, which may use Discord's markdown
        #[arg(value_parser = parse_text)]
        text: String,
        /// The text for players of one language, such as pl="Przerwa o 20:00"
        #[arg(long, value_name = "LANGUAGE=TEXT", value_parser = parse_translation)]
        translation: Vec<(Locale, String)>,
    },
    /// Print the notice
    Show,
    /// Stop showing the notice
    Clear,
}

impl Command {
    /// Returns the notice as it is afterwards.
    pub async fn run(&self, service: &Service) -> anyhow::Result<String> {
        match self {
            Command::Set { text, translation } => {
                let by_code =
                    |(locale, text): &(Locale, String)| (locale.code().into(), text.clone());
                let notice = Notice {
                    text: text.clone(),
                    translations: translation.iter().map(by_code).collect(),
                };
                hosting::set_notice(service, Some(&notice)).await?;
            }
            Command::Clear => hosting::set_notice(service, None).await?,
            Command::Show => {}
        }
        let Some(notice) = hosting::notice(service).await? else {
            return Ok("Players see no notice.".to_owned());
        };
        let line =
            |locale: Locale| format!("{}: {}", locale.code(), notice.in_language(locale.code()));
        let lines = Vec::from_iter(Locale::all().map(line));
        Ok(format!("Players see this notice:\n{}", lines.join("\n")))
    }
}

fn parse_text(text: &str) -> anyhow::Result<String> {
    let text = text.trim();
    ensure!(
        !text.is_empty(),
        "it is empty; `duelbot admin notice clear` takes the notice away"
    );
    ensure!(!text.contains(char::is_control), "it must be one line");
    ensure!(
        text.chars().count() <= MAX_CHARS,
        "it is longer than {MAX_CHARS} characters"
    );
    Ok(text.to_owned())
}

fn parse_translation(argument: &str) -> anyhow::Result<(Locale, String)> {
    let expected = "expected a language, = and the text, such as pl=\"Przerwa o 20:00\"";
    let (language, text) = argument.split_once('=').context(expected)?;
    Ok((language.parse()?, parse_text(text)?))
}
