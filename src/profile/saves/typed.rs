//! What a player has typed and not yet played. It has a key of its own, so that a digit costs one
//! short write, and it is in no backup.

use super::Slot;
use crate::{
    challenge::Challenge,
    profile::{PlayerId, Profile},
};

pub(in crate::profile) const TYPED_KEYS: &str = "typed.";

/// What the keys of a player's entries begin with.
pub(in crate::profile) fn keys_of(player: PlayerId) -> String {
    format!("{TYPED_KEYS}{player}.")
}

/// Today's first row rests on no clue, so midnight carries it over to the new day's board.
pub(super) fn key(profile: &Profile, player: PlayerId, slot: Slot, has_a_guess: bool) -> String {
    let is_today = slot.date().is_some_and(|date| date == profile.clock.day().today);
    keys_of(player) + &if is_today && !has_a_guess { "today".to_owned() } else { slot.name() }
}

/// The keys of everyone's entries in `challenge`.
pub(in crate::profile) fn keys_in(profile: &Profile, challenge: Challenge) -> Vec<String> {
    let slots = (0..challenge.games()).map(|index| Slot::Challenge(challenge, index));
    let ends = Vec::from_iter(slots.map(|slot| format!(".{}", slot.name())));
    let mut keys = profile.store.keys(TYPED_KEYS);
    keys.retain(|key| ends.iter().any(|end| key.ends_with(end)));
    keys
}

pub(super) fn write(profile: &Profile, key: &str, typed: Option<String>) {
    match typed {
        Some(typed) => profile.store.write(key, &typed),
        None => profile.store.clear(key),
    }
}
