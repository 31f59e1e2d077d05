//! A table as a file that a spreadsheet opens with a double click.

/// Without it, Excel reads the file in the system's old encoding.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

pub(crate) fn csv(rows: &[Vec<String>], separator: &str) -> String {
    let line = |row: &Vec<String>| {
        Vec::from_iter(row.iter().map(|cell| field(cell))).join(separator) + "\r\n"
    };
    BYTE_ORDER_MARK.to_owned() + &String::from_iter(rows.iter().map(line))
}

/// Text is always quoted, so that no choice of separator on opening can split it.
fn field(cell: &str) -> String {
    if cell.parse::<u64>().is_ok_and(|number| number.to_string() == cell) {
        return cell.to_owned();
    }
    format!("\"{}\"", as_text(cell).replace('"', "\"\""))
}

/// Quotes alone do not keep a spreadsheet from running a formula; a leading apostrophe does.
fn as_text(cell: &str) -> String {
    if cell.trim_start().starts_with(FORMULA_STARTS) { format!("'{cell}") } else { cell.to_owned() }
}
