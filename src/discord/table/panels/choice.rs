//! The choices made in the hand itself: a token, a card to destroy or revive, who begins.

use serenity::all::{ButtonStyle, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption};

use super::{PanelContext, buttons, warning};
use crate::discord::table::custom_id::TableButton;
use crate::discord::text::{Message, colour_emoji, truncate};
use crate::i18n::{Component, Locale, Section, t};
use crate::rules::{Move, Phase};

/// With more options than this, only the menu gives their effects.
const MAX_LISTED: usize = 10;
const MAX_OPTIONS: usize = 25;
const MAX_OPTION_TEXT: usize = 100;

struct Choice {
    mv: Move,
    label: String,
    effect: Option<String>,
    colour_emoji: Option<char>,
}

impl Choice {
    fn of(mv: Move, component: impl Component, locale: Locale) -> Choice {
        Choice {
            mv,
            label: component.name(locale),
            effect: Some(component.summary(locale)),
            colour_emoji: None,
        }
    }

    fn named(mv: Move, label: String) -> Choice {
        Choice {
            mv,
            label,
            effect: None,
            colour_emoji: None,
        }
    }
}

fn choices(context: &PanelContext) -> Vec<Choice> {
    let (locale, table) = (context.locale, context.table());
    let choice = |&mv: &Move| match mv {
        Move::Token(token) => Some(Choice::of(mv, token, locale)),
        Move::Destroy(card) | Move::Revive(card) => Some(Choice {
            colour_emoji: Some(colour_emoji(card.colour())),
            ..Choice::of(mv, card, locale)
        }),
        Move::Start(seat) if seat == table.seat() => {
            Some(Choice::named(mv, t!(locale, "hand-start-self")))
        }
        Move::Start(_) => Some(Choice::named(mv, t!(locale, "hand-start-opponent"))),
        Move::Pick(_)
        | Move::Build(_)
        | Move::Discard(_)
        | Move::Wonder(..)
        | Move::Expansion(_) => None,
    };
    context
        .state
        .legal_moves()
        .iter()
        .filter_map(choice)
        .collect()
}

/// What the options do, and which of them lose the game; nothing unless a choice is the viewer's.
pub(super) fn sections(context: &PanelContext) -> Vec<Section> {
    if !context.is_choosing() {
        return Vec::new();
    }
    let choices = choices(context);
    let mut sections = Vec::new();
    if choices.len() <= MAX_LISTED {
        let lines = choices.iter().filter_map(|choice| {
            Some(format!("**{}**: {}", choice.label, choice.effect.as_ref()?))
        });
        sections.extend(Section::fitted(&t!(context.locale, "hand-options"), lines));
    }
    sections.extend(warning::sections(
        context,
        choices.iter().map(|choice| choice.mv),
    ));
    sections
}

/// Adds the buttons or menus of the viewer's choice, in three rows at most.
pub(super) fn controls(message: Message, context: &PanelContext) -> Message {
    let mut choices = choices(context);
    if may_use_buttons(context) {
        return message.buttons(choices.into_iter().map(|choice| {
            warning::marked_button(context, choice.mv, choice.label).style(ButtonStyle::Primary)
        }));
    }
    if choices.len() > MAX_LISTED {
        choices.sort_by_cached_key(|choice| deunicode::deunicode(&choice.label));
    }
    let name = buttons::choice_name(context.table().phase(), context.locale);
    let name = name.filter(|_| choices.len() <= MAX_OPTIONS);
    let menus = choices.chunks(MAX_OPTIONS).zip(0..);
    menus.fold(message, |message, (choices, number)| {
        let placeholder = name
            .clone()
            .unwrap_or_else(|| range(choices, context.locale));
        message.menu(menu(context, number, choices).placeholder(placeholder))
    })
}

/// A choice usually appears in place of the button that the player has just tapped, where a double
/// tap would make it unseen. A menu is safe there, because a tap only opens it.
///
/// A token follows Build, the first row of its panel, so its buttons are safe in the last row.
fn may_use_buttons(context: &PanelContext) -> bool {
    let follows_own_move = context.steps.last().map(|step| step.seat) == context.viewer;
    match context.table().phase() {
        Phase::Token => true,
        Phase::Start => !follows_own_move,
        _ => false,
    }
}

/// Names one of several menus by its first and last option.
fn range(choices: &[Choice], locale: Locale) -> String {
    let [first, last] = [choices.first(), choices.last()]
        .map(|end| end.map(|choice| choice.label.as_str()).unwrap_or_default());
    t!(locale, "hand-menu", first = first, last = last)
}

fn menu(context: &PanelContext, number: u8, choices: &[Choice]) -> CreateSelectMenu {
    let form = if context.confirm {
        TableButton::AskMenu
    } else {
        TableButton::PlayMenu
    };
    let id = form(context.id, context.steps.len(), number);
    let options = choices
        .iter()
        .map(|choice| option(context, choice))
        .collect();
    CreateSelectMenu::new(id.to_string(), CreateSelectMenuKind::String { options })
}

fn option(context: &PanelContext, choice: &Choice) -> CreateSelectMenuOption {
    let label = warning::marked(context, choice.mv, choice.label.clone());
    let mut option = CreateSelectMenuOption::new(label, choice.mv.to_string());
    if let Some(effect) = &choice.effect {
        option = option.description(truncate(effect, MAX_OPTION_TEXT));
    }
    if let Some(colour_emoji) = choice.colour_emoji {
        option = option.emoji(colour_emoji);
    }
    option
}
