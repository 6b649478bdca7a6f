//! A move as an offer: its label, and what it does in the present position.

use enumset::EnumSet;

use super::offer::Offer;
use super::{PanelContext, prospects, senate_text};
use crate::i18n::{Named, slot_letter, t};
use crate::rules::{
    Action, Back, Card, Choice, DeckEnd, ExpansionMove, MilitaryToken, Move, Mythology, Place,
    Seat, SecretMove, Senate, Slot, Space, Token, Track, Wonder,
};

/// Where a choice has two parts, the label names only the second.
pub(super) fn offer(context: &PanelContext, action: Action) -> Offer<Action> {
    let (locale, table) = (context.locale, context.table);
    let phrased = || Offer::new(action, locale.action_phrase(action, table));
    match action {
        Action::Secret(mv) => secret(context, mv),
        Action::Public(Move::Expansion(mv)) => table
            .senate()
            .and_then(|senate| in_senate(context, senate, mv))
            .or_else(|| expansion(context, mv))
            .unwrap_or_else(phrased),
        Action::Public(Move::Token(token)) => Offer::of(action, token, locale),
        Action::Public(Move::Destroy(card) | Move::Revive(card) | Move::Wonder(_, card)) => {
            Offer::of_card(action, card, locale)
        }
        Action::Public(Move::Start(seat)) if seat == table.seat() => {
            Offer::new(action, t!(locale, "hand-start-self"))
        }
        Action::Public(Move::Start(_)) => Offer::new(action, t!(locale, "hand-start-opponent")),
        Action::Public(Move::Pick(_) | Move::Build(_) | Move::Discard(_)) => phrased(),
    }
}

fn secret(context: &PanelContext, mv: SecretMove) -> Offer<Action> {
    let (locale, action) = (context.locale, mv.into());
    match mv {
        SecretMove::Enthrone(_, space) => {
            let label = t!(locale, "pantheon-space", space = space.to_string());
            Offer::new(action, label).detailed(space_prices(context, space))
        }
        SecretMove::Top(divinity) => Offer::of(action, divinity, locale),
        SecretMove::Keep(conspiracy) => Offer::of(action, conspiracy, locale),
        SecretMove::Prepare(conspiracy, _) => Offer::of(action, conspiracy, locale).labelled(t!(
            locale,
            "offer-prepare",
            conspiracy = conspiracy.name(locale)
        )),
        SecretMove::Lock(token) => {
            Offer::of(action, token, locale).labelled(lockable(context, token))
        }
    }
}

/// What a divinity on that space will cost each player.
fn space_prices(context: &PanelContext, space: Space) -> String {
    let seat = context.buyer();
    t!(
        context.locale,
        "offer-space-prices",
        n = space.cost(seat),
        other = space.cost(seat.other())
    )
}

fn lockable(context: &PanelContext, token: Token) -> String {
    let (locale, table, name) = (context.locale, context.table, token.name(context.locale));
    if table.tokens().contains(token) {
        t!(locale, "offer-on-board", name = name)
    } else if table.city(table.seat().other()).tokens().contains(token) {
        t!(locale, "offer-opponents", name = name)
    } else {
        t!(locale, "offer-in-box", name = name)
    }
}

fn in_senate(context: &PanelContext, senate: &Senate, mv: ExpansionMove) -> Option<Offer<Action>> {
    let locale = context.locale;
    let change = |chamber, by| senate_text::change(context, senate, chamber, by);
    let with_decrees = |chamber, by| {
        let decrees = senate_text::decree_names(senate, chamber, locale);
        format!("{} · {decrees}", change(chamber, by))
    };
    let (label, detail) = match mv {
        ExpansionMove::PlaceCube(chamber) => (
            t!(locale, "offer-place-cube", chamber = chamber.to_string()),
            with_decrees(chamber, [1, 0]),
        ),
        ExpansionMove::RemoveCube(chamber) => (
            t!(locale, "offer-remove-cube", chamber = chamber.to_string()),
            with_decrees(chamber, [0, -1]),
        ),
        ExpansionMove::MoveCube(from, to) => {
            let (old, new) = (from.to_string(), to.to_string());
            let (left, entered) = (change(from, [-1, 0]), change(to, [1, 0]));
            (
                t!(locale, "offer-move-cube", old = &old, new = &new),
                t!(
                    locale,
                    "offer-move-cube-result",
                    old = old,
                    left = left,
                    new = new,
                    entered = entered
                ),
            )
        }
        ExpansionMove::MoveDecree(_, to) => (
            t!(locale, "senate-chamber", chamber = to.to_string()),
            senate_text::holder(context, senate, to),
        ),
        _ => return None,
    };
    Some(Offer::new(mv.into(), label).detailed(detail))
}

