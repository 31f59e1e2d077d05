//! What each game's page does, with no page: a `State`, its `Action`s and a pure `update`.
//!
//! This is the one list of games. Through [`AnyGame`], the rest of the app saves any of them, sums
//! it up and writes it in a link. No game knows where its secret came from.

pub(crate) mod campaign;
pub(crate) mod check;
pub(crate) mod exercises;
pub(crate) mod link;
pub(crate) mod mystery;
pub(crate) mod mystery_computer;
pub(crate) mod phone;
pub(crate) mod phone_computer;
pub(crate) mod puzzle;

mod change;
mod entry;
mod list;
mod notes;
mod refusal;
mod restart;
mod saved;
mod state;
mod summary;
#[cfg(test)]
pub(crate) mod testing;

pub(crate) use change::Change;
pub(crate) use entry::{Draft, Edit, Entry, Input};
pub(crate) use notes::{Cell, Notes};
pub(crate) use refusal::Refusal;
pub(crate) use restart::{Restart, RestartStep};
pub(crate) use saved::Saveable;
pub(crate) use state::{Playable, Stage, Start};
pub(crate) use summary::{Method, Outcome, Recordable, RoundSummary, Summary};

use self::{
    link::{Linkable, Reader, Secret, Seed, Writer},
    list::games,
};
use crate::rules;

games! {
    player_guesses {
        0 => Phone(phone::PhoneGame) at "phone",
        1 => Mystery(rules::mystery::Game) at "mystery",
        2 => Campaign(rules::campaign::Run) at "campaign",
        3 => Puzzle(puzzle::PuzzleGame) at "puzzles",
    }
    computer_guesses {
        PhoneComputer(rules::phone::ComputerGame) at "phone/computer",
        MysteryComputer(rules::mystery::ComputerGame) at "mystery/computer",
    }
}

impl AnyGame {
    /// Whether it has ended, in a way that goes on record.
    pub(crate) fn is_over(&self) -> bool {
        self.summary().is_some_and(|summary| summary.is_over())
    }

    pub(crate) fn has_a_guess(&self) -> bool {
        self.summary().is_some_and(|summary| summary.guesses() > 0)
    }
}
