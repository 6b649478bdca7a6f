//! Reads the panels as Discord gets them, over whole games and in chosen positions.

mod limits;
mod secrets;
mod wording;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use serde_json::Value;

use super::PanelContext;
use crate::discord::table::custom_id::{Look, TableButton};
use crate::discord::text::Message;
use crate::discord::text::tests::{controls, items};
use crate::i18n::Locale;
use crate::ids::GameId;
use crate::rules::{Deal, Game, Move, Seat, State, Step, Wonder};

const LOOKS: [Look; 5] = [
    Look::Cities,
    Look::Discards,
    Look::Log,
    Look::Unseen,
    Look::Text,
];

/// How a test's players choose, so that between them the games reach the longest messages.
#[derive(Clone, Copy, Debug)]
enum Style {
    Random,
    /// Builds cards and no wonder, which leaves the fullest cities.
    Builder,
    /// Discards everything, and builds the Mausoleum late.
    Hoarder,
}

impl Style {
    fn likes(self, mv: Move, ply: usize) -> bool {
        match (self, mv) {
            (Style::Random, _) | (Style::Builder, Move::Build(_)) => true,
            (Style::Hoarder, Move::Wonder(Wonder::Mausoleum, _)) => ply > 64,
            _ => false,
        }
    }

    fn choose(self, game: &Game, rng: &mut ChaCha8Rng) -> Option<Move> {
        let legal = game.state().legal_moves();
        let among = |wanted: &dyn Fn(Move) -> bool| -> Vec<Move> {
            legal.iter().copied().filter(|&mv| wanted(mv)).collect()
        };
        let liked = among(&|mv| self.likes(mv, game.steps().len()));
        let discards = among(&|mv| matches!(mv, Move::Discard(_)));
        let lists = [liked, discards, legal.to_vec()];
        lists.iter().find_map(|moves| moves.choose(rng).copied())
    }

    /// A seeded game at each of its positions, the last included.
    fn positions(self, seed: u64) -> impl Iterator<Item = Game> {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        std::iter::successors(Some(Game::new(Deal::shuffled(seed))), move |game| {
            let mut game = game.clone();
            game.play(self.choose(&game, &mut rng)?).unwrap();
            Some(game)
        })
    }
}

/// What the deciding player sees, in English.
fn deciding<'a>(state: &'a State, steps: &'a [Step]) -> PanelContext<'a> {
    PanelContext {
        id: GameId(i64::MAX),
        state,
        steps,
        names: ["Ada", "Bo"],
        viewer: Some(state.table().seat()),
        open: state.table().outcome().is_none(),
        locale: Locale::default(),
        confirm: false,
        text_board: false,
    }
}

fn viewers() -> [Option<Seat>; 3] {
    [Some(Seat::First), Some(Seat::Second), None]
}

/// The hand, and the panel of each free card or wonder on offer.
fn move_panels(context: &PanelContext) -> Vec<Message> {
    let cards = context.table().structure().free_cards();
    let cards = cards.map(|(_, card)| super::card(context, card));
    let wonders = context.table().offer().into_iter().flatten();
    let wonders = wonders.map(|wonder| super::wonder(context, wonder));
    cards.chain(wonders).chain([super::hand(context)]).collect()
}

fn every_panel(context: &PanelContext) -> Vec<Message> {
    let mut messages = move_panels(context);
    messages.extend(LOOKS.map(|look| super::look(context, look)));
    messages.extend(
        context
            .state
            .legal_moves()
            .last()
            .map(|&mv| super::confirm(context, mv)),
    );
    messages.push(super::receipt(context));
    messages
}

fn id_of(control: &Value) -> TableButton {
    control["custom_id"].as_str().unwrap().parse().unwrap()
}

/// The moves that one tap on this message would commit.
fn playable(message: &Message) -> Vec<Move> {
    let body = message.body();
    let enabled = controls(&body).filter(|control| control["disabled"] != true);
    let moves = enabled.flat_map(|control| match id_of(control) {
        TableButton::Play(_, _, mv) => vec![mv],
        TableButton::PlayMenu(..) => items(&control["options"])
            .map(|option| option["value"].as_str().unwrap().parse().unwrap())
            .collect(),
        _ => Vec::new(),
    });
    moves.collect()
}
