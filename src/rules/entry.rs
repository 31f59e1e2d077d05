//! Reading what a player typed or pasted: one parser per kind of entry.

use std::ops::RangeInclusive;

use super::phone::{Clue, Length, Mark, Number};

/// The longest entry that is read, in characters.
pub const MAX_CHARACTERS: usize = 200;

/// Why an entry was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EntryError {
    /// Nothing was typed.
    #[error("nothing typed")]
    Empty,
    /// More than [`MAX_CHARACTERS`] were typed.
    #[error("too long")]
    TooLong,
    /// A letter or a sign that has no place in this entry.
    #[error("unexpected character {0}")]
    Unexpected(char),
    /// A phone number that starts with `+`.
    #[error("country code")]
    CountryCode,
    /// Too few or too many digits.
    #[error("{found} digits instead of {expected}")]
    WrongLength {
        /// How many digits were typed.
        found: usize,
        /// How many the game has.
        expected: usize,
    },
    /// A digit other than 0, 1 and 2 where marks are expected.
    #[error("{0} is not a mark")]
    NotAMark(u8),
    /// `4.5` or `4,5`.
    #[error("not a whole number")]
    Decimal,
    /// `1,000` or `1.000`: one, or a thousand, depending on the country.
    #[error("ambiguous separator")]
    Ambiguous,
    /// `4 2`: spaces that do not mark thousands.
    #[error("misplaced space")]
    MisplacedSpace,
    /// A sign and no digit.
    #[error("no digit")]
    NoDigit,
    /// A whole number that is too small or too large.
    #[error("not between {min} and {max}")]
    OutOfRange {
        /// The smallest number allowed.
        min: i32,
        /// The largest number allowed.
        max: i32,
    },
}

/// Reads a phone number, whatever stands between its digits.
///
/// ```
/// use devinettes::rules::{entry, phone::Length};
///
/// let number = entry::phone_number("51.78.42.18", Length::STANDARD)?;
/// assert_eq!(number.to_string(), "51784218");
/// # Ok::<(), entry::EntryError>(())
/// ```
pub fn phone_number(text: &str, length: Length) -> Result<Number, EntryError> {
    let digits = digits(text)?;
    Number::new(&digits)
        .ok()
        .filter(|number| number.length() == length)
        .ok_or(EntryError::WrongLength { found: digits.len(), expected: length.get() })
}

/// Reads the marks that a player gives to the computer's proposal.
pub fn marks(text: &str, length: Length) -> Result<Clue, EntryError> {
    let marks = digits(text)?
        .into_iter()
        .map(|digit| Mark::from_numeral(digit).ok_or(EntryError::NotAMark(digit)))
        .collect::<Result<Vec<_>, _>>()?;
    Clue::new(&marks)
        .ok()
        .filter(|clue| clue.length() == length)
        .ok_or(EntryError::WrongLength { found: marks.len(), expected: length.get() })
}

/// Reads a whole number within `allowed`.
///
/// ```
/// use devinettes::rules::entry::{self, EntryError};
///
/// assert_eq!(entry::whole_number("−1 000", -5000..=5000), Ok(-1000));
/// assert_eq!(entry::whole_number("1,000", -5000..=5000), Err(EntryError::Ambiguous));
/// ```
pub fn whole_number(text: &str, allowed: RangeInclusive<i32>) -> Result<i32, EntryError> {
    let characters = normalise(text)?;
    let (sign, unsigned) = match characters.as_slice() {
        ['-', rest @ ..] => (-1, trim_spaces(rest)),
        ['+', rest @ ..] => (1, trim_spaces(rest)),
        all => (1, all),
    };
    check_whole(unsigned)?;
    let magnitude = unsigned
        .iter()
        .filter_map(|c| c.to_digit(10))
        .fold(0_i64, |sum, digit| sum.saturating_mul(10).saturating_add(digit.into()));
    i32::try_from(sign * magnitude)
        .ok()
        .filter(|number| allowed.contains(number))
        .ok_or(EntryError::OutOfRange { min: *allowed.start(), max: *allowed.end() })
}

/// The digit that `character` is, in any script.
pub(crate) fn digit_of(character: char) -> Option<u8> {
    digit_value(plain(character))
}

/// Whether `character` may stand between the digits of a phone number.
pub(crate) fn is_between_digits(character: char) -> bool {
    is_invisible(character) || matches!(plain(character), ' ' | '.' | '-')
}

/// The entry with the opposite sign, for the ± key: `5` becomes `-5`, and `-5` becomes `5`.
pub(crate) fn with_opposite_sign(text: &str) -> String {
    let text = text.trim_matches(|c: char| c.is_whitespace() || is_invisible(c));
    let mut characters = text.chars();
    match characters.next().map(plain) {
        Some('-') => characters.as_str().to_owned(),
        Some('+') => format!("-{}", characters.as_str()),
        _ => format!("-{text}"),
    }
}

