//! A secret that a teacher typed or a friend has played, as it is written in a code.
//!
//! The code's values each hold four bits: `[tries, flags, salt, salt, digit, digit, …]`. The salt
//! masks the digits.

use crate::{
    games::link::crc24,
    rules::{
        Chance, SplitMix64,
        phone::{Game, Number, Rule, Settings},
    },
};

const COUNTED: u8 = 1;
const STRICT: u8 = 2;
const HINTS: u8 = 4;

/// A secret with its settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ChosenNumber {
    settings: Settings,
    secret: Number,
}

impl ChosenNumber {
    /// If `settings` has another length than `secret`, the secret's length is used.
    pub(crate) fn new(settings: Settings, secret: Number) -> Self {
        Self { settings: settings.with_length(secret.length()), secret }
    }

    pub(crate) fn of(game: &Game) -> Self {
        Self::new(game.settings(), game.secret())
    }

    /// The game, before its first move.
    pub(crate) fn game(self) -> Game {
        Game::on(self.settings, self.secret)
    }

    pub(crate) fn values(self) -> Vec<u8> {
        let Self { settings, secret } = self;
        let flags = u8::from(settings.rule() == Rule::Counted) * COUNTED
            + u8::from(settings.is_strict()) * STRICT
            + u8::from(settings.allows_hints()) * HINTS;
        // The salt is worked out from the secret, so similar numbers get codes that look unrelated,
        // and one game always gets the same code.
        let salt = crc24(secret.digits()) as u8;
        let mut values = vec![settings.tries() as u8, flags, salt >> 4, salt & 15];
        values.extend(toggle_mask(salt, secret.digits()));
        values
    }

    pub(crate) fn from_values(values: &[u8]) -> Option<Self> {
        let &[tries, flags, salt_high, salt_low, ref masked @ ..] = values else {
            return None;
        };
        let settings = Settings::default()
            .with_tries(tries.into())
            .ok()?
            .with_rule(if flags & COUNTED == 0 { Rule::Bac } else { Rule::Counted })
            .with_strict(flags & STRICT != 0)
            .with_hints(flags & HINTS != 0);
        let secret = Number::new(&toggle_mask(salt_high << 4 | salt_low, masked)).ok()?;
        Some(Self::new(settings, secret))
    }
}

/// Hides digits from a glance, or reveals them again. This is not encryption.
fn toggle_mask(salt: u8, values: &[u8]) -> Vec<u8> {
    let mut mask = SplitMix64::new(salt.into());
    values.iter().map(|value| value ^ (mask.next_u64() & 15) as u8).collect()
}
