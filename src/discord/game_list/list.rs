//! The list of a player's open games and invitations.

use serenity::all::{CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption};

use super::custom_id::GameListButton;
use crate::clock::Time;
use crate::discord::interaction::Interaction;
use crate::discord::invitations::{game_terms, invitation_terms};
use crate::discord::text::{
    Message, Page, escape, league_lines, mention, titled_embed, truncate, wording,
};
use crate::i18n::{Locale, Section, t};
use crate::ids::PlayerId;
use crate::rules::Seat;
use crate::service::invitations::InvitationDetails;
use crate::service::{self, Duel, Origin, Result};

/// As many games and invitations as always fit in one embed together.
const GAMES_A_PAGE: usize = 8;
const MOST_INVITATIONS: usize = 6;
/// Discord's limit for the texts of a menu's option.
const MAX_OPTION: usize = 100;

pub async fn page(interaction: &Interaction, number: u16) -> Result<Message> {
    let (service, caller, locale) = (
        interaction.service(),
        &interaction.caller,
        interaction.locale,
    );
    let games = service::game::open_games(service, caller).await?;
    let invitations = service::invitations::open_invitations(service, caller).await?;
    if games.is_empty() && invitations.is_empty() {
        return Ok(Message::text(t!(locale, "games-none")));
    }

    let page = Page::of(&games, GAMES_A_PAGE, number);
    let boardless = service::game::without_own_board(service, page.items).await?;
    let numbered = (usize::from(page.number) * GAMES_A_PAGE + 1..).zip(page.items);
    let (entries, options): (Vec<_>, Vec<_>) = numbered
        .map(|(number, duel)| game_entry(interaction, number, duel, boardless.contains(&duel.id)))
        .unzip();
    let invitations = match page.number {
        0 => invitation_sections(&invitations, caller.user.id, locale),
        _ => Vec::new(),
    };
    let title = t!(locale, "games-title", n = games.len());
    let mut message = Message::default().embed(titled_embed(title, entries, invitations));
    if !options.is_empty() {
        let id = GameListButton::PickGame.to_string();
        let menu = CreateSelectMenu::new(id, CreateSelectMenuKind::String { options });
        message = message.menu(menu.placeholder(t!(locale, "games-choose")));
    }
    Ok(message.buttons(page.page_buttons(GameListButton::Games, locale)))
}

/// A game's paragraph in the list, and its option in the menu. Both give the move and the terms,
/// which tell two games against one person apart.
fn game_entry(
    interaction: &Interaction,
    number: usize,
    duel: &Duel,
    lacks_own_board: bool,
) -> (String, CreateSelectMenuOption) {
    let locale = interaction.locale;
    let (status, seat) = if duel.player(duel.turn).id == interaction.caller.user.id {
        (t!(locale, "games-your-move"), duel.turn)
    } else {
        (t!(locale, "games-their-move"), duel.turn.other())
    };
    let opponent = &wording::names(duel, locale)[seat.other()];
    let details = t!(
        locale,
        "games-details",
        n = duel.ply + 1,
        terms = game_terms(duel, locale)
    );
    let heading = t!(
        locale,
        "games-line",
        number = number,
        status = &status,
        opponent = escape(opponent),
        link = wording::location(duel, locale),
        details = &details,
        started = format!("<t:{}:f>", duel.started_at.0),
    );
    let mut lines = vec![heading];
    lines.extend(league_lines::heading(duel, locale));
    lines.extend(clock_lines(duel, seat, interaction.service().now(), locale));
    lines.extend(lacks_own_board.then(|| t!(locale, "games-no-own-board")));

    let label = truncate(&format!("{number}. {opponent}"), MAX_OPTION);
    let description = truncate(&format!("{status} · {details}"), MAX_OPTION);
    let option = CreateSelectMenuOption::new(label, duel.id.to_string()).description(description);
    (lines.join("\n"), option)
}

fn clock_lines(duel: &Duel, seat: Seat, now: Time, locale: Locale) -> impl Iterator<Item = String> {
    let why_it_stands = || {
        if duel.timer.is_player_blocked() {
            Some(t!(locale, "games-blocked"))
        } else {
            let is_out_of_their_hands =
                duel.awaits_computer() || duel.player(duel.turn).is_elsewhere;
            let lacks_board = duel.timer.is_stopped() && !is_out_of_their_hands;
            lacks_board.then(|| t!(locale, "games-no-board"))
        }
    };
    let proposal = duel.open_pause_offer(now).filter(|offer| offer.by != seat);
    let clock = wording::clock(duel, now, locale).or_else(why_it_stands);
    clock
        .into_iter()
        .chain(proposal.map(|_| t!(locale, "games-proposal")))
}

fn invitation_sections(
    all: &[InvitationDetails],
    reader: PlayerId,
    locale: Locale,
) -> Vec<Section> {
    let line = |details: &InvitationDetails| {
        let invitation = &details.invitation;
        let who = match (invitation.opponent, &details.opponent) {
            _ if invitation.challenger != reader => {
                let name = escape(&wording::name(&details.challenger, locale));
                t!(locale, "games-invitation-from", name = name)
            }
            (None, _) => t!(locale, "games-invitation-open-seat"),
            (Some(_), Some(opponent)) if opponent.name.is_some() => {
                t!(
                    locale,
                    "games-invitation-to",
                    name = escape(&wording::name(opponent, locale))
                )
            }
            // No name is stored for someone who has not played on this server.
            (Some(id), _) => t!(locale, "games-invitation-to", name = mention(id)),
        };
        let terms = invitation_terms(invitation, locale);
        let expires = format!("<t:{}:R>", invitation.due_at.0);
        match (invitation.origin, &invitation.code) {
            (Origin::Channel, _) => {
                let link = wording::invitation_location(details, locale);
                t!(
                    locale,
                    "games-invitation",
                    who = who,
                    link = link,
                    terms = terms,
                    expires = expires
                )
            }
            (_, Some(code)) => t!(
                locale,
                "games-invitation-by-code",
                who = who,
                code = code,
                terms = terms,
                expires = expires
            ),
            (_, None) => t!(
                locale,
                "games-invitation-rematch",
                who = who,
                terms = terms,
                expires = expires
            ),
        }
    };
    let unlisted = all.len().saturating_sub(MOST_INVITATIONS);
    let more = (unlisted > 0).then(|| t!(locale, "games-more-invitations", n = unlisted));
    let lines = all.iter().take(MOST_INVITATIONS).map(line).chain(more);
    Section::fitted(&t!(locale, "games-invitations"), lines)
}
