//! A message as someone saw it at one moment.

use std::fmt;
use std::ops::Deref;

use duelbot::internal::sandbox::{Control, Embed, Message};

use super::Person;

/// A message that does not change with later edits, so that a test can tap an outdated one.
#[derive(Clone, PartialEq)]
pub struct Seen(pub Message);

impl Deref for Seen {
    type Target = Message;

    fn deref(&self) -> &Message {
        &self.0
    }
}

impl Seen {
    /// The content and every text of the embeds, a line each.
    pub fn text(&self) -> String {
        let embeds = self.embeds.iter().flat_map(Embed::texts);
        let texts = [self.content.as_str()].into_iter().chain(embeds);
        Vec::from_iter(texts.filter(|text| !text.is_empty())).join("\n")
    }

    pub fn says(&self, words: &str) -> bool {
        self.text().contains(words)
    }

    #[track_caller]
    pub fn assert_says(&self, words: &str) -> &Self {
        assert!(self.says(words), "{words:?} is missing from {self:?}");
        self
    }

    pub fn is_private(&self) -> bool {
        self.only_for.is_some()
    }

    /// Asserts an ephemeral answer with these words, which is what a refusal looks like.
    #[track_caller]
    pub fn assert_private(&self, words: &str) -> &Self {
        assert!(self.is_private(), "everyone sees {self:?}");
        self.assert_says(words)
    }

    pub fn pings_only(&self, person: &Person) -> bool {
        self.pings.iter().eq([&person.id])
    }

    /// The control with this `custom_id` or label, or else the first whose id starts with it,
    /// or else the first whose label or placeholder holds it.
    pub fn find(&self, wanted: &str) -> Option<&Control> {
        let exact = |it: &&Control| id_of(it) == wanted || label_of(it) == wanted;
        self.controls()
            .find(exact)
            .or_else(|| self.controls().find(|it| id_of(it).starts_with(wanted)))
            .or_else(|| self.controls().find(|it| label_of(it).contains(wanted)))
    }

    /// As [`Seen::find`], for a control that must be there.
    #[track_caller]
    pub fn control(&self, wanted: &str) -> &Control {
        let Some(control) = self.find(wanted) else {
            panic!("no control {wanted:?} on {self:?}");
        };
        control
    }

    /// Whether that control is there and enabled.
    pub fn offers(&self, wanted: &str) -> bool {
        self.find(wanted).is_some_and(|control| !control.disabled)
    }

    /// The labels of its buttons, and the placeholders of its menus.
    pub fn labels(&self) -> Vec<&str> {
        self.controls().map(label_of).collect()
    }

    /// The `custom_id` of each enabled control.
    pub fn live_ids(&self) -> Vec<&str> {
        let enabled = self.controls().filter(|control| !control.disabled);
        enabled.map(id_of).collect()
    }

    /// The message as a tampered client would have it: its first button has this `custom_id`.
    pub fn with_button(&self, custom_id: &str) -> Seen {
        let mut forged = self.clone();
        let button = &mut forged.0.rows[0].components[0];
        (button.custom_id, button.disabled) = (Some(custom_id.to_owned()), false);
        forged
    }

    pub fn has_picture(&self) -> bool {
        let mut files = self.attachments.iter();
        files.any(|file| file.filename.ends_with(".png"))
    }
}

pub fn id_of(control: &Control) -> &str {
    control.custom_id.as_deref().unwrap_or_default()
}

pub fn label_of(control: &Control) -> &str {
    let label = control.label.as_ref().or(control.placeholder.as_ref());
    label.map_or("", String::as_str)
}

impl fmt::Debug for Seen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for line in self.text().lines() {
            write!(f, "\n    | {line}")?;
        }
        for file in &self.attachments {
            let description = file.description.as_deref().unwrap_or_default();
            write!(f, "\n    <{}> {description}", file.filename)?;
        }
        for row in &self.rows {
            write!(f, "\n   ")?;
            for control in &row.components {
                let state = if control.disabled { " (disabled)" } else { "" };
                write!(f, " [{}{state} = {}]", label_of(control), id_of(control))?;
                for option in &control.options {
                    let description = option.description.as_deref().unwrap_or_default();
                    write!(
                        f,
                        "\n      - {} = {} {description}",
                        option.label, option.value
                    )?;
                }
            }
        }
        Ok(())
    }
}
