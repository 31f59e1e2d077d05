//! What a challenge is, and the games that follow from it.

use std::ops::RangeInclusive;

use crate::{
    games::{
        AnyGame, Settings,
        link::{Secret, Seed},
        phone::{ChosenNumber, PhoneGame},
    },
    rules::Chance,
};

pub(super) const SEED_BITS: u32 = 24;

/// The same games, in the same order, for whoever has its code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Challenge(pub(super) Source);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Source {
    Chosen(ChosenNumber),
    Drawn { settings: Settings, games: usize, seed: u64 },
}

impl From<ChosenNumber> for Challenge {
    fn from(number: ChosenNumber) -> Self {
        Self(Source::Chosen(number))
    }
}

impl Challenge {
    pub(crate) const ROUNDS: RangeInclusive<usize> = 1..=5;

    /// A new challenge. `rounds` is brought within [`Self::ROUNDS`]; a game that has rounds of its
    /// own is played once.
    pub(crate) fn draw(settings: Settings, rounds: usize, chance: &mut dyn Chance) -> Self {
        Self::seeded(settings, rounds, chance.up_to((1 << SEED_BITS) - 1))
    }

    pub(super) fn seeded(settings: Settings, rounds: usize, seed: u64) -> Self {
        let most = if settings.rounds_per_game() > 1 { 1 } else { *Self::ROUNDS.end() };
        Self(Source::Drawn { settings, games: rounds.clamp(1, most), seed })
    }

    pub(crate) fn settings(self) -> Settings {
        match self.0 {
            Source::Chosen(number) => Settings::Phone(number.game().settings()),
            Source::Drawn { settings, .. } => settings,
        }
    }

    /// How many games are played: one per round, or one match.
    pub(crate) fn games(self) -> usize {
        match self.0 {
            Source::Chosen(_) => 1,
            Source::Drawn { games, .. } => games,
        }
    }

    /// How many secrets there are to find.
    pub(crate) fn rounds(self) -> usize {
        self.games() * self.settings().rounds_per_game()
    }

    /// The game in place `index`, from 0, as a player first sees it. A puzzle takes a while to make.
    pub(crate) fn game(self, index: usize) -> AnyGame {
        match self.0 {
            Source::Chosen(number) => PhoneGame::from(number.game()).into(),
            Source::Drawn { settings, .. } => settings.deal(self.seed(index)),
        }
    }

    /// Whether `game` is the one in place `index`, whatever its moves. It makes no puzzle.
    pub(crate) fn has(self, index: usize, game: &AnyGame) -> bool {
        index < self.games()
            && game.summary().is_some_and(|summary| summary.settings == self.settings())
            && match self.0 {
                Source::Chosen(_) => Self::of_number_in(game) == Some(self),
                Source::Drawn { .. } => game.is_dealt_from(self.seed(index)),
            }
    }

    /// The challenge to play the number of `game`, if that is a phone game.
    pub(crate) fn of_number_in(game: &AnyGame) -> Option<Self> {
        let AnyGame::Phone(phone) = game else { return None };
        Some(ChosenNumber::of(&phone.game).into())
    }

    /// The numbers to find, round by round.
    pub(crate) fn secrets(self) -> Vec<Secret> {
        match self.0 {
            Source::Chosen(number) => vec![Secret::Digits(number.game().secret())],
            Source::Drawn { settings, games, .. } => {
                (0..games).flat_map(|index| settings.secrets(self.seed(index))).collect()
            }
        }
    }

    /// What the game in place `index` draws from.
    pub(crate) fn seed(self, index: usize) -> Seed {
        match self.0 {
            Source::Chosen(_) => Seed(0),
            Source::Drawn { seed, .. } => Seed(seed << 8 | index as u64),
        }
    }
}
