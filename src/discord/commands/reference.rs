//! Holds `docs/commands.md` to the commands that are registered.

use std::fmt::Write;

use super::Command;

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
    for command in super::all() {
        describe(&mut page, &command, "/", "/");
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
