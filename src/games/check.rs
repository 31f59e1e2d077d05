//! Reads the two fields of the page that explains the marks. That page is not a game, and saves nothing.

use crate::rules::{
    entry::{self, EntryError},
    phone::{Length, Number},
};

/// The secret and the guess that the page starts with. All three marks appear, and the two rules
/// give the second 4 different marks.
pub(crate) const EXAMPLE: (&str, &str) = ("51784218", "49467813");

/// The field to correct, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CheckError {
    Secret(EntryError),
    /// The secret has this many digits, which no game has.
    SecretLength(usize),
    Guess(EntryError),
}

/// The secret and the guess that were typed. The secret sets the length.
pub(crate) fn read(secret: &str, guess: &str) -> Result<(Number, Number), CheckError> {
    let length =
        Length::new(secret.chars().filter_map(entry::digit_of).count()).unwrap_or(Length::STANDARD);
    let secret = entry::phone_number(secret, length).map_err(|error| match error {
        EntryError::WrongLength { found, .. } => CheckError::SecretLength(found),
        other => CheckError::Secret(other),
    })?;
    Ok((secret, entry::phone_number(guess, length).map_err(CheckError::Guess)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_secret_sets_the_length_and_may_start_with_zeros() {
        assert_eq!(read("00 12", "12.00"), Ok(("0012".parse().unwrap(), "1200".parse().unwrap())));
        let too_short = EntryError::WrongLength { found: 4, expected: 10 };
        assert_eq!(read("0123456789", "0123"), Err(CheckError::Guess(too_short)));
    }

    #[test]
    fn a_secret_that_no_game_has_is_refused_with_its_cause() {
        assert_eq!(read("123", "123"), Err(CheckError::SecretLength(3)));
        assert_eq!(read("01234567890", ""), Err(CheckError::SecretLength(11)));
        assert_eq!(read("12x4", "1234"), Err(CheckError::Secret(EntryError::Unexpected('x'))));
    }
}
