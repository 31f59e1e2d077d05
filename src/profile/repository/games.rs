//! Reading and writing the games on pages, with the rows being typed, the endings and the duels.

use super::{
    Repository,
    keys::{self, TypedRow},
};
use crate::{
    challenge::{FriendLink, SentNumber},
    profile::{
        data::{Endings, Id, PlayerId, SavedGame, Slot, SlotGames},
        formats::Format,
    },
};

impl Repository {
    /// The games that were begun in `slot` under the id `by`.
    pub(crate) fn saved_games(&self, by: PlayerId, slot: Slot) -> Vec<SavedGame> {
        self.read(&keys::saved_games(by, slot)).map(SlotGames::into_vec).unwrap_or_default()
    }

    /// The games that were begun under any of `ids`, in every slot.
    pub(crate) fn saved_games_of(&self, ids: &[PlayerId]) -> Vec<SavedGame> {
        let theirs = self.keys_of_players(keys::SAVED_GAMES, ids);
        theirs.iter().filter_map(|key| self.read(key)).flat_map(SlotGames::into_vec).collect()
    }

    pub(crate) fn all_saved_games(&self) -> Vec<SavedGame> {
        self.read_all(keys::SAVED_GAMES).into_iter().flat_map(SlotGames::into_vec).collect()
    }

    /// Stores `games` in place of all that the id `by` has in `slot`. The caller must have just
    /// read them with [`Self::saved_games`].
    pub(crate) fn replace_saved_games(&self, by: PlayerId, slot: Slot, games: Vec<SavedGame>) {
        let key = keys::saved_games(by, slot);
        if games.is_empty() {
            self.store.remove_after_pending_writes(&key);
        } else {
            self.write_after_reading(&key, &SlotGames::new(games).to_form());
        }
    }

    /// Whether the game `id` is among those that ended without a record.
    pub(crate) fn has_ending(&self, id: &Id) -> bool {
        self.read::<Endings>(&keys::endings(id)).is_some_and(|endings| endings.contains(id))
    }

    pub(crate) fn add_ending(&self, game: &SavedGame) {
        self.merge_and_save(Endings::new(vec![(game.by, game.id.clone())]));
    }

    pub(crate) fn all_endings(&self) -> Endings {
        let periods = self.read_all::<Endings>(keys::ENDINGS);
        Endings::new(periods.iter().flat_map(Endings::all).cloned().collect())
    }

    /// The digits that `player` has typed and not played yet. They have a key of their own, so that
    /// each digit costs one short write. They are in no backup.
    pub(crate) fn typed_row(&self, player: PlayerId, row: TypedRow) -> Option<String> {
        self.store.read(&keys::typed_row(player, row))
    }

    pub(crate) fn save_typed_row(&self, player: PlayerId, row: TypedRow, text: Option<String>) {
        let key = keys::typed_row(player, row);
        match text {
            Some(text) => self.store.write(&key, &text),
            None => self.store.remove_after_pending_writes(&key),
        }
    }

    /// The friends' links that `player` has opened for `number`, oldest first. They are in no backup.
    pub(crate) fn duels(&self, player: PlayerId, number: SentNumber) -> Vec<FriendLink> {
        let links: Vec<String> = self.store.read(&keys::duels(player, number)).unwrap_or_default();
        links.iter().filter_map(|link| link.parse().ok()).collect()
    }

    pub(crate) fn save_duels(&self, player: PlayerId, number: SentNumber, links: &[FriendLink]) {
        let links: Vec<String> = links.iter().map(FriendLink::to_string).collect();
        self.store.write(&keys::duels(player, number), &links);
    }
}
