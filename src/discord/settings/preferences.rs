//! `/preferences`: changes the preferences that are given as options, and shows them all.

use serenity::all::CreateAutocompleteResponse;

use super::time_zones;
use crate::clock::{Time, TimeZone};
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
    #[autocomplete = "suggest_time_zones"] time_zone: Option<String>,
    #[max = 23] quiet_from: Option<u8>,
    #[max = 23] quiet_until: Option<u8>,
) -> Result<()> {
    reply(context, async |interaction| {
        let language = language.as_deref().map(choices::language).transpose()?;
        let find_zone = |typed| time_zones::find(typed).ok_or(Refusal::UnknownTimeZone);
        let time_zone = time_zone.as_deref().map(find_zone).transpose()?;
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
        Ok(summary(
            &stored,
            interaction.service().now(),
            Locale::closest(spoken),
        ))
    })
    .await
}

fn summary(preferences: &Preferences, now: Time, locale: Locale) -> Message {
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
    let zone = preferences
        .zone()
        .map(|zone| zone_with_time(&zone, now, locale));
    let unset = || t!(locale, "setting-unset");
    let text = t!(
        locale,
        "preferences-summary",
        language = wording::language_name(preferences.language.as_deref(), locale),
        text = switch(preferences.text_board),
        confirm = switch(preferences.confirm_moves),
        reminders = reminders,
        zone = zone.unwrap_or_else(unset),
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

async fn suggest_time_zones(_: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    suggestions(time_zones::suggest(typed).into_iter())
}

/// The zone's name and its present time, by which a player can see whether it is the right one.
fn zone_with_time(zone: &TimeZone, now: Time, locale: Locale) -> String {
    let (hour, minute) = zone.local_time(now);
    let time = format!("{hour:02}:{minute:02}");
    t!(
        locale,
        "preferences-zone",
        zone = escape(zone.name()),
        time = time
    )
}
