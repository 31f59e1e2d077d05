//! The current player's Python programs, and the steps that they have solved.

use super::Profile;
use crate::{
    games::exercises::{Exercise, is_too_long},
    profile::data::{Mergeable, Player, Program, Version},
};

/// The current player's program for `exercise`. If they have several ids, the versions and the
/// solved steps of them all are merged.
pub(crate) fn current_program(profile: &Profile, exercise: Exercise) -> Program {
    let mut merged = Program::empty(profile.repository.chosen_id(), exercise);
    for id in profile.current_player().ids() {
        if let Some(program) = profile.repository.program(id, exercise) {
            merged = merged.merge(program);
        }
    }
    merged
}

/// Saves what the player has typed, in place of the version that was shown.
pub(crate) fn edit_program(profile: &Profile, exercise: Exercise, text: String) {
    save(profile, exercise, text, false);
}

/// Saves `text` as a new version. The version that was shown is kept, and can be brought back.
pub(crate) fn replace_program(profile: &Profile, exercise: Exercise, text: String) {
    save(profile, exercise, text, true);
}

/// Remembers that the current player's program has passed these `steps` of `exercise`.
pub(crate) fn mark_solved(profile: &Profile, exercise: Exercise, steps: &[&str]) {
    if !steps.is_empty() {
        let by = profile.repository.chosen_id();
        profile.repository.merge_and_save(Program::new(by, exercise, Vec::new(), steps));
    }
}

pub(super) fn has_program(profile: &Profile, player: &Player) -> bool {
    let is_stored = |id, exercise| profile.repository.has_program(id, exercise);
    player.ids().into_iter().any(|id| Exercise::ALL.into_iter().any(|one| is_stored(id, one)))
}

/// Stores `text` as the latest version of the current player's program. The version that was shown
/// until now is dropped, unless `keeps_shown_version`.
///
/// A text that is too long is not saved, and the editor says so.
fn save(profile: &Profile, exercise: Exercise, text: String, keeps_shown_version: bool) {
    if is_too_long(&text) {
        return;
    }
    let by = profile.repository.chosen_id();
    let mut own = profile.repository.program(by, exercise).unwrap_or(Program::empty(by, exercise));
    let mut saved = profile.clock.now();
    if let Some(shown) = current_program(profile, exercise).versions().first() {
        // The new version must be the latest, even if the shown one came from a clock that is ahead.
        saved = saved.max(shown.saved + 1);
        // A version that belongs to another of the player's ids stays there, in case they separate.
        if !keeps_shown_version {
            own = own.without_version(shown);
        }
    }
    let new = Program::new(by, exercise, vec![Version { saved, text }], &[]);
    profile.repository.replace_program(&own.merge(new));
}
