//! The private panel that shows a player where they stand in the queue.

use serenity::all::{ButtonStyle, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption};
use strum::VariantArray;

use super::custom_id::QueueButton;
use crate::ai::Level;
use crate::discord::interaction::Interaction;
use crate::discord::invitations::{started, terms};
use crate::discord::text::{
    Message, Retention, button, countdown, escape, timestamp, titled_embed, truncate, wording,
};
use crate::i18n::{Locale, Section, t};
use crate::service::queue::{Confirmation, Seek, SeekState, Seeker, Status};

const LONGEST_OPTION_TEXT: usize = 100;

pub fn panel(interaction: &Interaction, status: Status) -> Message {
    let locale = interaction.locale;
    let message = match status {
        Status::Outside => Message::text(t!(locale, "queue-outside")),
        Status::Waiting {
            own,
            others,
            has_more,
        } => waiting(&own, &others, has_more, locale),
        Status::Confirming(it) => confirmation(&it, locale),
        Status::Playing(duel) => {
            let seat = duel.seat_of(interaction.caller.user.id);
            started(interaction, &duel.seen_by(seat))
        }
    };
    message.retained(Retention::UntilReplaced)
}

/// It does not name the opponent, as it is also posted where others can read it.
pub fn confirmation(confirmation: &Confirmation, locale: Locale) -> Message {
    let Confirmation { seek, terms: game } = confirmation;
    let terms = terms(game.pace, game.rated, game.rules, locale);
    let time = countdown(seek.due_at);
    let cancel = button(QueueButton::Cancel(seek.id), t!(locale, "queue-cancel"));
    if seek.state == SeekState::Confirmed {
        return Message::text(t!(locale, "queue-confirmed", time = time)).buttons([cancel]);
    }
    let confirm = button(QueueButton::Confirm(seek.id), t!(locale, "queue-confirm"));
    Message::text(t!(locale, "queue-found", terms = terms, time = time))
        .buttons([confirm.style(ButtonStyle::Success), cancel])
}

fn waiting(own: &Seek, others: &[Seeker], has_more: bool, locale: Locale) -> Message {
    let summary = t!(
        locale,
        "queue-waiting",
        terms = terms(own.terms.pace, own.terms.rated, own.terms.rules, locale),
        time = timestamp(own.expires_at),
    );
    let mut lines = Vec::from_iter(others.iter().map(|other| line(other, locale)));
    if has_more {
        lines.push(t!(locale, "queue-more"));
    } else if others.is_empty() {
        lines.push(t!(locale, "queue-nobody-else"));
    }
    let list = Section::fitted(&t!(locale, "queue-others"), lines);
    let embed = titled_embed(t!(locale, "queue-title"), [summary], list);

    let mut message = Message::default().embed(embed);
    if !others.is_empty() {
        message = message.menu(seat_menu(others, locale));
    }
    message.menu(computer_menu(locale)).buttons([
        button(QueueButton::Refresh, t!(locale, "queue-refresh")),
        button(QueueButton::Cancel(own.id), t!(locale, "queue-cancel")),
    ])
}

fn line(Seeker { seek, player }: &Seeker, locale: Locale) -> String {
    t!(
        locale,
        "queue-seeker",
        name = escape(&wording::name(player, locale)),
        rating = seek.rating.to_string(),
        terms = short_terms(seek, locale),
    )
}

fn short_terms(seek: &Seek, locale: Locale) -> String {
    let pace = wording::pace(seek.terms.pace, locale);
    let terms = if seek.terms.rated {
        t!(locale, "queue-terms-rated", pace = pace)
    } else {
        t!(locale, "queue-terms-casual", pace = pace)
    };
    let rules = wording::rules(seek.terms.rules, locale);
    locale.commas([terms].into_iter().chain(rules))
}

fn seat_menu(others: &[Seeker], locale: Locale) -> CreateSelectMenu {
    let option = |Seeker { seek, player }: &Seeker| {
        let label = format!("{} ({})", wording::name(player, locale), seek.rating);
        CreateSelectMenuOption::new(truncate(&label, LONGEST_OPTION_TEXT), seek.id.to_string())
            .description(truncate(&short_terms(seek, locale), LONGEST_OPTION_TEXT))
    };
    let options = others.iter().map(option).collect();
    menu(QueueButton::TakeSeat, options).placeholder(t!(locale, "queue-take-seat"))
}

fn computer_menu(locale: Locale) -> CreateSelectMenu {
    let option = |level: &Level| {
        let name = t!(locale, format!("choice-level-{level}"));
        CreateSelectMenuOption::new(name, level.to_string())
    };
    let options = Level::VARIANTS.iter().map(option).collect();
    menu(QueueButton::PlayComputer, options).placeholder(t!(locale, "queue-play-computer"))
}

fn menu(id: QueueButton, options: Vec<CreateSelectMenuOption>) -> CreateSelectMenu {
    CreateSelectMenu::new(id.to_string(), CreateSelectMenuKind::String { options })
}
