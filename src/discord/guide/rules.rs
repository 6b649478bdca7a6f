//! The pages of `/rules`. Those that list components are made from the rules' own tables.

use serenity::all::{ButtonStyle, CreateButton};
use strum::{IntoStaticStr, VariantArray};

use super::buttons::learn_button;
use super::custom_id::GuideButton;
use super::disputes::Dispute;
use super::subject::Subject;
use crate::discord::text::{Message, Retention, button, titled_embed};
use crate::i18n::{Component, Locale, Named, Section, t};
use crate::rules::{Colour, Conspiracy, Cost, Decree, Divinity, RuleSet};

/// A page's place in this list is in its buttons' ids, so a new page goes at the end.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Page {
    Winning,
    Turn,
    Paying,
    Cards,
    Symbols,
    Tokens,
    Guilds,
    Wonders,
    Details,
    // The pages on the expansions.
    Expansions,
    Pantheon,
    Divinities,
    Agora,
    Conspiracies,
    Decrees,
    Additions,
    Secrets,
    Disputes,
}

impl Page {
    /// Pages count from 0; an unknown number gives the first.
    pub fn numbered(number: u8) -> Page {
        let page = Page::VARIANTS.get(usize::from(number));
        page.copied().unwrap_or(Page::Winning)
    }

    /// A button that opens this page from a message that is not about the rules.
    pub fn link(self, locale: Locale) -> CreateButton {
        self.button(self.heading(locale))
    }

    fn button(self, label: String) -> CreateButton {
        button(GuideButton::Rules(self as u8), label)
    }

    fn is_on_expansions(self) -> bool {
        self >= Page::Expansions
    }

    pub fn title(self, locale: Locale) -> String {
        t!(locale, format!("rules-{}-title", <&str>::from(self)))
    }

    fn heading(self, locale: Locale) -> String {
        t!(locale, "rules-heading", title = self.title(locale))
    }

    fn text(self, locale: Locale) -> String {
        t!(locale, format!("rules-{}-text", <&str>::from(self)))
    }

    fn list(self, locale: Locale) -> Vec<Section> {
        match self {
            Page::Tokens => {
                let tokens = RuleSet::BASE.tokens().iter();
                tokens
                    .map(|token| item(token, token.notes(locale), locale))
                    .collect()
            }
            Page::Guilds => {
                let guilds = Colour::Purple.cards().iter();
                guilds
                    .map(|guild| item(guild, [cost(guild.cost(), locale)], locale))
                    .collect()
            }
            Page::Wonders => {
                let wonders = RuleSet::BASE.wonders().iter();
                wonders
                    .map(|wonder| item(wonder, [cost(wonder.cost(), locale)], locale))
                    .collect()
            }
            Page::Divinities => divinities(locale),
            Page::Conspiracies => summaries(Conspiracy::VARIANTS, locale),
            Page::Decrees => summaries(Decree::VARIANTS, locale),
            Page::Additions => additions(locale),
            Page::Disputes => disputes(locale),
            Page::Winning
            | Page::Turn
            | Page::Paying
            | Page::Cards
            | Page::Symbols
            | Page::Details
            | Page::Expansions
            | Page::Pantheon
            | Page::Agora
            | Page::Secrets => Vec::new(),
        }
    }
}

fn item(
    component: impl Component,
    more: impl IntoIterator<Item = String>,
    locale: Locale,
) -> Section {
    let lines: Vec<_> = [component.summary(locale)]
        .into_iter()
        .chain(more)
        .collect();
    Section {
        title: component.name(locale),
        body: lines.join("\n"),
    }
}

fn cost(cost: Cost, locale: Locale) -> String {
    t!(locale, "rules-cost", cost = locale.cost(cost))
}

fn summaries(components: &[impl Component], locale: Locale) -> Vec<Section> {
    components.iter().map(|&it| item(it, [], locale)).collect()
}

fn divinities(locale: Locale) -> Vec<Section> {
    let with_mythology = |&divinity: &Divinity| {
        let mut section = item(divinity, [], locale);
        if let Some(mythology) = divinity.mythology() {
            let (name, mythology) = (section.title, mythology.name(locale));
            section.title = t!(locale, "rules-divinity", name = name, mythology = mythology);
        }
        section
    };
    Divinity::VARIANTS.iter().map(with_mythology).collect()
}

/// The wonders and progress tokens that the expansions add.
fn additions(locale: Locale) -> Vec<Section> {
    let addition = |subject: Subject| {
        let detail = match subject {
            Subject::Wonder(wonder) => cost(wonder.cost(), locale),
            Subject::Token(_) => t!(locale, "rules-progress-token"),
            _ => return None,
        };
        let expansion = subject.expansion()?;
        let expansion = t!(locale, format!("lookup-from-{expansion}"));
        Some(item(subject, [format!("{expansion} · {detail}")], locale))
    };
    Subject::all().into_iter().filter_map(addition).collect()
}

fn disputes(locale: Locale) -> Vec<Section> {
    let bullets = |has_sources: bool| {
        let all = Dispute::VARIANTS.iter();
        all.filter(move |it| it.has_sources() == has_sources)
            .map(move |it| format!("- {}", it.text(locale)))
    };
    [
        Section::fitted(&t!(locale, "rules-sources-differ"), bullets(true)),
        Section::fitted(&t!(locale, "rules-sources-silent"), bullets(false)),
    ]
    .concat()
}

/// The text and buttons of one page.
///
/// Buttons for all the pages would fill a phone's screen. So a page on the base game has buttons
/// for the others on the base game and one for the expansions, and the other way round.
pub fn rules_page(number: u8, locale: Locale) -> Message {
    let shown = Page::numbered(number);
    let pages = Page::VARIANTS.iter();
    let siblings = pages.filter(|page| page.is_on_expansions() == shown.is_on_expansions());
    let buttons = siblings.map(|&page| {
        let button = page.button(page.title(locale));
        if page == shown {
            button.style(ButtonStyle::Primary).disabled(true)
        } else {
            button
        }
    });
    let other_part = if shown.is_on_expansions() {
        Page::Winning.button(t!(locale, "rules-to-base-game"))
    } else {
        Page::Expansions.button(t!(locale, "rules-to-expansions"))
    };
    Message::default()
        .embed(titled_embed(
            shown.heading(locale),
            [shown.text(locale)],
            shown.list(locale),
        ))
        .buttons(buttons.chain([other_part, learn_button(locale)]))
        .retained(Retention::UntilReplaced)
}

#[cfg(test)]
mod tests {
    use enumset::EnumSet;

    use super::*;
    use crate::i18n::assert_keys_exist;
    use crate::rules::Expansion;

    #[test]
    fn every_page_has_a_title_and_a_text() {
        let pages = || Page::VARIANTS.iter().map(<&str>::from);
        assert_keys_exist("rules-{}-title", pages());
        assert_keys_exist("rules-{}-text", pages());
        assert_keys_exist("lookup-from-{}", EnumSet::<Expansion>::all());
    }
}
