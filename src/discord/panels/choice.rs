//! The choices made in the hand itself: a wonder, a token, a card to destroy or revive, who begins.

use serenity::all::{ButtonStyle, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption};

use super::buttons::swatch;
use super::{Seen, warning};
use crate::discord::custom_id::CustomId;
use crate::discord::markup::clip;
use crate::discord::view::View;
use crate::i18n::{Component, Locale, Named, Section, letters, t};
use crate::rules::Move;

/// More than this many are easier to read in a menu, where each has its effect beside it.
const MAX_BUTTONS: usize = 10;
const MAX_OPTIONS: usize = 25;
const MAX_OPTION_TEXT: usize = 100;

struct Choice {
    mv: Move,
    label: String,
    effect: Option<String>,
    swatch: Option<char>,
}

impl Choice {
    fn of(mv: Move, component: impl Component, locale: Locale) -> Choice {
        Choice {
            mv,
            label: component.name(locale),
            effect: Some(component.summary(locale)),
            swatch: None,
        }
    }

    fn named(mv: Move, label: String) -> Choice {
        Choice {
            mv,
            label,
            effect: None,
            swatch: None,
        }
    }
}

fn choices(seen: &Seen) -> Vec<Choice> {
    let (locale, table) = (seen.locale, seen.table());
    let choice = |&mv: &Move| match mv {
        Move::Pick(wonder) => {
            let (letter, _) = letters(table.offer()).find(|&(_, place)| place == Some(wonder))?;
            let (letter, wonder) = (letter.to_string(), wonder.object(locale));
            Some(Choice::named(
                mv,
                t!(locale, "hand-pick", letter = letter, wonder = wonder),
            ))
        }
        Move::Token(token) => Some(Choice::of(mv, token, locale)),
        Move::Destroy(card) | Move::Revive(card) => Some(Choice {
            swatch: Some(swatch(card.colour())),
            ..Choice::of(mv, card, locale)
        }),
        Move::Start(seat) if seat == table.seat() => {
            Some(Choice::named(mv, t!(locale, "hand-start-self")))
        }
        Move::Start(_) => Some(Choice::named(mv, t!(locale, "hand-start-opponent"))),
        Move::Build(_) | Move::Discard(_) | Move::Wonder(..) => None,
    };
    seen.state.legal_moves().iter().filter_map(choice).collect()
}

/// What the options do, and which of them lose the game; nothing unless a choice is the viewer's.
pub(super) fn sections(seen: &Seen) -> Vec<Section> {
    if !seen.is_choosing() {
        return Vec::new();
    }
    let choices = choices(seen);
    let mut sections = Vec::new();
    if choices.len() <= MAX_BUTTONS {
        let lines = choices.iter().filter_map(|choice| {
            Some(format!("**{}**: {}", choice.label, choice.effect.as_ref()?))
        });
        sections.extend(Section::fitted(&t!(seen.locale, "hand-options"), lines));
    }
    sections.extend(warning::sections(
        seen,
        choices.iter().map(|choice| choice.mv),
    ));
    sections
}

/// Adds the buttons or menus of the viewer's choice, in three rows at most.
pub(super) fn controls(view: View, seen: &Seen) -> View {
    let mut choices = choices(seen);
    if choices.len() <= MAX_BUTTONS {
        return view.buttons(choices.into_iter().map(|choice| {
            let button = warning::marked_button(seen, choice.mv, choice.label);
            let button = button.style(ButtonStyle::Primary);
            choice
                .swatch
                .into_iter()
                .fold(button, |button, swatch| button.emoji(swatch))
        }));
    }
    choices.sort_by_cached_key(|choice| deunicode::deunicode(&choice.label));
    let menus = choices.chunks(MAX_OPTIONS).zip(0..);
    menus.fold(view, |view, (choices, number)| {
        view.menu(menu(seen, number, choices))
    })
}

fn menu(seen: &Seen, number: u8, choices: &[Choice]) -> CreateSelectMenu {
    let form = if seen.confirm {
        CustomId::AskMenu
    } else {
        CustomId::PlayMenu
    };
    let id = form(seen.id, seen.steps.len(), number);
    let options = choices.iter().map(|choice| option(seen, choice)).collect();
    let [first, last] = [choices.first(), choices.last()]
        .map(|end| end.map(|choice| choice.label.as_str()).unwrap_or_default());
    CreateSelectMenu::new(id.to_string(), CreateSelectMenuKind::String { options }).placeholder(t!(
        seen.locale,
        "hand-menu",
        first = first,
        last = last
    ))
}

fn option(seen: &Seen, choice: &Choice) -> CreateSelectMenuOption {
    let label = warning::marked(seen, choice.mv, choice.label.clone());
    let mut option = CreateSelectMenuOption::new(label, choice.mv.to_string());
    if let Some(effect) = &choice.effect {
        option = option.description(clip(effect, MAX_OPTION_TEXT));
    }
    if let Some(swatch) = choice.swatch {
        option = option.emoji(swatch);
    }
    option
}
