//! `/help`: how to start a first game, and the list of commands.

use super::buttons::learn_button;
use super::custom_id::GuideButton;
use crate::discord::Host;
use crate::discord::text::{Message, button, plain, titled_embed};
use crate::i18n::{Locale, Section, t};

/// A registered command, by the English names from which its keys are made.
pub struct Listed {
    pub name: String,
    pub subcommands: Vec<String>,
}

/// Discord names the commands in the language of the `client`, whatever the user has chosen.
pub fn help(commands: &[Listed], host: &Host, locale: Locale, client: Locale) -> Message {
    let commands = commands.iter().map(|command| line(command, locale, client));
    let privacy = host
        .privacy_url
        .iter()
        .map(|url| t!(locale, "help-privacy", url = url));
    let contact = match &host.contact {
        Some(contact) => t!(locale, "help-contact", contact = copyable(contact)),
        None => t!(locale, "help-no-contact"),
    };
    let about = privacy.chain([contact, t!(locale, "help-credit")]);
    let sections = [
        Section::fitted(&t!(locale, "help-first-game"), [t!(locale, "help-steps")]),
        Section::fitted(&t!(locale, "help-commands"), commands),
        Section::fitted(&t!(locale, "help-about"), about),
    ];
    Message::default()
        .embed(titled_embed(
            t!(locale, "help-title"),
            [t!(locale, "help-opening")],
            sections.concat(),
        ))
        .buttons([
            learn_button(locale),
            button(GuideButton::Rules(0), t!(locale, "help-rules-button")),
        ])
}

fn line(command: &Listed, locale: Locale, client: Locale) -> String {
    let name_of = |path: &str| t!(client, format!("command-{path}"));
    let (name, about) = (
        name_of(&command.name),
        t!(locale, format!("command-{}-about", command.name)),
    );
    let subcommands = command.subcommands.iter();
    let subcommands: Vec<_> = subcommands
        .map(|sub| format!("`/{name} {}`", name_of(&format!("{}-{sub}", command.name))))
        .collect();
    if subcommands.is_empty() {
        format!("`/{name}` · {about}")
    } else {
        format!("{about}: {}", subcommands.join(" "))
    }
}

/// Shows the host's contact as a link or as code. Escaping it would break a link, and would put an
/// invisible character into an e-mail address.
fn copyable(contact: &str) -> String {
    let contact = plain(contact);
    if contact.starts_with("https://") && !contact.contains([' ', '>']) {
        format!("<{contact}>")
    } else {
        format!("`{}`", contact.replace('`', "'"))
    }
}
