//! `/preferences`: changes those that are given, and shows them all.

use chrono_tz::{TZ_VARIANTS, Tz};
use serenity::all::CreateAutocompleteResponse;

use crate::discord::interaction::choices::{self, languages, suggestions};
use crate::discord::interaction::{Context, reply};
use crate::discord::text::{Message, escape, titled_embed, wording};
use crate::i18n::{Locale, t};
use crate::service::{self, Preferences, Refusal, Reminders, Result};

#[derive(Clone, Copy, poise::ChoiceParameter)]
enum ReminderChoice {
    #[name = "reminders-channel"]
    Channel,
    #[name = "reminders-direct"]
    Direct,
    #[name = "reminders-off"]
    Off,
}

#[expect(
    clippy::too_many_arguments,
    reason = "each is an option of the command"
)]
#[poise::command(slash_command, interaction_context = "Guild|BotDm")]
pub async fn preferences(
    context: Context<'_>,
    #[autocomplete = "languages"] language: Option<String>,
    text_board: Option<bool>,
    confirm_moves: Option<bool>,
    reminders: Option<ReminderChoice>,
    #[autocomplete = "time_zones"] time_zone: Option<String>,
    #[max = 23] quiet_from: Option<u8>,
    #[max = 23] quiet_until: Option<u8>,
) -> Result<()> {
    reply(context, async |interaction| {
        let language = language.as_deref().map(choices::language).transpose()?;
        let time_zone = time_zone.as_deref().map(find_time_zone).transpose()?;
        let change = |stored: &mut Preferences| {
            stored.language = language.unwrap_or(stored.language.take());
            stored.text_board = text_board.unwrap_or(stored.text_board);
            stored.confirm_moves = confirm_moves.unwrap_or(stored.confirm_moves);
            stored.reminders = reminders.map_or(stored.reminders, Reminders::from);
            stored.time_zone = time_zone
                .map(|zone| zone.name().to_owned())
                .or(stored.time_zone.take());
            stored.quiet_from = quiet_from.or(stored.quiet_from);
            stored.quiet_until = quiet_until.or(stored.quiet_until);
            if stored.quiet_from == stored.quiet_until {
                (stored.quiet_from, stored.quiet_until) = (None, None);
            }
        };
        let stored = service::players::change_preferences(
            interaction.service(),
            &interaction.caller,
            change,
        )
        .await?;
        let spoken = stored
            .language
            .as_ref()
            .unwrap_or(&interaction.caller.user.locale);
        Ok(summary(&stored, Locale::closest(spoken)))
    })
    .await
}

fn summary(preferences: &Preferences, locale: Locale) -> Message {
    let switch = |on| {
        if on {
            t!(locale, "setting-on")
        } else {
            t!(locale, "setting-off")
        }
    };
    let reminders = match preferences.reminders {
        Reminders::Channel => t!(locale, "choice-reminders-channel"),
        Reminders::Direct => t!(locale, "choice-reminders-direct"),
        Reminders::Off => t!(locale, "choice-reminders-off"),
    };
    let quiet = preferences
        .quiet_hours()
        .map(|quiet| format!("{:02}:00–{:02}:00", quiet.from, quiet.until));
    let unset = || t!(locale, "setting-unset");
    let text = t!(
        locale,
        "preferences-summary",
        language = wording::language_name(preferences.language.as_deref(), locale),
        text = switch(preferences.text_board),
        confirm = switch(preferences.confirm_moves),
        reminders = reminders,
        zone = preferences.time_zone.as_deref().map_or_else(unset, escape),
        quiet = quiet.unwrap_or_else(unset),
    );
    let paragraphs = [text, t!(locale, "preferences-how")];
    Message::default().embed(titled_embed(
        t!(locale, "preferences-title"),
        paragraphs,
        [],
    ))
}

impl From<ReminderChoice> for Reminders {
    fn from(choice: ReminderChoice) -> Reminders {
        match choice {
            ReminderChoice::Channel => Reminders::Channel,
            ReminderChoice::Direct => Reminders::Direct,
            ReminderChoice::Off => Reminders::Off,
        }
    }
}

async fn time_zones(_: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let typed = comparable(typed);
    let names = zones().map(|zone| zone.name().to_owned());
    let matching = names.filter(|name| comparable(name).contains(&typed));
    suggestions(matching.map(|name| (name.clone(), name)))
}

/// A zone by its whole name, or by its city alone.
fn find_time_zone(typed: &str) -> Result<Tz> {
    let typed = comparable(typed);
    let whole = zones().find(|zone| comparable(zone.name()) == typed);
    let city = || zones().find(|zone| comparable(zone.name()).ends_with(&format!("/{typed}")));
    Ok(whole.or_else(city).ok_or(Refusal::UnknownTimeZone)?)
}

/// Without those like `Etc/GMT+2`, which lies two hours behind UTC and not ahead, as people expect.
fn zones() -> impl Iterator<Item = Tz> {
    let is_backwards = |zone: &Tz| zone.name().starts_with("Etc/GMT");
    TZ_VARIANTS
        .into_iter()
        .filter(move |zone| !is_backwards(zone))
}

fn comparable(text: &str) -> String {
    text.trim().to_lowercase().replace(' ', "_")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_zone_that_counts_its_hours_backwards_cannot_be_chosen() {
        assert_eq!(find_time_zone(" new york").unwrap(), Tz::America__New_York);
        assert_eq!(find_time_zone("utc").unwrap(), Tz::UTC);
        assert!(find_time_zone("GMT+2").is_err() && find_time_zone("Etc/GMT+2").is_err());
    }
}
