//! Drawing a new player's id, and choosing the id that plays.

use crate::{
    profile::{data::Identity, operations::Profile},
    rules::Name,
};

/// An identity with a freshly drawn id. It is not stored yet.
pub(super) fn new_identity(profile: &Profile, name: Name) -> Identity {
    let mut id = profile.random_player_id();
    // A known id comes up again only if the random source and the clock both repeat themselves.
    while profile.history().players.get(id).is_some() {
        id = id.derive("");
    }
    Identity::new(id, name, profile.clock.now())
}

/// Stores `identity`, and makes it the one that plays.
pub(super) fn make_current(profile: &Profile, identity: Identity) {
    let id = identity.id;
    profile.repository.merge_and_save(identity);
    profile.repository.choose_id(id);
}
