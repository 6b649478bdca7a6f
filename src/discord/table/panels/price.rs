//! How a price is made up, in words.

use super::PanelContext;
use crate::i18n::{Named, t};
use crate::rules::{Bill, Resources};

/// Where each unit of a cost comes from.
pub(super) fn itemised(context: &PanelContext, bill: &Bill) -> Vec<String> {
    let locale = context.locale;
    let units = |units: Resources| (!units.is_empty()).then(|| locale.units(units));
    let produced = [
        units(bill.produced).map(|units| t!(locale, "panel-produced", units = units)),
        units(bill.chosen).map(|units| t!(locale, "panel-chosen", units = units)),
    ];
    let produced = produced
        .into_iter()
        .flatten()
        .filter(|_| bill.chain.is_none());
    produced.chain(beyond_production(context, bill)).collect()
}

/// The part of a cost that the city's production does not cover: what is waived, and what is bought.
pub(super) fn beyond_production(context: &PanelContext, bill: &Bill) -> Vec<String> {
    let (locale, city) = (context.locale, context.table.city(context.buyer()));
    match bill.chain {
        Some(earlier) if city.cards().contains(earlier) => {
            return vec![t!(locale, "panel-chained", card = earlier.name(locale))];
        }
        Some(earlier) => {
            return vec![t!(
                locale,
                "panel-chained-by-decree",
                card = earlier.name(locale)
            )];
        }
        None if bill.by_mythology_token => return vec![t!(locale, "panel-chained-by-token")],
        None => {}
    }
    let waived = (!bill.waived.is_empty()).then(|| {
        let units = locale.units(bill.waived);
        match context.table.senate() {
            Some(_) => t!(locale, "panel-waived-or-decree", units = units),
            None => t!(locale, "panel-waived", units = units),
        }
    });
    let purchases = bill.bought.iter().map(|(resource, count)| {
        let units = t!(locale, "units", n = count, resource = resource.name(locale));
        let n = count * city.trade_prices().get(resource);
        t!(locale, "panel-purchase", units = units, n = n)
    });
    let bought = (!bill.bought.is_empty())
        .then(|| t!(locale, "panel-bought", purchases = locale.commas(purchases)));
    waived.into_iter().chain(bought).collect()
}

/// The coins that paying would leave, or how many are missing.
pub(super) fn balance(context: &PanelContext, price: u16) -> String {
    let (locale, table, seat) = (context.locale, context.table, context.buyer());
    let (n, funds) = (table.city(seat).coins(), table.funds(seat));
    match (n.checked_sub(price), funds.checked_sub(price)) {
        (Some(_), _) if price == 0 => t!(locale, "panel-keeps", n = n),
        (Some(left), _) => t!(locale, "panel-leaves", n = n, left = left),
        (None, Some(left)) => t!(
            locale,
            "panel-takes-from-astarte",
            n = n,
            more = price - n,
            left = left
        ),
        (None, None) => t!(locale, "panel-lacks", n = funds, short = price - funds),
    }
}
