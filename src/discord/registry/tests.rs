//! Holds the buttons to their released ids, and `docs/commands.md` to the registered commands.

use std::fmt::Write;

use super::CustomId;
use crate::discord::interaction::Command;
use crate::i18n::assert_keys_exist;

/// One of each form that a release has put on a message. Add to it; never change it.
const RELEASED: &str = "accept:1f, decline:1f, withdraw:1f, rematch:1f, hand:1f, \
    hand:1f:card:lumber-yard, hand:1f:wonder:sphinx, look:1f:cities, look:1f:discards, \
    look:1f:log, look:1f:log:2, look:1f:unseen, look:1f:text, play:1f:9:wonder sphinx baths, \
    play:1f:9:menu:1, ask:1f:9:start 0, ask:1f:9:menu:1, leave:1f, resign:1f, late:1f:claim, \
    late:1f:extend, late:1f:cancel, pause:1f:agree, pause:1f:refuse, hint:1f, review:1f, \
    games:2, games:pick, bring:1f, ladder:1:rating:0, ladder:1:wins:own, ladder:1:month:0, \
    ladder:1:score:0, ladder:1:military:0, ladder:1:science:0, ladder:1:streak:0, boards:1, \
    seasons:rating, end-season:1, history:all:0, history:voided:0, history:42:0, history:pick, \
    replay:1f:9, jump:1f, record:1f, forget, league:7:join, league:7:leave, league:7:withdraw, \
    league:7:cancel, league:7:standings:0, league:7:games:0, league:7:record:0, \
    league:7:export, rules:3";

#[test]
fn every_released_id_is_still_read_as_it_was_written() {
    for id in RELEASED.split(", ") {
        assert_eq!(
            id.parse::<CustomId>()
                .map(|read| read.to_string())
                .as_deref(),
            Ok(id)
        );
    }
}

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/commands.md");
const MARKER: &str =
    "<!-- From here on, `UPDATE_DOCS=1 cargo test reference` rewrites this page. -->\n";

fn polish(translations: &[(impl AsRef<str>, impl AsRef<str>)]) -> &str {
    let found = translations.iter().find(|(tag, _)| tag.as_ref() == "pl");
    found.map_or("", |(_, text)| text.as_ref())
}

fn describe(page: &mut String, command: &Command, english: &str, in_polish: &str) {
    let english = format!("{english}{}", command.name);
    let in_polish = format!("{in_polish}{}", polish(&command.name_localizations));
    if !command.subcommands.is_empty() {
        for subcommand in &command.subcommands {
            describe(
                page,
                subcommand,
                &format!("{english} "),
                &format!("{in_polish} "),
            );
        }
        return;
    }
    let about = command.description.as_deref().unwrap();
    write!(
        page,
        "\n### `{english}`\n\n{about}. In Polish: `{in_polish}`.\n"
    )
    .unwrap();
    if !command.parameters.is_empty() {
        page.push_str("\n| Option | Meaning |\n| --- | --- |\n");
    }
    for option in &command.parameters {
        let required = if option.required { " (required)" } else { "" };
        let mut about = option.description.as_deref().unwrap().to_owned();
        if !option.choices.is_empty() {
            let choices = Vec::from_iter(option.choices.iter().map(|choice| &*choice.name));
            write!(about, ": {}", choices.join(" / ")).unwrap();
        }
        writeln!(page, "| `{}`{required} | {about} |", option.name).unwrap();
    }
}

#[test]
fn the_reference_lists_exactly_the_registered_commands() {
    let written = std::fs::read_to_string(PAGE).unwrap().replace("\r\n", "\n");
    let (introduction, _) = written.split_once(MARKER).unwrap();
    let mut page = format!("{introduction}{MARKER}");
    let commands = super::commands();
    for command in commands.iter().filter(|it| it.context_menu_name.is_none()) {
        describe(&mut page, command, "/", "/");
    }
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(PAGE, page).unwrap();
    } else {
        assert!(
            written == page,
            "docs/commands.md is out of date; see its comment"
        );
    }
}

#[test]
fn every_released_kind_of_post_is_listed_once() {
    let released = "opening thread board old-message moved reminder direct-reminder void-notice \
        season-notice standings old-standings league-news league-alert";
    let listed: Vec<_> = super::POSTS.iter().map(|kind| kind.name).collect();
    for name in released.split(' ').chain(listed.clone()) {
        assert_eq!(listed.iter().filter(|it| **it == name).count(), 1, "{name}");
    }
}

#[test]
fn every_command_option_and_choice_has_its_texts() {
    fn check(parents: &str, command: &Command) {
        let path = format!("{parents}{}", command.name);
        let options = command.parameters.iter();
        let options = options.map(|option| format!("{path}-{}", option.name.replace('_', "-")));
        let paths = Vec::from_iter(options.chain([path.clone()]));
        assert_keys_exist("command-{}", &paths);
        assert_keys_exist("command-{}-about", &paths);
        for option in &command.parameters {
            assert_keys_exist(
                "choice-{}",
                option.choices.iter().map(|choice| &choice.name),
            );
        }
        for subcommand in &command.subcommands {
            check(&format!("{path}-"), subcommand);
        }
    }
    for command in super::declared_commands() {
        check("", &command);
    }
    let entries = super::commands()
        .into_iter()
        .filter_map(|it| it.context_menu_name);
    assert_keys_exist("menu-{}", entries.map(|name| name.to_lowercase()));
}
