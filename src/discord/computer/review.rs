//! The review of a finished game: a chart, and each player's costliest decisions in pictures.

use crate::commentary::{Commentary, percent};
use crate::discord::interaction::Interaction;
use crate::discord::table;
use crate::discord::text::{Message, titled_embed, wording};
use crate::i18n::{Narrator, t};
use crate::ids::GameId;
use crate::render::{self, Chart, ChartLabel, ChartPoint, ChartScale};
use crate::rules::Seat;
use crate::service::computer::Reviewed;
use crate::service::{self, Result};

const MOVES_BETWEEN_TICKS: usize = 10;

pub async fn show(interaction: &Interaction, game: GameId) -> Result<Message> {
    let reviewed =
        service::computer::review(interaction.service(), &interaction.caller, game).await?;
    let (locale, review) = (interaction.locale, &reviewed.review);
    let names = wording::names(&reviewed.duel, locale);
    let plain = Narrator { locale, names };
    let narrator = &wording::narrator(&reviewed.duel, locale);
    let commentary = Commentary { narrator, review };
    let mistakes = Seat::BOTH.map(|seat| review.costliest(seat)).concat();

    let chart = chart(&reviewed, &plain, &mistakes);
    let summaries = Seat::BOTH.map(|seat| commentary.summary(seat));
    let paragraphs = summaries.into_iter().chain([t!(locale, "review-method")]);
    let mut message = Message::default().picture(
        titled_embed(t!(locale, "review-title"), paragraphs, []),
        interaction.bot.draw(move || render::chart(&chart)).await?,
        "chances.png",
        &chart_alt_text(&reviewed, &plain),
    );
    for index in mistakes {
        let explanation = commentary.explanation(index).join("\n");
        let (table, steps) = (reviewed.tables[index], &reviewed.steps[..index]);
        let picture = table::draw_decision(&interaction.bot, table, steps, &plain).await?;
        message = message.picture(
            titled_embed(commentary.heading(index), [explanation], []),
            picture.png,
            &format!("move-{}.png", index + 1),
            &picture.part.alt_text(&plain, &table, &plain.task(&table)),
        );
    }
    Ok(message)
}

/// At `x` stands the chance after that many moves.
fn chart(reviewed: &Reviewed, plain: &Narrator, mistakes: &[usize]) -> Chart {
    let chances = reviewed.review.chances();
    let label = |moves: usize, text| ChartLabel {
        x: moves as f64,
        text,
    };
    let numbered = |moves: usize| label(moves, moves.to_string());
    let points = chances.iter().zip(0..).map(|(&chance, moves)| ChartPoint {
        x: f64::from(moves),
        y: chance.into(),
        spread: 0.0,
    });
    let stages = reviewed.tables.iter().map(|table| plain.stage(table));
    let mut periods: Vec<_> = (0..).zip(stages).map(|(x, text)| label(x, text)).collect();
    periods.dedup_by(|later, earlier| later.text == earlier.text);
    let ticks = (0..chances.len()).step_by(MOVES_BETWEEN_TICKS);
    let [top, bottom] =
        render::drawable_names(Seat::BOTH.map(|seat| plain.name(seat)), plain.locale);
    Chart {
        title: t!(plain.locale, "review-chart-title"),
        subtitle: t!(plain.locale, "review-chart-subtitle"),
        scale: ChartScale::Chances { top, bottom },
        points: points.collect(),
        ticks: ticks.map(numbered).collect(),
        periods,
        marks: mistakes.iter().map(|index| numbered(index + 1)).collect(),
    }
}

fn chart_alt_text(reviewed: &Reviewed, plain: &Narrator) -> String {
    let chances = reviewed.review.chances().iter();
    let chances = chances.step_by(MOVES_BETWEEN_TICKS);
    let chances = chances.map(|&chance| format!("{}%", percent(chance)));
    t!(
        plain.locale,
        "review-chart-alt",
        name = plain.name(Seat::First),
        step = MOVES_BETWEEN_TICKS,
        chances = plain.locale.commas(chances),
    )
}
