//! Which signs spell a decree, or an effect that only the expansions have.

use super::sign::Sign;
use crate::rules::{Age, Colour, Decree, ExpansionEffect, Material};

pub fn of_expansion_effect(effect: ExpansionEffect) -> Vec<Sign> {
    use ExpansionEffect::*;
    use Sign::{Crossed, Icon};

    match effect {
        TokenFromEnki => vec![Icon("token")],
        CopySymbol => vec![Icon("divinity-nisaba"), Sign::Card(Colour::Green)],
        ProtectedCoins(coins) => vec![Sign::ProtectedCoins(coins)],
        StealProducer => vec![Icon("take"), Sign::Cards(Colour::Brown, Colour::Grey)],
        DiscardAnySlot => vec![Crossed("any-slot")],
        UnbuildWonder => vec![Icon("rubble")],
        WonderFromDiscards => vec![Icon("revive"), Icon("wonder")],
        StealWonder => vec![Icon("take"), Icon("wonder")],
        BlockPawn => vec![Icon("minerva")],
        DropAndApplyMilitaryToken => vec![Crossed("military-token"), Icon("military-token")],
        DivinityFromTops | DivinityFromDeck => vec![Icon("divinity")],
        CheaperDivinities => vec![Icon("divinity"), Sign::Discount(2)],
        SenateActions(section) => vec![Sign::Section(section)],
        PlaceCubeOrConspire => vec![Icon("cube-place"), Sign::Or, Icon("conspiracy")],
        Conspire => vec![Icon("conspiracy")],
        TriggerUnprepared => vec![Icon("conspiracy-trigger")],
        StealHalfCoins => vec![Icon("take"), Sign::HalfOfTheCoins],
        CoinsPerCube => vec![
            Sign::Gain(1),
            Sign::Loss(1),
            Sign::Operator("×"),
            Icon("cube"),
        ],
        SwapCards => vec![Icon("swap"), Sign::Cards(Colour::Blue, Colour::Green)],
        DestroyWonder => vec![Crossed("wonder")],
        LockToken => vec![Crossed("token")],
        AnyTokenFromBox => vec![Icon("box"), Icon("token")],
        BuildFromFarRow { .. } => vec![Icon("far-row")],
        BuildLeftOutCard | ShareLeftOutCards => vec![Icon("box"), Icon("card")],
        DiscardFreeCards => vec![Sign::Label("1–2".to_owned()), Crossed("card")],
        MoveDecree => vec![Icon("decree-move")],
        PlaceCube => vec![Icon("cube-place")],
        RemoveCube => vec![Icon("cube-remove")],
        MoveCube => vec![Icon("cube-move")],
        // Only tokens have these, and a token is explained in words.
        OpponentLosesCoinPerSpace
        | ChainCardsCostOne
        | PointsPerPantheonToken(_)
        | FreeSenators
        | KeepBothConspiracies => Vec::new(),
    }
}

/// An income decree shows what it pays in each of these ages.
pub fn of_decree(decree: Decree, ages: &[Age]) -> Vec<Sign> {
    let income = |built| {
        let gains = ages.iter().map(|&age| Sign::Gain(age as u8 + 1));
        let alternatives = gains.flat_map(|gain| [Sign::Or, gain]).skip(1);
        alternatives.chain([Sign::Operator("×"), built]).collect()
    };
    let one_symbol_less = |built| vec![built, Sign::Label("−1".to_owned())];
    match decree {
        Decree::IncomeBlue => income(Sign::Card(Colour::Blue)),
        Decree::IncomeGreen => income(Sign::Card(Colour::Green)),
        Decree::IncomeYellow => income(Sign::Card(Colour::Yellow)),
        Decree::IncomeRed => income(Sign::Card(Colour::Red)),
        Decree::IncomeWonder => income(Sign::Icon("wonder")),
        Decree::DiscountYellow => one_symbol_less(Sign::Card(Colour::Yellow)),
        Decree::DiscountRed => one_symbol_less(Sign::Card(Colour::Red)),
        Decree::DiscountGreen => one_symbol_less(Sign::Card(Colour::Green)),
        Decree::DiscountWonder => one_symbol_less(Sign::Icon("wonder")),
        Decree::TradeBrown => vec![Sign::Heap(Material::Raw), Sign::Discount(1)],
        Decree::TradeGrey => vec![Sign::Heap(Material::Manufactured), Sign::Discount(1)],
        Decree::Shield => vec![Sign::Icon("shield")],
        Decree::SenateActions => vec![Sign::Label("+2".to_owned()), Sign::Card(Colour::Blue)],
        Decree::DiscardBonus => vec![Sign::Icon("discard"), Sign::Gain(2)],
        Decree::OpponentChains => vec![Sign::Icon("take"), Sign::Icon("link")],
        Decree::ConspiratorTurn => vec![Sign::Card(Colour::Black), Sign::Icon("extra-turn")],
    }
}
