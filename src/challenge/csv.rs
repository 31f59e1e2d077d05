//! A table as a file that a spreadsheet opens with a double click.

/// Without it, Excel reads the file in the system's old encoding.
pub(crate) const BYTE_ORDER_MARK: &str = "\u{FEFF}";
/// An error's name starts with `#`.
const FORMULA_STARTS: [char; 9] = ['=', '+', '-', '@', '#', '＝', '＋', '－', '＠'];
const TRUTH_VALUES: [&str; 4] = ["true", "false", "vrai", "faux"];
const MONTHS: &str = "january february march april may june july august september october \
    november december janvier février mars avril mai juin juillet août septembre octobre novembre \
    décembre";

pub(crate) fn csv(rows: &[Vec<String>], separator: &str) -> String {
    let line = |row: &Vec<String>| {
        Vec::from_iter(row.iter().map(|cell| field(cell))).join(separator) + "\r\n"
    };
    rows.iter().map(line).collect()
}

/// Text is always quoted, so that no choice of separator on opening can split it.
fn field(cell: &str) -> String {
    if cell.bytes().all(|byte| byte.is_ascii_digit()) {
        return cell.to_owned();
    }
    format!("\"{}\"", cell.replace('"', "\"\""))
}

/// The cell for a name or a title. Quotes alone do not keep a spreadsheet from reading a formula,
/// a number or a date in it; a leading apostrophe does.
pub(crate) fn text_cell(text: &str) -> String {
    let lower = text.trim().to_ascii_lowercase();
    let is_read = lower.starts_with(FORMULA_STARTS)
        || TRUTH_VALUES.contains(&&*lower)
        || may_be_a_figure(&lower);
    if is_read { format!("'{text}") } else { text.to_owned() }
}

/// Whether `text` has a digit, and no word but those of a number, a date or a time.
fn may_be_a_figure(text: &str) -> bool {
    // The Arabic-Indic, Persian and full-width ones too.
    let is_digit = |c| matches!(c, '0'..='9' | '٠'..='٩' | '۰'..='۹' | '０'..='９');
    let is_sign = |c: char| c == ' ' || c.is_ascii_punctuation() || "€£¥−".contains(c);
    let joins_digits = |letter| !text.contains(' ') && !text.ends_with(letter);
    let is_of_a_figure = |word: &str| match word {
        "" | "am" | "pm" => true,
        "a" | "p" => text.ends_with(" a") || text.ends_with(" p"),
        "e" => joins_digits('e'),
        "t" => joins_digits('t'),
        _ => word.len() >= 3 && MONTHS.split(' ').any(|month| month.starts_with(word)),
    };
    text.contains(is_digit) && text.split(|c| is_digit(c) || is_sign(c)).all(is_of_a_figure)
}
