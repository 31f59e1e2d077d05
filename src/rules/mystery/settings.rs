//! The options of a mystery game.

use std::ops::RangeInclusive;

use super::{Range, SettingsError};

/// A range, perhaps a limit of tries, and the opponent. The default is 1 to 100 with no limit,
/// against one who chooses a number and keeps it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Settings {
    range: Range,
    limit: Option<usize>,
    dodger: bool,
}

impl Settings {
    /// What a limit may be.
    pub const LIMITS: RangeInclusive<usize> = 1..=99;

    /// Settings for a secret in `range`, to be found in `limit` tries.
    pub fn new(range: Range, limit: Option<usize>) -> Result<Self, SettingsError> {
        if limit.is_some_and(|limit| !Self::LIMITS.contains(&limit)) {
            return Err(SettingsError::Limit);
        }
        Ok(Self { range, limit, dodger: false })
    }

    /// Settings with a limit of `tries`, which is brought within [`Self::LIMITS`].
    pub(crate) fn limited(range: Range, tries: usize) -> Self {
        let limit = Some(tries.clamp(*Self::LIMITS.start(), *Self::LIMITS.end()));
        Self { range, limit, dodger: false }
    }

    /// The same settings against the opponent who dodges, unless the limit leaves no way to win.
    ///
    /// The dodger chooses no number: each of its answers keeps as many as it can. Halving beats it
    /// in [`Range::worst_case`] guesses, which is par, and nothing beats it in fewer.
    ///
    /// ```
    /// use devinettes::rules::mystery::{Answer, Game, Settings};
    ///
    /// let mut game = Game::new(Settings::default().with_dodger()?, 1)?;
    /// assert_eq!(game.guess(1)?, Answer::Higher);
    /// assert_eq!(game.guess(90)?, Answer::Lower);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_dodger(self) -> Result<Self, SettingsError> {
        let par = self.range.worst_case();
        if self.limit.is_some_and(|limit| limit < par as usize) {
            return Err(SettingsError::LimitBelowPar(par));
        }
        Ok(Self { dodger: true, ..self })
    }

    /// Whether the opponent dodges.
    pub fn has_dodger(self) -> bool {
        self.dodger
    }

    /// What the secret can be.
    pub fn range(self) -> Range {
        self.range
    }

    /// How many guesses the player has, if they are limited.
    pub fn limit(self) -> Option<usize> {
        self.limit
    }
}
