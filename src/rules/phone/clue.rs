//! Marking a guess, under either reading of a repeated digit.

use std::{fmt, str::FromStr};

use super::{Length, Number, ShapeError};

/// What is said of one digit of a guess, from the least to the most encouraging.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mark {
    /// 0: the digit is not in the number (under [`Rule::Counted`]: no further copy is).
    Absent,
    /// 2: the digit is in the number, but not here.
    Misplaced,
    /// 1: right digit, right place.
    Exact,
}

impl Mark {
    /// The mark that is written `numeral`.
    pub fn from_numeral(numeral: u8) -> Option<Self> {
        match numeral {
            0 => Some(Self::Absent),
            1 => Some(Self::Exact),
            2 => Some(Self::Misplaced),
            _ => None,
        }
    }

    /// How the mark is written.
    pub fn numeral(self) -> u8 {
        match self {
            Self::Absent => 0,
            Self::Exact => 1,
            Self::Misplaced => 2,
        }
    }
}

/// When a misplaced digit gets a 2.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rule {
    /// Whenever the secret holds that digit anywhere, as in the exam's statement.
    #[default]
    Bac,
    /// While the secret has an unmatched copy: exact places first, then left to right.
    Counted,
}

impl Rule {
    /// The clue that `guess` gets when the number is `secret`.
    ///
    /// ```
    /// use devinettes::rules::phone::Rule;
    ///
    /// let (secret, guess) = ("51784218".parse()?, "88800000".parse()?);
    /// assert_eq!(Rule::Bac.clue(secret, guess).to_string(), "22200000");
    /// assert_eq!(Rule::Counted.clue(secret, guess).to_string(), "22000000");
    /// # Ok::<(), devinettes::rules::phone::ShapeError>(())
    /// ```
    pub fn clue(self, secret: Number, guess: Number) -> Clue {
        let mut clue = Clue { length: guess.length(), marks: [Mark::Absent; Length::MAX.get()] };
        // The secret's copies of each digit that can still earn a 2.
        let mut spare = [0_u8; 10];
        for (place, &digit) in secret.digits().iter().enumerate() {
            let exact = guess.digits().get(place) == Some(&digit);
            if exact {
                clue.marks[place] = Mark::Exact;
            }
            if !exact || self == Self::Bac {
                spare[usize::from(digit)] += 1;
            }
        }
        for (mark, &digit) in clue.marks.iter_mut().zip(guess.digits()) {
            let spare = &mut spare[usize::from(digit)];
            if *mark != Mark::Exact && *spare > 0 {
                *mark = Mark::Misplaced;
                *spare -= u8::from(self == Self::Counted);
            }
        }
        clue
    }
}

/// One mark per digit of a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Clue {
    length: Length,
    marks: [Mark; Length::MAX.get()],
}

impl Clue {
    /// The clue made of `marks`.
    pub fn new(marks: &[Mark]) -> Result<Self, ShapeError> {
        let length = Length::new(marks.len())?;
        let marks = std::array::from_fn(|place| marks.get(place).copied().unwrap_or(Mark::Absent));
        Ok(Self { length, marks })
    }

    /// The clue of a guess that is right.
    pub(crate) fn found(length: Length) -> Self {
        let mut marks = [Mark::Absent; Length::MAX.get()];
        marks[..length.get()].fill(Mark::Exact);
        Self { length, marks }
    }

    /// The same clue with another mark in `place`: 0 turns to 1, 1 to 2, and 2 to 0.
    pub(crate) fn with_next_mark(mut self, place: usize) -> Self {
        if let Some(mark) = self.marks[..self.length.get()].get_mut(place) {
            *mark = Mark::from_numeral(mark.numeral() + 1).unwrap_or(Mark::Absent);
        }
        self
    }

    /// The marks, from the left.
    pub fn marks(&self) -> &[Mark] {
        &self.marks[..self.length.get()]
    }

    /// How many marks there are.
    pub fn length(&self) -> Length {
        self.length
    }

    /// Whether every digit is in its place.
    pub fn is_found(&self) -> bool {
        self.marks().iter().all(|&mark| mark == Mark::Exact)
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.marks().iter().try_for_each(|mark| write!(f, "{}", mark.numeral()))
    }
}

impl FromStr for Clue {
    type Err = ShapeError;

    fn from_str(text: &str) -> Result<Self, ShapeError> {
        let marks = text.bytes().map(|byte| Mark::from_numeral(byte.wrapping_sub(b'0')));
        Self::new(&marks.collect::<Option<Vec<_>>>().ok_or(ShapeError)?)
    }
}

/// A guess with its clue: a line of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    guess: Number,
    clue: Clue,
}

impl Row {
    /// A row whose clue someone gave, provided that it has a mark for each digit.
    pub fn new(guess: Number, clue: Clue) -> Result<Self, ShapeError> {
        if guess.length() == clue.length() { Ok(Self { guess, clue }) } else { Err(ShapeError) }
    }

    /// The row that `guess` makes when the number is `secret`.
    pub fn marked(rule: Rule, secret: Number, guess: Number) -> Self {
        Self { guess, clue: rule.clue(secret, guess) }
    }

    /// The guess.
    pub fn guess(&self) -> Number {
        self.guess
    }

    /// Its clue.
    pub fn clue(&self) -> Clue {
        self.clue
    }

    /// Each digit with its mark, from the left.
    pub fn tiles(&self) -> impl Iterator<Item = (u8, Mark)> + '_ {
        self.guess.digits().iter().copied().zip(self.clue.marks().iter().copied())
    }

    /// How many copies of `digit` got a 1 or a 2.
    pub(crate) fn marked_copies(&self, digit: u8) -> usize {
        self.tiles().filter(|&(played, mark)| played == digit && mark != Mark::Absent).count()
    }

    /// Whether `number` could be the secret, judging by this row alone.
    pub fn fits(&self, rule: Rule, number: Number) -> bool {
        number.length() == self.guess.length() && rule.clue(number, self.guess) == self.clue
    }
}
