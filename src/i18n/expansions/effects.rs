//! What the expansions' components do, in short phrases and in full sentences.

use crate::i18n::{Locale, Named, t};
use crate::rules::{Decree, ExpansionEffect};

impl Locale {
    pub(in crate::i18n) fn expansion_effect_phrase(self, effect: ExpansionEffect) -> String {
        match effect {
            ExpansionEffect::TokenFromEnki => t!(self, "effect-token-from-enki"),
            ExpansionEffect::CopySymbol => t!(self, "effect-copy-symbol"),
            ExpansionEffect::ProtectedCoins(n) => t!(self, "effect-protected-coins", n = n),
            ExpansionEffect::StealProducer => t!(self, "effect-steal-producer"),
            ExpansionEffect::DiscardAnySlot => t!(self, "effect-discard-any-slot"),
            ExpansionEffect::UnbuildWonder => t!(self, "effect-unbuild-wonder"),
            ExpansionEffect::WonderFromDiscards => t!(self, "effect-wonder-from-discards"),
            ExpansionEffect::StealWonder => t!(self, "effect-steal-wonder"),
            ExpansionEffect::BlockPawn => t!(self, "effect-block-pawn"),
            ExpansionEffect::DropAndApplyMilitaryToken => t!(self, "effect-military-tokens"),
            ExpansionEffect::DivinityFromTops => t!(self, "effect-divinity-from-tops"),
            ExpansionEffect::DivinityFromDeck => t!(self, "effect-divinity-from-deck"),
            ExpansionEffect::CheaperDivinities => t!(self, "effect-cheaper-divinities"),
            ExpansionEffect::OpponentLosesCoinPerSpace => t!(self, "effect-coin-per-space"),
            ExpansionEffect::ChainCardsCostOne => t!(self, "effect-chain-cards-cost-one"),
            ExpansionEffect::PointsPerPantheonToken(n) => {
                t!(self, "effect-points-per-pantheon-token", n = n)
            }
            ExpansionEffect::SenateActions(section) => {
                t!(self, "effect-senate-actions", section = section.name(self))
            }
            ExpansionEffect::PlaceCubeOrConspire => t!(self, "effect-place-or-conspire"),
            ExpansionEffect::Conspire => t!(self, "effect-conspire"),
            ExpansionEffect::TriggerUnprepared => t!(self, "effect-trigger-unprepared"),
            ExpansionEffect::StealHalfCoins => t!(self, "effect-steal-half-coins"),
            ExpansionEffect::CoinsPerCube => t!(self, "effect-coins-per-cube"),
            ExpansionEffect::SwapCards => t!(self, "effect-swap-cards"),
            ExpansionEffect::DestroyWonder => t!(self, "effect-destroy-wonder"),
            ExpansionEffect::LockToken => t!(self, "effect-lock-token"),
            ExpansionEffect::AnyTokenFromBox => t!(self, "effect-any-token-from-box"),
            ExpansionEffect::BuildFromFarRow { senators: true } => t!(self, "effect-far-row"),
            ExpansionEffect::BuildFromFarRow { senators: false } => {
                t!(self, "effect-far-row-no-senator")
            }
            ExpansionEffect::BuildLeftOutCard => t!(self, "effect-left-out-card"),
            ExpansionEffect::DiscardFreeCards => t!(self, "effect-discard-free-cards"),
            ExpansionEffect::MoveDecree => t!(self, "effect-move-decree"),
            ExpansionEffect::PlaceCube => t!(self, "effect-place-cube"),
            ExpansionEffect::RemoveCube => t!(self, "effect-remove-cube"),
            ExpansionEffect::MoveCube => t!(self, "effect-move-cube"),
            ExpansionEffect::FreeSenators => t!(self, "effect-free-senators"),
            ExpansionEffect::KeepBothConspiracies => t!(self, "effect-keep-both"),
            ExpansionEffect::ShareLeftOutCards => t!(self, "effect-share-left-out"),
        }
    }

