//! What the course's buttons do.

use super::custom_id::LearnButton;
use super::exercise;
use super::overview::overview;
use crate::ai::Level;
use crate::discord::computer;
use crate::discord::interaction::Interaction;
use crate::discord::text::Message;
use crate::rules::RuleSet;
use crate::service::Result;
use crate::service::learn::progress;

pub async fn tapped(interaction: &Interaction, button: LearnButton) -> Result<Message> {
    let (service, caller) = (interaction.service(), &interaction.caller);
    match button {
        LearnButton::Overview => Ok(overview(
            &progress(service, caller).await?,
            interaction.locale,
        )),
        LearnButton::Lesson(lesson) => {
            let unsolved = progress(service, caller).await?.next_in(lesson);
            exercise::show(interaction, unsolved.unwrap_or(lesson.exercises()[0])).await
        }
        LearnButton::Exercise(wanted) => exercise::show(interaction, wanted).await,
        LearnButton::FirstGame => {
            computer::start(interaction, Level::Beginner, RuleSet::BASE, None).await
        }
        LearnButton::Table(button) => exercise::tapped(interaction, button).await,
    }
}

/// Goes straight to the board of the caller's next exercise or, after the base course, to the lessons.
pub async fn resume(interaction: &Interaction) -> Result<Message> {
    let progress = progress(interaction.service(), &interaction.caller).await?;
    match progress.next_in_base_course() {
        Some(next) => exercise::show(interaction, next).await,
        None => Ok(overview(&progress, interaction.locale)),
    }
}
