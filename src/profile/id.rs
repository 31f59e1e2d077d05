//! What tells one game, or one player, from every other on any device.

use std::fmt;

use derive_more::From;
use serde::{Deserialize, Serialize};

use super::Instant;
use crate::rules::{Chance, SplitMix64};

/// A game's id.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Id(String);

impl Id {
    const MAX_CHARACTERS: usize = 64;

    pub(super) fn new(now: Instant, salt: u64) -> Self {
        Self(format!("{now:x}{:08x}", salt >> 32))
    }

    /// The id of a game that came without one, the same each time for one `player` and `text`.
    pub(super) fn derived(player: PlayerId, text: &str) -> Self {
        Self(format!("d{:016x}", digest(player.0, text)))
    }

    pub(super) fn is_derived(&self) -> bool {
        let first = self.first_finish().unwrap_or(&self.0);
        first.strip_prefix('d').is_some_and(is_digest)
    }

    /// The id of a match of this run: the same in every tab, so that it is recorded once.
    pub(super) fn of_match(&self, number: u32) -> Self {
        self.followed_by(&format!("-{number}"))
    }

    /// The id of a later finish of this game, the same on every device for one `text`.
    pub(super) fn of_later_finish(&self, text: &str) -> Self {
        self.followed_by(&format!("~{:016x}", digest(0, &[&self.0, text].concat())))
    }

    /// The id of the game's first finish, if this is that of a later one.
    pub(super) fn first_finish(&self) -> Option<&str> {
        self.0.rsplit_once('~').filter(|(_, suffix)| is_digest(suffix)).map(|(first, _)| first)
    }

    /// The start that the ids drawn in the same three days have in common.
    pub(super) fn period(&self) -> &str {
        self.0.get(..4).unwrap_or_default()
    }

    fn followed_by(&self, suffix: &str) -> Self {
        let start = self.0.chars().take(Self::MAX_CHARACTERS - suffix.len());
        Self(start.chain(suffix.chars()).collect())
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Id {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        (text.chars().count() <= Self::MAX_CHARACTERS).then_some(Self(text)).ok_or("id too long")
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A player's id: 64 bits, written as 16 hexadecimal digits.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, From, Serialize, Deserialize,
)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct PlayerId(u64);

impl PlayerId {
    /// Another id, the same each time for this one and `text`. Stored records depend on it.
    pub(super) fn derive(self, text: &str) -> Self {
        Self(digest(self.0, text))
    }
}

impl From<PlayerId> for u64 {
    fn from(id: PlayerId) -> Self {
        id.0
    }
}

impl From<PlayerId> for String {
    fn from(id: PlayerId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for PlayerId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let id = u64::from_str_radix(&text, 16).ok().filter(|_| text.len() == 16);
        id.map(Self).ok_or("not a player's id")
    }
}

impl fmt::Display for PlayerId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

fn is_digest(text: &str) -> bool {
    text.len() == 16 && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// The standard library's hashers may change from one release to the next.
fn digest(seed: u64, text: &str) -> u64 {
    let mix = |value: u64| SplitMix64::new(value).next_u64();
    text.bytes().fold(mix(seed), |digest, byte| mix(digest ^ u64::from(byte)))
}
