//! What a challenge is, and the secrets that follow from it.

use std::ops::RangeInclusive;

use super::Game;
use crate::{
    rules::{
        Chance, SplitMix64,
        campaign::{Level, Match, ROUNDS_PER_MATCH},
        mystery, phone,
        puzzle::{self, Grade},
    },
    solver,
};

pub(super) const SEED_BITS: u32 = 24;
/// Far up the ladder, where no pupil has been.
const PUZZLE_NUMBERS: RangeInclusive<u32> = 1_000_000..=999_999_999;

/// Which game a challenge is played at, with that game's own settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Settings {
    Phone(phone::Settings),
    Mystery(mystery::Settings),
    Campaign(Level),
    Puzzles { grade: Grade, hints: bool },
}

/// The same games, in the same order, for whoever has its code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Challenge(pub(super) Secrets);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Secrets {
    /// One phone number that someone typed, or has just played.
    Chosen(phone::Challenge),
    Drawn {
        settings: Settings,
        games: usize,
        seed: u64,
    },
}

impl From<phone::Challenge> for Challenge {
    fn from(challenge: phone::Challenge) -> Self {
        Self(Secrets::Chosen(challenge))
    }
}

impl Challenge {
    pub(crate) const ROUNDS: RangeInclusive<usize> = 1..=5;

    /// A new challenge. `rounds` is brought within [`Self::ROUNDS`]; a campaign is one match.
    pub(crate) fn draw(settings: Settings, rounds: usize, chance: &mut dyn Chance) -> Self {
        Self::seeded(settings, rounds, chance.up_to((1 << SEED_BITS) - 1))
    }

    pub(super) fn seeded(settings: Settings, rounds: usize, seed: u64) -> Self {
        let games = match settings {
            Settings::Campaign(_) => 1,
            Settings::Phone(_) | Settings::Mystery(_) | Settings::Puzzles { .. } => {
                rounds.clamp(*Self::ROUNDS.start(), *Self::ROUNDS.end())
            }
        };
        Self(Secrets::Drawn { settings, games, seed })
    }

    pub(crate) fn settings(self) -> Settings {
        match self.0 {
            Secrets::Chosen(chosen) => Settings::Phone(chosen.game().settings()),
            Secrets::Drawn { settings, .. } => settings,
        }
    }

    /// How many games are played: one per round, or one match.
    pub(crate) fn games(self) -> usize {
        match self.0 {
            Secrets::Chosen(_) => 1,
            Secrets::Drawn { games, .. } => games,
        }
    }

    /// How many secrets there are to find.
    pub(crate) fn rounds(self) -> usize {
        if matches!(self.settings(), Settings::Campaign(_)) {
            ROUNDS_PER_MATCH
        } else {
            self.games()
        }
    }

    /// The game in place `index`, from 0, before its first move. A puzzle takes a while to make.
    pub(crate) fn game(self, index: usize) -> Game {
        let chance = &mut self.chance(index);
        match (self.0, self.settings()) {
            (Secrets::Chosen(chosen), _) => Game::Phone(chosen.game()),
            (_, Settings::Phone(settings)) => Game::Phone(phone::Game::draw(settings, chance)),
            (_, Settings::Mystery(settings)) => {
                Game::Mystery(mystery::Game::draw(settings, chance))
            }
            (_, Settings::Campaign(level)) => Game::Match(Match::first(level)),
            (_, Settings::Puzzles { grade, hints }) => {
                let puzzle = solver::puzzle(draw_puzzle(grade, chance));
                let start = if hints { puzzle::Game::new } else { puzzle::Game::without_hints };
                Game::Puzzle(start(puzzle))
            }
        }
    }

    /// What the secret of `round`, from 0, is drawn from. Each round has its own generator, so
    /// that nothing played before can shift it.
    pub(crate) fn chance(self, round: usize) -> SplitMix64 {
        let seed = match self.0 {
            Secrets::Chosen(_) => 0,
            Secrets::Drawn { seed, .. } => seed,
        };
        SplitMix64::new(seed << 8 | round as u64)
    }
}

fn draw_puzzle(grade: Grade, chance: &mut dyn Chance) -> puzzle::Id {
    let (first, last) = PUZZLE_NUMBERS.into_inner();
    let number = first + chance.up_to((last - first).into()) as u32;
    puzzle::Id::new(grade, number).unwrap_or(puzzle::Id::first_of(grade))
}
