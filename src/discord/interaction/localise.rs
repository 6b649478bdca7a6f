//! Fills in the commands' texts from the catalogues.
//!
//! The keys follow the command's path. For the option `pace` of `/duel start`, the name is
//! `command-duel-start-pace` and the description `command-duel-start-pace-about`. A choice declared
//! as `#[name = "pace-5m"]` is `choice-pace-5m`.

use std::borrow::Cow;

use serenity::all::CreateCommand;

use super::command::Command;
use crate::i18n::{Locale, t};

type Text = Cow<'static, str>;

pub fn localise(command: &mut Command, parent_key: &str) {
    let key = format!("{parent_key}-{}", command.name);
    command.name_localizations = translations(&key).into();
    (command.description, command.description_localizations) = description(&key);

    for parameter in &mut command.parameters {
        let key = format!("{key}-{}", parameter.name.replace('_', "-"));
        parameter.name_localizations = translations(&key).into();
        (parameter.description, parameter.description_localizations) = description(&key);
        for choice in parameter.choices.to_mut() {
            let key = format!("choice-{}", choice.name);
            choice.name = t!(Locale::default(), key).into();
            choice.localizations = translations(&key).into();
        }
    }
    for subcommand in &mut command.subcommands {
        localise(subcommand, &key);
    }
}

/// A command as it is registered. poise leaves an entry of a context menu untranslated, so that is
/// done here: the entry `Challenge` is `menu-challenge`.
pub fn definition(command: &Command) -> Option<CreateCommand> {
    let Some(name) = &command.context_menu_name else {
        return command.create_as_slash_command();
    };
    let mut entry = command.create_as_context_menu_command()?;
    for (tag, name) in translations(&format!("menu-{}", name.to_lowercase())) {
        entry = entry.name_localized(tag, name);
    }
    Some(entry)
}

fn description(key: &str) -> (Option<Text>, Cow<'static, [(Text, Text)]>) {
    let key = format!("{key}-about");
    (
        Some(t!(Locale::default(), key).into()),
        translations(&key).into(),
    )
}

/// The text under each of Discord's locales that gets a language other than the default.
fn translations(key: &str) -> Vec<(Text, Text)> {
    let mut translations = Vec::new();
    for locale in Locale::all().filter(|&locale| locale != Locale::default()) {
        for tag in t!(locale, "language-discord-locales").split_whitespace() {
            translations.push((tag.to_owned().into(), t!(locale, key).into()));
        }
    }
    translations
}
