//! The storage side of a game's page. It is the same for every game, so it is not generic.

use super::lookup::games_in_slot;
use crate::{
    challenge::Deal,
    games::{AnyGame, phone::PhoneGame, puzzle::PuzzleGame},
    profile::{
        data::{Id, Origin, Player, PlayerId, SavedGame, Slot},
        operations::{Profile, seen_answers},
        repository::TypedRow,
    },
    rules::phone,
};

/// What the current player has in one slot, as it was when storage was last read or written.
pub(super) struct PageSave {
    slot: Slot,
    player: Player,
    /// The id under which a new game is begun. It is the one that stays if a join is undone, so
    /// undoing a join cannot give a player their tries back.
    chosen_id: PlayerId,
    /// The game on the page, once it has been saved.
    shown: Option<SavedGame>,
    /// The player's other games under way in this slot. They come from other devices.
    waiting: Vec<SavedGame>,
    /// Whether the game on the page was waiting behind one that has ended since its last move.
    was_waiting: bool,
    /// The id for a game that was drawn when the page opened, and that is not saved yet.
    drawn_id: Option<Id>,
}

/// What reading the storage again has found.
pub(super) enum Update {
    Nothing,
    /// Another tab or device has played. The page must show the game as it is now.
    Follow,
    /// The player has changed, or the game is gone. The page must open afresh.
    Reopen,
}

impl PageSave {
    pub(super) fn load(profile: &Profile, slot: Slot) -> Self {
        Self::load_showing(profile, slot, None)
    }

    pub(super) fn slot(&self) -> Slot {
        self.slot
    }

    pub(super) fn id(&self) -> Option<&Id> {
        self.shown.as_ref().map(|saved| &saved.id)
    }

    pub(super) fn game(&self) -> Option<AnyGame> {
        self.shown.as_ref().map(|saved| saved.game.clone())
    }

    pub(super) fn was_waiting(&self) -> bool {
        self.was_waiting
    }

