//! How the code of a challenge is written, whatever its version.
//!
//! A code is a row of 4-bit values, each written as a letter. The first is the version and the
//! last six are a CRC of the others, which tells a newer code from a damaged one.

use std::str::FromStr;

use super::CodeError;
use crate::games::link::crc24;

/// There is no digit, which could be taken for a part of the secret, and no vowel, so that a code
/// never spells a word.
const LETTERS: &[u8; 16] = b"bcdfghjkmnpqrstv";
const CHECKSUM_VALUES: usize = 6;

/// `values` and their checksum, in letters.
pub(super) fn seal(values: &[u8]) -> String {
    let crc = crc24(values);
    let checksum = (0..CHECKSUM_VALUES).rev().map(|index| (crc >> (4 * index)) as u8);
    let letter = |value: u8| char::from(LETTERS[usize::from(value & 15)]);
    values.iter().copied().chain(checksum).map(letter).collect()
}

/// The values that `code` spells, if its checksum is right.
pub(super) fn unseal(code: &str) -> Option<Vec<u8>> {
    let value = |letter| LETTERS.iter().position(|&known| known == letter).map(|at| at as u8);
    let mut values: Vec<u8> = code.bytes().map(value).collect::<Option<_>>()?;
    values.truncate(values.len().checked_sub(CHECKSUM_VALUES)?);
    (seal(&values) == code).then_some(values)
}

/// The words of `text`, in lower case. Letters that no code has are kept, so that a mistyped code is
/// refused and not read without them.
pub(super) fn words(text: &str) -> Vec<String> {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_ascii_lowercase).collect()
}

/// Joins the first of `words` until they can be read, as a code in groups of four must be. It gives
/// up after `max_letters`.
pub(super) fn spelt_by<T: FromStr<Err = CodeError>>(
    words: &[String],
    max_letters: usize,
) -> Result<T, CodeError> {
    let mut letters = String::new();
    for word in words {
        letters += word;
        match letters.parse() {
            Err(CodeError::Damaged) if letters.len() < max_letters => {}
            read @ (Ok(_) | Err(CodeError::Damaged | CodeError::Newer)) => return read,
        }
    }
    Err(CodeError::Damaged)
}
