//! Which signs spell a cost, an effect or a chain.

use super::expansions::of_expansion_effect;
use super::sign::Sign;
use crate::rules::{Back, Card, Colour, Cost, Counted, Effect, Material, Whose};

pub fn of_cost(cost: Cost) -> Vec<Sign> {
    let coins = (cost.coins > 0).then(|| Sign::Coins(cost.coins.into()));
    let units = cost
        .units
        .iter()
        .flat_map(|(resource, units)| std::iter::repeat_n(Sign::Resource(resource), units.into()));
    coins.into_iter().chain(units).collect()
}

/// A card's cost, and after a slash whatever makes it free. It is empty if the card costs nothing.
pub fn of_card_cost(card: Card) -> Vec<Sign> {
    if card.back() == Back::Senator {
        let senators = Sign::Cards(Colour::White, Colour::Black);
        return vec![Sign::Coins(1), Sign::Operator("×"), senators];
    }
    let mut signs = of_cost(card.cost());
    let chain = card.chains_from().map(Sign::Chain);
    if let Some(chain) = chain.or(card.mythology().map(Sign::Mythology)) {
        signs.extend([Sign::Or, chain]);
    }
    signs
}

pub fn of_effects(effects: &[Effect]) -> Vec<Sign> {
    match *effects {
        // Two effects that end in the same signs share them, as on the printed cards.
        [Effect::PriceOne(first), Effect::PriceOne(second)] => {
            let mut signs = of_effect(Effect::PriceOne(second));
            signs.insert(0, Sign::Product(first));
            signs
        }
        [Effect::CoinsPer(coins, ..), points @ Effect::PointsPer(..)] => {
            let mut signs = of_effect(points);
            signs.insert(0, Sign::Gain(coins));
            signs
        }
        _ => effects
            .iter()
            .flat_map(|&effect| of_effect(effect))
            .collect(),
    }
}

fn of_effect(effect: Effect) -> Vec<Sign> {
    let for_each = |reward, things, whose| {
        let times = match whose {
            Whose::Most => Sign::TimesMost,
            _ => Sign::Operator("×"),
        };
        let mut signs = vec![reward, times];
        signs.extend(of_counted(things));
        signs
    };
    match effect {
        Effect::Produces(resource, units) => vec![Sign::Product(resource); units.into()],
        Effect::ProducesOneOf(material) => one_of(material),
        Effect::PriceOne(resource) => {
            vec![Sign::Product(resource), Sign::Operator("="), Sign::Coins(1)]
        }
        Effect::Science(symbol) => vec![Sign::Science(symbol)],
        Effect::Shields(shields) => vec![Sign::Icon("shield"); shields.into()],
        Effect::Coins(coins) => vec![Sign::Gain(coins)],
        Effect::CoinsPer(coins, things, whose) => for_each(Sign::Gain(coins), things, whose),
        Effect::OpponentLosesCoins(coins) => vec![Sign::Loss(coins)],
        Effect::Destroy(colour) => vec![Sign::Destroy(colour)],
        Effect::Revive => vec![Sign::Icon("revive")],
        Effect::TokenFromBox => vec![Sign::Icon("token")],
        Effect::ExtraTurn => vec![Sign::Icon("extra-turn")],
        Effect::Points(points) => vec![Sign::Points(points.into())],
        Effect::PointsPer(points, things, whose) => {
            for_each(Sign::Points(points.into()), things, whose)
        }
        Effect::Expansion(effect) => of_expansion_effect(effect),
        // Only tokens have these, and a token is explained in words.
        Effect::CheaperWonders
        | Effect::CheaperBlueCards
        | Effect::GainsOpponentTrade
        | Effect::ExtraShieldOnRed
        | Effect::WondersGiveExtraTurn
        | Effect::CoinsPerChain => Vec::new(),
    }
}

pub fn one_of(material: Material) -> Vec<Sign> {
    let resources = material.resources().iter();
    let signs = resources.flat_map(|&resource| [Sign::Or, Sign::Resource(resource)]);
    signs.skip(1).collect()
}

fn of_counted(things: Counted) -> Vec<Sign> {
    match things {
        Counted::Cards(colour) => vec![Sign::Card(colour)],
        Counted::Producers => vec![Sign::Cards(Colour::Brown, Colour::Grey)],
        Counted::Wonders => vec![Sign::Icon("wonder")],
        Counted::Tokens => vec![Sign::Icon("token")],
        Counted::CoinTriples => vec![Sign::Treasury],
    }
}
