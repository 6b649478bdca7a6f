//! What a board says about its clock. Each line is in the language of the player that it addresses.

use crate::clock::{Notice, Span, Stage, Time};
use crate::discord::text::{escape, wording};
use crate::i18n::{Locale, t};
use crate::rules::Seat;
use crate::service::publishing::PostContext;
use crate::service::{Audience, Duel};

/// The lines that open a board. The first is all that a lock screen shows, so it gives the reason
/// for the ping. `your_turn` is left out once the time has run out.
pub fn opening_lines(duel: &Duel, context: &PostContext, your_turn: String) -> String {
    let (late, waiting) = (
        Addressee::new(duel, duel.turn),
        Addressee::new(duel, duel.turn.other()),
    );
    let mut lines = Vec::from_iter(notice(duel));
    let mut proposal = proposal(duel, context.read_at);
    if duel.timer.notice() == Some(Notice::ProposalMade) {
        lines.extend(proposal.take());
    }
    match duel.timer.stage() {
        Stage::Running if duel.timer.is_player_blocked() => {
            lines.push(t!(
                waiting.locale,
                "board-blocked",
                player = &waiting.mention,
                opponent = &waiting.opponent
            ));
            lines.push(your_turn);
        }
        Stage::Running => lines.push(your_turn),
        // With no clock, a turn ends only because its player has left the server.
        Stage::Overdue if !duel.timer.pace().has_clock() => {
            lines.push(t!(
                waiting.locale,
                "board-left",
                player = &waiting.mention,
                opponent = &waiting.opponent
            ));
        }
        Stage::Overdue if duel.board_owner() == Some(duel.turn) => {
            lines.push(t!(late.locale, "board-overdue", player = &late.mention));
        }
        Stage::Overdue => {
            let has_run_out = match duel.board_owner() {
                Some(_) => t!(
                    waiting.locale,
                    "own-board-opponent-late",
                    opponent = &waiting.opponent
                ),
                None => t!(late.locale, "board-overdue", player = &late.mention),
            };
            let mut both = [
                has_run_out,
                t!(
                    waiting.locale,
                    "board-overdue-choice",
                    player = &waiting.mention,
                    opponent = &waiting.opponent
                ),
            ];
            if context.row.ping == Some(Audience::Waiting) {
                both.reverse();
            }
            lines.extend(both);
        }
        Stage::Closing if late.locale == waiting.locale => {
            let players = format!("{}, {}", late.mention, waiting.mention);
            lines.push(t!(late.locale, "board-closing", players = players));
        }
        Stage::Closing => {
            lines.extend(
                [late, waiting].map(|to| t!(to.locale, "board-closing", players = to.mention)),
            );
        }
    }
    lines.extend(proposal);
    lines.join("\n")
}

/// The open proposal to begin or to end a pause, as a question to the player who must answer it.
pub fn proposal(duel: &Duel, now: Time) -> Option<String> {
    let offer = duel.open_pause_offer(now)?;
    if duel.board_owner() == Some(offer.by) {
        return None;
    }
    let Addressee {
        locale,
        mention,
        opponent,
    } = Addressee::new(duel, offer.by.other());
    Some(if offer.length == Span::ZERO {
        t!(
            locale,
            "board-resume-offer",
            player = mention,
            opponent = opponent
        )
    } else {
        let days = offer.length.in_units_of(Span::days(1));
        t!(
            locale,
            "board-pause-offer",
            player = mention,
            opponent = opponent,
            days = days
        )
    })
}

pub fn locale_of_seat(duel: &Duel, seat: Seat) -> Locale {
    wording::locale_of(duel.player(seat)).unwrap_or_else(|| Locale::closest(&duel.locale))
}

fn notice(duel: &Duel) -> Option<String> {
    let Addressee {
        locale,
        mention,
        opponent,
    } = Addressee::new(duel, duel.turn);
    Some(match duel.timer.notice()? {
        Notice::ProposalAgreed => answer_to_proposal(duel, true)?,
        Notice::ProposalDeclined => answer_to_proposal(duel, false)?,
        // The others speak to the player on turn.
        _ if duel.player(duel.turn).is_elsewhere => return None,
        Notice::MoreTime => t!(
            locale,
            "notice-more-time",
            player = mention,
            opponent = opponent
        ),
        Notice::PauseOver => t!(locale, "notice-pause-over", player = mention),
        Notice::TimeGivenBack => t!(locale, "notice-time-given-back", player = mention),
        Notice::ToldDirectly => t!(locale, "notice-told-directly", player = mention),
        Notice::AccessRestored => t!(locale, "notice-access-restored", player = mention),
        Notice::ProposalMade => return None,
    })
}

fn answer_to_proposal(duel: &Duel, is_agreed: bool) -> Option<String> {
    let offer = duel
        .pause_offer
        .filter(|it| !duel.player(it.by).is_elsewhere)?;
    let Addressee {
        locale,
        mention,
        opponent,
    } = Addressee::new(duel, offer.by);
    let ends_pause = offer.length == Span::ZERO;
    Some(match (ends_pause, is_agreed) {
        (false, true) => t!(
            locale,
            "notice-pause-agreed",
            player = mention,
            opponent = opponent
        ),
        (false, false) => t!(
            locale,
            "notice-pause-declined",
            player = mention,
            opponent = opponent
        ),
        (true, true) => t!(
            locale,
            "notice-resume-agreed",
            player = mention,
            opponent = opponent
        ),
        (true, false) => t!(
            locale,
            "notice-resume-declined",
            player = mention,
            opponent = opponent
        ),
    })
}

/// The player that a line speaks to.
struct Addressee {
    locale: Locale,
    mention: String,
    /// The other player's name.
    opponent: String,
}

impl Addressee {
    fn new(duel: &Duel, seat: Seat) -> Addressee {
        let locale = locale_of_seat(duel, seat);
        Addressee {
            locale,
            mention: wording::mention_or_name(duel.player(seat), locale),
            opponent: escape(&wording::names(duel, locale)[seat.other()]),
        }
    }
}
