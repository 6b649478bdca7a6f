//! What is printed on each card.

use strum::VariantArray;

use super::{Age, Card, Colour, Cost, Effect, Resource, Section};

#[derive(Clone, Copy)]
pub(super) struct Face {
    pub age: Age,
    pub colour: Colour,
    pub cost: Cost,
    pub effects: &'static [Effect],
    pub chains_from: Option<Card>,
}

/// Indexed by `Card as usize`.
pub(super) static FACES: [Face; Card::VARIANTS.len()] = {
    let mut faces = [face(Card::LumberYard); Card::VARIANTS.len()];
    let mut index = 0;
    while index < faces.len() {
        faces[index] = face(Card::VARIANTS[index]);
        index += 1;
    }
    faces
};

impl Face {
    const fn new(age: Age, colour: Colour, effects: &'static [Effect]) -> Face {
        Face {
            age,
            colour,
            cost: Cost::new(0, &[]),
            effects,
            chains_from: None,
        }
    }

    const fn costing(mut self, coins: u8, units: &[Resource]) -> Face {
        self.cost = Cost::new(coins, units);
        self
    }

    const fn free_with(mut self, earlier: Card) -> Face {
        self.chains_from = Some(earlier);
        self
    }
}

const fn face(card: Card) -> Face {
    use super::{Age::*, Card::*, Colour::*, Counted::*, Effect::*, Material::*};
    // Both a card and a colour are called `Temple`.
    use super::Card::Temple;
    use super::{ExpansionEffect::*, Resource::*, Symbol::*, Whose::*};

    match card {
        LumberYard => Face::new(I, Brown, &[Produces(Wood, 1)]),
        LoggingCamp => Face::new(I, Brown, &[Produces(Wood, 1)]).costing(1, &[]),
        ClayPool => Face::new(I, Brown, &[Produces(Clay, 1)]),
        ClayPit => Face::new(I, Brown, &[Produces(Clay, 1)]).costing(1, &[]),
        Quarry => Face::new(I, Brown, &[Produces(Stone, 1)]),
        StonePit => Face::new(I, Brown, &[Produces(Stone, 1)]).costing(1, &[]),
        Glassworks => Face::new(I, Grey, &[Produces(Glass, 1)]).costing(1, &[]),
        Press => Face::new(I, Grey, &[Produces(Papyrus, 1)]).costing(1, &[]),
        GuardTower => Face::new(I, Red, &[Shields(1)]),
        Stable => Face::new(I, Red, &[Shields(1)]).costing(0, &[Wood]),
        Garrison => Face::new(I, Red, &[Shields(1)]).costing(0, &[Clay]),
        Palisade => Face::new(I, Red, &[Shields(1)]).costing(2, &[]),
        Workshop => Face::new(I, Green, &[Science(PlumbLine), Points(1)]).costing(0, &[Papyrus]),
        Apothecary => Face::new(I, Green, &[Science(Wheel), Points(1)]).costing(0, &[Glass]),
        Scriptorium => Face::new(I, Green, &[Science(Quill)]).costing(2, &[]),
        Pharmacist => Face::new(I, Green, &[Science(Mortar)]).costing(2, &[]),
        StoneReserve => Face::new(I, Yellow, &[PriceOne(Stone)]).costing(3, &[]),
        ClayReserve => Face::new(I, Yellow, &[PriceOne(Clay)]).costing(3, &[]),
        WoodReserve => Face::new(I, Yellow, &[PriceOne(Wood)]).costing(3, &[]),
        Tavern => Face::new(I, Yellow, &[Coins(4)]),
        Theater => Face::new(I, Blue, &[Points(3)]),
        Altar => Face::new(I, Blue, &[Points(3)]),
        Baths => Face::new(I, Blue, &[Points(3)]).costing(0, &[Stone]),
        Sawmill => Face::new(II, Brown, &[Produces(Wood, 2)]).costing(2, &[]),
        Brickyard => Face::new(II, Brown, &[Produces(Clay, 2)]).costing(2, &[]),
        ShelfQuarry => Face::new(II, Brown, &[Produces(Stone, 2)]).costing(2, &[]),
        Glassblower => Face::new(II, Grey, &[Produces(Glass, 1)]),
        DryingRoom => Face::new(II, Grey, &[Produces(Papyrus, 1)]),
        Walls => Face::new(II, Red, &[Shields(2)]).costing(0, &[Stone, Stone]),
        HorseBreeders => Face::new(II, Red, &[Shields(1)])
            .costing(0, &[Wood, Clay])
            .free_with(Stable),
        Barracks => Face::new(II, Red, &[Shields(1)])
            .costing(3, &[])
            .free_with(Garrison),
        ArcheryRange => Face::new(II, Red, &[Shields(2)]).costing(0, &[Wood, Stone, Papyrus]),
        ParadeGround => Face::new(II, Red, &[Shields(2)]).costing(0, &[Clay, Clay, Glass]),
        Library => Face::new(II, Green, &[Science(Quill), Points(2)])
            .costing(0, &[Wood, Stone, Glass])
            .free_with(Scriptorium),
        Dispensary => Face::new(II, Green, &[Science(Mortar), Points(2)])
            .costing(0, &[Clay, Clay, Stone])
            .free_with(Pharmacist),
        School => {
            Face::new(II, Green, &[Science(Wheel), Points(1)]).costing(0, &[Wood, Papyrus, Papyrus])
        }
        Laboratory => {
            Face::new(II, Green, &[Science(PlumbLine), Points(1)]).costing(0, &[Wood, Glass, Glass])
        }
        Forum => Face::new(II, Yellow, &[ProducesOneOf(Manufactured)]).costing(3, &[Clay]),
        Caravansery => Face::new(II, Yellow, &[ProducesOneOf(Raw)]).costing(2, &[Glass, Papyrus]),
        CustomsHouse => {
            Face::new(II, Yellow, &[PriceOne(Glass), PriceOne(Papyrus)]).costing(4, &[])
        }
        Brewery => Face::new(II, Yellow, &[Coins(6)]),
        Courthouse => Face::new(II, Blue, &[Points(5)]).costing(0, &[Wood, Wood, Glass]),
        Statue => Face::new(II, Blue, &[Points(4)])
            .costing(0, &[Clay, Clay])
            .free_with(Theater),
        Temple => Face::new(II, Blue, &[Points(4)])
            .costing(0, &[Wood, Papyrus])
            .free_with(Altar),
        Aqueduct => Face::new(II, Blue, &[Points(5)])
            .costing(0, &[Stone, Stone, Stone])
            .free_with(Baths),
        Rostrum => Face::new(II, Blue, &[Points(4)]).costing(0, &[Wood, Stone]),
        Arsenal => Face::new(III, Red, &[Shields(3)]).costing(0, &[Wood, Wood, Clay, Clay, Clay]),
        Pretorium => Face::new(III, Red, &[Shields(3)]).costing(8, &[]),
        Fortifications => Face::new(III, Red, &[Shields(2)])
            .costing(0, &[Clay, Stone, Stone, Papyrus])
            .free_with(Palisade),
        SiegeWorkshop => Face::new(III, Red, &[Shields(2)])
            .costing(0, &[Wood, Wood, Wood, Glass])
            .free_with(ArcheryRange),
        Circus => Face::new(III, Red, &[Shields(2)])
            .costing(0, &[Clay, Clay, Stone, Stone])
            .free_with(ParadeGround),
        Academy => Face::new(III, Green, &[Science(Sundial), Points(3)])
            .costing(0, &[Wood, Stone, Glass, Glass]),
        Study => Face::new(III, Green, &[Science(Sundial), Points(3)])
            .costing(0, &[Wood, Wood, Glass, Papyrus]),
        University => Face::new(III, Green, &[Science(Globe), Points(2)])
            .costing(0, &[Clay, Glass, Papyrus])
            .free_with(School),
        Observatory => Face::new(III, Green, &[Science(Globe), Points(2)])
            .costing(0, &[Stone, Papyrus, Papyrus])
            .free_with(Laboratory),
        ChamberOfCommerce => Face::new(III, Yellow, &[CoinsPer(3, Cards(Grey), Own), Points(3)])
            .costing(0, &[Papyrus, Papyrus]),
        Port => Face::new(III, Yellow, &[CoinsPer(2, Cards(Brown), Own), Points(3)])
            .costing(0, &[Wood, Glass, Papyrus]),
        Armory => Face::new(III, Yellow, &[CoinsPer(1, Cards(Red), Own), Points(3)])
            .costing(0, &[Stone, Stone, Glass]),
        Lighthouse => Face::new(III, Yellow, &[CoinsPer(1, Cards(Yellow), Own), Points(3)])
            .costing(0, &[Clay, Clay, Glass])
            .free_with(Tavern),
        Arena => Face::new(III, Yellow, &[CoinsPer(2, Wonders, Own), Points(3)])
            .costing(0, &[Wood, Clay, Stone])
            .free_with(Brewery),
        Palace => Face::new(III, Blue, &[Points(7)]).costing(0, &[Wood, Clay, Stone, Glass, Glass]),
        TownHall => {
            Face::new(III, Blue, &[Points(7)]).costing(0, &[Wood, Wood, Stone, Stone, Stone])
        }
        Obelisk => Face::new(III, Blue, &[Points(5)]).costing(0, &[Stone, Stone, Glass]),
        Gardens => Face::new(III, Blue, &[Points(6)])
            .costing(0, &[Wood, Wood, Clay, Clay])
            .free_with(Statue),
        Pantheon => Face::new(III, Blue, &[Points(6)])
            .costing(0, &[Wood, Clay, Papyrus, Papyrus])
            .free_with(Temple),
        Senate => Face::new(III, Blue, &[Points(5)])
            .costing(0, &[Clay, Clay, Stone, Papyrus])
            .free_with(Rostrum),
        MerchantsGuild => Face::new(
            III,
            Purple,
            &[
                CoinsPer(1, Cards(Yellow), Most),
                PointsPer(1, Cards(Yellow), Most),
            ],
        )
        .costing(0, &[Wood, Clay, Glass, Papyrus]),
        ShipownersGuild => Face::new(
            III,
            Purple,
            &[CoinsPer(1, Producers, Most), PointsPer(1, Producers, Most)],
        )
        .costing(0, &[Clay, Stone, Glass, Papyrus]),
        BuildersGuild => Face::new(III, Purple, &[PointsPer(2, Wonders, Most)])
            .costing(0, &[Wood, Clay, Stone, Stone, Glass]),
        MagistratesGuild => Face::new(
            III,
            Purple,
            &[
                CoinsPer(1, Cards(Blue), Most),
                PointsPer(1, Cards(Blue), Most),
            ],
        )
        .costing(0, &[Wood, Wood, Clay, Papyrus]),
        ScientistsGuild => Face::new(
            III,
            Purple,
            &[
                CoinsPer(1, Cards(Green), Most),
                PointsPer(1, Cards(Green), Most),
            ],
        )
        .costing(0, &[Wood, Wood, Clay, Clay]),
        MoneylendersGuild => Face::new(III, Purple, &[PointsPer(1, CoinTriples, Most)])
            .costing(0, &[Wood, Wood, Stone, Stone]),
        TacticiansGuild => Face::new(
            III,
            Purple,
            &[
                CoinsPer(1, Cards(Red), Most),
                PointsPer(1, Cards(Red), Most),
            ],
        )
        .costing(0, &[Clay, Stone, Stone, Papyrus]),
        MesopotamianGrandTemple => {
            Face::new(III, Colour::Temple, &[]).costing(0, &[Wood, Wood, Wood, Glass, Papyrus])
        }
        PhoenicianGrandTemple => {
            Face::new(III, Colour::Temple, &[]).costing(0, &[Wood, Stone, Glass, Papyrus, Papyrus])
        }
        GreekGrandTemple => {
            Face::new(III, Colour::Temple, &[]).costing(0, &[Stone, Stone, Stone, Glass, Papyrus])
        }
        EgyptianGrandTemple => {
            Face::new(III, Colour::Temple, &[]).costing(0, &[Clay, Clay, Clay, Glass, Papyrus])
        }
        RomanGrandTemple => {
            Face::new(III, Colour::Temple, &[]).costing(0, &[Clay, Stone, Glass, Glass, Papyrus])
        }
        PoliticianLeft1 | PoliticianLeft2 => {
            Face::new(I, White, &[Expansion(SenateActions(Section::Left))])
        }
        PoliticianCentre1 | PoliticianCentre2 | PoliticianCentre3 => {
            Face::new(I, White, &[Expansion(SenateActions(Section::Centre))])
        }
        PoliticianRight1 | PoliticianRight2 => {
            Face::new(I, White, &[Expansion(SenateActions(Section::Right))])
        }
        Conspirator1 | Conspirator2 | Conspirator3 | Conspirator4 | Conspirator5 | Conspirator6 => {
            Face::new(I, Black, &[Expansion(PlaceCubeOrConspire)])
        }
    }
}
