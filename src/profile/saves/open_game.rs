//! A game on a page, kept in step with storage: an action reads it once, and writes it once.

use super::{SavedGame, Slot, endings, record, saved_game, slot_games, typed};
use crate::{
    games::{AnyGame, Change, Playable, Start, phone::PhoneGame, puzzle::PuzzleGame},
    profile::{Id, PlayerId, Profile, players::current_player},
    rules::phone,
};

pub(crate) struct OpenGame<S> {
    slot: Slot,
    player: PlayerId,
    /// What storage held when it was last read or written.
    saved: Option<SavedGame>,
    /// The player's other games under way in this slot, which wait for a choice or for their turn.
    waiting: Vec<SavedGame>,
    /// For a game drawn on opening. It is drawn with the secret, so that saving takes no chance.
    first_id: Option<Id>,
    state: S,
}

impl<S: Playable> OpenGame<S> {
    /// Opens the current player's game in `slot`, or a new one. Nothing is written yet.
    pub(crate) fn open(profile: &Profile, slot: Slot) -> Self {
        let player = current_player(profile);
        let (saved, waiting) = find(profile, slot, &player.ids(), None);
        let game = saved
            .as_ref()
            .map(|saved| saved.game.clone())
            .or_else(|| given_game(profile, slot, player.id));
        let start = Start { is_given: slot.is_played_once() };
        let state = profile.with_chance(|chance| {
            S::open(game.and_then(|game| game.try_into().ok()), start, chance)
        });
        let mut open = Self { slot, player: player.id, saved, waiting, first_id: None, state };
        open.first_id = open.is_just_drawn().then(|| profile.new_id());
        let key = open.typed_key(profile);
        if let Some(entry) = open.state.entry_mut() {
            profile.store.read::<String>(&key).inspect(|typed| entry.restore(typed));
        }
        open
    }

    pub(crate) fn state(&self) -> &S {
        &self.state
    }

    pub(crate) fn id(&self) -> Option<&Id> {
        self.saved.as_ref().map(|saved| &saved.id)
    }

    /// Saves a game that was just drawn, so that a reload brings no other secret.
    pub(crate) fn save_if_drawn(&mut self, profile: &Profile) {
        self.refresh(profile);
        if self.is_just_drawn() {
            self.save(profile, None);
        }
    }

    /// Catches up with another tab, or with a change of player.
    pub(crate) fn refresh(&mut self, profile: &Profile) {
        let player = current_player(profile);
        let is_same_player = player.id == self.player;
        let saved;
        (saved, self.waiting) = find(profile, self.slot, &player.ids(), self.saved.as_ref());
        if is_same_player && saved == self.saved {
            return;
        }
        match saved.as_ref().and_then(|saved| saved.game.clone().try_into().ok()) {
            Some(game) if is_same_player => {
                self.state.follow(game);
                self.saved = saved;
            }
            Some(_) | None => *self = Self::open(profile, self.slot),
        }
    }

    pub(crate) fn dispatch(&mut self, profile: &Profile, action: S::Action) {
        self.refresh(profile);
        let (key, was_typed) = (self.typed_key(profile), self.typed());
        match self.update(profile, action) {
            Change::None => {}
            Change::Moved => {
                // A game that has ended stays ended: taking its last answer back begins another.
                let goes_on =
                    |game: &SavedGame| game.is_resumable() || !endings::has(profile, &game.id);
                let before = self.saved.take().filter(goes_on);
                self.save(profile, before.as_ref());
                if self.saved.as_ref().is_none_or(|saved| !saved.is_resumable()) {
                    before.inspect(|before| note_ending(profile, before));
                }
            }
            Change::Replaced { given_up } => self.replace(profile, given_up),
        }
        if self.typed() != was_typed {
            typed::write(profile, &key, self.typed());
        }
    }

    fn replace(&mut self, profile: &Profile, given_up: Option<S::Game>) {
        if let Some(before) = self.saved.take() {
            if let Some(game) = given_up {
                let (moved, game) = (profile.clock.now(), game.into());
                put_on_record(profile, &SavedGame { moved, game, ..before.clone() });
            }
            note_ending(profile, &before);
        }
        self.save(profile, None);
        for id in current_player(profile).ids().into_iter().filter(|&id| id != self.player) {
            self.write(profile, id, None);
        }
        if !self.waiting.is_empty() {
            self.refresh(profile);
        }
    }