/// The marks being typed, once the tile in `place` is tapped: 1, then 2, then 0, as the others start.
pub(crate) fn with_next_mark(typed: &[Option<u8>], place: usize) -> String {
    let numeral =
        |(index, typed): (usize, &Option<u8>)| (typed.unwrap_or(0) + u8::from(index == place)) % 3;
    typed.iter().enumerate().map(|tile| char::from(b'0' + numeral(tile))).collect()
}

/// Whether the entry is empty, or holds only spaces and invisible characters.
pub(crate) fn is_blank(text: &str) -> bool {
    normalise(text) == Err(EntryError::Empty)
}

fn digits(text: &str) -> Result<Vec<u8>, EntryError> {
    let characters = normalise(text)?;
    if let ['+', ..] | ['(', '+', ..] = characters.as_slice() {
        return Err(EntryError::CountryCode);
    }
    characters
        .into_iter()
        .filter(|&c| !is_between_digits(c))
        .map(|c| digit_value(c).ok_or(EntryError::Unexpected(c)))
        .collect()
}

/// Checks that `unsigned` holds only digits. Spaces are allowed between thousands, as in `1 000`.
fn check_whole(unsigned: &[char]) -> Result<(), EntryError> {
    let is_point = |c: &char| matches!(c, '.' | ',');
    if let Some(&c) = unsigned.iter().find(|c| !(c.is_ascii_digit() || is_point(c) || **c == ' ')) {
        return Err(EntryError::Unexpected(c));
    }
    if !unsigned.iter().any(char::is_ascii_digit) {
        return Err(EntryError::NoDigit);
    }
    let mut groups = unsigned.split(|c| !c.is_ascii_digit());
    // No one writes thousands after a zero: `0,500` is a half in every country.
    let in_thousands = matches!(groups.next(), Some(['1'..='9', rest @ ..]) if rest.len() < 3)
        && groups.all(|group| group.len() == 3);
    if unsigned.iter().any(is_point) {
        Err(if in_thousands { EntryError::Ambiguous } else { EntryError::Decimal })
    } else if unsigned.contains(&' ') && !in_thousands {
        Err(EntryError::MisplacedSpace)
    } else {
        Ok(())
    }
}

/// The entry in plain characters, with single spaces and nothing around it.
fn normalise(text: &str) -> Result<Vec<char>, EntryError> {
    if text.chars().nth(MAX_CHARACTERS).is_some() {
        return Err(EntryError::TooLong);
    }
    let mut characters: Vec<char> = text.chars().filter(|&c| !is_invisible(c)).map(plain).collect();
    characters.dedup_by(|a, b| *a == ' ' && *b == ' ');
    match trim_spaces(&characters) {
        [] => Err(EntryError::Empty),
        trimmed => Ok(trimmed.to_vec()),
    }
}

fn trim_spaces(characters: &[char]) -> &[char] {
    let characters = characters.strip_prefix(&[' ']).unwrap_or(characters);
    characters.strip_suffix(&[' ']).unwrap_or(characters)
}

/// Direction marks and zero-width characters, which come along with a paste.
fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{AD}' | '\u{61C}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}'
            | '\u{2060}'..='\u{2069}' | '\u{FEFF}'
    )
}

/// The ASCII form of a digit, a sign or a space, such as `5` for `٥`. Any other character is
/// returned unchanged.
fn plain(c: char) -> char {
    let counted_from = |zero: char| char::from_digit(c as u32 - zero as u32, 10).unwrap_or(c);
    match c {
        '０'..='９' => counted_from('０'),
        '\u{660}'..='\u{669}' => counted_from('\u{660}'),
        '\u{6F0}'..='\u{6F9}' => counted_from('\u{6F0}'),
        '\u{2010}'..='\u{2015}' | '−' | '－' => '-',
        '＋' => '+',
        '．' | '\u{66B}' => '.',
        '，' | '\u{66C}' => ',',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

fn digit_value(c: char) -> Option<u8> {
    c.is_ascii_digit().then(|| c as u8 - b'0')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sign_key_turns_any_sign_over() {
        for (text, turned) in [("", "-"), ("5", "-5"), ("-5", "5"), ("−5", "5"), (" +5", "-5")] {
            assert_eq!(with_opposite_sign(text), turned);
            assert_eq!(with_opposite_sign(&format!("\u{200E}{text}")), turned);
        }
    }

    #[test]
    fn a_tap_turns_one_mark_and_completes_the_rest() {
        assert_eq!(with_next_mark(&[None; 4], 1), "0100");
        assert_eq!(with_next_mark(&[Some(1), Some(2), None, None], 0), "2200");
        assert_eq!(with_next_mark(&[1, 2, 0, 2].map(Some), 3), "1200");
    }
}
