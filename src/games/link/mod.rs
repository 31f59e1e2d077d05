//! A game in a link: each writes and reads its own settings and moves, and deals its own secrets.
//!
//! Links live on elsewhere, so what a game writes here never changes. See `docs/challenges.md`.

mod bits;
mod checksum;

pub(crate) use bits::{Reader, Writer, width_for};
pub(crate) use checksum::crc24;

use crate::rules::{SplitMix64, phone::Number};

/// The bits of one letter of a code.
pub(crate) const VALUE_BITS: u32 = 4;

/// A move is a tag, then its number if it has one. The tags past these are each game's own.
pub(super) const TAG_BITS: u32 = 3;
const END: u64 = 0;
pub(super) const GUESS: u64 = 1;
pub(super) const GIVE_UP: u64 = 2;

/// A game that a challenge can be played at.
pub(crate) trait Linkable: Sized {
    type Settings;

    /// How many secrets one game has.
    const ROUNDS: usize = 1;

    fn write_settings(settings: Self::Settings, bits: &mut Writer);

    fn read_settings(bits: &mut Reader) -> Option<Self::Settings>;

    /// The game that `seed` stands for, as a player first sees it.
    fn deal(settings: Self::Settings, seed: Seed) -> Self;

    /// The numbers to find in that game.
    fn secrets(settings: Self::Settings, seed: Seed) -> Vec<Secret>;

    /// Whether this is that game, whatever its moves. Every record is asked, so it must be quick.
    fn is_dealt_from(&self, seed: Seed) -> bool;

    fn write_moves(&self, bits: &mut Writer);

    /// Plays each move as it is read, so that an impossible game cannot get in.
    fn after_moves(self, seed: Seed, bits: &mut Reader) -> Option<Self>;
}

/// What the secrets of one game follow from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Seed(pub(crate) u64);

impl Seed {
    /// What the secret of the game's `round`, from 0, is drawn from. Each round has its own
    /// generator, so that nothing played before can shift it.
    pub(crate) fn chance(self, round: usize) -> SplitMix64 {
        SplitMix64::new(self.0.wrapping_add(round as u64))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Secret {
    Digits(Number),
    Whole(i32),
}

pub(crate) fn end_moves(bits: &mut Writer) {
    bits.push(END, TAG_BITS);
}

/// Hands `play` the tag of each move, up to the last or to one that it refuses.
pub(super) fn read_moves(
    bits: &mut Reader,
    mut play: impl FnMut(u64, &mut Reader) -> Option<()>,
) -> Option<()> {
    loop {
        match bits.take(TAG_BITS)? {
            END => return Some(()),
            tag => play(tag, bits)?,
        }
    }
}
