//! The pages of `/rules`. Those that list components are made from the rules' own tables.

use serenity::all::ButtonStyle;
use strum::{IntoStaticStr, VariantArray};

use super::custom_id::GuideButton;
use crate::discord::text::{Message, Retention, button, titled_embed};
use crate::i18n::{Component, Locale, Section, t};
use crate::rules::{Colour, Cost, RuleSet};

/// A page's place in this list is in its buttons' ids, so a new page goes at the end.
#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Page {
    Winning,
    Turn,
    Paying,
    Cards,
    Symbols,
    Tokens,
    Guilds,
    Wonders,
    Details,
}

impl Page {
    fn title(self, locale: Locale) -> String {
        t!(locale, format!("rules-{}-title", <&str>::from(self)))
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
            Page::Winning
            | Page::Turn
            | Page::Paying
            | Page::Cards
            | Page::Symbols
            | Page::Details => Vec::new(),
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

/// One page, counted from 0, with a button for each page. An unknown number gives the first.
pub fn rules_page(number: u8, locale: Locale) -> Message {
    let shown = Page::VARIANTS
        .get(usize::from(number))
        .copied()
        .unwrap_or(Page::Winning);
    let buttons = Page::VARIANTS.iter().zip(0..).map(|(&page, number)| {
        let button = button(GuideButton::Rules(number), page.title(locale));
        if page == shown {
            button.style(ButtonStyle::Primary).disabled(true)
        } else {
            button
        }
    });
    let title = t!(locale, "rules-heading", title = shown.title(locale));
    Message::default()
        .embed(titled_embed(
            title,
            [shown.text(locale)],
            shown.list(locale),
        ))
        .buttons(buttons)
        .retained(Retention::UntilReplaced)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::i18n::assert_keys_exist;

    #[test]
    fn every_page_has_a_title_and_a_text() {
        let pages = || Page::VARIANTS.iter().map(<&str>::from);
        assert_keys_exist("rules-{}-title", pages());
        assert_keys_exist("rules-{}-text", pages());
    }
}
