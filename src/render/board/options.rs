//! What everyone may see of the options of a pending choice.

use enumset::EnumSet;
use strum::VariantArray;

use crate::render::signs::Sign;
use crate::render::tile::Tile;
use crate::rules::{
    Back, Card, Choice, Colour, Event, ExpansionEvent, Mythology, Phase, Seat, Step, Table, Token,
    Wonder,
};

const LIBRARY_TOKENS: usize = 3;

/// Options of one kind, with their owner if both players' things are on offer.
pub type Options = (Option<Seat>, Vec<Tile>);

/// Whether the choice is among the chambers, so that the senate's picture shows it.
pub fn is_in_the_senate(phase: Phase) -> bool {
    matches!(
        phase,
        Phase::Expansion(
            Choice::SenateAction { .. }
                | Choice::PlaceCubeOrConspire
                | Choice::PlaceCube
                | Choice::RemoveCube
                | Choice::MoveCube
                | Choice::MoveDecree
        )
    )
}

/// Whether the choice is among the spaces or the tokens of the conflict track.
pub fn is_on_the_track(phase: Phase) -> bool {
    matches!(
        phase,
        Phase::Expansion(Choice::Minerva | Choice::DropMilitaryToken | Choice::ApplyMilitaryToken)
    )
}

/// Whether a choice is pending that neither the senate's picture nor the Pantheon's announces.
pub fn has_own_picture(phase: Phase) -> bool {
    match phase {
        Phase::Draft | Phase::Turn | Phase::Over(_) | Phase::Expansion(Choice::Enthrone(_)) => {
            false
        }
        _ => !is_in_the_senate(phase),
    }
}

/// The steps are needed only for the cards that the Statue of Liberty has revealed.
pub fn of(table: &Table, steps: &[Step]) -> Vec<Options> {
    let theirs = table.city(table.seat().other()).cards();
    let mut groups = match table.phase() {
        Phase::Token => vec![(None, tokens(table.tokens()))],
        Phase::Library => vec![(None, unseen("token", LIBRARY_TOKENS))],
        Phase::Destroy(colour) => vec![(None, cards(theirs & colour.cards()))],
        Phase::Revive => vec![(None, cards(table.discards()))],
        Phase::Expansion(choice) => of_choice(table, steps, choice),
        Phase::Start | Phase::Draft | Phase::Turn | Phase::Over(_) => Vec::new(),
    };
    groups.retain(|(_, tiles)| !tiles.is_empty());
    groups
}

fn of_choice(table: &Table, steps: &[Step], choice: Choice) -> Vec<Options> {
    let (seat, opponent) = (table.seat(), table.seat().other());
    let (theirs, pantheon) = (
        table.city(opponent),
        table.pantheon().copied().unwrap_or_default(),
    );
    let tiles = match choice {
        Choice::Deck => {
            let sizes = Mythology::VARIANTS
                .iter()
                .map(|&it| (it, pantheon.deck(it).len()));
            sizes
                .filter(|&(_, size)| size > 0)
                .map(|(it, size)| Tile::Deck(it, size))
                .collect()
        }
        Choice::InvokeFromTops | Choice::InvokeFromDeck(_) => {
            pantheon.shown.iter().map(Tile::Divinity).collect()
        }
        Choice::Top(mythology) => vec![Tile::Unseen(Sign::Mythology(mythology)); 2],
        Choice::EnkiToken => tokens(pantheon.enki_tokens),
        Choice::Snake => cards(theirs.cards() & Colour::Green.cards()),
        Choice::StealCard => cards(theirs.cards() & (Colour::Brown.cards() | Colour::Grey.cards())),
        Choice::Unbuild => {
            let built = |owner| (Some(owner), wonders(table.city(owner).built_wonders()));
            return Seat::BOTH.map(built).into();
        }
        Choice::WonderFromDiscards => wonders(table.unbuilt_wonders(seat)),
        Choice::StealWonder => wonders(table.unbuilt_wonders(opponent)),
        Choice::DestroyWonder => wonders(theirs.built_wonders()),
        Choice::Keep => unseen("conspiracy", 2),
        Choice::Return | Choice::TriggerUnprepared => unseen("conspiracy", 1),
        Choice::SeizeFromFarRow { senators } => {
            let row = table.structure().far_row().map(|(_, card)| card);
            row.filter(|card| senators || card.back() != Back::Senator)
                .map(Tile::Card)
                .collect()
        }
        Choice::SeizeLeftOut | Choice::BoxToken => unseen("box", 1),
        Choice::Lock => {
            return vec![
                (None, tokens(table.tokens() | theirs.tokens())),
                (None, unseen("box", 1)),
            ];
        }
        Choice::Swap => {
            return [opponent, seat]
                .map(|owner| (Some(owner), cards(swappable(table, owner))))
                .into();
        }
        Choice::Share => left_out_cards(steps),
        // Their options are in the pyramid, the Pantheon, the senate or the track.
        Choice::Smite
        | Choice::Scrap
        | Choice::ScrapAgain
        | Choice::Enthrone(_)
        | Choice::Minerva
        | Choice::DropMilitaryToken
        | Choice::ApplyMilitaryToken
        | Choice::SenateAction { .. }
        | Choice::PlaceCubeOrConspire
        | Choice::PlaceCube
        | Choice::RemoveCube
        | Choice::MoveCube
        | Choice::MoveDecree => Vec::new(),
    };
    vec![(None, tiles)]
}

/// By colour, and with one card for each kind of senator.
fn cards(cards: EnumSet<Card>) -> Vec<Tile> {
    let mut cards = Vec::from_iter(cards);
    cards.sort_by_key(|card| card.colour() as u8);
    cards.dedup_by(|one, other| one.back() == Back::Senator && one.effects() == other.effects());
    cards.into_iter().map(Tile::Card).collect()
}

fn wonders(wonders: EnumSet<Wonder>) -> Vec<Tile> {
    wonders.iter().map(Tile::Wonder).collect()
}

fn tokens(tokens: EnumSet<Token>) -> Vec<Tile> {
    tokens.iter().map(Tile::Token).collect()
}

fn unseen(symbol: &'static str, count: usize) -> Vec<Tile> {
    vec![Tile::Unseen(Sign::Icon(symbol)); count]
}

/// A player's blue and green cards, where the other player has one of the same colour.
fn swappable(table: &Table, owner: Seat) -> EnumSet<Card> {
    let (own, others) = (table.city(owner).cards(), table.city(owner.other()).cards());
    let colours = [Colour::Blue, Colour::Green].map(Colour::cards).into_iter();
    colours
        .filter(|&colour| !others.is_disjoint(colour))
        .map(|colour| own & colour)
        .sum()
}

fn left_out_cards(steps: &[Step]) -> Vec<Tile> {
    let mut events = steps.iter().flat_map(|step| &step.events).rev();
    let shown = events.find_map(|event| match *event {
        Event::Expansion(ExpansionEvent::LeftOutCardsShown(cards)) => Some(cards),
        _ => None,
    });
    shown
        .into_iter()
        .flatten()
        .flatten()
        .map(Tile::Card)
        .collect()
}