fn expansion(context: &PanelContext, mv: ExpansionMove) -> Option<Offer<Action>> {
    let (locale, table, action) = (context.locale, context.table, Action::from(mv));
    Some(match mv {
        ExpansionMove::Activate(divinity, _) | ExpansionMove::Invoke(divinity) => {
            Offer::of(action, divinity, locale).detailed(prospects::divinity(context, divinity))
        }
        ExpansionMove::Trigger(conspiracy) => {
            let label = t!(
                locale,
                "offer-trigger",
                conspiracy = conspiracy.name(locale)
            );
            Offer::new(action, label).detailed(prospects::conspiracy(context, conspiracy))
        }
        ExpansionMove::Deck(mythology) => deck(context, action, mythology),
        ExpansionMove::Snake(card) => snake(context, action, card)?,
        ExpansionMove::Smite(slot) => in_slot(context, action, slot),
        ExpansionMove::Seize(card) | ExpansionMove::Scrap(card) => {
            let mut slots = table.structure().occupied();
            match slots.find(|&slot| table.structure().card(slot) == Some(card)) {
                Some(slot) => in_slot(context, action, slot),
                None => Offer::of_card(action, card, locale),
            }
        }
        ExpansionMove::StealCard(card)
        | ExpansionMove::Swap(_, card)
        | ExpansionMove::Share(_, card) => Offer::of_card(action, card, locale),
        ExpansionMove::Unbuild(wonder) => {
            Offer::of(action, wonder, locale).labelled(with_owner(context, wonder))
        }
        ExpansionMove::StealWonder(wonder) => {
            let price = locale.price(&table.wonder_bill(table.seat(), wonder));
            let label = t!(
                locale,
                "offer-wonder-to-build",
                name = wonder.name(locale),
                price = price
            );
            Offer::of(action, wonder, locale).labelled(label)
        }
        ExpansionMove::DestroyWonder(wonder) => Offer::of(action, wonder, locale),
        ExpansionMove::Minerva(position) => minerva(context, action, position),
        ExpansionMove::Drop(token) | ExpansionMove::Apply(token) => {
            Offer::new(action, track_space(context, token.position()))
                .detailed(military_token(context, token))
        }
        ExpansionMove::Conspire => conspire(context, action),
        ExpansionMove::Return(DeckEnd::Top) => Offer::new(action, t!(locale, "offer-return-top"))
            .detailed(t!(locale, "offer-return-top-detail")),
        ExpansionMove::Return(DeckEnd::Bottom) => {
            Offer::new(action, t!(locale, "offer-return-bottom"))
                .detailed(t!(locale, "offer-return-bottom-detail"))
        }
        ExpansionMove::Skip => Offer::new(action, skip(context)?),
        _ => return None,
    })
}

/// A deck of divinities, with those that it may hold as far as the viewer knows.
fn deck(context: &PanelContext, action: Action, mythology: Mythology) -> Offer<Action> {
    let locale = context.locale;
    let offer = Offer::new(
        action,
        t!(locale, "pantheon-deck", mythology = mythology.name(locale)),
    );
    let (Some(view), Some(pantheon)) = (context.view, context.table.pantheon()) else {
        return offer;
    };
    let positions = pantheon.deck(mythology);
    let candidates = positions
        .clone()
        .map(|it| view.memory().divinities.candidates(it));
    let candidates: EnumSet<_> = candidates.sum();
    let names = locale.names(candidates);
    offer.detailed(match positions.len() {
        n if n < candidates.len() => t!(locale, "offer-deck-some-of", n = n, divinities = names),
        _ => names,
    })
}

fn snake(context: &PanelContext, action: Action, card: Card) -> Option<Offer<Action>> {
    let (locale, city, symbol) = (
        context.locale,
        context.table.city(context.buyer()),
        card.symbol()?,
    );
    let name = symbol.name(locale);
    let detail = if city.symbols().contains(symbol) {
        t!(locale, "offer-snake-pair", symbol = name)
    } else {
        t!(
            locale,
            "offer-snake-new",
            symbol = name,
            n = city.symbols().len() + 1
        )
    };
    Some(Offer::of_card(action, card, locale).detailed(detail))
}