    pub(in crate::i18n) fn expansion_effect_note(self, effect: ExpansionEffect) -> String {
        match effect {
            ExpansionEffect::TokenFromEnki => t!(self, "note-token-from-enki"),
            ExpansionEffect::CopySymbol => t!(self, "note-copy-symbol"),
            ExpansionEffect::ProtectedCoins(_) => t!(self, "note-protected-coins"),
            ExpansionEffect::StealProducer => t!(self, "note-steal-producer"),
            ExpansionEffect::DiscardAnySlot => t!(self, "note-discard-any-slot"),
            ExpansionEffect::UnbuildWonder => t!(self, "note-unbuild-wonder"),
            ExpansionEffect::WonderFromDiscards => t!(self, "note-wonder-from-discards"),
            ExpansionEffect::StealWonder => t!(self, "note-steal-wonder"),
            ExpansionEffect::BlockPawn => t!(self, "note-block-pawn"),
            ExpansionEffect::DropAndApplyMilitaryToken => t!(self, "note-military-tokens"),
            ExpansionEffect::DivinityFromTops => t!(self, "note-divinity-from-tops"),
            ExpansionEffect::DivinityFromDeck => t!(self, "note-divinity-from-deck"),
            ExpansionEffect::CheaperDivinities => t!(self, "note-cheaper-divinities"),
            ExpansionEffect::OpponentLosesCoinPerSpace => t!(self, "note-coin-per-space"),
            ExpansionEffect::ChainCardsCostOne => t!(self, "note-chain-cards-cost-one"),
            ExpansionEffect::PointsPerPantheonToken(_) => t!(self, "note-points-per"),
            ExpansionEffect::SenateActions(_) => t!(self, "note-senate-actions"),
            ExpansionEffect::PlaceCubeOrConspire => t!(self, "note-place-or-conspire"),
            ExpansionEffect::Conspire => t!(self, "note-conspire"),
            ExpansionEffect::TriggerUnprepared => t!(self, "note-trigger-unprepared"),
            ExpansionEffect::StealHalfCoins => t!(self, "note-steal-half-coins"),
            ExpansionEffect::CoinsPerCube => t!(self, "note-coins-per-cube"),
            ExpansionEffect::SwapCards => t!(self, "note-swap-cards"),
            ExpansionEffect::DestroyWonder => t!(self, "note-destroy-wonder"),
            ExpansionEffect::LockToken => t!(self, "note-lock-token"),
            ExpansionEffect::AnyTokenFromBox => t!(self, "note-any-token-from-box"),
            ExpansionEffect::BuildFromFarRow { .. } => t!(self, "note-far-row"),
            ExpansionEffect::BuildLeftOutCard => t!(self, "note-left-out-card"),
            ExpansionEffect::DiscardFreeCards => t!(self, "note-discard-free-cards"),
            ExpansionEffect::MoveDecree => t!(self, "note-move-decree"),
            ExpansionEffect::PlaceCube => t!(self, "note-place-cube"),
            ExpansionEffect::RemoveCube => t!(self, "note-remove-cube"),
            ExpansionEffect::MoveCube => t!(self, "note-move-cube"),
            ExpansionEffect::FreeSenators => t!(self, "note-free-senators"),
            ExpansionEffect::KeepBothConspiracies => t!(self, "note-keep-both"),
            ExpansionEffect::ShareLeftOutCards => t!(self, "note-share-left-out"),
        }
    }

    pub(in crate::i18n) fn decree_note(self, decree: Decree) -> String {
        match decree {
            Decree::IncomeBlue
            | Decree::IncomeGreen
            | Decree::IncomeYellow
            | Decree::IncomeRed
            | Decree::IncomeWonder => t!(self, "note-decree-income"),
            Decree::DiscountYellow
            | Decree::DiscountRed
            | Decree::DiscountGreen
            | Decree::DiscountWonder => t!(self, "note-decree-discount"),
            Decree::TradeBrown | Decree::TradeGrey => t!(self, "note-decree-trade"),
            Decree::Shield => t!(self, "note-decree-shield"),
            Decree::SenateActions => t!(self, "note-decree-senate-actions"),
            Decree::DiscardBonus => t!(self, "note-decree-discard-bonus"),
            Decree::OpponentChains => t!(self, "note-decree-opponent-chains"),
            Decree::ConspiratorTurn => t!(self, "note-decree-conspirator-turn"),
        }
    }
}
