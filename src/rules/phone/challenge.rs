//! A game that travels in a link.
//!
//! Its code is of version 1. After the version come the tries, the flags, a salt (two values), and
//! the masked digits.

use std::{fmt, str::FromStr};

use super::{Game, Number, Rule, Settings};
use crate::rules::{
    Chance, SplitMix64,
    code::{crc24, seal, unseal},
};

const VERSION: u8 = 1;
const COUNTED: u8 = 1;
const STRICT: u8 = 2;
const HINTS: u8 = 4;

/// A secret with its settings. It is written, and parsed, as the code in its link.
///
/// ```
/// use devinettes::rules::phone::{Challenge, Settings};
///
/// let challenge = Challenge::new(Settings::default(), "51784218".parse()?);
/// assert_eq!(challenge.to_string().parse(), Ok(challenge));
/// # Ok::<(), devinettes::rules::phone::ShapeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Challenge {
    settings: Settings,
    secret: Number,
}

/// Why a code opens no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    /// It was cut short or altered.
    #[error("damaged code")]
    Damaged,
    /// It is whole, but a later version of the site made it.
    #[error("code from a newer version")]
    Newer,
}

impl Challenge {
    /// A challenge to find `secret`, whose length prevails over that of `settings`.
    pub fn new(settings: Settings, secret: Number) -> Self {
        Self { settings: settings.with_length(secret.length()), secret }
    }

    /// The challenge to play `game` from its start.
    pub fn of(game: &Game) -> Self {
        Self::new(game.settings(), game.secret())
    }

    /// The game, before its first move.
    pub fn game(self) -> Game {
        Game::on(self.settings, self.secret)
    }

    pub(crate) fn values(self) -> Vec<u8> {
        let Self { settings, secret } = self;
        let flags = u8::from(settings.rule() == Rule::Counted) * COUNTED
            + u8::from(settings.is_strict()) * STRICT
            + u8::from(settings.allows_hints()) * HINTS;
        // A salt that follows from the secret: close numbers look unrelated, and a game has one code.
        let salt = crc24(secret.digits()) as u8;
        let mut values = vec![VERSION, settings.tries() as u8, flags, salt >> 4, salt & 15];
        values.extend(toggle_mask(salt, secret.digits()));
        values
    }

    pub(crate) fn from_values(values: &[u8]) -> Option<Self> {
        let &[VERSION, tries, flags, salt_high, salt_low, ref masked @ ..] = values else {
            return None;
        };
        let settings = Settings::default()
            .with_tries(tries.into())
            .ok()?
            .with_rule(if flags & COUNTED == 0 { Rule::Bac } else { Rule::Counted })
            .with_strict(flags & STRICT != 0)
            .with_hints(flags & HINTS != 0);
        let secret = Number::new(&toggle_mask(salt_high << 4 | salt_low, masked)).ok()?;
        Some(Self::new(settings, secret)).filter(|challenge| challenge.values() == values)
    }
}

impl fmt::Display for Challenge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&seal(&self.values()))
    }
}

impl FromStr for Challenge {
    type Err = CodeError;

    fn from_str(code: &str) -> Result<Self, CodeError> {
        let values = unseal(code).ok_or(CodeError::Damaged)?;
        match values.first() {
            Some(&version) if version > VERSION => Err(CodeError::Newer),
            _ => Self::from_values(&values).ok_or(CodeError::Damaged),
        }
    }
}

/// Hides digits from a glance, or reveals them again. It is no encryption.
fn toggle_mask(salt: u8, values: &[u8]) -> Vec<u8> {
    let mut mask = SplitMix64::new(salt.into());
    values.iter().map(|value| value ^ (mask.next_u64() & 15) as u8).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_whole_code_of_a_later_version_is_not_called_damaged() {
        assert_eq!(seal(&[VERSION + 1, 3, 1, 4]).parse::<Challenge>(), Err(CodeError::Newer));
    }
}
