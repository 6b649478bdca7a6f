//! The first page of a review: accuracy, luck, the turning points and the chart.

use serenity::all::{ButtonStyle, CreateButton, CreateEmbedFooter};

use super::custom_id::StudyButton;
use super::{chart, controls, verdict};
use crate::commentary;
use crate::discord::interaction::Interaction;
use crate::discord::ladder;
use crate::discord::text::{Message, button, titled_embed, wording};
use crate::i18n::{Locale, Narrator, Section, t};
use crate::ids::GameId;
use crate::render;
use crate::rules::Seat;
use crate::service::study::ReviewedGame;
use crate::service::{self, Result};

pub async fn show(interaction: &Interaction, game: GameId) -> Result<Message> {
    let reviewed = service::study::review(interaction.service(), &interaction.caller, game).await?;
    let locale = interaction.locale;
    let narrator = &wording::narrator(&reviewed.finished.duel, locale);
    let title = t!(locale, "study-title", game = ladder::pairing(narrator));
    let ending = ladder::ending(&reviewed.finished, locale);
    let exits = [
        button(StudyButton::Download(game), t!(locale, "study-download")),
        controls::to_history(locale),
    ];
    if reviewed.moves() == 0 {
        let embed = titled_embed(title, [ending, t!(locale, "study-nothing")], []);
        return Ok(Message::default().embed(embed).buttons(exits));
    }

    let luck = commentary::luck(narrator, &reviewed.review, reviewed.asker);
    let paragraphs = [
        ending,
        accuracies(narrator, &reviewed),
        format!("🎲 {luck}"),
    ];
    let course = titled_embed(title, [], turning_points(narrator, &reviewed));
    // A phone shows the end of a long message, so the verdict comes last.
    let verdict = titled_embed(t!(locale, "study-summary"), paragraphs, [])
        .footer(CreateEmbedFooter::new(t!(locale, "study-method")));
    let (chart, alt_text) = chart::chances(&reviewed, locale);
    let png = interaction.bot.draw(move || render::chart(&chart)).await?;
    Ok(Message::default()
        .picture(course, png, "chances.png", &alt_text)
        .embed(verdict)
        .buttons(ways_in(&reviewed, locale))
        .menu(controls::jump_menu(&reviewed, locale))
        .buttons(exits))
}

/// The asker's own comes first.
fn accuracies(narrator: &Narrator, reviewed: &ReviewedGame) -> String {
    let first = reviewed.asker.unwrap_or(Seat::First);
    let lines = [first, first.other()].map(|seat| {
        let accuracy = commentary::accuracy(narrator, &reviewed.review, seat);
        if Some(seat) == reviewed.asker {
            format!("**{}: {accuracy}.**", t!(narrator.locale, "study-you"))
        } else {
            format!("{}: {accuracy}.", narrator.name(seat))
        }
    });
    lines.join("\n")
}

fn turning_points(narrator: &Narrator, reviewed: &ReviewedGame) -> Vec<Section> {
    let review = &reviewed.review;
    let lines = (1..).zip(review.turning_points()).map(|(number, ply)| {
        format!(
            "{number}. {}",
            verdict::turning_point(narrator, review, ply)
        )
    });
    Section::fitted(&t!(narrator.locale, "study-turning-points"), lines)
}

fn ways_in(reviewed: &ReviewedGame, locale: Locale) -> impl Iterator<Item = CreateButton> {
    let (game, review) = (reviewed.id(), &reviewed.review);
    let own_slip = reviewed.asker.and_then(|seat| review.slips(seat).next());
    let practice = own_slip.map(|ply| {
        controls::to_attempt(game, ply, t!(locale, "study-practise")).style(ButtonStyle::Primary)
    });
    let turning_points = review.turning_points().first().map(|&ply| {
        let first = StudyButton::TurningPoint(game, ply);
        button(first, t!(locale, "study-turning-points"))
    });
    let steps = button(StudyButton::Step(game, 0), t!(locale, "study-step-through"));
    [practice, turning_points, Some(steps)]
        .into_iter()
        .flatten()
}
