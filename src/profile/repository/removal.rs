//! Removing games, challenges and players.

use super::{
    Repository,
    keys::{self, Stored},
};
use crate::{
    challenge::Challenge,
    profile::{
        data::{Endings, Id, PlayerId, Slot},
        formats::Format,
    },
};

/// The things to remove together.
#[derive(Default)]
pub(crate) struct Removal {
    /// The games that each id has begun in each slot.
    pub(crate) saved_games: Vec<(PlayerId, Slot)>,
    pub(crate) records: Vec<Id>,
    /// The rows that were being typed in these challenges are removed too. Their games are not,
    /// unless they are in `saved_games` or `records`.
    pub(crate) challenges: Vec<Challenge>,
    /// All that is stored under these ids is removed too, except their records, which must be in
    /// `records`.
    pub(crate) players: Vec<PlayerId>,
}

impl Repository {
    /// Removes things in an order that is safe if the tab is closed half-way.
    ///
    /// Saved games go before records, because an old copy of a game would be under way again once
    /// its record was gone. Players go last, so that they can still be chosen for removal.
    pub(crate) fn remove(&self, removal: &Removal) {
        let mut removed = Vec::new();
        removed.extend(removal.saved_games.iter().map(|&(by, slot)| keys::saved_games(by, slot)));
        for family in keys::FAMILIES_BY_PLAYER {
            removed.extend(self.keys_of_players(family, &removal.players));
        }
        removed.extend(removal.records.iter().map(keys::record));
        for &challenge in &removal.challenges {
            removed.extend(self.keys_of_typed_rows(challenge));
            removed.push(keys::challenge(challenge));
        }
        removed.extend(removal.players.iter().copied().map(keys::identity));

        self.cache.take();
        self.store.remove_now(&removed);
        if !removal.players.is_empty() {
            self.remove_endings_and_joins(&removal.players);
        }
    }

    /// Removes all that this site has stored. Call [`Self::load_and_migrate`] next.
    pub(crate) fn remove_everything(&self) {
        self.cache.take();
        self.store.remove_everything();
    }

    fn keys_of_typed_rows(&self, challenge: Challenge) -> Vec<String> {
        let slots = (0..challenge.games()).map(|index| Slot::Challenge(challenge, index));
        let ends: Vec<_> = slots.map(|slot| format!(".{}", slot.name())).collect();
        let mut found = self.store.keys(keys::TYPED_ROWS);
        found.retain(|key| ends.iter().any(|end| key.ends_with(end)));
        found
    }

    /// Removes the endings of `players`, and the joins between them. Those share their keys with
    /// other players' data, so the keys are written again with what is left.
    fn remove_endings_and_joins(&self, players: &[PlayerId]) {
        for endings in self.read_all::<Endings>(keys::ENDINGS) {
            let mut kept = endings.clone();
            kept.retain_players(|id| !players.contains(&id));
            if kept.all().is_empty() {
                self.store.remove_now(&[endings.key()]);
            } else if kept != endings {
                self.write_after_reading(&endings.key(), &kept.to_form());
            }
        }
        let joins = self.joins();
        let kept = joins.without(players);
        if kept != joins {
            self.write_after_reading(keys::JOINS, &kept.to_form());
        }
    }
}
