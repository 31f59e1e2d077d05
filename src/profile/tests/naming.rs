//! Renaming and separating players in one call, where a page takes two steps.

use crate::{
    profile::{
        PlayerId, Profile,
        players::{
            claim::{separate, separations},
            current_player, name_player,
        },
    },
    rules::{Name, NameError},
};

/// Renames whoever is playing.
pub(super) fn rename_player(profile: &Profile, name: Name) -> Result<(), NameError> {
    name_player(profile, current_player(profile).id, name)
}

/// The ids that were joined to the current player, each with the name that it would have apart.
pub(super) fn joined(profile: &Profile) -> Vec<(PlayerId, Name)> {
    let leaving = separations(profile).into_iter().map(|question| question.leaving);
    leaving.map(|party| (party.id, party.label.name)).collect()
}

/// Asks whether to separate `id` from the current player, and answers yes.
pub(super) fn unjoin(profile: &Profile, id: PlayerId) {
    let question = separations(profile).into_iter().find(|question| question.leaving.id == id);
    separate(profile, &question.unwrap()).unwrap();
}
