//! The review of a mystery game. A guess is judged by how many numbers it could have left at
//! worst, so that luck plays no part.

use crate::rules::mystery::{Answer, Game, Range, Row};

/// Where a guess fell among the numbers that were left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    /// It was the only number left.
    OnlyNumber,
    /// It was the middle. No other guess leaves fewer numbers at worst.
    Middle,
    /// It was still possible, but not in the middle.
    OffCentre,
    /// An earlier answer had already ruled it out.
    RuledOut,
}

/// One guess, as a cut through the numbers that were left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cut {
    pub(crate) row: Row,
    /// The numbers that were possible when it was made.
    pub(crate) before: Range,
}

/// Every guess of `game`, oldest first.
pub(crate) fn cuts(game: &Game) -> Vec<Cut> {
    let mut before = game.settings().range();
    let mut cuts = Vec::new();
    for &row in game.rows() {
        cuts.push(Cut { row, before });
        before = before.narrowed(&[row]).unwrap_or(before);
    }
    cuts
}

impl Cut {
    pub(crate) fn aim(self) -> Aim {
        if !self.before.numbers().contains(&self.row.guess()) {
            Aim::RuledOut
        } else if self.before.count() == 1 {
            Aim::OnlyNumber
        } else if self.before.is_halved_by(self.row.guess()) {
            Aim::Middle
        } else {
            Aim::OffCentre
        }
    }

    /// How many of the numbers are below the guess, and how many above it.
    pub(crate) fn sides(self) -> (u32, u32) {
        let guess = i64::from(self.row.guess());
        let within = |count: i64| count.clamp(0, self.before.count().into()) as u32;
        let (lowest, highest) = (i64::from(self.before.lowest()), i64::from(self.before.highest()));
        (within(guess - lowest), within(highest - guess))
    }

    /// How many numbers the guess could have left at worst.
    pub(crate) fn worst(self) -> u32 {
        let (below, above) = self.sides();
        below.max(above)
    }

    /// How many numbers a guess in the middle would have left at worst.
    pub(crate) fn worst_of_middle(self) -> u32 {
        self.before.count() / 2
    }

    /// How many numbers it did leave to look through.
    pub(crate) fn left(self) -> u32 {
        match self.row.answer() {
            Answer::Found => 0,
            Answer::Lower => self.sides().0,
            Answer::Higher => self.sides().1,
        }
    }

    /// Whether it found one number among several, or fell on the small side of an uneven cut.
    pub(crate) fn is_lucky(self) -> bool {
        let is_found = self.row.answer() == Answer::Found;
        self.left() < self.worst() && (is_found || self.aim() == Aim::OffCentre)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::mystery::Settings;

    fn reviewed(mut game: Game, guesses: &[i32]) -> Vec<(Aim, u32, u32, bool)> {
        for &guess in guesses {
            game.guess(guess).unwrap();
        }
        cuts(&game).iter().map(|cut| (cut.aim(), cut.worst(), cut.left(), cut.is_lucky())).collect()
    }

    #[test]
    fn a_guess_is_judged_by_its_worst_case_and_luck_is_told_apart() {
        assert_eq!(
            reviewed(Game::new(Settings::default(), 7).unwrap(), &[50, 10, 30, 2, 7]),
            [
                (Aim::Middle, 50, 49, false),
                (Aim::OffCentre, 39, 9, true),
                (Aim::RuledOut, 9, 9, false),
                (Aim::OffCentre, 7, 7, false),
                (Aim::OffCentre, 4, 0, true),
            ]
        );
    }

    #[test]
    fn the_dodger_always_leaves_the_worst_case() {
        let game = Game::new(Settings::default().with_dodger().unwrap(), 1).unwrap();
        let cuts = reviewed(game, &[10, 90, 5, 50, 87, 70, 60, 65, 67, 68, 69]);
        assert!(cuts.iter().all(|&(_, worst, left, is_lucky)| left == worst && !is_lucky));
        assert_eq!(cuts.last(), Some(&(Aim::OnlyNumber, 0, 0, false)));
    }
}
