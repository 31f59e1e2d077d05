//! How the code of a challenge is written, whatever its version.
//!
//! A code is a row of 4-bit values, each written as a letter. The first is the version and the
//! last six are a CRC of the others, which tells a newer code from a damaged one.

use crate::games::link::crc24;

/// No digit, to give nothing away in a shared result, and no vowel, to spell no word.
const LETTERS: &[u8; 16] = b"bcdfghjkmnpqrstv";
const CHECKSUM_VALUES: usize = 6;

/// `values` and their checksum, in letters.
pub(super) fn seal(values: &[u8]) -> String {
    let crc = crc24(values);
    let checksum = (0..CHECKSUM_VALUES).rev().map(|index| (crc >> (4 * index)) as u8);
    let letter = |value: u8| char::from(LETTERS[usize::from(value & 15)]);
    values.iter().copied().chain(checksum).map(letter).collect()
}

/// The values that `code` seals, if it is whole.
pub(super) fn unseal(code: &str) -> Option<Vec<u8>> {
    let value = |letter| LETTERS.iter().position(|&known| known == letter).map(|at| at as u8);
    let mut values: Vec<u8> = code.bytes().map(value).collect::<Option<_>>()?;
    values.truncate(values.len().checked_sub(CHECKSUM_VALUES)?);
    (seal(&values) == code).then_some(values)
}