/// A card of the structure by its letter. One that lies face down has only its back and its token.
fn in_slot(context: &PanelContext, action: Action, slot: Slot) -> Offer<Action> {
    let (locale, structure) = (context.locale, context.table.structure());
    let offer = match structure.place(slot) {
        Place::FaceUp(card) => Offer::of_card(action, card, locale),
        _ => Offer::new(action, face_down(context, slot)),
    };
    let label = format!("{} · {}", slot_letter(slot, structure), offer.label);
    offer.labelled(label)
}

/// The face-down card in a slot, with any token that lies on it.
pub(super) fn face_down(context: &PanelContext, slot: Slot) -> String {
    let (locale, table) = (context.locale, context.table);
    let card = match table.structure().back(slot) {
        Back::Guild => t!(locale, "panel-frees-guild"),
        Back::Temple => t!(locale, "panel-frees-temple"),
        Back::Senator => t!(locale, "panel-frees-senator"),
        Back::Age(_) => t!(locale, "panel-frees-face-down"),
    };
    let mut tokens = table
        .pantheon()
        .into_iter()
        .flat_map(|it| it.card_tokens)
        .flatten();
    match tokens.find(|&(under, _)| under == slot) {
        Some((_, token)) => t!(
            locale,
            "panel-frees-with-token",
            card = card,
            token = token.name(locale)
        ),
        None => card,
    }
}

fn with_owner(context: &PanelContext, wonder: Wonder) -> String {
    let (locale, name) = (context.locale, wonder.name(context.locale));
    if context
        .table
        .city(context.buyer())
        .wonders()
        .contains(wonder)
    {
        t!(locale, "offer-own", name = name)
    } else {
        t!(locale, "offer-opponents", name = name)
    }
}

/// Turns a position of the track into a distance from the centre, positive in the opponent's half.
fn as_lead(context: &PanelContext, position: i8) -> i8 {
    match context.buyer() {
        Seat::First => position,
        Seat::Second => -position,
    }
}

fn track_space(context: &PanelContext, position: i8) -> String {
    let (locale, n) = (context.locale, position.unsigned_abs());
    match (as_lead(context, position), n) {
        (0, _) => t!(locale, "offer-track-centre"),
        (..0, Track::CAPITAL) => t!(locale, "offer-track-own-capital"),
        (..0, _) => t!(locale, "offer-track-own-half", n = n),
        (_, Track::CAPITAL) => t!(locale, "offer-track-other-capital"),
        _ => t!(locale, "offer-track-other-half", n = n),
    }
}

fn minerva(context: &PanelContext, action: Action, position: i8) -> Offer<Action> {
    let locale = context.locale;
    let distance = as_lead(context, position) - context.table.track().lead(context.buyer());
    let n = distance.unsigned_abs() - 1;
    let detail = match distance {
        ..0 => t!(locale, "offer-minerva-stops-opponent", n = n),
        _ => t!(locale, "offer-minerva-stops-you", n = n),
    };
    Offer::new(action, track_space(context, position)).detailed(detail)
}

/// What a military token gives to the player who uses it.
fn military_token(context: &PanelContext, token: MilitaryToken) -> String {
    let locale = context.locale;
    match (context.table.senate(), token.rank()) {
        (None, rank) => t!(locale, "offer-token-loots", n = Track::LOOTING[rank].1),
        (Some(_), 0) => t!(locale, "offer-token-places"),
        (Some(_), _) => t!(locale, "offer-token-removes"),
    }
}

fn conspire(context: &PanelContext, action: Action) -> Offer<Action> {
    let (locale, tokens) = (context.locale, context.table.city(context.buyer()).tokens());
    let detail = if tokens.contains(Token::OrganizedCrime) {
        t!(locale, "offer-conspire-keep-both")
    } else {
        t!(locale, "offer-conspire-keep-one")
    };
    Offer::new(action, t!(locale, "offer-conspire")).detailed(detail)
}

fn skip(context: &PanelContext) -> Option<String> {
    let locale = context.locale;
    Some(match context.choice()? {
        Choice::SenateAction { .. } => t!(locale, "offer-skip-actions"),
        Choice::TriggerUnprepared => t!(locale, "offer-skip-trigger"),
        Choice::ScrapAgain => t!(locale, "offer-skip-scrap"),
        _ => t!(locale, "offer-skip-move"),
    })
}
