//! What the expansions' components do.

use super::Section;

/// An effect that the base game does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ExpansionEffect {
    /// Takes one of the two progress tokens that lie on Enki.
    TokenFromEnki,
    /// Marks one of the opponent's green cards with the snake, and gains a copy of its symbol.
    CopySymbol,
    /// Coins that can pay prices but cannot be lost. Each one left scores a point.
    ProtectedCoins(u8),
    /// Takes one of the opponent's brown or grey cards.
    StealProducer,
    /// Discards any card of the structure, even a covered or face-down one.
    DiscardAnySlot,
    /// Makes a built wonder of either player unbuilt again.
    UnbuildWonder,
    /// Builds an own wonder for nothing, with a card of the discard pile.
    WonderFromDiscards,
    /// Takes one of the opponent's unbuilt wonders.
    StealWonder,
    /// Places Minerva's pawn, which stops the conflict pawn once.
    BlockPawn,
    /// Removes one military token without effect, and applies another.
    DropAndApplyMilitaryToken,
    /// Reveals the top divinity of every deck, and activates one for nothing.
    DivinityFromTops,
    /// Reveals a whole deck of divinities, and activates one for nothing.
    DivinityFromDeck,
    /// Activations cost two coins less.
    CheaperDivinities,
    /// The opponent loses a coin for each space that the owner moves the pawn.
    OpponentLosesCoinPerSpace,
    /// A card that a chain could make free costs at most one coin.
    ChainCardsCostOne,
    /// That many points for each mythology token and each offering held at the end.
    PointsPerPantheonToken(u8),
    /// One to three actions, by the own blue cards: placing a cube in that section, or moving one.
    SenateActions(Section),
    /// Either places a cube or conspires.
    PlaceCubeOrConspire,
    /// Draws two conspiracies, to keep one.
    Conspire,
    /// May trigger an own conspiracy that is not prepared.
    TriggerUnprepared,
    /// Takes half of the opponent's coins, rounded up.
    StealHalfCoins,
    /// Gains a coin for each own cube in the senate. The opponent loses one for each of theirs.
    CoinsPerCube,
    /// Exchanges a blue or green card for one of the opponent's of the same colour.
    SwapCards,
    /// Removes one of the opponent's built wonders from the game.
    DestroyWonder,
    /// Removes a progress token from the game: from the board, the opponent or the box.
    LockToken,
    /// Takes any progress token of the box.
    AnyTokenFromBox,
    /// Builds for nothing a card of the row that is farthest from the players.
    BuildFromFarRow { senators: bool },
    /// Builds for nothing a card that was left out of this age or an earlier one.
    BuildLeftOutCard,
    /// Discards a free card for no coins, and may then discard another.
    DiscardFreeCards,
    /// Moves a decree to another chamber.
    MoveDecree,
    /// Places a cube in any chamber.
    PlaceCube,
    /// Removes one of the opponent's cubes.
    RemoveCube,
    /// May move an own cube to a neighbouring chamber.
    MoveCube,
    /// Senators cost nothing.
    FreeSenators,
    /// Conspiring keeps both cards.
    KeepBothConspiracies,
    /// Of the cards left out of this age, builds one and has the opponent build another.
    ShareLeftOutCards,
}
