//! What comes before a game across servers: the notice about the player's name, and finding a
//! location that their board can be posted to.

use std::fmt::Display;

use serenity::all::ButtonStyle;

use crate::discord::api::{Failure, Reason, code};
use crate::discord::interaction::Interaction;
use crate::discord::text::{Message, button, escape, wording};
use crate::i18n::t;
use crate::ids::{ChannelId, GuildId};
use crate::service::game::BoardLocation;
use crate::service::{self, Error, GameLocationKind, Refusal, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq, poise::ChoiceParameter)]
pub enum BoardChoice {
    #[name = "board-direct"]
    Direct,
    #[name = "board-thread"]
    Thread,
}

/// The question to answer with if the caller has never agreed to have their name shown beyond their
/// servers. Its button has the id `go_on`, and must repeat the request without asking again.
pub async fn name_notice(
    interaction: &Interaction,
    go_on: impl Display,
) -> Result<Option<Message>> {
    let (user, locale) = (&interaction.caller.user, interaction.locale);
    let go_on = button(go_on, t!(locale, "name-notice-agree")).style(ButtonStyle::Primary);
    if service::players::shares_name(interaction.service(), user.id).await? {
        return Ok(None);
    }
    let name = escape(&wording::visible_name(&user.global_name, locale));
    let mut notice = Message::text(t!(locale, "name-notice", name = name));
    if service::learn::is_first_timer(interaction.service(), &interaction.caller).await? {
        // A button would put the course in the place of this question.
        notice = notice.with_first_line(&t!(locale, "learn-offer-by-command"));
    }
    Ok(Some(notice.buttons([go_on])))
}

/// Where the caller's board will be. Unless they have chosen, that is a thread here if this server
/// allows one, and otherwise their direct messages. It refuses, with a remedy, if the board could
/// not be posted there.
pub async fn prepare_board(
    interaction: &Interaction,
    choice: Option<BoardChoice>,
) -> Result<BoardLocation> {
    match choice {
        Some(BoardChoice::Direct) => open_direct_message(interaction).await,
        Some(BoardChoice::Thread) => location_on_this_server(interaction).await,
        None => match location_on_this_server(interaction).await {
            Err(Error::Refused(_)) => open_direct_message(interaction).await,
            here => here,
        },
    }
}

async fn location_on_this_server(interaction: &Interaction) -> Result<BoardLocation> {
    let (service, caller) = (interaction.service(), &interaction.caller);
    if caller.location.guild == GuildId::NONE || !interaction.is_bot_on_server() {
        return Err(Refusal::ThreadNeedsServer.into());
    }
    let location = service::game::board_location_here(service, caller).await?;
    if location.kind == GameLocationKind::Thread {
        // Discord sends commands and taps from a private thread whether or not the bot is in it.
        let thread = interaction.bot.api.channel(location.channel).await;
        if thread.is_err_and(|it| it.is_for(Reason::NoAccess)) {
            return Err(Refusal::BotOutsideThread.into());
        }
    }
    Ok(location)
}

/// Discord tells a bot whether it may write to someone only when it tries, so this sends a line.
pub(super) async fn open_direct_message(interaction: &Interaction) -> Result<BoardLocation> {
    let (service, player) = (interaction.service(), interaction.caller.user.id);
    service::players::may_try_direct_message(service, player)?;
    let refusal = match send_test_line(interaction).await {
        Ok(channel) => return Ok(BoardLocation::direct_message(channel)),
        Err(failure) if failure.is(code::DIRECT_MESSAGES_CLOSED) => Refusal::DirectMessagesClosed,
        Err(failure) if failure.is(code::NO_SHARED_SERVER) => Refusal::NoSharedServer,
        Err(failure) => return Err(anyhow::Error::from(failure).into()),
    };
    service::players::direct_message_refused(service, player);
    Err(refusal.into())
}

async fn send_test_line(interaction: &Interaction) -> std::result::Result<ChannelId, Failure> {
    let api = &interaction.bot.api;
    let channel = api.direct_channel(interaction.caller.user.id).await?;
    let line = Message::text(t!(interaction.locale, "own-board-will-be-here"));
    let nonce = rand::random::<u64>().to_string();
    api.post(channel, &line, &nonce).await?;
    Ok(channel)
}
