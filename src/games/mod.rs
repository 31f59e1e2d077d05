//! What each game's page does, with no page: a `State`, its `Action`s and a pure `update`.
//!
//! [`Game`] is the one list of games. Through it, the rest of the app saves any of them, and sees
//! each as a [`Slot`] and a [`Summary`].

pub(crate) mod campaign;
pub(crate) mod challenge;
pub(crate) mod check;
pub(crate) mod mystery;
pub(crate) mod mystery_computer;
pub(crate) mod phone;
pub(crate) mod phone_computer;
pub(crate) mod puzzle;

mod entry;
mod kinds;
mod notes;
mod refusal;
mod restart;
mod saved;
mod state;
mod summary;
#[cfg(test)]
pub(crate) mod testing;

pub(crate) use entry::{Draft, Edit, Entry, Input};
pub(crate) use kinds::{Kind, Slot};
pub(crate) use notes::{Cell, Notes};
pub(crate) use refusal::{LinkError, Refusal};
pub(crate) use restart::{Restart, Step};
pub(crate) use state::{Change, Playable, Stage, World};
pub(crate) use summary::{Outcome, Overview, Summary};

use derive_more::{From, TryInto};
use serde::{Deserialize, Serialize};

use crate::rules;

/// Any game, under way or over. Each saved form names its game, so at most one of them reads a text.
#[derive(Clone, Debug, PartialEq, From, TryInto, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Game {
    Phone(#[serde(with = "saved")] phone::PhoneGame),
    Mystery(#[serde(with = "saved")] rules::mystery::Game),
    Campaign(#[serde(with = "saved")] rules::campaign::Run),
    Puzzle(#[serde(with = "saved")] puzzle::PuzzleGame),
    PhoneComputer(#[serde(with = "saved")] rules::phone::ComputerGame),
    MysteryComputer(#[serde(with = "saved")] rules::mystery::ComputerGame),
    Round(#[serde(with = "saved")] challenge::Round),
}

impl Game {
    pub(crate) fn overview(&self) -> &dyn Overview {
        match self {
            Self::Phone(game) => game,
            Self::Mystery(game) => game,
            Self::Campaign(run) => run,
            Self::Puzzle(game) => game,
            Self::PhoneComputer(game) => game,
            Self::MysteryComputer(game) => game,
            Self::Round(round) => round,
        }
    }
}
