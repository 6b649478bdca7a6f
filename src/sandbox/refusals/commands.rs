//! Discord's rules for command definitions and for autocomplete's suggestions.

use std::ops::RangeInclusive;

use super::error::{ApiResult, Refusal, require};
use super::limits::{check_count, check_distinct, check_length};
use crate::sandbox::model::{
    Choice, Command, CommandOption, ENTRY_POINT, GROUP, INTEGER, ROLE, SLASH_COMMAND, STRING,
    SUBCOMMAND, Translations, USER_COMMAND, Wording,
};

const LOCALES: [&str; 32] = [
    "bg", "cs", "da", "de", "el", "en-GB", "en-US", "es-419", "es-ES", "fi", "fr", "hi", "hr",
    "hu", "id", "it", "ja", "ko", "lt", "nl", "no", "pl", "pt-BR", "ro", "ru", "sv-SE", "th", "tr",
    "uk", "vi", "zh-CN", "zh-TW",
];

pub fn is_locale(locale: &str) -> bool {
    LOCALES.contains(&locale)
}

/// Checks a bulk overwrite that would replace the `registered` commands.
pub fn check_commands(commands: &[Command], registered: &[Command]) -> ApiResult<()> {
    let of_kind = |kind| Vec::from_iter(commands.iter().filter(|it| it.kind() == kind));
    let [slash, user, entry_points] = [SLASH_COMMAND, USER_COMMAND, ENTRY_POINT].map(of_kind);
    require(
        slash.len() + user.len() + entry_points.len() == commands.len(),
        "the sandbox lacks one of these types of command",
    )?;
    check_slash_commands(&slash)?;
    check_user_commands(&user)?;

    // Only an application with an Activity has an Entry Point command, and it must keep it.
    let has_activity = registered.iter().any(|it| it.kind() == ENTRY_POINT);
    check_count(
        "Entry Point commands",
        entry_points.len(),
        0..=usize::from(has_activity),
    )?;
    if has_activity && entry_points.is_empty() {
        return Err(Refusal::EntryPointRemoved.into());
    }
    Ok(())
}

fn check_slash_commands(commands: &[&Command]) -> ApiResult<()> {
    check_count("commands", commands.len(), 0..=100)?;
    check_siblings(&Vec::from_iter(commands.iter().map(|it| &it.wording)))?;
    commands.iter().try_for_each(|command| {
        check_options(&command.options, None)?;
        let what = format!("characters in /{}", command.wording.name);
        check_count(&what, size(&command.wording, &command.options), 0..=8000)
    })
}

/// Their names may hold capitals and spaces.
fn check_user_commands(commands: &[&Command]) -> ApiResult<()> {
    check_count("user commands", commands.len(), 0..=15)?;
    check_distinct("the name", commands.iter().map(|it| &it.wording.name))?;
    commands.iter().try_for_each(
        |Command {
             wording, options, ..
         }| {
            check_text("name", &wording.name, &wording.name_localizations, 1..=32)?;
            let mut descriptions =
                variants(&wording.description, &wording.description_localizations);
            require(
                descriptions.all(String::is_empty) && options.is_empty(),
                "a user command has neither a description nor options",
            )
        },
    )
}

pub fn check_choices(choices: &[Choice]) -> ApiResult<()> {
    check_count("choices", choices.len(), 0..=25)?;
    choices.iter().try_for_each(|choice| {
        check_text("choice", &choice.name, &choice.name_localizations, 1..=100)?;
        check_length("choice value", &choice.text(), 0..=100)
    })
}

fn variants<'a>(text: &'a String, others: &'a Translations) -> impl Iterator<Item = &'a String> {
    let others = others.iter().flat_map(|others| others.values());
    others.chain([text])
}

fn check_text(
    what: &str,
    text: &String,
    translations: &Translations,
    allowed: RangeInclusive<usize>,
) -> ApiResult<()> {
    for (locale, _) in translations.iter().flatten() {
        require(is_locale(locale), format_args!("{locale:?} is no locale"))?;
    }
    variants(text, translations).try_for_each(|text| check_length(what, text, allowed.clone()))
}

fn check_wording(wording: &Wording) -> ApiResult<()> {
    let Wording {
        name,
        description,
        name_localizations: names,
        description_localizations: descriptions,
    } = wording;
    check_text("name", name, names, 1..=32)?;
    check_text("description", description, descriptions, 1..=100)?;
    let is_allowed = |c: char| (c.is_alphanumeric() && !c.is_uppercase()) || "-_'".contains(c);
    variants(name, names).try_for_each(|name| {
        require(
            name.chars().all(is_allowed),
            format_args!("the name {name:?} is not one lower-case word"),
        )
    })
}

fn check_siblings(siblings: &[&Wording]) -> ApiResult<()> {
    siblings.iter().copied().try_for_each(check_wording)?;
    LOCALES.iter().try_for_each(|locale| {
        let names = Vec::from_iter(siblings.iter().map(|it| it.name_in(locale).to_owned()));
        check_distinct("the name", &names)
    })
}

/// `parent` is the kind of option that holds these, if it is not the command itself.
fn check_options(options: &[CommandOption], parent: Option<u8>) -> ApiResult<()> {
    check_count("options", options.len(), 0..=25)?;
    check_siblings(&Vec::from_iter(options.iter().map(|it| &it.wording)))?;
    require(
        options.is_sorted_by_key(|option| !option.required),
        "a required option follows an optional one",
    )?;
    let any_nested = options.iter().any(CommandOption::is_nested);
    for option in options {
        let name = &option.wording.name;
        let fits = match parent {
            None => option.is_nested() == any_nested,
            Some(GROUP) => option.kind == SUBCOMMAND,
            Some(SUBCOMMAND) => !option.is_nested(),
            Some(_) => false,
        };
        require(fits, format_args!("the option {name} cannot stand there"))?;
        require(
            (SUBCOMMAND..=ROLE).contains(&option.kind),
            format_args!("the sandbox lacks the option type of {name}"),
        )?;
        let suggestions = usize::from(option.autocomplete) + option.choices.len().min(1);
        require(
            suggestions <= usize::from(matches!(option.kind, STRING | INTEGER)),
            format_args!("{name} cannot have these choices or autocomplete"),
        )?;
        check_choices(&option.choices)?;
        check_options(&option.options, Some(option.kind))?;
    }
    Ok(())
}

fn longest(text: &String, translations: &Translations) -> usize {
    let lengths = variants(text, translations).map(|text| text.chars().count());
    lengths.max().unwrap_or_default()
}

/// The characters that count towards a command's limit.
fn size(wording: &Wording, options: &[CommandOption]) -> usize {
    let choices = options.iter().flat_map(|option| &option.choices);
    let choices = choices.map(|it| longest(&it.name, &it.name_localizations) + it.text().len());
    let options = options.iter().map(|it| size(&it.wording, &it.options));
    longest(&wording.name, &wording.name_localizations)
        + longest(&wording.description, &wording.description_localizations)
        + choices.chain(options).sum::<usize>()
}
