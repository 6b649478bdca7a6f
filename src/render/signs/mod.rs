//! Effects and costs as rows of small pictures.

mod chains;
mod expansions;
mod notation;
mod row;
mod sign;

pub use chains::chain_symbol;
pub use expansions::{of_decree, of_expansion_effect};
pub use notation::{of_card_cost, of_cost, of_effects, one_of};
pub use row::Row;
pub use sign::{Backdrop, Sign, coin, price};
