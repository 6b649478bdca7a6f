//! The position as a spectator sees it.

use enumset::EnumSet;
use strum::VariantArray;

use super::{City, Outcome, Pantheon, Phase, Place, Senate, Structure, Track};
use crate::rules::components::{
    Back, Card, Colour, Counted, Decree, Expansion, RuleSet, Seat, Token, Whose, Wonder,
};

/// Everything that both players and any spectator know, and nothing else.
///
/// ```
/// use duelbot::rules::{Deal, Game, Phase, Place, Slots};
///
/// let mut game = Game::new(Deal::shuffled(7));
/// while game.table().phase() == Phase::Draft {
///     game.play(game.state().legal_moves()[0])?;
/// }
///
/// let structure = game.table().structure();
/// assert_eq!(structure.free_cards().count(), 6);
/// let is_hidden = |&slot: &_| matches!(structure.place(slot), Place::FaceDown(_));
/// assert_eq!(Slots::ALL.filter(is_hidden).count(), 8);
/// # Ok::<(), duelbot::rules::IllegalMove>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    pub(in crate::rules) rules: RuleSet,
    pub(in crate::rules) cities: [City; 2],
    pub(in crate::rules) discards: EnumSet<Card>,
    pub(in crate::rules) seen: EnumSet<Card>,
    pub(in crate::rules) structure: Structure,
    pub(in crate::rules) offer: [Option<Wonder>; 4],
    pub(in crate::rules) tokens: EnumSet<Token>,
    pub(in crate::rules) track: Track,
    pub(in crate::rules) phase: Phase,
    pub(in crate::rules) seat: Seat,
    pub(in crate::rules) extra_turn: bool,
    /// The eighth wonder, once seven have stood built.
    pub(in crate::rules) lost_wonders: EnumSet<Wonder>,
    // The base game leaves the rest as it begins.
    pub(in crate::rules) pantheon: Pantheon,
    pub(in crate::rules) senate: Senate,
    /// The card that was spent on each built wonder. It is discarded if the wonder falls.
    pub(in crate::rules) spent_cards: [Option<Card>; Wonder::VARIANTS.len()],
    /// The token that Obscurantism has taken from the board or from a player.
    pub(in crate::rules) locked_token: Option<Token>,
}

impl Table {
    /// The start of the draft, with these tokens on the board and these wonders on offer.
    #[inline]
    pub(in crate::rules) fn new(rules: RuleSet, tokens: [Token; 5], offer: [Wonder; 4]) -> Table {
        Table {
            rules,
            cities: [City::new(); 2],
            discards: EnumSet::empty(),
            seen: EnumSet::empty(),
            structure: Structure::empty(rules),
            offer: offer.map(Some),
            tokens: tokens.into_iter().collect(),
            track: Track::default(),
            phase: Phase::Draft,
            seat: Seat::First,
            extra_turn: false,
            lost_wonders: EnumSet::empty(),
            pantheon: Pantheon::default(),
            senate: Senate::default(),
            spent_cards: [None; _],
            locked_token: None,
        }
    }

    /// The rules under which the game is played.
    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    /// Pantheon's board and tokens, in a game that has them.
    pub(crate) fn pantheon(&self) -> Option<&Pantheon> {
        self.rules
            .has(Expansion::Pantheon)
            .then_some(&self.pantheon)
    }

    /// Agora's senate and conspiracies, in a game that has them.
    pub(crate) fn senate(&self) -> Option<&Senate> {
        self.rules.has(Expansion::Agora).then_some(&self.senate)
    }

    /// The decision that is due.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Who decides; once the game is over, who moved last. With an expansion, a choice can fall to
    /// the player whose turn it is not.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.phase {
            Phase::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    /// A player's holdings.
    pub fn city(&self, seat: Seat) -> &City {
        &self.cities[seat]
    }

    /// The card pyramid.
    pub fn structure(&self) -> &Structure {
        &self.structure
    }

    /// The conflict track.
    pub fn track(&self) -> Track {
        self.track
    }

