//! The board of an open game, in the language of the player on turn.

use serenity::all::{ButtonStyle, CreateButton};

use super::picture::illustrate;
use super::recap::{recap, since_last_turn};
use crate::clock::{Span, Stage, Time};
use crate::discord::custom_id::{Consent, CustomId, Ruling};
use crate::discord::league::fixture;
use crate::discord::view::{View, button, sheet};
use crate::discord::{Bot, panels, wording};
use crate::i18n::{Locale, Narrator, t};
use crate::rules::{Seat, Step};
use crate::service::{Audience, Duel, Job, Sight};

pub async fn board(bot: &Bot, job: &Job, sight: &Sight) -> View {
    let (duel, table) = (&sight.duel, sight.table());
    let on_turn = duel.member(duel.turn);
    let locale = wording::spoken_by(on_turn).unwrap_or_else(|| Locale::closest(&duel.locale));
    let narrator = wording::narrator(duel, locale);

    let (opponents_turn, since) = since_last_turn(&sight.steps, duel.turn);
    let lines = opening_lines(duel, &narrator, opponents_turn, job);
    let pinged = pinged(job.entry.ping, duel.turn).map(|seat| duel.member(seat).id);
    let warning = fixture::warning(duel, locale).filter(|_| job.entry.ping == Some(Audience::Both));
    let lines = warning
        .into_iter()
        .chain([lines])
        .collect::<Vec<_>>()
        .join("\n");
    let view = View::text(recap(lines, &narrator, since)).pinging(pinged);

    let text_board = on_turn
        .preferences
        .text_board
        .then(|| narrator.board(table));
    let status = [
        // The text board opens with it.
        text_board.is_none().then(|| narrator.task(table)),
        wording::clock(duel, job.read_at, locale),
    ];
    let status = status.into_iter().flatten().collect::<Vec<_>>().join("\n");
    let embed = sheet(
        narrator.stage(table),
        [status]
            .into_iter()
            .chain(fixture::clock(duel, &narrator, job.read_at)),
        text_board.unwrap_or_default(),
    );

    let view = illustrate(bot, view, embed, sight, locale, None).await;
    let decisions = ruling_buttons(duel, locale)
        .into_iter()
        .chain(pause_buttons(duel, locale, job.read_at))
        .chain(hint_button(duel, locale));
    panels::board_buttons(view, duel.id, table, locale).buttons(decisions)
}

fn pinged(audience: Option<Audience>, turn: Seat) -> impl Iterator<Item = Seat> {
    Seat::BOTH.into_iter().filter(move |&seat| match audience {
        None => false,
        Some(Audience::OnTurn) => seat == turn,
        Some(Audience::Waiting) => seat != turn,
        Some(Audience::Both) => true,
    })
}

/// The first of them is what a lock screen shows, so it is for whoever is pinged.
fn opening_lines(duel: &Duel, narrator: &Narrator, opponents_turn: &[Step], job: &Job) -> String {
    let (locale, ping) = (narrator.locale, job.entry.ping);
    let [late, waiting] =
        [duel.turn, duel.turn.other()].map(|seat| wording::address(duel.member(seat), locale));
    let pause = pause_notice(duel, narrator, job.read_at);
    let lines = match (duel.timer.stage(), ping) {
        (Stage::Overdue, _) => [
            Some(t!(locale, "board-overdue", late = late, waiting = waiting)),
            pause,
        ],
        (Stage::Closing, _) => [
            Some(t!(locale, "board-closing", late = late, waiting = waiting)),
            pause,
        ],
        (Stage::Running, Some(Audience::Waiting)) => {
            let notice =
                pause.unwrap_or_else(|| t!(locale, "board-pause-answered", player = waiting));
            [Some(notice), Some(summons(duel, narrator, opponents_turn))]
        }
        (Stage::Running, _) => [Some(summons(duel, narrator, opponents_turn)), pause],
    };
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

fn summons(duel: &Duel, narrator: &Narrator, opponents_turn: &[Step]) -> String {
    let locale = narrator.locale;
    let news = narrator.headline(opponents_turn);
    let player = wording::address(duel.member(duel.turn), locale);
    t!(
        locale,
        "board-your-turn",
        player = player,
        opponent = narrator.name(duel.turn.other()),
        news = news
    )
}

fn pause_notice(duel: &Duel, narrator: &Narrator, now: Time) -> Option<String> {
    let (offer, locale) = (duel.open_pause_offer(now)?, narrator.locale);
    let (asked, asker) = (
        wording::address(duel.member(offer.by.other()), locale),
        narrator.name(offer.by),
    );
    Some(if offer.length == Span::ZERO {
        t!(locale, "board-resume-offer", asked = asked, asker = asker)
    } else {
        let days = offer.length.in_units_of(Span::days(1));
        t!(
            locale,
            "board-pause-offer",
            asked = asked,
            asker = asker,
            days = days
        )
    })
}

/// The waiting player's choices, if the clock has run out.
pub fn ruling_buttons(duel: &Duel, locale: Locale) -> Vec<CreateButton> {
    if !duel.is_overdue() {
        return Vec::new();
    }
    let ruling = |ruling, label| button(CustomId::Late(duel.id, ruling), label);
    vec![
        ruling(Ruling::Extend, t!(locale, "late-extend")).style(ButtonStyle::Success),
        ruling(Ruling::Cancel, t!(locale, "late-cancel")),
        ruling(Ruling::Claim, t!(locale, "late-claim")).style(ButtonStyle::Danger),
    ]
}

fn hint_button(duel: &Duel, locale: Locale) -> Option<CreateButton> {
    let hint = |_| button(CustomId::Hint(duel.id), t!(locale, "computer-hint-button")).emoji('💡');
    duel.level().map(hint)
}

fn pause_buttons(duel: &Duel, locale: Locale, now: Time) -> Vec<CreateButton> {
    if duel.open_pause_offer(now).is_none() {
        return Vec::new();
    }
    vec![
        button(
            CustomId::Pause(duel.id, Consent::Agree),
            t!(locale, "pause-agree"),
        )
        .style(ButtonStyle::Success),
        button(
            CustomId::Pause(duel.id, Consent::Refuse),
            t!(locale, "pause-refuse"),
        ),
    ]
}
