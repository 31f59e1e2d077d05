//! A phone number, and how many digits it may have.

use std::{fmt, str::FromStr};

use crate::rules::Chance;

/// How many digits a phone number has: 4 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Length(u8);

/// A number or a clue with a wrong symbol in it, or with too few or too many.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not 4 to 10 digits of the right kind")]
pub struct ShapeError;

impl Length {
    /// The shortest variant.
    pub const MIN: Self = Self(4);
    /// The exercise's eight digits.
    pub const STANDARD: Self = Self(8);
    /// The longest variant.
    pub const MAX: Self = Self(10);

    /// A length of `digits`, if a game can have it.
    pub fn new(digits: usize) -> Result<Self, ShapeError> {
        let length = Self(u8::try_from(digits).map_err(|_| ShapeError)?);
        if (Self::MIN..=Self::MAX).contains(&length) { Ok(length) } else { Err(ShapeError) }
    }

    /// A length of `digits`, which is brought within what a game can have.
    pub(crate) fn clamped(digits: u8) -> Self {
        Self(digits).clamp(Self::MIN, Self::MAX)
    }

    /// The number of digits.
    pub const fn get(self) -> usize {
        self.0 as usize
    }

    /// How many numbers have this length.
    pub fn numbers(self) -> u64 {
        10_u64.pow(self.0.into())
    }

    /// Whether a gap stands before `place` when the number is written out, as in `51 784 218`.
    pub(crate) fn has_gap_before(self, place: usize) -> bool {
        let group = if matches!(self.0, 4 | 10) { 2 } else { 3 };
        place >= 2 && place < self.get() && (self.get() - place).is_multiple_of(group)
    }
}

/// A secret or a guess. Zeros may lead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Number {
    length: Length,
    digits: [u8; Length::MAX.get()],
}

impl Number {
    /// The number made of `digits`, each 0 to 9.
    pub fn new(digits: &[u8]) -> Result<Self, ShapeError> {
        let length = Length::new(digits.len())?;
        if digits.iter().any(|&digit| digit > 9) {
            return Err(ShapeError);
        }
        Ok(Self::from_fn(length, |place| digits[place]))
    }

    /// A uniform draw among all numbers of `length`, digit by digit from the left.
    pub fn draw(length: Length, chance: &mut dyn Chance) -> Self {
        Self::from_fn(length, |_| chance.up_to(9) as u8)
    }

    /// The number whose digit in each place is `digit_at(place)`, modulo 10.
    pub(crate) fn from_fn(length: Length, mut digit_at: impl FnMut(usize) -> u8) -> Self {
        let mut digits = [0; Length::MAX.get()];
        for (place, digit) in digits.iter_mut().enumerate().take(length.get()) {
            *digit = digit_at(place) % 10;
        }
        Self { length, digits }
    }

    /// The same number with `digit`, modulo 10, in `place` if it has such a place.
    pub(crate) fn with_digit(mut self, place: usize, digit: u8) -> Self {
        if place < self.length.get() {
            self.digits[place] = digit % 10;
        }
        self
    }

    /// The digits, from the left.
    pub fn digits(&self) -> &[u8] {
        &self.digits[..self.length.get()]
    }

    /// How many digits there are.
    pub fn length(&self) -> Length {
        self.length
    }

    pub(crate) fn copies_of(&self, digit: u8) -> usize {
        self.digits().iter().filter(|&&other| other == digit).count()
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.digits().iter().try_for_each(|digit| write!(f, "{digit}"))
    }
}

/// Reads bare ASCII digits. What a player types goes through [`crate::rules::entry`] instead.
impl FromStr for Number {
    type Err = ShapeError;

    fn from_str(text: &str) -> Result<Self, ShapeError> {
        Self::new(&text.bytes().map(|byte| byte.wrapping_sub(b'0')).collect::<Vec<_>>())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_are_grouped_like_a_real_number() {
        let gaps = |digits| {
            let length = Length::new(digits).unwrap();
            (0..=digits).filter(|&place| length.has_gap_before(place)).collect::<Vec<_>>()
        };
        assert_eq!(gaps(4), [2]);
        assert_eq!(gaps(7), [4]);
        assert_eq!(gaps(8), [2, 5]);
        assert_eq!(gaps(10), [2, 4, 6, 8]);
    }
}
