//! Discord's rules for command definitions and for autocomplete's suggestions.

use std::ops::RangeInclusive;

use super::error::{ApiResult, require};
use super::limits::{check_count, check_distinct, check_length};
use crate::sandbox::model::{
    Choice, Command, CommandOption, GROUP, INTEGER, ROLE, STRING, SUBCOMMAND, Translations, Wording,
};

const LOCALES: [&str; 32] = [
    "bg", "cs", "da", "de", "el", "en-GB", "en-US", "es-419", "es-ES", "fi", "fr", "hi", "hr",
    "hu", "id", "it", "ja", "ko", "lt", "nl", "no", "pl", "pt-BR", "ro", "ru", "sv-SE", "th", "tr",
    "uk", "vi", "zh-CN", "zh-TW",
];

pub fn is_locale(locale: &str) -> bool {
    LOCALES.contains(&locale)
}

pub fn check_commands(commands: &[Command]) -> ApiResult<()> {
    check_count("commands", commands.len(), 0..=100)?;
    check_siblings(&Vec::from_iter(commands.iter().map(|it| &it.wording)))?;
    commands.iter().try_for_each(|command| {
        check_options(&command.options, None)?;
        let what = format!("characters in /{}", command.wording.name);
        check_count(&what, size(&command.wording, &command.options), 0..=8000)
    })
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
