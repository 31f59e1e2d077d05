//! The ids of games and of players. They are unique across devices.

use std::fmt;

use derive_more::From;
use serde::{Deserialize, Serialize};

use super::Instant;
use crate::rules::{Chance, SplitMix64};

/// How many hexadecimal digits a digest has in an id.
const DIGEST_LENGTH: usize = 16;

/// A game's id: any text of up to 64 characters.
///
/// | Example | Made by |
/// | --- | --- |
/// | `1a2ad127e06d10152d8` | [`Id::new`], when a game begins |
/// | `1a2ad127e06d10152d8-2` | [`Id::of_match`], for the second match of that run |
/// | `1a2ad127e06d10152d8~45ef6135842509f6` | [`Id::of_later_finish`] |
/// | `d24dae9c1a1ed02fd` | [`Id::derived`], for a game in a hand-in |
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Id(String);

impl Id {
    const MAX_CHARACTERS: usize = 64;

    /// The time in hexadecimal, followed by 32 random bits.
    pub(crate) fn new(now: Instant, random: u64) -> Self {
        Self(format!("{now:x}{:08x}", random >> 32))
    }

    /// An id for a game that arrived without one. The same `player` and `text` give the same id.
    pub(crate) fn derived(player: PlayerId, text: &str) -> Self {
        Self(format!("d{:016x}", digest(player.0, text)))
    }

    /// Whether this id was made by [`Self::derived`], or is a later finish of one that was.
    pub(crate) fn is_derived(&self) -> bool {
        let first_finish = self.first_finish().unwrap_or(&self.0);
        first_finish.strip_prefix('d').is_some_and(is_digest)
    }

    /// The id of one match of this run. Two tabs give the same one, so the match is recorded once.
    pub(crate) fn of_match(&self, number: u32) -> Self {
        self.followed_by(&format!("-{number}"))
    }

    /// The id of a second finish of this game, when two devices have ended it in different ways.
    /// `finish` describes that finish, so that every device gives it the same id.
    pub(crate) fn of_later_finish(&self, finish: &str) -> Self {
        self.followed_by(&format!("~{:016x}", digest(0, &[&self.0, finish].concat())))
    }

    /// If this is the id of a later finish, the id of the game's first finish.
    pub(crate) fn first_finish(&self) -> Option<&str> {
        let (start, end) = self.0.split_at_checked(self.0.len().checked_sub(DIGEST_LENGTH)?)?;
        start.strip_suffix('~').filter(|_| is_digest(end))
    }

    /// The first four characters. An id begins with its time, so the games that were begun within
    /// the same three days share them.
    pub(crate) fn period(&self) -> &str {
        self.0.get(..4).unwrap_or_default()
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    /// Adds `suffix`, and shortens the id first if the result would be too long.
    fn followed_by(&self, suffix: &str) -> Self {
        let start = self.0.chars().take(Self::MAX_CHARACTERS - suffix.len());
        Self(start.chain(suffix.chars()).collect())
    }
}

impl TryFrom<String> for Id {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        if text.len() > Self::MAX_CHARACTERS && text.chars().count() > Self::MAX_CHARACTERS {
            return Err("id too long");
        }
        Ok(Self(text))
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
    /// Makes another id from this one and `text`. The result must never change, because stored
    /// records find their player through it.
    pub(crate) fn derive(self, text: &str) -> Self {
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
        match u64::from_str_radix(&text, 16) {
            Ok(id) if text.len() == 16 => Ok(Self(id)),
            Ok(_) | Err(_) => Err("not a player's id"),
        }
    }
}

impl fmt::Display for PlayerId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

fn is_digest(text: &str) -> bool {
    text.len() == DIGEST_LENGTH && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// A hash that is the same in every release, which the standard library's hashers do not promise.
fn digest(seed: u64, text: &str) -> u64 {
    let mix = |value: u64| SplitMix64::new(value).next_u64();
    text.bytes().fold(mix(seed), |digest, byte| mix(digest ^ u64::from(byte)))
}
