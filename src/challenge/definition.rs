//! What a challenge is.

use std::ops::RangeInclusive;

use crate::{
    games::{AnyGame, Settings, phone::ChosenNumber},
    rules::Chance,
};

pub(super) const SEED_BITS: u32 = 24;

/// The same exercise for whoever has its code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Challenge(pub(super) Source);

/// Where a challenge's secrets come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Source {
    /// The random `serial` tells apart two challenges on one number, such as those of two classes.
    /// A code of version 1 has none.
    Chosen {
        number: ChosenNumber,
        serial: Option<u16>,
    },
    Drawn {
        settings: Settings,
        games: usize,
        dealing: Dealing,
        seed: u64,
    },
}

/// Who gets which secrets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Dealing {
    PerPupil,
    SameForAll,
}

impl From<ChosenNumber> for Challenge {
    fn from(number: ChosenNumber) -> Self {
        Self(Source::Chosen { number, serial: None })
    }
}

impl Challenge {
    pub(crate) const ROUNDS: RangeInclusive<usize> = 1..=5;

    /// A new challenge. `rounds` is brought within [`Self::ROUNDS`]. A game that has rounds of its
    /// own, as the campaign has, is played once.
    pub(crate) fn draw(
        settings: Settings,
        rounds: usize,
        dealing: Dealing,
        chance: &mut dyn Chance,
    ) -> Self {
        Self::seeded(settings, rounds, dealing, chance.up_to((1 << SEED_BITS) - 1))
    }

    /// A new challenge on a number that the teacher has typed.
    pub(super) fn on_number(number: ChosenNumber, chance: &mut dyn Chance) -> Self {
        Self(Source::Chosen { number, serial: Some(chance.up_to(u16::MAX.into()) as u16) })
    }

    /// A challenge with the same settings and another code, for when this code is already in use.
    pub(crate) fn with_next_code(mut self) -> Self {
        match &mut self.0 {
            Source::Chosen { serial, .. } => *serial = Some(serial.unwrap_or(0).wrapping_add(1)),
            Source::Drawn { seed, .. } => *seed = (*seed + 1) % (1 << SEED_BITS),
        }
        self
    }

    pub(super) fn seeded(settings: Settings, rounds: usize, dealing: Dealing, seed: u64) -> Self {
        let most = if settings.rounds_per_game() > 1 { 1 } else { *Self::ROUNDS.end() };
        Self(Source::Drawn { settings, games: rounds.clamp(1, most), dealing, seed })
    }

    pub(crate) fn settings(self) -> Settings {
        match self.0 {
            Source::Chosen { number, .. } => Settings::Phone(number.game().settings()),
            Source::Drawn { settings, .. } => settings,
        }
    }

    pub(crate) fn dealing(self) -> Dealing {
        match self.0 {
            Source::Chosen { .. } => Dealing::SameForAll,
            Source::Drawn { dealing, .. } => dealing,
        }
    }

    /// How many games are played: one per round, or one match.
    pub(crate) fn games(self) -> usize {
        match self.0 {
            Source::Chosen { .. } => 1,
            Source::Drawn { games, .. } => games,
        }
    }

    /// How many secrets there are to find.
    pub(crate) fn rounds(self) -> usize {
        self.games() * self.settings().rounds_per_game()
    }

    /// The challenge to play the number of `game`, if that is a phone game.
    pub(crate) fn of_number_in(game: &AnyGame) -> Option<Self> {
        let AnyGame::Phone(phone) = game else { return None };
        Some(ChosenNumber::of(&phone.game).into())
    }
}
