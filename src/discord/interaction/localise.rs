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
type Translations = Cow<'static, [(Text, Text)]>;

pub fn localise(command: &mut Command) {
    localise_below("", command);
}

fn localise_below(parents: &str, command: &mut Command) {
    let path = format!("{parents}{}", command.name);
    command.name_localizations = names(&path);
    (command.description, command.description_localizations) = description(&path);

    for parameter in &mut command.parameters {
        let path = format!("{path}-{}", parameter.name.replace('_', "-"));
        parameter.name_localizations = names(&path);
        (parameter.description, parameter.description_localizations) = description(&path);
        for choice in parameter.choices.to_mut() {
            let id = choice.name.clone();
            let name = |locale: Locale| t!(locale, format!("choice-{id}"));
            choice.name = name(Locale::default()).into();
            choice.localizations = translations(name);
        }
    }
    for subcommand in &mut command.subcommands {
        localise_below(&format!("{path}-"), subcommand);
    }
}

/// A command as it is registered. poise leaves an entry of a context menu untranslated, so that is
/// done here: the entry `Challenge` is `menu-challenge`.
pub fn definition(command: &Command) -> Option<CreateCommand> {
    let Some(name) = &command.context_menu_name else {
        return command.create_as_slash_command();
    };
    let mut entry = command.create_as_context_menu_command()?;
    let id = name.to_lowercase();
    for (tag, name) in translations(|locale| t!(locale, format!("menu-{id}"))).into_owned() {
        entry = entry.name_localized(tag, name);
    }
    Some(entry)
}

fn names(path: &str) -> Translations {
    translations(|locale| t!(locale, format!("command-{path}")))
}

fn description(path: &str) -> (Option<Text>, Translations) {
    let about = |locale: Locale| t!(locale, format!("command-{path}-about"));
    (Some(about(Locale::default()).into()), translations(about))
}

/// The text under each of Discord's locales that gets a language other than the default.
fn translations(text: impl Fn(Locale) -> String) -> Translations {
    let mut translations = Vec::new();
    for locale in Locale::all().filter(|&locale| locale != Locale::default()) {
        for tag in t!(locale, "language-discord-locales").split_whitespace() {
            translations.push((tag.to_owned().into(), text(locale).into()));
        }
    }
    translations.into()
}