    /// The four places of this round of the draft, with the wonders not yet picked.
    pub fn offer(&self) -> [Option<Wonder>; 4] {
        self.offer
    }

    /// Whether wonders are still being picked, even if a pick has raised a choice meanwhile.
    pub(crate) fn is_drafting(&self) -> bool {
        let is_between_rounds = self.drafted_wonders().len() == self.offer.len();
        is_between_rounds || self.offer.iter().any(Option::is_some)
    }

    /// The last wonder of a draft round, when it is due. Picking it is no choice.
    pub(crate) fn forced_pick(&self) -> Option<Wonder> {
        let mut left = self.offer.into_iter().flatten();
        let first = left.next().filter(|_| self.phase == Phase::Draft);
        first.filter(|_| left.next().is_none())
    }

    /// The progress tokens still on the board.
    pub fn tokens(&self) -> EnumSet<Token> {
        self.tokens
    }

    /// The progress tokens that can be in the box. With Agora, one may have been locked in secret.
    pub(crate) fn boxed_tokens(&self) -> EnumSet<Token> {
        let held = self.cities[0].tokens | self.cities[1].tokens;
        let locked = EnumSet::from_iter(self.locked_token);
        self.rules.tokens() - self.tokens - held - self.pantheon.enki_tokens - locked
    }

    /// The discard pile.
    pub fn discards(&self) -> EnumSet<Card> {
        self.discards
    }

    /// The cards that lie under built wonders. They are recorded only in a game with an expansion.
    pub(crate) fn spent_cards(&self) -> EnumSet<Card> {
        self.spent_cards.iter().flatten().copied().collect()
    }

    /// The cards with that back that nobody has seen: face down, left out or still to come.
    pub fn unseen(&self, back: Back) -> EnumSet<Card> {
        back.cards() - self.seen
    }

    /// Whether a card may yet be taken, from this age's cards or from a later age's.
    pub(crate) fn may_come(&self, card: Card) -> bool {
        let is_unseen = !self.seen.contains(card);
        let may_hold_it = |slot| match self.structure.place(slot) {
            Place::FaceUp(shown) => shown == card,
            Place::FaceDown(back) => is_unseen && back == card.back(),
            Place::Empty => false,
        };
        card.age() > self.structure.age() || self.structure.occupied().any(may_hold_it)
    }

    /// Whether the player on turn has earned another turn, to follow the pending choice.
    pub fn extra_turn_pending(&self) -> bool {
        self.extra_turn
    }

    /// The wonders that both players have drafted.
    pub fn drafted_wonders(&self) -> EnumSet<Wonder> {
        self.cities[0].wonders | self.cities[1].wonders
    }

    /// The wonders that both players have built.
    pub fn built_wonders(&self) -> EnumSet<Wonder> {
        self.cities[0].built_wonders | self.cities[1].built_wonders
    }

    /// The eighth wonder, once seven are built.
    pub fn lost_wonder(&self) -> Option<Wonder> {
        self.lost_wonders.iter().next()
    }

    /// The wonders that a player has yet to build, and still may.
    #[inline]
    pub fn unbuilt_wonders(&self, seat: Seat) -> EnumSet<Wonder> {
        let city = &self.cities[seat];
        city.wonders - city.built_wonders - self.lost_wonders
    }

    /// How many actions a politician would give that seat now.
    pub(crate) fn senate_actions(&self, seat: Seat) -> u8 {
        let has_decree = self.senate.holds(seat, Decree::SenateActions);
        let blue = self.cities[seat].count(Counted::Cards(Colour::Blue));
        match blue + if has_decree { 2 } else { 0 } {
            0..=1 => 1,
            2..=3 => 2,
            4.. => 3,
        }
    }

    /// What an effect of that seat would count now.
    #[inline(always)]
    pub fn count(&self, seat: Seat, things: Counted, whose: Whose) -> u16 {
        let own = self.cities[seat].count(things);
        match whose {
            Whose::Own => own,
            Whose::Most => own.max(self.cities[seat.other()].count(things)),
        }
    }
}
