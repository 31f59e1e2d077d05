//! The player's own grid of places by digits. It is not help, and no rule reads it.

use std::{fmt, str::FromStr};

use crate::rules::phone::{Length, ShapeError};

/// A digit in a place, both from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cell {
    pub(crate) place: usize,
    pub(crate) digit: u8,
}

/// The cells that are crossed out: for each place, a bit per digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes([u16; Length::MAX.get()]);

impl Notes {
    pub(crate) fn is_crossed(&self, Cell { place, digit }: Cell) -> bool {
        self.0.get(place).is_some_and(|digits| digits >> digit & 1 == 1)
    }

    pub(crate) fn toggle(&mut self, Cell { place, digit }: Cell) {
        if let Some(digits) = self.0.get_mut(place) {
            *digits ^= 1 << digit;
        }
    }

    pub(crate) fn set_crossed(&mut self, cell: Cell, is_crossed: bool) {
        if self.is_crossed(cell) != is_crossed {
            self.toggle(cell);
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

/// The crossed digits of each place, with commas between places: `37,,5`.
impl fmt::Display for Notes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        for place in 0..self.0.len() {
            let crossed = (0..10).filter(|&digit| self.is_crossed(Cell { place, digit }));
            text.extend(crossed.map(|digit| char::from(b'0' + digit)).chain([',']));
        }
        f.write_str(text.trim_end_matches(','))
    }
}

impl FromStr for Notes {
    type Err = ShapeError;

    fn from_str(text: &str) -> Result<Self, ShapeError> {
        let mut notes = Self::default();
        for (place, digits) in text.split(',').enumerate() {
            let crossed = notes.0.get_mut(place).ok_or(ShapeError)?;
            for digit in digits.chars() {
                *crossed |= 1 << digit.to_digit(10).ok_or(ShapeError)?;
            }
        }
        Ok(notes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notes_are_written_place_by_place_and_read_back() {
        let mut notes = Notes::default();
        for (place, digit) in [(0, 7), (0, 3), (2, 5), (3, 1), (3, 1)] {
            notes.toggle(Cell { place, digit });
        }
        assert_eq!((notes.to_string().as_str(), "37,,5".parse()), ("37,,5", Ok(notes)));
        assert!(["x", ",,,,,,,,,,"].iter().all(|text| text.parse::<Notes>().is_err()));
    }
}
