//! Cutting a pasted text into rows and cells.

use csv_core::{ReadFieldResult, ReaderBuilder};

/// The likeliest first. A comma comes late, because it also stands inside a name: `FAURE, Noé`.
const SEPARATORS: [u8; 4] = [b'\t', b';', b'|', b','];

pub(super) struct Row {
    /// The line of the text on which it starts, from 1.
    pub(super) line: usize,
    pub(super) cells: Vec<String>,
}

impl Row {
    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub(super) fn filled_cells(&self) -> Vec<&str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty()).collect()
    }
}

/// The rows of `text` that hold something, and the separator that was found between their cells.
pub(super) fn rows_of(text: &str) -> (Vec<Row>, u8) {
    let text = tidied(text);
    let mut best = (Vec::new(), b'\t');
    let mut most_split = None;
    for separator in SEPARATORS {
        let rows = split(&text, separator);
        let split_rows = rows.iter().filter(|row| row.cells.len() > 1).count();
        if 2 * split_rows >= rows.len() {
            return (rows, separator);
        }
        if Some(split_rows) > most_split {
            most_split = Some(split_rows);
            best = (rows, separator);
        }
    }
    best
}

/// `text` with one kind of line break, and without the invisible marks that come with a paste.
fn tidied(text: &str) -> String {
    let mut tidy = String::new();
    for character in text.replace("\r\n", "\n").chars() {
        match character {
            '\r' | '\u{B}' | '\u{C}' | '\u{85}' | '\u{2028}' | '\u{2029}' => tidy.push('\n'),
            '،' => tidy.push(','),
            '؛' => tidy.push(';'),
            '\u{AD}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{FEFF}' => {}
            '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => {}
            _ => tidy.push(character),
        }
    }
    tidy
}

fn split(text: &str, separator: u8) -> Vec<Row> {
    // A quote that is never closed would swallow every pupil after it.
    let has_paired_quotes = text.matches('"').count().is_multiple_of(2);
    let mut reader = ReaderBuilder::new().delimiter(separator).quoting(has_paired_quotes).build();
    let mut input = text.as_bytes();
    let mut field = vec![0; input.len() + 1];
    let mut field_length = 0;
    let mut rows = Vec::new();
    let mut row = Row { line: 0, cells: Vec::new() };
    loop {
        if row.line == 0 {
            let blank_lines = input.iter().take_while(|&&byte| byte == b'\n').count();
            row.line = reader.line() as usize + blank_lines;
        }
        let (result, read, written) = reader.read_field(input, &mut field[field_length..]);
        input = &input[read..];
        field_length += written;
        match result {
            // The next call, which has no input, ends the last field.
            ReadFieldResult::InputEmpty => {}
            ReadFieldResult::Field { record_end } => {
                row.cells.push(cell_of(&field[..field_length]));
                field_length = 0;
                if record_end {
                    rows.push(row);
                    row = Row { line: 0, cells: Vec::new() };
                }
            }
            // No field can be longer than the text, so the output is never full.
            ReadFieldResult::End | ReadFieldResult::OutputFull => break,
        }
    }
    rows.retain(|row| row.cells.iter().any(|cell| !cell.is_empty()));
    rows
}

fn cell_of(field: &[u8]) -> String {
    let text = String::from_utf8_lossy(field);
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    // The reader leaves the quotes of a field that has a space before them: `FAURE, "Noé"`.
    let unquoted = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    unquoted.unwrap_or(&text).trim().to_owned()
}
