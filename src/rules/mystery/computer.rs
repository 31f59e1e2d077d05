//! A game in which the computer halves its way to the player's number, and notices cheating.

use super::{Answer, MoveError, Range, Row};

/// How a game in which the computer guesses stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ComputerStatus {
    /// The player is choosing a number.
    Setup,
    /// This proposal awaits its answer.
    Asking(i32),
    /// The answers leave no number.
    Contradiction(Contradiction),
    /// This proposal was the number.
    Found(i32),
}

/// The last answer, and the earlier answer or the bound that it conflicts with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contradiction {
    last: Row,
    witness: Witness,
}

/// What contradicts an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Witness {
    /// An earlier answer, in the other direction.
    Answer(Row),
    /// The range's minimum.
    Minimum(i32),
    /// The range's maximum.
    Maximum(i32),
}

impl Contradiction {
    /// The answer that left no number.
    pub fn last(self) -> Row {
        self.last
    }

    /// What it conflicts with.
    pub fn witness(self) -> Witness {
        self.witness
    }
}

/// The computer's proposals and the player's answers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ComputerGame {
    range: Range,
    started: bool,
    rows: Vec<Row>,
}

impl ComputerGame {
    /// A game that waits for the player to choose a number in `range`.
    pub fn new(range: Range) -> Self {
        Self { range, started: false, rows: Vec::new() }
    }

    /// The player has chosen: the computer makes its first proposal.
    pub fn start(&mut self) -> Result<ComputerStatus, MoveError> {
        if self.started {
            return Err(MoveError::OutOfTurn);
        }
        self.started = true;
        Ok(self.status())
    }

    /// Answers the proposal. Any answer is taken, even one that leaves no number.
    pub fn answer(&mut self, answer: Answer) -> Result<ComputerStatus, MoveError> {
        let ComputerStatus::Asking(guess) = self.status() else {
            return Err(MoveError::OutOfTurn);
        };
        self.rows.push(Row { guess, answer });
        Ok(self.status())
    }

    /// Removes the last answer: its proposal is asked again.
    pub fn take_back(&mut self) -> Result<ComputerStatus, MoveError> {
        self.rows.pop().ok_or(MoveError::OutOfTurn)?;
        Ok(self.status())
    }

    /// Removes the answer of `row` and all that came after: its proposal is asked again.
    pub fn go_back_to(&mut self, row: Row) -> Result<ComputerStatus, MoveError> {
        let index = self.rows.iter().position(|&other| other == row).ok_or(MoveError::OutOfTurn)?;
        self.rows.truncate(index);
        Ok(self.status())
    }

    /// For each proposal, the numbers that it is the middle of, and its answer once it has one.
    pub fn turns(&self) -> Vec<(Range, Option<Answer>)> {
        let awaits_answer = matches!(self.status(), ComputerStatus::Asking(_));
        let turn = |index: usize| {
            let left = self.range.narrowed(&self.rows[..index])?;
            Some((left, self.rows.get(index).map(|row| row.answer)))
        };
        (0..self.rows.len() + usize::from(awaits_answer)).filter_map(turn).collect()
    }

    /// How the game stands.
    pub fn status(&self) -> ComputerStatus {
        match (self.rows.last(), self.range.narrowed(&self.rows)) {
            (None, _) if !self.started => ComputerStatus::Setup,
            (None, _) => ComputerStatus::Asking(self.range.middle()),
            (Some(last), _) if last.answer == Answer::Found => ComputerStatus::Found(last.guess),
            (Some(_), Some(left)) => ComputerStatus::Asking(left.middle()),
            (Some(&last), None) => {
                ComputerStatus::Contradiction(Contradiction { last, witness: self.witness(last) })
            }
        }
    }

    /// Each answer narrows the range, so the latest answer in the other direction is the one in
    /// conflict. After "higher than 25", "higher than 37" and "lower than 38", that is the second.
    fn witness(&self, last: Row) -> Witness {
        match self.rows.iter().rfind(|row| row.answer != last.answer) {
            Some(&row) => Witness::Answer(row),
            None if last.answer == Answer::Lower => Witness::Minimum(self.range.lowest()),
            None => Witness::Maximum(self.range.highest()),
        }
    }

    /// Whether an answer was given and the number is still to be found.
    pub fn is_under_way(&self) -> bool {
        self.rows.last().is_some_and(|row| row.answer != Answer::Found)
    }

    /// What the player's number can be.
    pub fn range(&self) -> Range {
        self.range
    }

    /// Every answered proposal, oldest first.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }
}
