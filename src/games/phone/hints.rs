//! What a hint does on the page of the phone number: a reason, then a guess, then that guess in the entry.

use std::mem;

use super::{PhoneGame, State};
use crate::{
    games::Change,
    rules::phone::{Conflict, Move, Number},
    solver::{self, Hint},
};

impl State {
    /// What a hint's first press has said since the last guess. It stays through the next presses.
    pub(crate) fn hint(&self) -> Option<Hint> {
        self.shows_hint().then(|| solver::hint(&self.game))
    }

    pub(crate) fn shows_hint(&self) -> bool {
        self.game.shows_hint() && !self.game.status().is_over()
    }

    /// The clue that the suggested guess goes against, in order to learn more.
    pub(crate) fn clue_against_suggestion(&self) -> Option<Conflict> {
        Conflict::find(self.game.settings().rule(), &self.game.rows(), self.game.suggestion()?)
    }

    /// The clue that the last guess ignored. Pointing it out is help, so it is done only in a game
    /// that is already on record as helped, and never for a guess that a hint suggested.
    pub(crate) fn ignored_clue(&self) -> Option<Conflict> {
        let rows = self.game.rows();
        let (last, earlier) = rows.split_last().filter(|_| self.game.used_help())?;
        let was_suggested = self.game.moves().contains(&Move::Suggestion(last.guess()));
        Conflict::find(self.game.settings().rule(), earlier, last.guess())
            .filter(|_| !was_suggested)
    }

    pub(super) fn next_hint(&mut self) -> Change<PhoneGame> {
        match self.game.suggestion() {
            Some(guess) => self.type_suggestion(guess),
            None if self.awaits_suggestion => self.will_type_suggestion = true,
            None if self.game.shows_hint() => self.awaits_suggestion = true,
            None => return self.get_help(Move::Hint),
        }
        Change::None
    }

    pub(super) fn suggest(&mut self, guess: Option<Number>, types_it: bool) -> Change<PhoneGame> {
        let is_awaited = mem::take(&mut self.awaits_suggestion) && self.game.shows_hint();
        let Some(guess) = guess.filter(|_| is_awaited) else { return Change::None };
        let change = self.get_help(Move::Suggestion(guess));
        if types_it {
            self.type_suggestion(guess);
        }
        change
    }

    fn type_suggestion(&mut self, guess: Number) {
        let digits: Vec<_> = guess.digits().iter().copied().map(Some).collect();
        self.has_replaced_digits = self.entry.differs_from(&digits);
        self.entry.set(&guess.to_string());
    }
}
