//! A program written against the library of the first release, commit 6a41492. It names every
//! public item of that release, and compiles and passes against it too.
//!
//! Never edit it to make it pass: a failure here is a change that breaks someone's program.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::process::ExitCode;
use std::str::FromStr;

use duelbot::record::{Ending, MAX_RECORD_BYTES, Reader, Record, RecordError};
use duelbot::rules::{
    Age, Back, Bill, Card, City, Colour, Cost, Counted, Deal, DealError, Dealer, Effect, Event,
    Game, IllegalMove, Income, Loss, Material, Move, Moves, Outcome, ParseMoveError, Phase, Place,
    Resource, Resources, Score, Seat, Slot, Slots, State, Step, Structure, Symbol, Table, Token,
    Track, Victory, Whose, Wonder,
};
use enumset::{EnumSet, EnumSetType};
use sha2::{Digest, Sha256};
use strum::VariantArray;

/// Fails to compile unless each of the types meets the bounds.
macro_rules! implement {
    ([$($bounds:tt)+]: $($type:ty),+) => {{
        fn check<T: $($bounds)+>() {}
        $(check::<$type>();)+
    }};
}

#[test]
fn types_keep_their_traits() {
    implement!([Copy + Debug + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe]:
        Age, Back, Bill, Card, City, Colour, Cost, Counted, Effect, Event, IllegalMove, Income,
        Loss, Material, Move, Outcome, Phase, Place, Resource, Resources, Score, Seat, Slot, Slots,
        State, Structure, Symbol, Table, Token, Track, Victory, Whose, Wonder);
    implement!([Clone + Debug + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe]:
        Deal, DealError, Ending, Game, Moves, ParseMoveError, Record, Step);
    implement!([Hash]:
        Age, Back, Card, City, Colour, Material, Move, Outcome, Phase, Resource, Resources, Seat,
        Slot, Slots, State, Structure, Symbol, Table, Token, Track, Victory, Wonder);
    implement!([Ord]: Age, Card, Slot, Token, Wonder);
    implement!([Default]: Bill, Moves, Resources, Score, Slots, Track);
    implement!([Display]: Age, Card, Move, Record, Seat, Token, Victory, Wonder);
    implement!([FromStr<Err = strum::ParseError> + for<'a> TryFrom<&'a str>]:
        Card, Seat, Token, Wonder);
    implement!([FromStr<Err = ParseMoveError>]: Move);
    implement!([FromStr<Err = RecordError>]: Record);
    implement!([Into<&'static str>]:
        Card, Colour, Material, Resource, Symbol, Token, Victory, Wonder,
        &Card, &Colour, &Material, &Resource, &Symbol, &Token, &Victory, &Wonder);
    implement!([VariantArray]: Age, Card, Colour, Material, Resource, Symbol, Token, Wonder);
    implement!([EnumSetType]: Card, Colour, Symbol, Token, Wonder);
    implement!([Error + Send + Sync + 'static]: DealError, IllegalMove, ParseMoveError, RecordError);
    implement!([ExactSizeIterator<Item = Slot> + FromIterator<Slot>]: Slots);
    implement!([std::ops::Deref<Target = [Move]>]: Moves);
    implement!([std::ops::IndexMut<Seat, Output = u8>]: [u8; 2]);
    implement!([From<Table>]: State);
    implement!([Dealer]: &Deal);
    implement!([Iterator<Item = Result<Record, RecordError>> + Send]: Reader<io::Empty>);
}

#[test]
#[allow(clippy::type_complexity, reason = "the types are what is tested")]
fn functions_keep_their_signatures() {
    let _: fn() -> ExitCode = duelbot::main;
    let _: fn(Age) -> Option<Age> = Age::next;
    let _: fn(Back) -> EnumSet<Card> = Back::cards;
    let _: fn(&Bill) -> u16 = Bill::total;
    let _: fn(Card) -> Age = Card::age;
    let _: fn(Card) -> Colour = Card::colour;
    let _: fn(Card) -> Cost = Card::cost;
    let _: fn(Card) -> &'static [Effect] = Card::effects;
    let _: [fn(Card) -> Option<Card>; 2] = [Card::chains_from, Card::chains_to];
    let _: [fn(&City) -> u16; 2] = [City::coins, City::discard_gain];
    let _: fn(&City) -> EnumSet<Card> = City::cards;
    let _: [fn(&City) -> EnumSet<Wonder>; 2] = [City::wonders, City::built_wonders];
    let _: fn(&City) -> EnumSet<Token> = City::tokens;
    let _: [fn(&City) -> EnumSet<Symbol>; 2] = [City::symbols, City::pairs];
    let _: [fn(&City) -> Resources; 2] = [City::production, City::trade_prices];
    let _: fn(&City, Material) -> u8 = City::either_or;
    let _: fn(&City, Counted) -> u16 = City::count;
    let _: fn(&City, Card) -> Bill = City::card_bill;
    let _: fn(&City, Wonder) -> Bill = City::wonder_bill;
    let _: fn(Colour) -> EnumSet<Card> = Colour::cards;
    let _: fn([Wonder; 8], [Token; 5], [Token; 5], [[Card; 20]; 3]) -> Result<Deal, DealError> =
        Deal::new;
    let _: fn(u64) -> Deal = Deal::shuffled;
    let _: fn(Deal) -> Game = Game::new;
    let _: fn(&mut Game, Move) -> Result<(), IllegalMove> = Game::play;
    let _: fn(&Game) -> &Deal = Game::deal;
    let _: fn(&Game) -> &State = Game::state;
    let _: fn(&Game) -> &Table = Game::table;
    let _: fn(&Game) -> &[Step] = Game::steps;
    let _: fn(&Game) -> Vec<State> = |game| game.states_before().collect();
    let _: fn(Material) -> &'static [Resource] = Material::resources;
    let _: fn(io::Empty) -> Reader<io::Empty> = Reader::new;
    let _: fn(Game) -> Record = Record::new;
    let _: fn(Resources, Resource) -> u8 = Resources::get;
    let _: fn(Resources) -> bool = Resources::is_empty;
    let _: fn(Resources) -> Vec<(Resource, u8)> = |it| it.iter().collect();
    let _: fn(&Score) -> u16 = Score::total;
    let _: fn(Score) -> Box<dyn Iterator<Item = (&'static str, u16)>> = |it| Box::new(it.sources());
    let _: fn(Seat) -> Seat = Seat::other;
    let _: fn(Slot) -> usize = Slot::index;
    let _: [fn(Slot, Age) -> u8; 2] = [Slot::row, Slot::column];
    let _: [fn(Slot, Age) -> Slots; 2] = [Slot::covered_by, Slot::covers];
    let _: fn(Slots, Slot) -> bool = Slots::contains;
    let _: fn(Slots) -> bool = Slots::is_empty;
    let _: fn([Token; 5], [Wonder; 4]) -> State = State::new;
    let _: fn(&State) -> &Table = State::table;
    let _: fn(&State) -> Moves = State::legal_moves;
    let _: fn(&State, Move) -> Result<(), IllegalMove> = State::check;
    let _: fn(&mut State, Move, &mut FirstUnseen, &mut fn(Event)) -> Result<(), IllegalMove> =
        State::play;
    let _: fn(&mut State, Move, &mut FirstUnseen, &mut fn(Event)) = State::play_unchecked;
    let _: fn(&Structure) -> Age = Structure::age;
    let _: [fn(&Structure) -> Slots; 2] = [Structure::occupied, Structure::free];
    let _: fn(&Structure, Slot) -> Place = Structure::place;
    let _: fn(&Structure, Slot) -> Option<Card> = Structure::card;
    let _: fn(&Structure, Slot) -> Back = Structure::back;
    let _: fn(&Structure, Slot) -> Slots = Structure::freed_by;
    let _: fn(&Structure, Card) -> Option<Slot> = Structure::free_slot_of;
    let _: fn(Structure) -> Box<dyn Iterator<Item = (Slot, Card)>> = |it| Box::new(it.free_cards());
    let _: fn(&Table) -> Phase = Table::phase;
    let _: fn(&Table) -> Seat = Table::seat;
    let _: fn(&Table) -> Option<Outcome> = Table::outcome;
    let _: fn(&Table, Seat) -> &City = Table::city;
    let _: fn(&Table) -> &Structure = Table::structure;
    let _: fn(&Table) -> Track = Table::track;
    let _: fn(&Table) -> [Option<Wonder>; 4] = Table::offer;
    let _: fn(&Table) -> EnumSet<Token> = Table::tokens;
    let _: fn(&Table) -> EnumSet<Card> = Table::discards;
    let _: fn(&Table, Back) -> EnumSet<Card> = Table::unseen;
    let _: fn(&Table) -> bool = Table::extra_turn_pending;
    let _: [fn(&Table) -> EnumSet<Wonder>; 2] = [Table::drafted_wonders, Table::built_wonders];
    let _: fn(&Table) -> Option<Wonder> = Table::lost_wonder;
    let _: fn(&Table, Seat) -> EnumSet<Wonder> = Table::unbuilt_wonders;
    let _: fn(&Table, Seat, Counted, Whose) -> u16 = Table::count;
    let _: fn(&Table, Seat) -> Score = Table::score;
    let _: fn(Token) -> &'static [Effect] = Token::effects;
    let _: fn(Track) -> i8 = Track::pawn;
    let _: fn(Track, Seat) -> i8 = Track::lead;
    let _: fn(Track) -> Option<Seat> = Track::leader;
    let _: fn(Track, Seat) -> Vec<(u8, u16)> = |it, seat| it.looting_left(seat).collect();
    let _: fn(i8) -> u16 = Track::points_for;
    let _: fn(Wonder) -> Cost = Wonder::cost;
    let _: fn(Wonder) -> &'static [Effect] = Wonder::effects;

    const fn in_constants(units: Resources) -> (u8, bool) {
        (units.get(Resource::Stone), units.is_empty())
    }
    assert_eq!(in_constants(Card::Baths.cost().units), (1, false));
}

#[test]
fn constants_keep_their_values() {
    assert_eq!(MAX_RECORD_BYTES, 1_usize << 20);
    assert_eq!(Seat::BOTH, [Seat::First, Seat::Second]);
    assert_eq!((Slot::COUNT, Slots::ALL.len()), (20, 20));
    assert_eq!((Symbol::TO_WIN, Wonder::LIMIT), (6_usize, 7_usize));
    assert_eq!(Track::CAPITAL, 9_u8);
    assert_eq!(Track::LOOTING, [(3_u8, 2_u16), (6, 5)]);
    let backs = [Age::I, Age::II, Age::III].map(Back::Age);
    assert_eq!(backs.map(|back| back.cards().len()), [23, 23, 20]);
    assert_eq!(Back::Guild.cards().len(), 7);
}

#[test]
fn structs_keep_their_fields() {
    type Units = [Resources; 4];
    let _: fn(Bill) -> Units = |it| [it.produced, it.chosen, it.waived, it.bought];
    let _: fn(Bill) -> (Option<Card>, u8, u8) = |it| (it.chain, it.trade, it.coins);
    let _: fn(Cost) -> (u8, Resources) = |it| (it.coins, it.units);
    let _: fn(Ending) -> (String, Option<Seat>) = |it| (it.by, it.winner);
    let _: fn(Option<Seat>, Victory) -> Outcome = |winner, by| Outcome { winner, by };
    let _: fn(Record) -> (Game, Option<Ending>) = |it| (it.game, it.ending);
    let _: fn(Record) -> [Option<String>; 2] = |it| [it.salt, it.commitment];
    let _: fn(Score) -> [u16; 4] = |it| [it.blue, it.green, it.yellow, it.guilds];
    let _: fn(Score) -> [u16; 4] = |it| [it.wonders, it.tokens, it.coins, it.military];
    let _: fn(Step) -> (Seat, Move, Vec<Event>) = |it| (it.seat, it.mv, it.events);

    let sources = Vec::from_iter(Score::default().sources().map(|(id, _)| id));
    let expected = "blue green yellow guilds wonders tokens coins military";
    assert_eq!(sources.join(" "), expected);
}

/// These enums are not `#[non_exhaustive]`, so a new variant would break a `match` like these.
#[test]
fn closed_enums_gain_no_variant() {
    use {Resource::*, Symbol::*};

    let _ = |(Age::I | Age::II | Age::III)| ();
    let _ = |(Material::Raw | Material::Manufactured)| ();
    let _ = |(Place::Empty | Place::FaceDown(_) | Place::FaceUp(_))| ();
    let _ = |(Wood | Clay | Stone | Glass | Papyrus)| ();
    let _ = |(Seat::First | Seat::Second)| ();
    let _ = |(Quill | Mortar | Wheel | PlumbLine | Globe | Sundial | Scales)| ();
    let _ = |(Whose::Own | Whose::Most)| ();
}

#[test]
fn open_enums_keep_their_variants_and_those_their_fields() {
    let (seat, card, wonder, token) = (Seat::First, Card::Baths, Wonder::Sphinx, Token::Law);
    let (coins, paid, chain) = (0_u16, 0_u16, Some(card));
    let slot = Slots::ALL.min().unwrap();
    let outcome = Outcome {
        winner: None,
        by: Victory::Shared,
    };

    let _ = [Place::FaceDown(Back::Guild), Place::FaceUp(card)];
    let _ = [Income::Effect, Income::Economy, Income::Urbanism];
    let _ = [Loss::Looting, Loss::Effect];
    let _ = [Victory::Military, Victory::Science];
    let _ = [Victory::Points, Victory::Tiebreak];
    let _ = [
        Counted::Cards(Colour::Red),
        Counted::Producers,
        Counted::Wonders,
        Counted::Tokens,
        Counted::CoinTriples,
    ];
    let _ = [
        DealError::Repeated(String::new()),
        DealError::WrongAge(card, Age::I),
        DealError::GuildCount(0_usize),
    ];
    let _ = [
        Effect::Produces(Resource::Wood, 1_u8),
        Effect::ProducesOneOf(Material::Raw),
        Effect::PriceOne(Resource::Wood),
        Effect::Science(Symbol::Quill),
        Effect::Shields(1_u8),
        Effect::Coins(1_u8),
        Effect::CoinsPer(1_u8, Counted::Wonders, Whose::Own),
        Effect::OpponentLosesCoins(1_u8),
        Effect::Destroy(Colour::Grey),
        Effect::Revive,
        Effect::TokenFromBox,
        Effect::CheaperWonders,
        Effect::CheaperBlueCards,
        Effect::GainsOpponentTrade,
        Effect::ExtraShieldOnRed,
        Effect::WondersGiveExtraTurn,
        Effect::CoinsPerChain,
        Effect::ExtraTurn,
        Effect::Points(1_u8),
        Effect::PointsPer(1_u8, Counted::Tokens, Whose::Most),
    ];
    let _ = [
        Event::Picked { seat, wonder },
        Event::WondersShown([wonder; 4]),
        Event::Built {
            seat,
            card,
            paid,
            chain,
        },
        Event::Discarded { seat, card, coins },
        Event::WonderBuilt {
            seat,
            wonder,
            card,
            paid,
        },
        Event::WonderLost { seat, wonder },
        Event::TokenTaken { seat, token },
        Event::Destroyed { seat, card },
        Event::Revived { seat, card },
        Event::CoinsGained {
            seat,
            coins,
            source: Income::Effect,
        },
        Event::CoinsLost {
            seat,
            coins,
            cause: Loss::Effect,
        },
        Event::PawnMoved {
            seat,
            spaces: 1_u8,
            lead: 1_i8,
        },
        Event::Paired {
            seat,
            symbol: Symbol::Quill,
        },
        Event::TurnedUp { slot, card },
        Event::ExtraTurn { seat },
        Event::ExtraTurnLost { seat },
        Event::AgeBegan(Age::I),
        Event::StarterChosen {
            seat,
            starter: seat,
        },
        Event::Ended(outcome),
    ];
    let _ = [
        IllegalMove::GameOver,
        IllegalMove::WrongPhase(Phase::Turn),
        IllegalMove::NotFree(card),
        IllegalMove::NotBuildable(wonder),
        IllegalMove::TooDear { price: paid, coins },
        IllegalMove::NotOffered,
    ];
    let _ = [
        Phase::Draft,
        Phase::Turn,
        Phase::Token,
        Phase::Library,
        Phase::Destroy(Colour::Grey),
        Phase::Revive,
        Phase::Start,
        Phase::Over(outcome),
    ];
    let _ = [
        RecordError::TooLarge,
        RecordError::Malformed(String::new()),
        RecordError::ImpossibleDeal(DealError::GuildCount(0)),
        RecordError::UnreadableMove(1_usize, "".parse::<Move>().unwrap_err()),
        RecordError::IllegalMove(1_usize, Move::Start(seat), IllegalMove::GameOver),
        RecordError::Io(io::Error::other("")),
    ];
    for (mv, text) in [
        (Move::Pick(wonder), "pick sphinx"),
        (Move::Build(card), "build baths"),
        (Move::Discard(card), "discard baths"),
        (Move::Wonder(wonder, card), "wonder sphinx baths"),
        (Move::Token(token), "token law"),
        (Move::Destroy(card), "destroy baths"),
        (Move::Revive(card), "revive baths"),
        (Move::Start(seat), "start 0"),
    ] {
        assert_eq!((mv.to_string(), text.parse()), (text.to_owned(), Ok(mv)));
    }
}

/// Checks that these variants come first in their enum, in this order.
macro_rules! assert_first_variants {
    ($type:ident: $($variant:ident)+) => {
        assert!($type::VARIANTS.starts_with(&[$($type::$variant),+]));
    };
}

#[test]
fn components_keep_their_names_and_numbers() {
    assert_first_variants!(Card:
        LumberYard LoggingCamp ClayPool ClayPit Quarry StonePit Glassworks Press GuardTower Stable
        Garrison Palisade Workshop Apothecary Scriptorium Pharmacist StoneReserve ClayReserve
        WoodReserve Tavern Theater Altar Baths Sawmill Brickyard ShelfQuarry Glassblower DryingRoom
        Walls HorseBreeders Barracks ArcheryRange ParadeGround Library Dispensary School Laboratory
        Forum Caravansery CustomsHouse Brewery Courthouse Statue Temple Aqueduct Rostrum Arsenal
        Pretorium Fortifications SiegeWorkshop Circus Academy Study University Observatory
        ChamberOfCommerce Port Armory Lighthouse Arena Palace TownHall Obelisk Gardens Pantheon
        Senate MerchantsGuild ShipownersGuild BuildersGuild MagistratesGuild ScientistsGuild
        MoneylendersGuild TacticiansGuild);
    assert_first_variants!(Wonder:
        AppianWay CircusMaximus Colossus GreatLibrary GreatLighthouse HangingGardens Mausoleum
        Piraeus Pyramids Sphinx StatueOfZeus TempleOfArtemis);
    assert_first_variants!(Token:
        Agriculture Architecture Economy Law Masonry Mathematics Philosophy Strategy Theology
        Urbanism);
    assert_first_variants!(Colour: Brown Grey Blue Green Yellow Red Purple);
}

/// A dealer of the program's own, which has only the four methods that the release asked for.
struct FirstUnseen;

impl Dealer for FirstUnseen {
    fn second_offer(&mut self, table: &Table) -> [Wonder; 4] {
        let mut undrafted = table.drafted_wonders().complement().iter();
        [(); 4].map(|()| undrafted.next().unwrap())
    }

    fn guild_slots(&mut self) -> Slots {
        Slots::ALL.take(3).collect()
    }

    fn card(&mut self, table: &Table, slot: Slot) -> Card {
        let unseen = table.unseen(table.structure().back(slot));
        unseen.iter().next().unwrap()
    }

    fn box_tokens(&mut self, _: &Table) -> [Token; 3] {
        [Token::Philosophy, Token::Strategy, Token::Theology]
    }
}

#[test]
fn a_program_plays_with_its_own_dealer() {
    let tokens = *Token::VARIANTS.first_chunk().unwrap();
    let mut state = State::new(tokens, *Wonder::VARIANTS.first_chunk().unwrap());
    let dealer: &mut dyn Dealer = &mut FirstUnseen;
    assert_eq!(dealer.guild_slots().len(), 3);

    let mut events = 0;
    while let Some(&mv) = state.legal_moves().first() {
        let report = &mut |_| events += 1;
        state.play(mv, &mut FirstUnseen, report).unwrap();
    }
    let points = Seat::BOTH.map(|seat| state.table().score(seat).total());
    assert_eq!((events, points), (125, [40, 29]));
}

#[test]
fn seeded_games_keep_their_deals_events_and_records() {
    let mut hash = Sha256::new();
    for seed in 0..100 {
        let mut game = Game::new(Deal::shuffled(seed));
        for ply in 0.. {
            let legal = game.state().legal_moves();
            hash.update(format!("{legal:?}"));
            let Some(&mv) = legal.iter().cycle().nth(ply * ply % 7 * (ply % 2)) else {
                break;
            };
            game.play(mv).unwrap();
        }
        let text = Record::new(game.clone()).to_string();
        let read = Reader::new(text.as_bytes()).next().unwrap().unwrap();
        assert_eq!(read.game, game);
        hash.update(format!("{text} {:?}", game.steps()));
    }
    let expected = "3f5b13ac7bd91ba0629a3ebf4d893f4feb1280127070bc13cde7ee2423762a6f";
    assert_eq!(hex::encode(hash.finalize()), expected);
}
