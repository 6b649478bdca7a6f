//! The board of an open game, in the language of the player on turn.

use serenity::all::CreateEmbed;

use super::recap::{recap, since_last_turn};
use crate::discord::computer::practice;
use crate::discord::study;
use crate::discord::table::{panels, with_board_picture};
use crate::discord::text::league_lines;
use crate::discord::text::{Message, titled_embed, wording};
use crate::discord::{Bot, guide, time};
use crate::i18n::{Locale, Narrator, t};
use crate::rules::{Seat, Step};
use crate::service::game::GameView;
use crate::service::publishing::PostContext;
use crate::service::{Audience, Duel};

pub async fn board(bot: &Bot, context: &PostContext, view: &GameView) -> Message {
    let (duel, table) = (&view.duel, view.table());
    let on_turn = duel.player(duel.turn);
    let locale = wording::locale_of(on_turn).unwrap_or_else(|| Locale::closest(&duel.locale));
    let narrator = wording::narrator(duel, locale);

    let (opponents_turn, since) = since_last_turn(&view.steps, duel.turn);
    let lines = time::opening_lines(duel, context, turn_notice(duel, &narrator, opponents_turn));
    let pinged = wording::readers(duel, pinged(context.row.ping, duel.turn));
    let is_for_both = context.row.ping == Some(Audience::Both) || duel.is_live();
    let warning = league_lines::warning(duel, locale).filter(|_| is_for_both);
    let lines = warning
        .into_iter()
        .chain([lines])
        .collect::<Vec<_>>()
        .join("\n");
    // Someone who has switched embeds off sees only this text and the buttons.
    let help = t!(locale, "board-help");
    let clocks = time::live_clocks(duel, &narrator, context.read_at);
    let text = [
        Some(recap(lines, &narrator, since)),
        clocks.clone(),
        Some(help),
    ];
    let text = text.into_iter().flatten().collect::<Vec<_>>().join("\n");
    let message = Message::text(text).pinging(pinged);
    let shows_deadline = !duel.is_live() || duel.timer.paused_until(context.read_at).is_some();

    let text_board = on_turn
        .preferences
        .text_board
        .then(|| narrator.board(table));
    let status = [
        // The text board opens with it.
        text_board.is_none().then(|| narrator.task(table)),
        wording::clock(duel, context.read_at, locale).filter(|_| shows_deadline),
    ];
    let status = status.into_iter().flatten().collect::<Vec<_>>().join("\n");
    let embed = titled_embed(
        narrator.stage(table),
        [status]
            .into_iter()
            .chain(league_lines::clock(duel, &narrator, context.read_at))
            .chain(practice::board_lines(duel, &narrator)),
        text_board.unwrap_or_default(),
    );

    let mut message = with_board_picture(bot, message, embed, view, locale, None).await;
    if let Some(clocks) = clocks {
        // A board is taller than a phone's screen, and its player looks at the end with the buttons.
        message = message.embed(CreateEmbed::new().description(clocks));
    }
    let decisions = time::board_buttons(duel, context.read_at);
    let hint = study::hint_button(duel, locale).into_iter();
    let extra = hint
        .chain(practice::board_buttons(view, locale))
        .chain([guide::rules_button(locale)]);
    panels::board_buttons(message, &duel.id.to_string(), table, extra, locale).buttons(decisions)
}

pub fn pinged(audience: Option<Audience>, turn: Seat) -> impl Iterator<Item = Seat> {
    Seat::BOTH.into_iter().filter(move |&seat| match audience {
        None => false,
        Some(Audience::OnTurn) => seat == turn,
        Some(Audience::Waiting) => seat != turn,
        Some(Audience::Both) => true,
    })
}

fn turn_notice(duel: &Duel, narrator: &Narrator, opponents_turn: &[Step]) -> String {
    let locale = narrator.locale;
    if duel.player(duel.turn).is_elsewhere {
        let player = wording::mention_or_name(duel.player(duel.turn.other()), locale);
        return t!(
            locale,
            "own-board-waiting",
            player = player,
            opponent = narrator.name(duel.turn)
        );
    }
    let news = match opponents_turn.first() {
        Some(step) => narrator.line(step),
        None => t!(locale, "board-first-move"),
    };
    let player = wording::mention_or_name(duel.player(duel.turn), locale);
    t!(
        locale,
        "board-your-turn",
        player = player,
        opponent = narrator.name(duel.turn.other()),
        news = news
    )
}
