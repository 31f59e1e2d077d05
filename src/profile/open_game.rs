//! A game on a page, kept in step with storage: an action reads it once, and writes it once.

use super::{Id, PlayerId, Profile, Record, SavedGame, saved_game};
use crate::games::{Change, Game, Playable, Slot};

/// A page whose game is in the list of games, and so can be kept.
pub(crate) trait Kept: Playable<Game: Into<Game> + TryFrom<Game>> {}

impl<S: Playable<Game: Into<Game> + TryFrom<Game>>> Kept for S {}

pub(crate) struct OpenGame<S: Kept> {
    slot: Slot,
    start: S::Start,
    player: PlayerId,
    /// What storage held when it was last read or written.
    saved: Option<SavedGame>,
    /// For a game drawn on opening. It is drawn with the secret, so that saving takes no chance.
    first_id: Option<Id>,
    state: S,
}

impl<S: Kept> OpenGame<S> {
    /// Opens the current player's game in `slot`, or a new one. Nothing is written yet.
    pub(crate) fn open(profile: &Profile, slot: Slot, start: S::Start) -> Self {
        let player = profile.current_id();
        let saved = saved_game::load(profile, slot, player);
        let state = profile.with_world(|world| S::open(&start, game_of::<S>(&saved), world));
        let is_drawn = saved.is_none() && !slot.is_played_once() && state.game().is_some();
        Self { slot, start, player, saved, first_id: is_drawn.then(|| profile.new_id()), state }
    }

    pub(crate) fn state(&self) -> &S {
        &self.state
    }

    pub(crate) fn id(&self) -> Option<&Id> {
        self.saved.as_ref().map(|saved| &saved.id)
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
        if profile.current_id() != self.player {
            *self = Self::open(profile, self.slot, self.start.clone());
            return;
        }
        let saved = saved_game::load(profile, self.slot, self.player);
        match game_of::<S>(&saved) {
            _ if saved == self.saved => {}
            Some(game) => self.state.follow(game),
            None => self.state = profile.with_world(|world| S::open(&self.start, None, world)),
        }
        self.saved = saved;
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
        let before = self.saved.take().filter(|_| !is_new);
        let was_over = before.as_ref().is_some_and(SavedGame::is_over);
        let id = before.map(|saved| saved.id).or(self.first_id.take());
        self.saved = self.state.game().map(|game| SavedGame {
            id: id.unwrap_or_else(|| profile.new_id()),
            player: self.player,
            moved: profile.clock.now(),
            game: game.into(),
        });
        let has_ended =
            !was_over && self.saved.as_ref().is_some_and(|saved| record(profile, saved));
        let key = saved_game::key(self.player, self.slot);
        match &self.saved {
            Some(saved) if !(has_ended && self.slot.is_played_once()) => {
                profile.store.rewrite(&key, saved);
            }
            Some(_) | None => profile.store.clear(&key),
        }
    }
}

fn game_of<S: Kept>(saved: &Option<SavedGame>) -> Option<S::Game> {
    saved.as_ref()?.game.clone().try_into().ok()
}

/// Puts the game on record if it is over, and says whether it is.
fn record(profile: &Profile, saved: &SavedGame) -> bool {
    let record = Record::of(saved.game.clone(), &saved.id, saved.player, profile.clock.now());
    record.map(|record| profile.add_record(record)).is_some()
}
