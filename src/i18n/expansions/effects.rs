//! What the expansions' components do, in short phrases.

use crate::i18n::{Locale, Named, t};
use crate::rules::ExpansionEffect;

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
}
