//! The Pantheon's panel: its six spaces, and the controls that activate a divinity.

use enumset::EnumSet;
use strum::VariantArray;

use super::controls::Controls;
use super::offer::Offer;
use super::{PanelContext, memory, prospects, wording};
use crate::discord::text::{Message, titled_embed};
use crate::i18n::{Component, Locale, Named, Section, t};
use crate::rules::{
    Action, Age, Divinity, ExpansionMove, Move, Mythology, Offering, Pantheon, Space, SpaceContent,
};

pub(super) fn panel(context: &PanelContext, pantheon: &Pantheon) -> Message {
    let locale = context.locale;
    let activations = useful_activations(context, pantheon);
    let mut controls = Controls::new(context, activations.iter().map(Activation::action));
    let intro = if context.table.structure().age() == Age::I {
        t!(locale, "pantheon-not-yet")
    } else if !activations.is_empty() {
        t!(locale, "pantheon-may-activate")
    } else if context.is_deciding() && !context.is_choosing() {
        t!(locale, "pantheon-none-affordable")
    } else {
        context.status()
    };
    let sections = [
        Section::fitted(
            &t!(locale, "memory-title"),
            memory::decks(context, pantheon),
        ),
        spaces(context, pantheon),
        controls.warnings(),
    ];
    let paragraphs = [intro, funds(context, pantheon).unwrap_or_default()];

    let (plain, with_offerings): (Vec<_>, Vec<_>) =
        activations.iter().partition(|it| it.offerings.is_empty());
    let offers =
        |activations: Vec<&Activation>| activations.iter().map(|it| it.offer(context)).collect();
    Message::default()
        .embed(titled_embed(
            t!(locale, "pantheon-title"),
            paragraphs,
            sections.concat(),
        ))
        .rows(controls.row(&t!(locale, "pantheon-choose"), offers(plain)))
        .rows(controls.menus([(
            t!(locale, "pantheon-choose-with-offerings"),
            offers(with_offerings),
        )]))
}

/// A line for each space, with its price for both players.
pub(super) fn spaces(context: &PanelContext, pantheon: &Pantheon) -> Vec<Section> {
    let (locale, table, seat) = (context.locale, context.table, context.buyer());
    let line = |(&space, content): (&Space, SpaceContent)| {
        let [own, other] =
            [seat, seat.other()].map(|it| table.activation_price(it, space, EnumSet::empty()));
        let prices = t!(locale, "pantheon-prices", n = own, other = other);
        Some(match content {
            SpaceContent::Empty if table.structure().age() != Age::I => return None,
            SpaceContent::Empty => {
                format!("**{space}** · {} · {prices}", t!(locale, "pantheon-empty"))
            }
            SpaceContent::FaceDown { card, .. } => {
                format!(
                    "**{space}** · {} · {prices}",
                    face_down(context, card.into())
                )
            }
            SpaceContent::FaceUp(divinity) => format!(
                "**{space} · {}** · {prices}\n{}",
                divinity.name(locale),
                face_up(context, pantheon, divinity)
            ),
        })
    };
    let narrator = context.narrator();
    let title = match context.viewer() {
        Some(_) => t!(locale, "pantheon-own-prices"),
        None => t!(
            locale,
            "pantheon-prices-of",
            first = narrator.name(seat),
            second = narrator.name(seat.other())
        ),
    };
    let spaces = Space::VARIANTS.iter().zip(pantheon.spaces);
    Section::fitted(&title, spaces.filter_map(line))
}

fn face_down(context: &PanelContext, position: usize) -> String {
    let locale = context.locale;
    let mythology = Mythology::VARIANTS[position / Mythology::DIVINITIES_EACH];
    match memory::divinity_at(context, position) {
        Some(known) => t!(locale, "pantheon-face-down-known", divinity = known),
        None => t!(
            locale,
            "pantheon-face-down",
            mythology = mythology.name(locale)
        ),
    }
}

/// Enki's line is followed by what his tokens do.
fn face_up(context: &PanelContext, pantheon: &Pantheon, divinity: Divinity) -> String {
    let locale = context.locale;
    let tokens = pantheon
        .enki_tokens
        .iter()
        .filter(|_| divinity == Divinity::Enki);
    let tokens = tokens.map(|it| format!("\n-# {}: {}", it.name(locale), it.summary(locale)));
    prospects::divinity(context, divinity) + &tokens.collect::<String>()
}

/// What the viewer has to pay with.
fn funds(context: &PanelContext, pantheon: &Pantheon) -> Option<String> {
    let (locale, seat) = (context.locale, context.viewer()?);
    let (n, offerings) = (context.table.funds(seat), pantheon.holdings[seat].offerings);
    Some(match offerings.is_empty() {
        true => t!(locale, "pantheon-funds", n = n),
        false => t!(
            locale,
            "pantheon-funds-and-offerings",
            n = n,
            offerings = values(offerings, locale)
        ),
    })
}

fn values(offerings: EnumSet<Offering>, locale: Locale) -> String {
    locale.list(offerings.iter().map(|it| it.to_string()))
}

/// One way to pay for a divinity.
pub(super) struct Activation {
    divinity: Divinity,
    offerings: EnumSet<Offering>,
    price: u16,
}

impl Activation {
    /// Nothing, unless the action activates a divinity that lies in the Pantheon.
    pub fn of(context: &PanelContext, action: Action) -> Option<Activation> {
        let Action::Public(Move::Expansion(ExpansionMove::Activate(divinity, offerings))) = action
        else {
            return None;
        };
        let table = context.table;
        let space = table.pantheon()?.space_of(divinity)?;
        Some(Activation {
            divinity,
            offerings,
            price: table.activation_price(table.seat(), space, offerings),
        })
    }

    /// The coins and the offerings that it takes.
    pub fn cost(&self, locale: Locale) -> String {
        let coins = t!(locale, "coins", n = self.price);
        match (self.offerings.len(), self.price) {
            (0, 0) => t!(locale, "price-free"),
            (0, _) => coins,
            (n, _) => t!(
                locale,
                "pantheon-coins-and-offerings",
                coins = coins,
                n = n,
                offerings = values(self.offerings, locale)
            ),
        }
    }

    fn action(&self) -> Action {
        ExpansionMove::Activate(self.divinity, self.offerings).into()
    }

    fn offer(&self, context: &PanelContext) -> Offer<Action> {
        let locale = context.locale;
        let label = t!(
            locale,
            "pantheon-activate",
            divinity = self.divinity.object(locale),
            price = self.cost(locale)
        );
        wording::offer(context, self.action()).labelled(label)
    }
}

/// The legal activations, with only the smallest offerings for each price. Larger ones are wasted.
fn useful_activations(context: &PanelContext, pantheon: &Pantheon) -> Vec<Activation> {
    let legal = context.actions().into_iter();
    let mut all = Vec::from_iter(legal.filter_map(|action| Activation::of(context, action)));
    all.sort_by_key(|it| {
        let space = pantheon.space_of(it.divinity).map(|space| space as usize);
        (space, Offering::total(it.offerings))
    });
    all.dedup_by_key(|it| (it.divinity, it.price));
    all
}
