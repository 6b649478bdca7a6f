//! How a price is made up, in words.

use crate::i18n::{Locale, Named, t};
use crate::rules::{Bill, City, Resources};

/// Where each unit of a cost comes from.
pub(super) fn itemised(bill: &Bill, city: &City, locale: Locale) -> Vec<String> {
    let units = |units: Resources| (!units.is_empty()).then(|| locale.units(units));
    let produced = [
        units(bill.produced).map(|units| t!(locale, "panel-produced", units = units)),
        units(bill.chosen).map(|units| t!(locale, "panel-chosen", units = units)),
    ];
    let produced = produced
        .into_iter()
        .flatten()
        .filter(|_| bill.chain.is_none());
    produced
        .chain(beyond_production(bill, city, locale))
        .collect()
}

/// The part of a cost that the city's production does not cover: what is waived, and what is bought.
pub(super) fn beyond_production(bill: &Bill, city: &City, locale: Locale) -> Vec<String> {
    if let Some(earlier) = bill.chain {
        return vec![t!(locale, "panel-chained", card = earlier.name(locale))];
    }
    let waived = (!bill.waived.is_empty())
        .then(|| t!(locale, "panel-waived", units = locale.units(bill.waived)));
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
pub(super) fn balance(bill: &Bill, city: &City, locale: Locale) -> String {
    let (n, total) = (city.coins(), bill.total());
    match n.checked_sub(total) {
        Some(_) if total == 0 => t!(locale, "panel-keeps", n = n),
        Some(left) => t!(locale, "panel-leaves", n = n, left = left),
        None => t!(locale, "panel-lacks", n = n, short = total - n),
    }
}
