//! Effects and costs as rows of small pictures.

mod chains;
mod notation;
mod row;
mod sign;

pub use chains::chain_symbol;
pub use notation::{of_cost, of_effects, one_of};
pub use row::Row;
pub use sign::{Backdrop, Sign, coin, price};
