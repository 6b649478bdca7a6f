//! Warns that a move hands the opponent a win. It sees only the [`Table`], so it knows no secret.

use enumset::EnumSet;

use crate::rules::{
    Card, Dealer, Move, Phase, Seat, Slot, Slots, State, Symbol, Table, Token, Victory, Wonder,
};

/// A win that the opponent could take before the mover has another turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threat {
    pub by: Victory,
    pub means: Means,
}

/// What the opponent would build, the surest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Means {
    Card(Card),
    Wonder(Wonder),
    /// A wonder whose extra turn then wins.
    ExtraTurn(Wonder),
    /// The Great Library, which wins only if Law is among the tokens that it draws.
    LuckyLibrary,
}

/// The win that a legal move leaves to the opponent, whatever choice the move goes on to offer.
/// A move that earns an extra turn leaves none, and face-down cards are not guessed at.
/// It follows one extra turn of the opponent's, and none that comes after a wonder's choice.
pub fn threat(table: &Table, mv: Move) -> Option<Threat> {
    let structure = table.structure();
    let lookout = Lookout {
        mover: table.seat(),
        visible: structure
            .occupied()
            .filter_map(|slot| structure.card(slot))
            .collect(),
    };
    lookout.threat_in(&after(table, mv))
}

struct Lookout {
    mover: Seat,
    visible: EnumSet<Card>,
}

impl Lookout {
    fn threat_in(&self, table: &Table) -> Option<Threat> {
        let movers_decision = table.seat() == self.mover;
        match table.phase() {
            Phase::Draft | Phase::Over(_) => None,
            Phase::Turn if movers_decision => None,
            Phase::Turn => {
                let threats = [self.winning_reply(table), self.winning_extra_turn(table)];
                threats
                    .into_iter()
                    .flatten()
                    .min_by_key(|threat| threat.means)
            }
            _ => {
                let choices = options(table).into_iter();
                let mut threats = choices.map(|mv| self.threat_in(&after(table, mv)));
                if movers_decision {
                    threats.reduce(Option::and).flatten()
                } else {
                    threats.find_map(|threat| threat)
                }
            }
        }
    }

    fn winning_reply(&self, table: &Table) -> Option<Threat> {
        let threats = options(table).into_iter().filter_map(|reply| {
            let means = match reply {
                Move::Build(card) if self.visible.contains(card) => Means::Card(card),
                Move::Wonder(Wonder::GreatLibrary, _) => Means::LuckyLibrary,
                Move::Wonder(wonder, _) => Means::Wonder(wonder),
                _ => return None,
            };
            supremacy(&after(table, reply)).map(|by| Threat { by, means })
        });
        threats.min_by_key(|threat| threat.means)
    }

    fn winning_extra_turn(&self, table: &Table) -> Option<Threat> {
        // Two cards bring at most eight shields or two symbols, which spares most positions the search.
        let seat = table.seat();
        if table.track().lead(seat) <= 0 && table.city(seat).symbols().len() + 2 < Symbol::TO_WIN {
            return None;
        }
        options(table).into_iter().find_map(|reply| {
            let Move::Wonder(wonder, _) = reply else {
                return None;
            };
            let next = after(table, reply);
            let again = next.phase() == Phase::Turn && next.seat() == seat;
            let Threat { by, means } = again.then(|| self.winning_reply(&next))??;
            (means != Means::LuckyLibrary).then_some(Threat {
                by,
                means: Means::ExtraTurn(wonder),
            })
        })
    }
}

/// The supremacy that the last move won, or that the choices it raised can win.
fn supremacy(table: &Table) -> Option<Victory> {
    match table.phase() {
        Phase::Over(outcome) => {
            matches!(outcome.by, Victory::Military | Victory::Science).then_some(outcome.by)
        }
        Phase::Token | Phase::Library | Phase::Revive | Phase::Destroy(_) => {
            let mut choices = options(table).into_iter();
            choices.find_map(|mv| supremacy(&after(table, mv)))
        }
        Phase::Draft | Phase::Turn | Phase::Start | Phase::Expansion(_) => None,
    }
}

/// The legal moves as a spectator counts them: the Great Library may draw any token of the box.
fn options(table: &Table) -> Vec<Move> {
    if table.phase() != Phase::Library {
        return State::from(*table).legal_moves().to_vec();
    }
    table.boxed_tokens().iter().map(Move::Token).collect()
}

fn after(table: &Table, mv: Move) -> Table {
    let mut state = State::from(*table);
    state.play_unchecked(mv, &mut StandIns, &mut |_| {});
    *state.table()
}

/// Deals anything in the place of what is hidden. No warning rests on what it deals.
struct StandIns;

impl Dealer for StandIns {
    fn second_offer(&mut self, _: &Table) -> [Wonder; 4] {
        [Wonder::Pyramids; 4]
    }

    fn guild_slots(&mut self) -> Slots {
        Slots::default()
    }

    fn card(&mut self, table: &Table, slot: Slot) -> Card {
        let unseen = table.unseen(table.structure().back(slot));
        unseen.iter().next().unwrap_or(Card::Palace)
    }

    fn box_tokens(&mut self, _: &Table) -> [Token; 3] {
        [Token::Law; 3]
    }
}

#[cfg(test)]
mod tests;
