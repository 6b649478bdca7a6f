//! Joining, checking in and leaving, and the organiser's ways to enter others.

use serenity::all::{CreateSelectMenu, CreateSelectMenuKind};

use super::custom_id::{LeagueButton, LeagueControl};
use super::organiser::{confirmation, organiser};
use super::phrases;
use super::sign_up::start_line;
use crate::discord::interaction::{Explain, Interaction, PickedUser};
use crate::discord::text::{Message, channel_link, mention};
use crate::i18n::t;
use crate::ids::LeagueId;
use crate::service::leagues::{Added, Leaving};
use crate::service::{self, League, LeagueRefusal, Refusal, Result};

/// Discord's limit for one use of a menu.
const MOST_PICKED: u8 = 25;

pub async fn join(interaction: &Interaction, id: LeagueId) -> Result<Message> {
    let (service, caller, locale) = (
        interaction.service(),
        &interaction.caller,
        interaction.locale,
    );
    let league = service::leagues::join_league(service, caller, &interaction.roles, id).await?;
    if league.is_checking_in() {
        return Ok(checked_in(interaction, &league));
    }
    let mut lines = vec![t!(
        locale,
        "league-joined",
        league = phrases::title(&league)
    )];
    lines.extend(start_line(&league, locale));
    Ok(Message::text(lines.join("\n")))
}

pub async fn check_in(interaction: &Interaction, id: LeagueId) -> Result<Message> {
    let league = service::leagues::check_in(interaction.service(), &interaction.caller, id).await?;
    Ok(checked_in(interaction, &league))
}

fn checked_in(interaction: &Interaction, league: &League) -> Message {
    Message::text(t!(
        interaction.locale,
        "league-checked-in",
        league = phrases::title(league)
    ))
}

pub async fn leave(interaction: &Interaction, id: LeagueId, confirmed: bool) -> Result<Message> {
    let (service, caller, locale) = (
        interaction.service(),
        &interaction.caller,
        interaction.locale,
    );
    Ok(
        match service::leagues::leave_league(service, caller, id, confirmed).await? {
            Leaving::Done(league) => {
                Message::text(t!(locale, "league-left", league = phrases::title(&league)))
            }
            Leaving::NeedsConfirming(league) => {
                let question = t!(
                    locale,
                    "league-withdraw-question",
                    league = phrases::title(&league)
                );
                confirmation(
                    interaction,
                    id,
                    question,
                    LeagueControl::Withdraw,
                    t!(locale, "league-withdraw"),
                )
            }
        },
    )
}

pub async fn ask_whom_to_add(interaction: &Interaction, id: LeagueId) -> Result<Message> {
    let league =
        service::leagues::may_add_entrants(interaction.service(), &organiser(interaction), id)
            .await?;
    let question = t!(
        interaction.locale,
        "league-add-question",
        league = phrases::title(&league),
        most = MOST_PICKED
    );
    Ok(Message::text(question).menu(user_menu(interaction, id)))
}

/// Enters those who can be, and says why not of the others. The menu stays, for the next 25.
pub async fn add(
    interaction: &Interaction,
    id: LeagueId,
    picked: &[PickedUser],
) -> Result<Message> {
    let (mut users, mut left_out) = (Vec::new(), Vec::new());
    for PickedUser {
        user,
        is_bot,
        is_on_server,
    } in picked.iter().cloned()
    {
        match (is_bot, is_on_server) {
            (true, _) => left_out.push((user, Refusal::League(LeagueRefusal::BotEntrant))),
            (false, false) => left_out.push((user, Refusal::NotOnServer)),
            (false, true) => users.push(user),
        }
    }
    let (service, by) = (interaction.service(), organiser(interaction));
    let Added {
        league,
        count,
        refused,
    } = service::leagues::add_entrants(service, &by, id, users).await?;
    left_out.extend(refused);

    let (name, link) = (phrases::title(&league), channel_link(league.channel));
    let done = (count > 0).then(|| {
        t!(
            interaction.locale,
            "league-added",
            n = count,
            league = name,
            link = link
        )
    });
    let mut lines = Vec::from_iter(done);
    while let Some((_, reason)) = left_out.first().cloned() {
        let same = left_out.extract_if(.., |(_, other)| *other == reason);
        let users = Vec::from_iter(same.map(|(user, _)| mention(user.id)));
        lines.push(format!(
            "{}: {}",
            users.join(" "),
            reason.explain(interaction)
        ));
    }
    Ok(Message::text(lines.join("\n")).menu(user_menu(interaction, id)))
}

fn user_menu(interaction: &Interaction, id: LeagueId) -> CreateSelectMenu {
    let id = LeagueButton(id, LeagueControl::Add).to_string();
    CreateSelectMenu::new(
        id,
        CreateSelectMenuKind::User {
            default_users: None,
        },
    )
    .placeholder(t!(interaction.locale, "league-add-menu"))
    .max_values(MOST_PICKED)
}
