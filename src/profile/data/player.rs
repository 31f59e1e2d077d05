//! A person who plays in this browser, or whose results were imported.

use std::cmp::Reverse;

use super::{Identity, Instant, PlayerId, SECOND};
use crate::{rules::Name, sorting::sorted};

/// One identity, or several that are joined.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Player {
    /// The id that stands for the player in this browser, chosen among their ids.
    pub(crate) id: PlayerId,
    /// The latest name that any of their ids was given.
    pub(crate) name: Name,
    /// Whether they are known only from a file or a hand-in. Their results can be read, but nobody
    /// plays as them.
    pub(crate) is_imported: bool,
    /// When `name` was given.
    pub(in crate::profile) named_at: Instant,
    /// The identity of `id` comes first.
    pub(in crate::profile) identities: Vec<Identity>,
}

impl Player {
    /// Makes one player out of `identity` and the identities that are `joined` to it, in any order.
    ///
    /// The id that stands for the player is one that is not imported, if there is one, and among
    /// those the most recently named.
    pub(in crate::profile) fn new(identity: Identity, mut joined: Vec<Identity>) -> Self {
        joined.push(identity.clone());
        let rank = |one: &Identity| (one.is_imported, Reverse(one.named_at), one.id);
        let identities = sorted(joined, |one, other| rank(one).cmp(&rank(other)));
        let first = identities.first().unwrap_or(&identity);
        let best_named = identities.iter().max_by_key(|one| one.name_rank()).unwrap_or(&identity);
        Self {
            id: first.id,
            name: best_named.name.clone(),
            is_imported: first.is_imported,
            named_at: best_named.named_at,
            identities,
        }
    }

    pub(crate) fn ids(&self) -> Vec<PlayerId> {
        self.identities.iter().map(|identity| identity.id).collect()
    }

    pub(in crate::profile) fn identity(&self, id: PlayerId) -> Option<&Identity> {
        self.identities.iter().find(|identity| identity.id == id)
    }

    /// The time to give a new name, so that it replaces the present one on every device.
    ///
    /// That is `now`, unless the present name was given within the same second or by a clock that
    /// was ahead. Whole seconds are compared because a hand-in holds nothing finer.
    pub(in crate::profile) fn time_of_next_name(&self, now: Instant) -> Instant {
        let next_second = (self.named_at / SECOND + 1) * SECOND;
        now.max(next_second)
    }

    /// The time to write in a hand-in, in seconds since 1970.
    ///
    /// A hand-in has one time for both its last move and its name. The teacher's browser takes the
    /// name to have been given one second before that time. So a pupil who corrects their name after
    /// the last move sends a later time, and the corrected name replaces the first.
    pub(in crate::profile) fn hand_in_seconds(&self, last_move: Instant) -> u32 {
        u32::try_from(self.time_of_next_name(last_move) / SECOND).unwrap_or(u32::MAX)
    }
}
