//! A league's pictures: its standings, its cross table and its bracket. Each shows only as much as
//! can be read on a phone, so a large league takes several.

mod bracket;
mod cross_table;
mod frame;
mod standings;

pub use self::bracket::{
    Bracket, BracketRound, BracketSide, MOST_BRACKET_MATCHES, MOST_BRACKET_ROUNDS,
};
pub use self::cross_table::{CrossCell, CrossRow, CrossTable};
pub use self::frame::MOST_TABLE_ROWS;
pub use self::standings::{RowMark, StandingsRow, StandingsTable};
use super::engine::Drawing;

pub enum LeaguePicture {
    Standings(StandingsTable),
    CrossTable(CrossTable),
    Bracket(Bracket),
}

pub fn league_picture(title: &str, picture: &LeaguePicture) -> anyhow::Result<Vec<u8>> {
    lay_out(title, picture).png()
}

pub(super) fn lay_out(title: &str, picture: &LeaguePicture) -> Drawing {
    match picture {
        LeaguePicture::Standings(table) => standings::lay_out(title, table),
        LeaguePicture::CrossTable(table) => cross_table::lay_out(title, table),
        LeaguePicture::Bracket(bracket) => bracket::lay_out(title, bracket),
    }
}
