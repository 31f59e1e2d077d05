//! What one cell of a class list looks like.

use super::words::{introduces_details, is_particle};

/// The last ones are those of Word's symbol fonts.
const BULLETS: [char; 16] = [
    '•', '◦', '▪', '■', '□', '●', '○', '·', '‣', '⁃', '➢', '►', '☐', '\u{F0A7}', '\u{F0B7}',
    '\u{F0D8}',
];

/// `cell` without the bullet or the number before it: `• `, `- `, `12. `, `12) `, `(12) `, `12 - `,
/// `b) `.
pub(super) fn without_list_mark(cell: &str) -> &str {
    let cell = cell.trim_start_matches(BULLETS).trim_start();
    if let [b'a'..=b'z', b')', b' ', ..] = cell.as_bytes() {
        return &cell[3..];
    }
    let is_sign = |c: char| matches!(c, '.' | ')' | '(' | '-' | '–' | '—' | '*' | '/' | '°' | ' ');
    let name = cell.trim_start_matches(|c: char| c.is_numeric() || is_sign(c));
    let mark = &cell[..cell.len() - name.len()];
    // `3e2` and `4-2` have no mark.
    if mark.ends_with(is_sign) && name.starts_with(char::is_alphabetic) { name } else { cell }
}

/// `cell` up to a date, a class or an address that follows the name, as in a list copied from a
/// PDF: `FAURE Noé (né le 27/11/2011) M`, `FAURE Noé - 3B`. The number of `Lina 2` stays.
pub(super) fn without_details(cell: &str) -> String {
    let words: Vec<&str> = cell.split([' ', ',', ';']).filter(|word| !word.is_empty()).collect();
    let starts_details = |index: usize| {
        let rest = &words[index..];
        let digits = rest.concat().matches(char::is_numeric).count();
        let is_number = words[index].trim_start_matches('(').starts_with(char::is_numeric);
        let is_street = rest.len() > 2 && rest[1].contains(char::is_alphabetic);
        let is_class = words[index].contains(char::is_alphabetic);
        words[index].contains('@') || is_number && (digits >= 4 || is_street || is_class)
    };
    // No name has this many words, and a very long cell is refused in any case.
    const MAX_WORDS: usize = 20;
    let Some(end) = (1..words.len().min(MAX_WORDS)).find(|&index| starts_details(index)) else {
        return words.join(" ");
    };
    let mut name = &words[..end];
    while let [rest @ .., last] = name
        && introduces_details(last)
    {
        name = rest;
    }
    name.join(" ")
}

pub(super) fn has_digit(cell: &str) -> bool {
    cell.contains(char::is_numeric)
}

/// Whether `cell` could be a name or a part of one, and not a date, a class, a code or an address.
pub(super) fn may_be_a_name(cell: &str) -> bool {
    let name = without_details(cell);
    let first_word = name.split(' ').next().unwrap_or_default();
    let is_one_latin_letter = name.len() == 1;
    first_word.contains(char::is_alphabetic)
        && !has_digit(first_word)
        && !first_word.contains('@')
        && !is_one_latin_letter
}

/// Whether `cell` is only a date, a mail address or a decoration such as `-----`.
pub(super) fn is_never_a_name(cell: &str) -> bool {
    let is_date = !cell.contains(char::is_alphabetic) && cell.matches(char::is_numeric).count() > 5;
    let is_mail_address = cell.trim_start_matches('@').contains('@') && cell.contains('.');
    let is_rule = cell.chars().all(|c| c.is_ascii_punctuation() || matches!(c, ' ' | '—' | '•'));
    let is_markdown_fence = cell.starts_with("```");
    is_date || is_mail_address || is_rule || is_markdown_fence
}

/// Whether `cell` reads like `3e B`, `3B` or `Maths 2026-2027`. `Lina 2` and `3e2` do not.
pub(super) fn names_a_class_or_a_year(cell: &str) -> bool {
    let is_class =
        |word: &str| word.starts_with(char::is_numeric) && word.ends_with(char::is_alphabetic);
    let is_year = |word: &str| word.matches(char::is_numeric).count() >= 4;
    cell.split(' ').any(|word| is_class(word) || is_year(word))
}

/// Whether `cell` seems to hold both a surname and a given name.
pub(super) fn is_full_name(cell: &str) -> bool {
    cell.split(' ').filter(|word| !is_particle(word)).count() >= 2
}

pub(super) fn is_in_capitals(cell: &str) -> bool {
    cell.contains(char::is_uppercase) && !cell.contains(char::is_lowercase)
}
