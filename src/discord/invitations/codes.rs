//! Making a code for a friend, and joining a game with one.

use serenity::all::ButtonStyle;

use super::custom_id::{Chosen, CodeTerms, InvitationButton};
use super::own_board::{BoardChoice, name_notice, prepare_board};
use super::started::started;
use super::terms::invitation_terms;
use crate::discord::guide;
use crate::discord::interaction::Interaction;
use crate::discord::text::{Message, button, escape, mention, timestamp, wording};
use crate::i18n::t;
use crate::service::invitations::CodeRequest;
use crate::service::{self, GameLocationKind, Invitation, JoinCode, Result};

pub async fn ask_for_code(interaction: &Interaction, terms: CodeTerms) -> Result<Message> {
    match name_notice(interaction, InvitationButton::MakeCode(terms)).await? {
        Some(notice) => Ok(notice),
        None => make_code(interaction, terms).await,
    }
}

pub async fn make_code(interaction: &Interaction, terms: CodeTerms) -> Result<Message> {
    let request = CodeRequest {
        opponent: terms.opponent(),
        pace: terms.pace.0.map(Into::into).unwrap_or_default(),
        rules: terms.rules,
        board: prepare_board(interaction, terms.board.0).await?,
    };
    let (service, caller) = (interaction.service(), &interaction.caller);
    let (code, invitation) = service::invitations::make_code(service, caller, request).await?;
    // Where the bot is, `/duel start` can invite those present, so a code is for someone else.
    if interaction.is_bot_absent() {
        interaction.announce(public_invitation(interaction, code, &invitation));
    }
    Ok(code_for_its_maker(interaction, code, &invitation))
}

pub async fn ask_to_join(
    interaction: &Interaction,
    code: JoinCode,
    board: Option<BoardChoice>,
) -> Result<Message> {
    service::invitations::check_code(interaction.service(), &interaction.caller, code).await?;
    match name_notice(interaction, InvitationButton::Join(code, Chosen(board))).await? {
        Some(notice) => Ok(notice),
        None => join(interaction, code, board).await,
    }
}

pub async fn join(
    interaction: &Interaction,
    code: JoinCode,
    board: Option<BoardChoice>,
) -> Result<Message> {
    let board = prepare_board(interaction, board).await?;
    let (service, caller) = (interaction.service(), &interaction.caller);
    let duel = service::invitations::join(service, caller, code, board).await?;
    Ok(started(interaction, &duel))
}

fn code_for_its_maker(
    interaction: &Interaction,
    code: JoinCode,
    invitation: &Invitation,
) -> Message {
    let (locale, board) = (interaction.locale, invitation.location);
    let only_for = |opponent| t!(locale, "code-only-for", opponent = mention(opponent));
    let board = if board.is_direct_message() {
        t!(locale, "code-board-in-direct-messages")
    } else if board.kind == GameLocationKind::AwaitingThread {
        t!(locale, "code-board-in-thread")
    } else {
        t!(locale, "code-board-here")
    };
    let mut lines = vec![t!(locale, "code-made", code = code.to_string())];
    lines.extend(invitation.opponent.map(only_for));
    lines.push(format!("{} {board}", invitation_terms(invitation, locale)));
    lines.push(t!(
        locale,
        "code-small-print",
        time = timestamp(invitation.due_at)
    ));
    let withdraw = InvitationButton::Withdraw(invitation.id);
    Message::text(lines.join("\n")).buttons([button(withdraw, t!(locale, "invitation-withdraw"))])
}

fn public_invitation(
    interaction: &Interaction,
    code: JoinCode,
    invitation: &Invitation,
) -> Message {
    let locale = interaction.public_locale();
    let challenger = escape(&wording::visible_name(
        &interaction.caller.user.name,
        locale,
    ));
    let headline = match invitation.opponent.map(mention) {
        Some(opponent) => t!(
            locale,
            "invitation-challenge",
            opponent = opponent,
            challenger = challenger
        ),
        None => t!(locale, "invitation-open-seat", challenger = challenger),
    };
    let lines = [
        headline,
        invitation_terms(invitation, locale),
        t!(locale, "code-how-to-accept", code = code.to_string()),
        t!(
            locale,
            "invitation-expires",
            time = timestamp(invitation.due_at)
        ),
    ];
    let accept = button(
        InvitationButton::AcceptCode(code),
        t!(locale, "invitation-accept"),
    );
    Message::text(lines.join("\n"))
        .pinging(invitation.opponent)
        .buttons([
            accept.style(ButtonStyle::Success),
            guide::learn_button(locale),
        ])
}
