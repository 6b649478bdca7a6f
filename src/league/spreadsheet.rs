//! Writes CSV files that a spreadsheet opens correctly, without taking a name for a formula.

use super::Points;

/// Without it, Excel reads the file in a legacy code page and garbles Polish letters.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// What begins a formula, with the wide forms that East Asian spreadsheets accept.
const FORMULA_STARTS: &str = "=+-@＝＋－＠";

#[derive(Clone, Debug)]
pub enum Cell {
    Empty,
    Text(String),
    Count(usize),
    Points(Points),
}

/// The punctuation that a spreadsheet expects, which follows from its user's decimal mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dialect {
    pub decimal_mark: char,
}

impl Dialect {
    /// The file for these rows, which must be equally long.
    pub fn write(self, rows: impl IntoIterator<Item = Vec<Cell>>) -> csv::Result<Vec<u8>> {
        let mut file = Vec::from(BYTE_ORDER_MARK);
        let mut writer = csv::WriterBuilder::new()
            .delimiter(if self.decimal_mark == ',' { b';' } else { b',' })
            .terminator(csv::Terminator::CRLF)
            .from_writer(&mut file);
        for row in rows {
            writer.write_record(row.into_iter().map(|cell| self.field(cell)))?;
        }
        writer.flush()?;
        drop(writer);
        Ok(file)
    }

    fn field(self, cell: Cell) -> String {
        match cell {
            Cell::Empty => String::new(),
            Cell::Text(text) => as_plain_text(&text),
            Cell::Count(count) => count.to_string(),
            Cell::Points(points) => points.written_with(self.decimal_mark),
        }
    }
}

/// Puts an apostrophe before whatever would be read as a formula, a number or a date. That includes
/// what follows a comma or semicolon, where a spreadsheet of the other dialect starts a new cell.
fn as_plain_text(text: &str) -> String {
    let text = text.replace(char::is_control, " ");
    let is_figure = text.contains(|c: char| c.is_ascii_digit())
        && (!text.contains(char::is_alphabetic) || text.parse::<f64>().is_ok());
    let guarded = |(index, part): (usize, &str)| {
        let start = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        let is_formula = start.starts_with(|c| FORMULA_STARTS.contains(c));
        let needs_guard = is_formula || (is_figure && index == 0);
        format!("{}{part}", if needs_guard { "'" } else { "" })
    };
    let parts = text.split_inclusive([',', ';']);
    parts.enumerate().map(guarded).collect()
}
