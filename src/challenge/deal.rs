//! One game of a challenge, as one pupil gets it.

use super::{Challenge, Dealing, definition::Source};
use crate::{
    games::{
        AnyGame,
        link::{Secret, Seed},
        phone::PhoneGame,
    },
    rules::{Chance, SplitMix64},
};

/// All that a game's secrets follow from. It does not change when two players are joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Deal {
    challenge: Challenge,
    index: usize,
    pupil: Option<u64>,
}

impl Challenge {
    /// The game of round `index`, from 0, for the player whose id is `pupil`.
    pub(crate) fn deal(self, index: usize, pupil: u64) -> Deal {
        let pupil = (self.dealing() == Dealing::PerPupil).then_some(pupil);
        Deal { challenge: self, index, pupil }
    }

    /// The numbers that `pupil` has to find, round by round.
    pub(crate) fn secrets(self, pupil: u64) -> Vec<Secret> {
        (0..self.games()).flat_map(|index| self.deal(index, pupil).secrets()).collect()
    }
}

impl Deal {
    pub(crate) fn challenge(self) -> Challenge {
        self.challenge
    }

    /// Its round in the challenge, from 0.
    pub(crate) fn index(self) -> usize {
        self.index
    }

    /// The id that it was dealt to, unless everyone gets the same.
    pub(crate) fn pupil(self) -> Option<u64> {
        self.pupil
    }

    /// The game, as a player first sees it. A puzzle takes a while to make.
    pub(crate) fn game(self) -> AnyGame {
        match self.challenge.0 {
            Source::Chosen { number, .. } => PhoneGame::from(number.game()).into(),
            Source::Drawn { settings, .. } => settings.deal(self.seed()),
        }
    }

    /// Whether `game` is this one, whatever its moves. This is quick even for a puzzle.
    pub(crate) fn has(self, game: &AnyGame) -> bool {
        let challenge = self.challenge;
        self.index < challenge.games()
            && game.summary().is_some_and(|summary| summary.settings == challenge.settings())
            && match challenge.0 {
                Source::Chosen { number, .. } => {
                    Challenge::of_number_in(game) == Some(number.into())
                }
                Source::Drawn { .. } => game.is_dealt_from(self.seed()),
            }
    }

    pub(crate) fn seed(self) -> Seed {
        let Source::Drawn { seed, .. } = self.challenge.0 else { return Seed(0) };
        let own = self.pupil.map_or(0, |id| SplitMix64::new(id).next_u64());
        Seed((seed << 8 | self.index as u64).wrapping_add(own))
    }

    fn secrets(self) -> Vec<Secret> {
        match self.challenge.0 {
            Source::Chosen { number, .. } => vec![Secret::Digits(number.game().secret())],
            Source::Drawn { settings, .. } => settings.secrets(self.seed()),
        }
    }
}
