//! One exercise: its board with the task, and the answer to a move.

use serenity::all::{ButtonStyle, CreateButton, CreateEmbed};

use super::custom_id::{ExerciseKey, LearnButton};
use super::overview::lesson_title;
use crate::discord::interaction::Interaction;
use crate::discord::table::{Position, TableButton, Tap};
use crate::discord::text::{Message, button, escape, titled_embed, wording};
use crate::i18n::{Locale, Narrator, t};
use crate::render::BoardPart;
use crate::rules::Action;
use crate::service::Result;
use crate::service::learn::{self, Attempt, Exercise, SetPosition};

pub async fn show(interaction: &Interaction, exercise: Exercise) -> Result<Message> {
    let locale = interaction.locale;
    board(interaction, exercise, [idea(exercise, locale)]).await
}

pub async fn tapped(
    interaction: &Interaction,
    button: TableButton<ExerciseKey>,
) -> Result<Message> {
    let ExerciseKey(exercise) = button.key();
    match position(interaction, exercise, exercise.position()?).tapped(interaction, button)? {
        Tap::Board => show(interaction, exercise).await,
        Tap::Panel(panel) => Ok(panel.with_first_line(&task(exercise, interaction.locale))),
        Tap::Move(action) => judge(interaction, exercise, action).await,
    }
}

async fn judge(interaction: &Interaction, exercise: Exercise, action: Action) -> Result<Message> {
    let locale = interaction.locale;
    let praise = || format!("✅ {}", t!(locale, format!("exercise-{exercise}-right")));
    match learn::attempt(interaction.service(), &interaction.caller, exercise, action).await? {
        Attempt::Wrong {
            after,
            wasted_right_card,
        } => {
            let what_it_does = t!(
                locale,
                "learn-wrong",
                result = last_move(interaction, &after)
            );
            let why = if wasted_right_card {
                t!(locale, "learn-wasted-right-card")
            } else {
                t!(locale, format!("exercise-{exercise}-wrong"))
            };
            board(interaction, exercise, [what_it_does, why]).await
        }
        Attempt::Right {
            sequel: Some(next), ..
        } => board(interaction, next, [praise(), idea(next, locale)]).await,
        Attempt::Right {
            after,
            sequel: None,
        } => {
            let way_on = match exercise.next() {
                Some(next) => button(LearnButton::Exercise(next), t!(locale, "learn-next")),
                None => button(LearnButton::Overview, t!(locale, "learn-finish")),
            };
            let result = format!("> {}", last_move(interaction, &after));
            let heading = heading(exercise, [result, praise()], locale);
            let picture = position(interaction, exercise, after)
                .picture(interaction, heading)
                .await;
            let lessons = exercise.next().map(|_| lessons_button(locale));
            Ok(picture.buttons(
                [way_on.style(ButtonStyle::Primary)]
                    .into_iter()
                    .chain(lessons),
            ))
        }
    }
}

/// The exercise's position, with those paragraphs and then its task.
async fn board<const N: usize>(
    interaction: &Interaction,
    exercise: Exercise,
    paragraphs: [String; N],
) -> Result<Message> {
    let locale = interaction.locale;
    let heading = heading(
        exercise,
        paragraphs.into_iter().chain([task(exercise, locale)]),
        locale,
    );
    let position = position(interaction, exercise, exercise.position()?);
    Ok(position
        .board(interaction, heading)
        .await
        .buttons([lessons_button(locale)]))
}

fn heading(
    exercise: Exercise,
    paragraphs: impl IntoIterator<Item = String>,
    locale: Locale,
) -> CreateEmbed {
    let series = exercise.series();
    let number = series.iter().take_while(|&&it| it != exercise).count() + 1;
    let title = format!(
        "{} · {number}/{}",
        lesson_title(exercise.lesson(), locale),
        series.len()
    );
    titled_embed(title, paragraphs, [])
}

fn idea(exercise: Exercise, locale: Locale) -> String {
    t!(locale, format!("exercise-{exercise}-idea"))
}

fn task(exercise: Exercise, locale: Locale) -> String {
    format!("👉 **{}**", t!(locale, format!("exercise-{exercise}-task")))
}

fn lessons_button(locale: Locale) -> CreateButton {
    button(LearnButton::Overview, t!(locale, "learn-lessons"))
}

fn position(interaction: &Interaction, exercise: Exercise, set: SetPosition) -> Position {
    Position {
        parts: Some(pictures(exercise)),
        ..Position::new(
            ExerciseKey(exercise),
            set.view,
            set.steps,
            names(interaction),
        )
    }
}

/// Only those that the task is about. The whole board would push the task off a phone's screen.
fn pictures(exercise: Exercise) -> &'static [BoardPart] {
    use BoardPart::{Cards, Choice, Cities, Draft, Overview, Pantheon, Score, Senate};

    match exercise {
        Exercise::Build
        | Exercise::Discard
        | Exercise::Chain
        | Exercise::Uncover
        | Exercise::Mythology
        | Exercise::Temple
        | Exercise::Prepare
        | Exercise::Trigger
        | Exercise::Messe
        | Exercise::FarRow => &[Cards],
        Exercise::Production
        | Exercise::Trade
        | Exercise::Wonder
        | Exercise::ExtraTurn
        | Exercise::Pair
        | Exercise::Science => &[Cities, Cards],
        Exercise::Points => &[Cities, Cards, Score],
        Exercise::Military => &[Overview, Cards],
        Exercise::Token => &[Cities, Choice],
        Exercise::Draft => &[Draft],
        Exercise::Enthrone | Exercise::Activate => &[Pantheon],
        Exercise::Politician => &[Senate, Cards],
        Exercise::Chamber | Exercise::Political => &[Senate],
    }
}

fn last_move(interaction: &Interaction, after: &SetPosition) -> String {
    let narrator = Narrator {
        locale: interaction.locale,
        names: names(interaction).map(|name| escape(&name)),
    };
    after
        .steps
        .last()
        .map(|step| narrator.line(step))
        .unwrap_or_default()
}

fn names(interaction: &Interaction) -> [String; 2] {
    let locale = interaction.locale;
    [
        wording::visible_name(&interaction.caller.user.name, locale),
        t!(locale, "learn-rival"),
    ]
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::i18n::assert_keys_exist;

    #[test]
    fn every_exercise_has_its_texts() {
        assert_keys_exist("exercise-{}-idea", Exercise::VARIANTS);
        assert_keys_exist("exercise-{}-task", Exercise::VARIANTS);
        assert_keys_exist("exercise-{}-right", Exercise::VARIANTS);
        assert_keys_exist("exercise-{}-wrong", Exercise::VARIANTS);
    }
}
