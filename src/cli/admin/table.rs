//! Lays rows of text out in columns.

/// The header and the rows, one on a line. Control characters, which a terminal would obey, are
/// left out.
pub fn table<const N: usize>(
    header: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> String {
    let printable = |row: [String; N]| row.map(|cell| cell.replace(char::is_control, ""));
    let rows = [header.map(str::to_owned)].into_iter().chain(rows);
    let rows = Vec::from_iter(rows.map(printable));
    let widths: [usize; N] = std::array::from_fn(|column| {
        let lengths = rows.iter().map(|row| row[column].chars().count());
        lengths.max().unwrap_or_default()
    });
    let line = |row: &[String; N]| {
        let cells = row.iter().zip(widths);
        let padded: String = cells
            .map(|(cell, width)| format!("{cell:width$}  "))
            .collect();
        padded.trim_end().to_owned()
    };
    Vec::from_iter(rows.iter().map(line)).join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_line_up_and_a_name_cannot_steer_the_terminal() {
        let rows = [["żółw", "a\u{1b}[2J\nb"], ["7", ""]].map(|row| row.map(str::to_owned));
        assert_eq!(table(["ID", "NAME"], rows), "ID    NAME\nżółw  a[2Jb\n7");
    }
}
