//! A game on a page, kept in step with storage: an action reads it once, and writes it once.

use super::{
    Id, Profile, Record,
    preferences::current_player,
    saved_game::{self, SavedGame},
};
use crate::{
    games::{Change, Game, Playable, Slot},
    rules::Name,
};

/// A page whose game is in the list of games, and so can be kept.
pub(crate) trait Kept: Playable<Game: Into<Game> + TryFrom<Game>> {}

impl<S: Playable<Game: Into<Game> + TryFrom<Game>>> Kept for S {}

pub(crate) struct OpenGame<S: Kept> {
    slot: Slot,
    start: S::Start,
    player: Name,
    /// What storage held when it was last read or written.
    saved: Option<SavedGame>,
    state: S,
}

impl<S: Kept> OpenGame<S> {
    /// Opens the current player's game in `slot`, or a new one. Nothing is written yet.
    pub(crate) fn open(profile: &Profile, slot: Slot, start: S::Start) -> Self {
        let player = current_player(profile);
        let saved = saved_game::load(profile, slot, &player);
        let state = profile.with_world(|world| S::open(&start, game_of::<S>(&saved), world));
        Self { slot, start, player, saved, state }
    }

    pub(crate) fn state(&self) -> &S {
        &self.state
    }

    pub(crate) fn id(&self) -> Option<&Id> {
        self.saved.as_ref()?.id.as_ref()
    }

    /// Saves a game that was just drawn, so that a reload brings no other secret.
    pub(crate) fn keep(&mut self, profile: &Profile) {
        self.refresh(profile);
        if self.saved.is_none() && !self.slot.is_played_once() && self.state.game().is_some() {
            self.save(profile, true);
        }
    }

    /// Catches up with another tab, or with a change of player.
    pub(crate) fn refresh(&mut self, profile: &Profile) {
        let player = current_player(profile);
        let saved = saved_game::load(profile, self.slot, &player);
        match game_of::<S>(&saved) {
            _ if saved == self.saved => {}
            Some(game) => self.state.follow(game),
            None => self.state = profile.with_world(|world| S::open(&self.start, None, world)),
        }
        (self.player, self.saved) = (player, saved);
    }

    pub(crate) fn dispatch(&mut self, profile: &Profile, action: S::Action) {
        self.refresh(profile);
        match profile.with_world(|world| self.state.update(action, world)) {
            Change::None => {}
            Change::Moved => self.save(profile, false),
            Change::Replaced { given_up } => {
                if let (Some(game), Some(saved)) = (given_up, &self.saved) {
                    record(profile, &SavedGame { game: game.into(), ..saved.clone() });
                }
                self.save(profile, true);
            }
        }
    }

    /// A finished game's record is written first: a crash in between then loses nothing.
    fn save(&mut self, profile: &Profile, is_new: bool) {
        let old_key = self.saved.as_ref().map(SavedGame::key);
        let before = self.saved.take().filter(|_| !is_new);
        let was_over =
            before.as_ref().is_some_and(|saved| saved.game.overview().summary().is_some());
        // A run stays with whoever named it, even if someone else has used the computer since.
        let runner = before.as_ref().map(SavedGame::name).filter(|_| self.slot == Slot::Campaign);
        let player = runner.filter(|name| !name.is_anonymous()).unwrap_or(self.player.clone());
        self.saved = self.state.game().map(|game| SavedGame {
            id: before.and_then(|saved| saved.id).or_else(|| Some(profile.new_id())),
            player: player.as_str().to_owned(),
            game: game.into(),
        });

        let mut kept_key = None;
        if let Some(saved) = &self.saved {
            let has_ended = !was_over && record(profile, saved);
            if !(has_ended && self.slot.is_played_once()) {
                profile.store.rewrite(kept_key.insert(saved.key()), saved);
            }
        }
        if let Some(old_key) = old_key.filter(|old_key| Some(old_key) != kept_key.as_ref()) {
            profile.store.clear(&old_key);
        }
    }
}

fn game_of<S: Kept>(saved: &Option<SavedGame>) -> Option<S::Game> {
    saved.as_ref()?.game.clone().try_into().ok()
}

/// Puts the game on record if it is over, and says whether it is.
fn record(profile: &Profile, saved: &SavedGame) -> bool {
    let id = saved.id.clone().unwrap_or_else(|| profile.new_id());
    let record = Record::of(saved.game.clone(), &id, saved.name(), profile.clock.now());
    record.map(|record| profile.add_record(record)).is_some()
}
