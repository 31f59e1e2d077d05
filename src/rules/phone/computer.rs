//! A game in which the computer guesses the phone number. Its proposals come from outside.

use super::{Clue, Length, MoveError, Number, Row, Rule};

/// How a game in which the computer guesses stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ComputerStatus {
    /// The player is thinking of a number.
    Setup,
    /// This proposal awaits its marks.
    Asking(Number),
    /// No proposal follows the last marks. Either the solver is still looking for one, or the marks
    /// contradict each other.
    Stuck,
    /// This proposal was the number.
    Found(Number),
}

/// The computer's proposals and the marks that the player gave them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ComputerGame {
    rule: Rule,
    length: Length,
    rows: Vec<Row>,
    proposal: Option<Number>,
}

impl ComputerGame {
    /// A game that awaits its first proposal.
    pub fn new(rule: Rule, length: Length) -> Self {
        Self { rule, length, rows: Vec::new(), proposal: None }
    }

    /// Puts the computer's next guess to the player.
    pub fn propose(&mut self, guess: Number) -> Result<(), MoveError> {
        match self.status() {
            ComputerStatus::Found(_) => Err(MoveError::Over),
            ComputerStatus::Asking(_) => Err(MoveError::OutOfTurn),
            ComputerStatus::Setup | ComputerStatus::Stuck => {
                if guess.length() != self.length {
                    return Err(MoveError::WrongLength);
                }
                self.proposal = Some(guess);
                Ok(())
            }
        }
    }

    /// Gives the proposal its marks.
    pub fn answer(&mut self, clue: Clue) -> Result<ComputerStatus, MoveError> {
        let guess = self.proposal.ok_or(MoveError::OutOfTurn)?;
        self.rows.push(Row::new(guess, clue).map_err(|_| MoveError::WrongLength)?);
        self.proposal = None;
        Ok(self.status())
    }

    /// Removes the last marks, and returns them: their proposal is asked again.
    pub fn take_back(&mut self) -> Result<Clue, MoveError> {
        let row = self.rows.pop().ok_or(MoveError::OutOfTurn)?;
        self.proposal = Some(row.guess());
        Ok(row.clue())
    }

    /// Gives the row at `index` other marks, and withdraws the proposal that rested on the old ones.
    /// The later rows stay, unless these marks say that the number was found.
    pub fn correct(&mut self, index: usize, clue: Clue) -> Result<ComputerStatus, MoveError> {
        let row = self.rows.get_mut(index).ok_or(MoveError::OutOfTurn)?;
        *row = Row::new(row.guess(), clue).map_err(|_| MoveError::WrongLength)?;
        if clue.is_found() {
            self.rows.truncate(index + 1);
        }
        self.proposal = None;
        Ok(self.status())
    }

    /// Reads the marks given so far under `rule`.
    pub fn change_rule(&mut self, rule: Rule) {
        self.rule = rule;
    }

    /// How the game stands.
    pub fn status(&self) -> ComputerStatus {
        match (self.proposal, self.rows.last()) {
            (Some(guess), _) => ComputerStatus::Asking(guess),
            (None, None) => ComputerStatus::Setup,
            (None, Some(row)) if row.clue().is_found() => ComputerStatus::Found(row.guess()),
            (None, Some(_)) => ComputerStatus::Stuck,
        }
    }

    /// Whether marks were given and the number is still to be found.
    pub fn is_under_way(&self) -> bool {
        !self.rows.is_empty() && !matches!(self.status(), ComputerStatus::Found(_))
    }

    /// The first row that the found number proves to be marked wrongly, from 0.
    pub fn mismarked_row(&self) -> Option<usize> {
        let ComputerStatus::Found(number) = self.status() else {
            return None;
        };
        self.rows.iter().position(|row| !row.fits(self.rule, number))
    }

    /// How the player marks repeated digits.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// How many digits the player's number has.
    pub fn length(&self) -> Length {
        self.length
    }

    /// Every marked proposal, oldest first.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }
}
