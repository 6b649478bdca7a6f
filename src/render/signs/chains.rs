//! The chain symbols.

use crate::rules::Card;

/// The symbol that a card hands on to the one that it makes free.
pub fn chain_symbol(card: Card) -> Option<&'static str> {
    Some(match card {
        Card::Stable => "chain-horseshoe",
        Card::Garrison => "chain-sword",
        Card::Palisade => "chain-tower",
        Card::Scriptorium => "chain-book",
        Card::Pharmacist => "chain-gear",
        Card::Tavern => "chain-amphora",
        Card::Theater => "chain-mask",
        Card::Altar => "chain-moon",
        Card::Baths => "chain-drop",
        Card::ArcheryRange => "chain-target",
        Card::ParadeGround => "chain-helmet",
        Card::School => "chain-lyre",
        Card::Laboratory => "chain-lamp",
        Card::Brewery => "chain-barrel",
        Card::Statue => "chain-column",
        Card::Temple => "chain-sun",
        Card::Rostrum => "chain-portico",
        _ => return None,
    })
}
