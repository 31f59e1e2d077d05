//! A table as text that a spreadsheet reads: a file to open, or cells to paste.

/// Without it, Excel reads the file in the system's old encoding.
pub(crate) const BYTE_ORDER_MARK: &str = "\u{FEFF}";
/// A spreadsheet also reads the name of an error, such as `#N/A`.
const FORMULA_STARTS: [char; 9] = ['=', '+', '-', '@', '#', '＝', '＋', '－', '＠'];
const TRUTH_VALUES: [&str; 4] = ["true", "false", "vrai", "faux"];
const MONTHS: &str = "january february march april may june july august september october \
    november december janvier février mars avril mai juin juillet août septembre octobre novembre \
    décembre";

/// The text of a file. All that is not a whole number is quoted, so that a cell stays whole
/// whichever separator the spreadsheet chooses.
pub(crate) fn csv(rows: &[Vec<String>], separator: &str) -> String {
    lines(rows, separator, |cell| !cell.bytes().all(|byte| byte.is_ascii_digit()))
}

/// The text to paste. Excel splits pasted text only on tabs. LibreOffice also offers to split it on
/// commas and semicolons, so the cells that hold one are quoted.
pub(crate) fn tab_separated(rows: &[Vec<String>]) -> String {
    lines(rows, "\t", |cell| cell.contains(['"', ',', ';']))
}

fn lines(rows: &[Vec<String>], separator: &str, needs_quotes: fn(&str) -> bool) -> String {
    let mut text = String::new();
    for row in rows {
        let mut fields = Vec::new();
        for cell in row {
            if needs_quotes(cell) {
                fields.push(format!("\"{}\"", cell.replace('"', "\"\"")));
            } else {
                fields.push(cell.clone());
            }
        }
        text += &fields.join(separator);
        text += "\r\n";
    }
    text
}

/// The cell for a name or a title. Quotes alone do not keep a spreadsheet from reading a formula,
/// a number or a date in it; a leading apostrophe does.
pub(crate) fn text_cell(text: &str) -> String {
    let lower = text.trim().to_ascii_lowercase();
    let would_be_converted = lower.starts_with(FORMULA_STARTS)
        || TRUTH_VALUES.contains(&&*lower)
        || may_be_a_figure(&lower);
    if would_be_converted { format!("'{text}") } else { text.to_owned() }
}

/// Whether `text` has a digit, and no word but those of a number, a date or a time.
fn may_be_a_figure(text: &str) -> bool {
    // Spreadsheets also read Arabic-Indic, Persian and full-width digits.
    let is_digit = |c| matches!(c, '0'..='9' | '٠'..='٩' | '۰'..='۹' | '０'..='９');
    let is_sign = |c: char| c == ' ' || c.is_ascii_punctuation() || "€£¥−".contains(c);
    // As in `3e2` and `2026-12-25T09:05`, but not in `4e` or `4e B`.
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
