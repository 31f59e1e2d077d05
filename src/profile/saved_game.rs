//! Games that are not on record, each under the key of its slot.

use serde::{Deserialize, Serialize};

use super::{Id, Profile, preferences::current_player};
use crate::{
    games::{Game, Slot},
    rules::Name,
};

const REUSED_KEYS: &str = "game.";
const PLAYED_ONCE_KEYS: &str = "open.";

/// The game in a slot, with who last moved in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct SavedGame {
    /// It is given before the end, so that a game cannot be recorded twice.
    pub(super) id: Option<Id>,
    #[serde(default)]
    pub(super) player: String,
    #[serde(flatten)]
    pub(super) game: Game,
}

impl SavedGame {
    pub(super) fn name(&self) -> Name {
        Name::new(&self.player).unwrap_or_default()
    }

    pub(super) fn key(&self) -> String {
        key(self.game.overview().slot(), &self.name())
    }
}

pub(super) fn key(slot: Slot, player: &Name) -> String {
    if slot.is_played_once() {
        format!("{PLAYED_ONCE_KEYS}{}.{}", slot.name(), player.as_str())
    } else {
        format!("{REUSED_KEYS}{}", slot.name())
    }
}

fn read(profile: &Profile, key: &str) -> Option<SavedGame> {
    profile.store.read_if(key, |saved: &SavedGame| saved.key() == key)
}

/// The game that `player` finds in `slot`. One that is played once is shown as it ended.
pub(super) fn load(profile: &Profile, slot: Slot, player: &Name) -> Option<SavedGame> {
    if !slot.is_played_once() {
        return read(profile, &key(slot, player));
    }
    let result = profile.history().result(player, slot).map(|record| SavedGame {
        id: Some(record.id.clone()),
        player: player.as_str().to_owned(),
        game: record.game.clone(),
    });
    // A pupil who gives a name in mid-game keeps the game.
    let nameless =
        || read(profile, &key(slot, &Name::default())).filter(|_| !player.is_anonymous());
    result.or_else(|| read(profile, &key(slot, player))).or_else(nameless)
}

/// The slots in which the current player has something to come back to.
pub(crate) fn resumable_slots(profile: &Profile) -> Vec<Slot> {
    let player = current_player(profile);
    let mut slots = Slot::REUSED.to_vec();
    for key in profile.store.keys(PLAYED_ONCE_KEYS) {
        let slot = read(profile, &key).map(|saved| saved.game.overview().slot());
        slots.extend(slot.filter(|slot| !slots.contains(slot)));
    }
    slots.retain(|&slot| {
        load(profile, slot, &player).is_some_and(|saved| saved.game.overview().is_resumable())
    });
    slots
}
