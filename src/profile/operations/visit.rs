//! The profile that all the pages of one tab share.

use std::{cell::RefCell, rc::Rc};

use crate::{
    profile::{
        data::{Clock, History, Id, Instant, Player, PlayerId},
        repository::Repository,
    },
    rules::{Alphabet, Chance},
    store::{Fault, Reads, Storage, StoreEvent, Watcher},
};

/// The stored data of this browser, with the clock, the chance and the alphabet that work on it.
pub(crate) struct Profile {
    pub(in crate::profile) repository: Repository,
    pub(crate) clock: Box<dyn Clock>,
    pub(crate) alphabet: Rc<dyn Alphabet>,
    /// When this tab opened the site.
    pub(super) opened: Instant,
    chance: RefCell<Box<dyn Chance>>,
}

/// A tab has one profile, which is equal only to itself.
impl PartialEq for Profile {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Profile {
    /// Opens the storage. The first visit makes a nameless player.
    pub(crate) fn new(
        storage: Option<Box<dyn Storage>>,
        chance: Box<dyn Chance>,
        clock: Box<dyn Clock>,
        alphabet: Rc<dyn Alphabet>,
    ) -> Self {
        let repository = Repository::new(storage, alphabet.clone());
        let opened = clock.now();
        let profile = Self { repository, clock, alphabet, opened, chance: RefCell::new(chance) };
        profile.load_and_migrate();
        profile
    }

    /// Who is playing. Unlike [`Self::history`], this reads no record.
    pub(crate) fn current_player(&self) -> Player {
        self.repository.player(self.repository.chosen_id())
    }

    pub(crate) fn current_id(&self) -> PlayerId {
        self.current_player().id
    }

    /// Every player and every record, as they are now. The result does not follow later writes.
    pub(crate) fn history(&self) -> Rc<History> {
        self.repository.history()
    }

    /// Updates this tab after another has written `stored_keys`. With `None`, any key may have
    /// changed.
    pub(crate) fn changed_elsewhere(&self, stored_keys: Option<&[String]>) {
        if let Some(stored_keys) = stored_keys {
            self.repository.catch_up_with(stored_keys);
        }
        if stored_keys.is_none_or(Repository::was_erased) {
            self.load_and_migrate();
        }
    }

    /// Removes all that the site has stored, and starts again as on a first visit.
    pub(crate) fn erase_everything(&self) {
        self.repository.remove_everything();
        self.load_and_migrate();
    }

    /// Whether the browser's storage is four fifths full. It takes a few milliseconds to find out.
    pub(crate) fn is_storage_nearly_full(&self) -> bool {
        self.repository.is_nearly_full()
    }

    /// Calls `on_event` whenever something changes in storage.
    #[must_use = "watching ends when the watcher is dropped"]
    pub(crate) fn watch(&self, on_event: impl Fn(StoreEvent) + 'static) -> Watcher {
        self.repository.watch(on_event)
    }

    /// Runs `read`, and returns its result with a note of what it has read.
    pub(crate) fn noting_reads<T>(&self, read: impl FnOnce() -> T) -> (T, Reads) {
        self.repository.noting_reads(read)
    }

    /// Whether there may be a record that was not there before `event`.
    pub(crate) fn may_have_a_new_record(&self, event: StoreEvent) -> bool {
        self.repository.may_bring_a_record(event)
    }

    /// What has gone wrong with storage and was not dismissed.
    pub(crate) fn faults(&self) -> Vec<Fault> {
        self.repository.faults()
    }

    pub(crate) fn dismiss_faults(&self) {
        self.repository.dismiss_faults();
    }

    /// Moves aside the damaged texts that have been read, so that nothing overwrites them.
    pub(crate) fn protect_unreadable(&self) {
        self.repository.protect_unreadable();
    }

    pub(super) fn with_chance<T>(&self, draw: impl FnOnce(&mut dyn Chance) -> T) -> T {
        draw(&mut **self.chance.borrow_mut())
    }

    /// An id for a new game. It differs from that of every game that has ended, even if the clock
    /// and the random source both repeat themselves.
    pub(super) fn new_game_id(&self) -> Id {
        let is_on_record = |id: &Id| self.repository.record(id).is_some();
        let mut time = self.clock.now();
        let random = self.chance.borrow_mut().next_u64();
        loop {
            let id = Id::new(time, random);
            let is_taken = is_on_record(&id)
                || is_on_record(&id.of_match(1))
                || self.repository.has_ending(&id);
            if !is_taken {
                return id;
            }
            time += 1;
        }
    }

    pub(super) fn random_player_id(&self) -> PlayerId {
        PlayerId::from(self.chance.borrow_mut().next_u64()).derive(&self.clock.now().to_string())
    }

    fn load_and_migrate(&self) {
        self.repository.load_and_migrate(&*self.clock, &|| self.random_player_id());
    }
}
