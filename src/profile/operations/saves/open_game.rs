//! A game on a page, kept in step with storage. An action reads the game once and writes it once.

use super::page_save::{PageSave, Update};
use crate::{
    games::{AnyGame, Change, Playable, Start},
    profile::{
        data::{Id, Slot},
        operations::Profile,
    },
};

/// The state `S` of a game's page, and what is stored of it.
pub(crate) struct OpenGame<S> {
    state: S,
    save: PageSave,
    /// Whether a waiting game has just come to the page, and the player has not been told yet.
    has_next_game: bool,
}

impl<S: Playable> OpenGame<S> {
    /// Opens the current player's game in `slot`, or a new one. Nothing is written yet.
    pub(crate) fn open(profile: &Profile, slot: Slot) -> Self {
        Self::from_save(profile, PageSave::load(profile, slot))
    }

    pub(crate) fn state(&self) -> &S {
        &self.state
    }

    /// The game's id, once it has been saved.
    pub(crate) fn id(&self) -> Option<&Id> {
        self.save.id()
    }

    /// Returns `true` once, when a game that was waiting behind another has come to the page.
    pub(crate) fn take_next_game_notice(&mut self) -> bool {
        std::mem::take(&mut self.has_next_game)
    }

    /// If the page drew a random secret when it opened, saves that game, so that a reload does not
    /// draw another.
    pub(crate) fn save_if_drawn(&mut self, profile: &Profile) {
        self.refresh(profile);
        if self.save.needs_first_save()
            && let Some(game) = game_of(&self.state)
        {
            self.save.save_move(profile, Some(game));
        }
    }

    /// Catches up with another tab, or with a change of player.
    pub(crate) fn refresh(&mut self, profile: &Profile) {
        let game = match self.save.refresh(profile) {
            Update::Nothing => return,
            Update::Follow => self.save.game().and_then(|game| game.try_into().ok()),
            Update::Reopen => None,
        };
        match game {
            Some(game) => self.state.follow(game),
            None => *self = Self::open(profile, self.save.slot()),
        }
    }

    /// Plays `action` and saves what it has changed.
    pub(crate) fn dispatch(&mut self, profile: &Profile, action: S::Action) {
        self.refresh(profile);
        let typed_row = self.save.typed_row(profile);
        let typed_before = self.typed();
        match self.update(profile, action) {
            Change::None => {}
            Change::Moved => self.save.save_move(profile, game_of(&self.state)),
            Change::Replaced { given_up } => {
                self.save.save_new_game(profile, given_up.map(Into::into), game_of(&self.state));
                if self.save.has_waiting_game() {
                    self.refresh(profile);
                    self.has_next_game = true;
                }
            }
        }
        let typed = self.typed();
        if typed != typed_before {
            self.save.save_typed(profile, typed_row, typed);
        }
    }

    /// Builds the page's state from its saved game, or from a new one, and puts back the row that
    /// the player was typing.
    fn from_save(profile: &Profile, mut save: PageSave) -> Self {
        let game = save.opening_game(profile).and_then(|game| game.try_into().ok());
        let start = Start { is_given: save.slot().is_played_once() };
        let mut state = profile.with_chance(|chance| S::open(game, start, chance));
        if save.needs_first_save() && state.game().is_some() {
            save.draw_id(profile);
        }
        if let Some(entry) = state.entry_mut()
            && let Some(typed) = save.read_typed(profile)
        {
            entry.restore(&typed);
        }
        Self { state, has_next_game: save.was_waiting(), save }
    }

    /// Applies `action` to the page's state, and saves nothing.
    fn update(&mut self, profile: &Profile, action: S::Action) -> Change<S::Game> {
        let Some(deal) = self.save.deal() else {
            return profile.with_chance(|chance| self.state.update(action, chance));
        };
        // In a challenge, the next secret follows from the code and not from chance.
        let summary = game_of(&self.state).and_then(|game| game.summary());
        let rounds_begun = summary.map_or(0, |summary| summary.rounds.len());
        let mut next = self.state.clone();
        let change = next.update(action, &mut deal.seed().chance(rounds_begun));
        // An action that leaves the challenge, for other settings or another match, is ignored.
        let is_same_game = game_of(&next).is_some_and(|game| deal.has(&game));
        if !is_same_game || matches!(change, Change::Replaced { .. }) {
            return Change::None;
        }
        self.state = next;
        change
    }

    /// The row being typed, as the text that is saved.
    fn typed(&mut self) -> Option<String> {
        self.state.entry_mut()?.save()
    }
}

fn game_of(state: &impl Playable) -> Option<AnyGame> {
    state.game().map(Into::into)
}