    /// In a challenge, what the page draws comes from the code. An action that would lead out of
    /// its game, to other settings or to another match, is not taken.
    fn update(&mut self, profile: &Profile, action: S::Action) -> Change<S::Game> {
        let Slot::Challenge(challenge, index) = self.slot else {
            return profile.with_chance(|chance| self.state.update(action, chance));
        };
        let deal = (self.saved.as_ref().and_then(|saved| saved.origin.deal()))
            .unwrap_or(challenge.deal(index, self.player.into()));
        let game = |state: &S| state.game().map(Into::<AnyGame>::into);
        let drawn =
            game(&self.state).and_then(|game| game.summary()).map_or(0, |game| game.rounds.len());
        let mut next = self.state.clone();
        let change = next.update(action, &mut deal.seed().chance(drawn));
        if matches!(change, Change::Replaced { .. })
            || !game(&next).is_some_and(|game| deal.has(&game))
        {
            return Change::None;
        }
        self.state = next;
        change
    }

    fn typed(&mut self) -> Option<String> {
        self.state.entry_mut()?.save()
    }

    fn typed_key(&self, profile: &Profile) -> String {
        let has_a_guess = self.saved.as_ref().is_some_and(|saved| saved.game.has_a_guess());
        typed::key(profile, self.player, self.slot, has_a_guess)
    }

    fn is_just_drawn(&self) -> bool {
        self.saved.is_none() && !self.slot.is_played_once() && self.state.game().is_some()
    }

    /// Saves the game that was `before`, or else a new one.
    fn save(&mut self, profile: &Profile, before: Option<&SavedGame>) {
        let id = before.map(|saved| saved.id.clone()).or(self.first_id.take());
        let by = before.map_or(self.player, |saved| saved.player);
        let moved = profile.clock.now();
        // The first guess settles whether a day's game is on time.
        let settled = before.filter(|saved| self.slot.date().is_none() || saved.game.has_a_guess());
        self.saved = self.state.game().map(|game| SavedGame {
            id: id.unwrap_or_else(|| profile.new_id()),
            player: by,
            moved,
            origin: settled.map_or_else(
                || self.slot.origin(profile.clock.date_of(moved), self.player),
                |saved| saved.origin.clone(),
            ),
            game: game.into(),
        });
        let was_over = before.is_some_and(|saved| saved.game.is_over());
        // The record is written first: a crash in between then loses nothing.
        let has_ended =
            !was_over && self.saved.as_ref().is_some_and(|saved| put_on_record(profile, saved));
        let shown = self.saved.clone().filter(|_| !(has_ended && self.slot.is_played_once()));
        self.write(profile, by, shown);
    }

    /// Stores the games that the id `by` has here: the one `shown`, and those that wait.
    fn write(&self, profile: &Profile, by: PlayerId, shown: Option<SavedGame>) {
        let waiting = self.waiting.iter().filter(|game| game.player == by).cloned();
        slot_games::write(profile, by, self.slot, shown.into_iter().chain(waiting).collect());
    }
}

/// The game to show in `slot`, and the others that are under way. A result that is `shown` stays.
fn find(
    profile: &Profile,
    slot: Slot,
    ids: &[PlayerId],
    shown: Option<&SavedGame>,
) -> (Option<SavedGame>, Vec<SavedGame>) {
    let mut games = saved_game::in_slot(profile, slot, ids);
    let result = shown.filter(|game| !game.is_resumable() && game.game.move_count() > 0);
    let place = games.iter().position(|game| Some(game) == result).unwrap_or(0);
    let found = (place < games.len()).then(|| games.remove(place));
    games.retain(SavedGame::is_resumable);
    (found, games)
}

/// The game that `slot` is set to hold for `player`.
fn given_game(profile: &Profile, slot: Slot, player: PlayerId) -> Option<AnyGame> {
    match slot {
        Slot::Free(_) => None,
        Slot::FirstGame => {
            let game = profile
                .with_chance(|chance| phone::Game::draw(phone::Settings::first_game(), chance));
            Some(PhoneGame::from(game).into())
        }
        Slot::Daily(date) => Some(PhoneGame::from(phone::Game::daily(date)).into()),
        Slot::Friend(number) => Some(PhoneGame::from(number.game()).into()),
        Slot::Puzzle(id) => Some(PuzzleGame::numbered(id).into()),
        Slot::Challenge(challenge, index) => Some(challenge.deal(index, player.into()).game()),
    }
}

/// Remembers that `game` is no longer under way, unless it never was, or its record says so.
fn note_ending(profile: &Profile, game: &SavedGame) {
    if game.is_resumable() && profile.read_record(&record::key(&game.id)).is_none() {
        endings::add(profile, game);
    }
}

/// Puts the game on record if it is over, and says whether it is.
fn put_on_record(profile: &Profile, saved: &SavedGame) -> bool {
    saved.record().map(|record| profile.add_record(record)).is_some()
}