    pub(super) fn has_waiting_game(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// The game to open the page with. With `None`, the page draws its own.
    pub(super) fn opening_game(&self, profile: &Profile) -> Option<AnyGame> {
        if let Some(game) = self.game() {
            return Some(game);
        }
        let phone_game = match self.slot {
            Slot::Free(_) => return None,
            Slot::Puzzle(id) => return Some(PuzzleGame::numbered(id).into()),
            Slot::Challenge(..) => return self.deal().map(Deal::game),
            Slot::FirstGame => profile
                .with_chance(|chance| phone::Game::draw(phone::Settings::first_game(), chance)),
            Slot::Daily(date) => phone::Game::daily(date),
            Slot::Friend(number) => number.game(),
        };
        Some(PhoneGame::from(phone_game).into())
    }

    /// If the slot is a challenge's, the challenge, round and pupil that fix the game's secrets.
    pub(super) fn deal(&self) -> Option<Deal> {
        let Slot::Challenge(challenge, index) = self.slot else { return None };
        let dealt = self.shown.as_ref().and_then(|saved| saved.origin.deal());
        Some(dealt.unwrap_or(challenge.deal(index, self.chosen_id.into())))
    }

    /// Whether nothing is saved yet in a slot whose secret is drawn by chance. A secret that is
    /// fixed need not be saved before the first move, since a reload gives the same one.
    pub(super) fn needs_first_save(&self) -> bool {
        self.shown.is_none() && !self.slot.is_played_once()
    }

    /// Draws the id of the page's new game now, together with its secret. Saving the game later
    /// then uses no random number.
    pub(super) fn draw_id(&mut self, profile: &Profile) {
        self.drawn_id = Some(profile.new_game_id());
    }

    /// Reads the slot again, in case another tab has played or changed player.
    pub(super) fn refresh(&mut self, profile: &Profile) -> Update {
        let stored = Self::load_showing(profile, self.slot, self.shown.as_ref());
        let update = match &stored.shown {
            _ if stored.player.id != self.player.id => Update::Reopen,
            shown if *shown == self.shown => Update::Nothing,
            Some(_) => Update::Follow,
            None => Update::Reopen,
        };
        *self = Self { drawn_id: self.drawn_id.take(), ..stored };
        update
    }

    /// Saves `game` after a move in it.
    pub(super) fn save_move(&mut self, profile: &Profile, game: Option<AnyGame>) {
        // A game that has ended stays ended. If the player takes back their last answer to the
        // computer, the game goes on under a new id.
        let before = self.shown.take();
        let before = before
            .filter(|saved| saved.is_resumable() || !profile.repository.has_ending(&saved.id));
        self.save(profile, before.as_ref(), game);
        if let Some(before) = before
            && !self.shown.as_ref().is_some_and(SavedGame::is_resumable)
        {
            note_ending(profile, &before);
        }
    }

    /// Saves `game` in place of the one on the page. If the player has left that one unfinished,
    /// `given_up` is its final state, and goes on record.
    pub(super) fn save_new_game(
        &mut self,
        profile: &Profile,
        given_up: Option<AnyGame>,
        game: Option<AnyGame>,
    ) {
        if let Some(before) = self.shown.take() {
            if let Some(game) = given_up {
                let moved = profile.clock.now();
                record_if_over(profile, &SavedGame { moved, game, ..before.clone() });
            }
            note_ending(profile, &before);
        }
        self.save(profile, None, game);
        // The game that was replaced may have been saved under a joined id.
        for id in self.player.ids() {
            if id != self.chosen_id {
                self.write(profile, id, None);
            }
        }
    }

    /// Where the row being typed is kept.
    pub(super) fn typed_row(&self, profile: &Profile) -> TypedRow {
        // A first guess is as good for one day's number as for the next. So it is kept under a key
        // with no date, and a player who is typing at midnight does not lose it.
        let is_today = self.slot.date().is_some_and(|date| date == profile.clock.day().today);
        let has_a_guess = self.shown.as_ref().is_some_and(|saved| saved.game.has_a_guess());
        if is_today && !has_a_guess { TypedRow::FirstOfToday } else { TypedRow::In(self.slot) }
    }

    pub(super) fn read_typed(&self, profile: &Profile) -> Option<String> {
        profile.repository.typed_row(self.player.id, self.typed_row(profile))
    }

    pub(super) fn save_typed(&self, profile: &Profile, row: TypedRow, text: Option<String>) {
        profile.repository.save_typed_row(self.player.id, row, text);
    }

    /// Reads the current player's games in `slot`, and picks the one to show. `on_screen` is the
    /// game that the page has been showing, if it is already open.
    fn load_showing(profile: &Profile, slot: Slot, on_screen: Option<&SavedGame>) -> Self {
        let chosen_id = profile.repository.chosen_id();
        let player = profile.repository.player(chosen_id);
        let mut games = games_in_slot(profile, slot, &player.ids());
        // On a game's own page, the game that the player is looking at stays there until they start
        // another. Otherwise a waiting game would replace their result before they could read it.
        let kept = on_screen.filter(|game| !slot.is_played_once() && game.game.move_count() > 0);
        let place = kept.and_then(|kept| games.iter().position(|game| game.id == kept.id));
        let shown = (!games.is_empty()).then(|| games.remove(place.unwrap_or(0)));
        let was_waiting = shown.as_ref().is_some_and(|shown| {
            let has_ended_since = |other: &SavedGame| {
                !other.is_resumable() && other.game.move_count() > 0 && other.moved > shown.moved
            };
            shown.is_resumable() && games.iter().any(has_ended_since)
        });
        games.retain(SavedGame::is_resumable);
        Self { slot, player, chosen_id, shown, waiting: games, was_waiting, drawn_id: None }
    }

    /// Saves `game` as the continuation of `before`, or as a new game if there is none.
    fn save(&mut self, profile: &Profile, before: Option<&SavedGame>, game: Option<AnyGame>) {
        let by = before.map_or(self.chosen_id, |saved| saved.by);
        let known_id = before.map(|saved| saved.id.clone()).or(self.drawn_id.take());
        let Some(game) = game else { return self.write(profile, by, None) };
        let moved = profile.clock.now();
        let origin = match before {
            // It is the first guess that decides whether a day's number is played on time.
            Some(saved) if self.slot.date().is_none() || saved.game.has_a_guess() => {
                saved.origin.clone()
            }
            Some(_) | None => Origin::of_new_game(self.slot, profile.clock.date_of(moved), by),
        };
        let id = known_id.unwrap_or_else(|| profile.new_game_id());
        let saved = SavedGame { id, by, moved, origin, game };

        let moves_before = before.map_or(0, |saved| saved.game.move_count());
        if let Some(deal) = saved.origin.deal()
            && saved.game.move_count() > moves_before
        {
            seen_answers::note_move(profile, deal, by);
        }

        // The record is written first, so a crash between the two writes loses nothing.
        let was_over = before.is_some_and(|saved| saved.game.is_over());
        let has_just_ended = !was_over && record_if_over(profile, &saved);
        // In a slot that is played once, the page will show the record from now on.
        let is_replaced_by_record = has_just_ended && self.slot.is_played_once();
        self.write(profile, by, (!is_replaced_by_record).then(|| saved.clone()));
        self.shown = Some(saved);
    }

    /// Replaces what the player id `by` has in this slot with `game`, if any. That id's other games
    /// under way in the slot are kept.
    fn write(&self, profile: &Profile, by: PlayerId, game: Option<SavedGame>) {
        let mut games = Vec::from_iter(game);
        games.extend(self.waiting.iter().filter(|waiting| waiting.by == by).cloned());
        profile.repository.replace_saved_games(by, self.slot, games);
    }
}

/// Remembers that `game` has ended, so that importing an old backup cannot put it under way again.
/// `game` is as it was before the action that ended it.
///
/// Nothing is stored if it was not under way, or if it has a record, which serves the same purpose.
fn note_ending(profile: &Profile, game: &SavedGame) {
    if game.is_resumable() && profile.repository.record(&game.id).is_none() {
        profile.repository.add_ending(game);
    }
}

/// Puts the game on record if it is over, and returns whether it is.
fn record_if_over(profile: &Profile, saved: &SavedGame) -> bool {
    let Some(record) = saved.record() else { return false };
    profile.repository.add_record(&record);
    true
}
