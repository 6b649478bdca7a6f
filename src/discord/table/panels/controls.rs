//! Turns offers into buttons and menus, each of which makes its move or asks first.

use std::fmt::Display;

use serenity::all::{
    ButtonStyle, CreateActionRow, CreateButton, CreateSelectMenu, CreateSelectMenuKind,
    CreateSelectMenuOption,
};

use super::PanelContext;
use super::offer::Offer;
use super::warning::{SIGN, Warnings};
use crate::discord::table::custom_id::{Stamp, TableButton};
use crate::discord::text::{BUTTONS_PER_ROW, button, truncate};
use crate::i18n::{Locale, Section, t, without_icons};
use crate::rules::Action;

const MAX_OPTIONS: usize = 25;
const MAX_OPTION_TEXT: usize = 100;

/// Makes the controls of one panel.
pub(super) struct Controls<'a> {
    context: &'a PanelContext<'a>,
    warnings: Warnings,
    legal: Vec<Action>,
    /// Discord refuses two controls with one id, so each menu gets a number.
    menus_made: u8,
}

impl<'a> Controls<'a> {
    /// `moves` are all those that the panel will offer.
    pub fn new(context: &'a PanelContext, moves: impl IntoIterator<Item = Action>) -> Self {
        Controls {
            context,
            warnings: Warnings::new(context, moves),
            legal: context.actions(),
            menus_made: 0,
        }
    }

    pub fn warnings(&self) -> Vec<Section> {
        self.warnings.sections(self.context)
    }

    pub fn asks_first(&self, action: Action) -> bool {
        self.warnings.asks_first(action)
    }

    /// The button for a move, which works only if the viewer may make it now.
    pub fn button(&self, action: Action, label: &str) -> CreateButton {
        let form = if self.context.confirm {
            TableButton::Ask
        } else if self.asks_first(action) {
            TableButton::Warn
        } else {
            TableButton::Play
        };
        let id = form(self.context.id, self.context.stamp, action);
        button(id, self.warnings.marked(action, label)).disabled(!self.legal.contains(&action))
    }

    /// Nothing, if there are no offers.
    pub fn button_row(&self, offers: &[Offer<Action>]) -> Option<CreateActionRow> {
        let buttons = offers.iter().map(|offer| {
            let button = self.button(offer.value, &offer.label);
            button.style(ButtonStyle::Primary)
        });
        (!offers.is_empty()).then(|| CreateActionRow::Buttons(buttons.collect()))
    }

    /// One row for up to 25 offers: buttons if they fit it, and otherwise a menu. If any line of
    /// that menu must ask first, all do.
    pub fn row(&mut self, title: &str, offers: Vec<Offer<Action>>) -> Option<CreateActionRow> {
        if offers.len() <= BUTTONS_PER_ROW {
            return self.button_row(&offers);
        }
        let form = match offers.iter().any(|offer| self.asks_first(offer.value)) {
            true => TableButton::WarnMenu,
            false => TableButton::PlayMenu,
        };
        self.menus_of(form, title, offers).pop()
    }

    /// A menu for each titled group, or several for a long one. All the lines of a menu must make
    /// their move, or all must ask first. So the moves that lose get a menu of their own, last.
    pub fn menus(
        &mut self,
        groups: impl IntoIterator<Item = (String, Vec<Offer<Action>>)>,
    ) -> Vec<CreateActionRow> {
        let (locale, table) = (self.context.locale, self.context.table);
        let (mut rows, mut losing) = (Vec::new(), Vec::new());
        for (title, mut offers) in groups {
            losing.extend(offers.extract_if(.., |offer| self.asks_first(offer.value)));
            rows.extend(self.menus_of(TableButton::PlayMenu, &title, offers));
        }
        // Away from its group's title, a label may no longer say what is done.
        for offer in &mut losing {
            offer.label = locale.action_phrase(offer.value, table);
        }
        let title = format!("{SIGN} {}", t!(locale, "warning-menu"));
        rows.extend(self.menus_of(TableButton::WarnMenu, &title, losing));
        rows
    }

    fn menus_of(
        &mut self,
        form: fn(&'a str, Stamp, u8) -> TableButton<&'a str>,
        title: &str,
        mut offers: Vec<Offer<Action>>,
    ) -> Vec<CreateActionRow> {
        let context = self.context;
        let form = if context.confirm {
            TableButton::AskMenu
        } else {
            form
        };
        offers.retain(|offer| self.legal.contains(&offer.value));
        for offer in &mut offers {
            offer.label = self.warnings.marked(offer.value, &offer.label);
        }
        let next_id = || {
            self.menus_made += 1;
            form(context.id, context.stamp, self.menus_made - 1)
        };
        menus(next_id, title, &offers, context.locale)
    }
}

/// As many menus as the offers need. Several are told apart by their first and last offers.
pub(super) fn menus<'a, T: Display>(
    mut next_id: impl FnMut() -> TableButton<&'a str>,
    title: &str,
    offers: &[Offer<T>],
    locale: Locale,
) -> Vec<CreateActionRow> {
    let menu = |part: &[Offer<T>]| {
        let placeholder = match part {
            [first, .., last] | [first @ last] if offers.len() > MAX_OPTIONS => {
                t!(
                    locale,
                    "hand-menu",
                    first = &first.label,
                    last = &last.label
                )
            }
            _ => title.to_owned(),
        };
        let options = part.iter().map(option).collect();
        let kind = CreateSelectMenuKind::String { options };
        let menu = CreateSelectMenu::new(next_id().to_string(), kind);
        CreateActionRow::SelectMenu(menu.placeholder(truncate(&placeholder, MAX_OPTION_TEXT)))
    };
    offers.chunks(MAX_OPTIONS).map(menu).collect()
}

fn option<T: Display>(offer: &Offer<T>) -> CreateSelectMenuOption {
    let fitted = |text: &str| truncate(&without_icons(text), MAX_OPTION_TEXT);
    let mut option = CreateSelectMenuOption::new(fitted(&offer.label), offer.value.to_string());
    if let Some(detail) = &offer.detail {
        option = option.description(fitted(detail));
    }
    if let Some(emoji) = offer.emoji {
        option = option.emoji(emoji);
    }
    option
}
