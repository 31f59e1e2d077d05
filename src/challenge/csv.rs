//! A table as a file that a spreadsheet opens with a double click.

use csv_core::{QuoteStyle, Terminator, WriterBuilder};

/// Without it, Excel reads the file in the system's old encoding.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// `rows` as CSV. Text is quoted, so that no choice of separator on opening can split it.
pub(crate) fn csv(rows: &[Vec<String>], separator: u8) -> String {
    let mut writer = WriterBuilder::new()
        .delimiter(separator)
        .terminator(Terminator::CRLF)
        .quote_style(QuoteStyle::NonNumeric)
        .build();
    let mut file = BYTE_ORDER_MARK.to_owned();
    for row in rows {
        for (column, cell) in row.iter().enumerate() {
            let cell = as_text(cell);
            // Each byte may be a quote to double; then come two quotes and the line's end.
            let mut buffer = vec![0; 2 * cell.len() + 4];
            let (_, _, length) = writer.field(cell.as_bytes(), &mut buffer);
            let (_, end) = if column + 1 < row.len() {
                writer.delimiter(&mut buffer[length..])
            } else {
                writer.terminator(&mut buffer[length..])
            };
            file.push_str(&String::from_utf8_lossy(&buffer[..length + end]));
        }
    }
    file
}

/// Quotes alone do not keep a spreadsheet from running a formula; a leading apostrophe does.
fn as_text(cell: &str) -> String {
    if cell.trim_start().starts_with(FORMULA_STARTS) { format!("'{cell}") } else { cell.to_owned() }
}
