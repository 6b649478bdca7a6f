//! The commands that the bot has registered.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::id::Id;

pub const SLASH_COMMAND: u8 = 1;
/// An entry under Apps in the context menu of a user.
pub const USER_COMMAND: u8 = 2;
/// The command that launches an Activity.
pub const ENTRY_POINT: u8 = 4;

pub const SUBCOMMAND: u8 = 1;
pub const GROUP: u8 = 2;
pub const STRING: u8 = 3;
pub const INTEGER: u8 = 4;
pub const BOOLEAN: u8 = 5;
pub const USER: u8 = 6;
pub const CHANNEL: u8 = 7;
pub const ROLE: u8 = 8;

pub type Translations = Option<BTreeMap<String, String>>;

/// A top-level command.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct Command {
    #[serde(default)]
    pub id: Id,
    #[serde(rename = "type")]
    pub(crate) kind: Option<u8>,
    #[serde(flatten)]
    pub wording: Wording,
    #[serde(default)]
    pub options: Vec<CommandOption>,
    pub default_member_permissions: Option<String>,
    pub contexts: Option<Vec<u8>>,
    pub integration_types: Option<Vec<u8>>,
    pub dm_permission: Option<bool>,
    /// Whatever else was registered, to be handed back.
    #[serde(flatten)]
    pub other: Map<String, Value>,
}

/// The name and description of a command or an option.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Wording {
    pub name: String,
    pub description: String,
    pub name_localizations: Translations,
    pub description_localizations: Translations,
}

/// A subcommand, a group of them, or an argument.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct CommandOption {
    #[serde(rename = "type")]
    pub kind: u8,
    #[serde(flatten)]
    pub wording: Wording,
    pub required: bool,
    pub autocomplete: bool,
    pub choices: Vec<Choice>,
    pub options: Vec<CommandOption>,
    pub channel_types: Vec<u8>,
    pub min_value: Option<serde_json::Number>,
    pub max_value: Option<serde_json::Number>,
    pub min_length: Option<usize>,
    pub max_length: Option<usize>,
}

/// A fixed choice of an option, or a suggestion from autocomplete.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Choice {
    pub name: String,
    pub name_localizations: Translations,
    pub value: Value,
}

/// Something that can be run: a command without subcommands, or a subcommand.
pub struct Runnable<'a> {
    pub command: &'a Command,
    /// The group, if any, and the subcommand.
    pub steps: Vec<&'a CommandOption>,
}

fn translated<'a>(original: &'a str, translations: &'a Translations, locale: &str) -> &'a str {
    let translation = translations.as_ref().and_then(|all| all.get(locale));
    translation.map_or(original, String::as_str)
}

impl Command {
    pub fn kind(&self) -> u8 {
        self.kind.unwrap_or(SLASH_COMMAND)
    }
}

impl Wording {
    pub fn name_in(&self, locale: &str) -> &str {
        translated(&self.name, &self.name_localizations, locale)
    }

    pub fn description_in(&self, locale: &str) -> &str {
        translated(&self.description, &self.description_localizations, locale)
    }
}

impl Choice {
    pub fn name_in(&self, locale: &str) -> &str {
        translated(&self.name, &self.name_localizations, locale)
    }

    /// The value as a user's client would hold it.
    pub fn text(&self) -> String {
        match &self.value {
            Value::String(text) => text.clone(),
            number => number.to_string(),
        }
    }
}

impl CommandOption {
    pub fn is_nested(&self) -> bool {
        matches!(self.kind, SUBCOMMAND | GROUP)
    }
}

impl<'a> Runnable<'a> {
    pub fn arguments(&self) -> &'a [CommandOption] {
        let last = self.steps.last();
        last.map_or(&self.command.options, |step| &step.options)
    }

    pub fn wording(&self) -> &'a Wording {
        let last = self.steps.last();
        last.map_or(&self.command.wording, |step| &step.wording)
    }

    /// As registered, such as `duel start`.
    pub fn path(&self) -> String {
        self.path_in("")
    }

    pub fn path_in(&self, locale: &str) -> String {
        let steps = self.steps.iter().map(|step| &step.wording);
        let wordings = [&self.command.wording].into_iter().chain(steps);
        Vec::from_iter(wordings.map(|wording| wording.name_in(locale))).join(" ")
    }

    /// Itself, or every subcommand below it.
    pub fn leaves(self) -> Vec<Self> {
        if !self.arguments().iter().any(CommandOption::is_nested) {
            return vec![self];
        }
        let deeper = self.arguments().iter().map(|step| Runnable {
            command: self.command,
            steps: [self.steps.as_slice(), &[step]].concat(),
        });
        deeper.flat_map(Runnable::leaves).collect()
    }
}
