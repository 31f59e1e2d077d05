//! The six grades, and the numbering of their puzzles.

use crate::rules::{
    Date,
    phone::{Length, Rule},
};

/// How hard a puzzle is: 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// 4 digits, with one of them given.
    One = 1,
    /// 5 digits, none given.
    Two,
    /// 6 digits, some of them repeated.
    Three,
    /// 6 digits, whose copies are counted.
    Four,
    /// 7 digits, whose copies run out.
    Five,
    /// 8 digits, and a long chain of steps.
    Six,
}

/// A grade or a number that no puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IdError {
    /// The grade is not 1 to 6.
    #[error("not a grade from 1 to 6")]
    Grade,
    /// The number is 0.
    #[error("puzzles are numbered from 1")]
    Number,
}

impl Grade {
    /// Every grade, from the easiest.
    pub const ALL: [Self; 6] =
        [Self::One, Self::Two, Self::Three, Self::Four, Self::Five, Self::Six];

    /// The grade that is written `grade`.
    pub fn new(grade: u8) -> Result<Self, IdError> {
        Self::ALL.into_iter().find(|known| known.get() == grade).ok_or(IdError::Grade)
    }

    /// How the grade is written.
    pub fn get(self) -> u8 {
        self as u8
    }

    /// The grade above, if there is one.
    pub fn next(self) -> Option<Self> {
        Self::new(self.get() + 1).ok()
    }

    /// How its rows are marked.
    pub fn rule(self) -> Rule {
        if self <= Self::Three { Rule::Bac } else { Rule::Counted }
    }

    /// Whether it is the first to be marked by its rule, after grades that were not.
    pub(crate) fn brings_a_new_rule(self) -> bool {
        self == Self::Four
    }

    /// How many digits its numbers have.
    pub fn length(self) -> Length {
        Length::clamped(match self {
            Self::One => 4,
            Self::Two => 5,
            Self::Three | Self::Four => 6,
            Self::Five => 7,
            Self::Six => 8,
        })
    }

    /// How many rows it gives.
    pub fn rows(self) -> usize {
        match self {
            Self::One => 2,
            Self::Four => 3,
            Self::Two | Self::Three | Self::Five => 4,
            Self::Six => 5,
        }
    }
}

/// What names a puzzle, for everyone and for ever: its grade, and its number in that grade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id {
    grade: Grade,
    number: u32,
}

impl Id {
    /// The puzzle that a newcomer is walked through.
    pub const FIRST: Self = Self::first_of(Grade::One);

    /// Puzzle `number` of `grade`. Numbers start at 1.
    pub fn new(grade: Grade, number: u32) -> Result<Self, IdError> {
        (number > 0).then_some(Self { grade, number }).ok_or(IdError::Number)
    }

    /// Puzzle 1 of `grade`.
    pub const fn first_of(grade: Grade) -> Self {
        Self { grade, number: 1 }
    }

    /// The puzzle of the day. Its number is the date, and its grade rises from Monday to Saturday.
    ///
    /// ```
    /// use devinettes::rules::puzzle::{Grade, Id};
    ///
    /// let thursday = Id::of_day("2027-02-11".parse()?);
    /// assert_eq!((thursday.grade(), thursday.number()), (Grade::Four, 20_270_211));
    /// # Ok::<(), devinettes::rules::DateError>(())
    /// ```
    pub fn of_day(date: Date) -> Self {
        const SUNDAY: Grade = Grade::Three;
        Self {
            grade: Grade::ALL.get(date.weekday() as usize).copied().unwrap_or(SUNDAY),
            number: date.year() * 10_000 + date.month() * 100 + date.day(),
        }
    }

    /// The day whose puzzle this is, if any.
    pub(crate) fn day(self) -> Option<Date> {
        let Self { number, .. } = self;
        let date = Date::new(number / 10_000, number / 100 % 100, number % 100).ok()?;
        (date >= Date::FIRST_DAILY && Self::of_day(date) == self).then_some(date)
    }

    /// This puzzle, and all that follow it in its grade.
    pub fn onwards(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |id| Some(id.next()))
    }

    /// The puzzle's grade.
    pub fn grade(self) -> Grade {
        self.grade
    }

    /// Its number in that grade.
    pub fn number(self) -> u32 {
        self.number
    }

    /// The next puzzle of the same grade. After the largest `u32` comes the first again.
    pub fn next(self) -> Self {
        Self { number: self.number.checked_add(1).unwrap_or(1), ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_grade_of_the_day_rises_from_monday_to_saturday_and_is_three_on_sunday() {
        let week = (8..=14).map(|day| Date::new(2027, 2, day).unwrap());
        let grades = week.map(|date| Id::of_day(date).grade().get());
        assert_eq!(Vec::from_iter(grades), [1, 2, 3, 4, 5, 6, 3]);
    }

    #[test]
    fn a_puzzle_is_a_days_only_with_that_days_number_and_grade() {
        let day = |grade, number| Id::new(grade, number).unwrap().day();
        assert_eq!(day(Grade::Four, 20_270_211), Date::new(2027, 2, 11).ok());
        assert_eq!([day(Grade::Five, 20_270_211), day(Grade::One, 10_101)], [None, None]);
    }
}
