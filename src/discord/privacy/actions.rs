//! The question that `/forget-me` asks, and what its button does.

use serenity::all::ButtonStyle;

use super::custom_id::PrivacyButton;
use crate::discord::interaction::Interaction;
use crate::discord::leagues;
use crate::discord::text::{Message, button, escape};
use crate::i18n::{Locale, t};
use crate::service::{self, League, Result};

/// With more, the longest names would not fit in one message.
const MOST_LEAGUES_NAMED: usize = 3;

pub async fn tapped(interaction: &Interaction, button: PrivacyButton) -> Result<Message> {
    match button {
        PrivacyButton::Forget => confirm(interaction).await,
    }
}

pub async fn ask(interaction: &Interaction) -> Result<Message> {
    let locale = interaction.locale;
    let at_stake = service::players::at_stake(interaction.service(), &interaction.caller).await?;
    let (games, entered, organised) = (at_stake.open_games, at_stake.entered, at_stake.organised);
    let mut lines = vec![t!(locale, "forget-question")];
    if games > 0 {
        lines.push(t!(locale, "forget-resigns", n = games));
    }
    if !entered.is_empty() {
        let leagues = league_names(&entered, locale);
        lines.push(t!(
            locale,
            "forget-leaves",
            n = entered.len(),
            leagues = leagues
        ));
    }
    if !organised.is_empty() {
        let leagues = league_names(&organised, locale);
        lines.push(t!(
            locale,
            "forget-stops-organising",
            n = organised.len(),
            leagues = leagues
        ));
    }
    let confirm = button(PrivacyButton::Forget, t!(locale, "forget-confirm"));
    Ok(Message::text(lines.join("\n")).buttons([confirm.style(ButtonStyle::Danger)]))
}

fn league_names(leagues: &[League], locale: Locale) -> String {
    let named = leagues.iter().take(MOST_LEAGUES_NAMED);
    let names = named.map(|league| format!("**{}**", escape(&league.name())));
    let others = leagues.len().saturating_sub(MOST_LEAGUES_NAMED);
    locale.list(names.chain((others > 0).then(|| t!(locale, "forget-more-leagues", n = others))))
}

pub async fn confirm(interaction: &Interaction) -> Result<Message> {
    // Afterwards the bot will no longer know from whom to take them.
    let has_no_role = leagues::take_champion_roles(interaction).await?;
    let wiped = service::players::forget(interaction.service(), interaction.caller.user.id).await?;
    let mut lines = vec![if wiped {
        t!(interaction.locale, "forget-done")
    } else {
        t!(interaction.locale, "forget-not-wiped")
    }];
    lines.extend((!has_no_role).then(|| t!(interaction.locale, "league-role-kept")));
    Ok(Message::text(lines.join("\n")))
}
