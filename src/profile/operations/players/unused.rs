//! The player whom a first visit makes, for as long as they have no name and nothing of their own.
//!
//! Schools copy one browser profile to every computer. If the site had been opened before that, all
//! the copies hold the same unused player. Pupils who kept that id would share their secrets in a
//! challenge, and a row in its table. So the id is replaced while nothing depends on it yet.

use super::{belongings, choosing::new_identity};
use crate::{
    profile::{
        data::{Instant, SECOND, SavedGame, SlotGames},
        operations::Profile,
    },
    rules::Name,
    store::Fault,
};

/// Copying a profile to other computers takes longer than this. An id that is younger is kept when
/// the site opens, so that a newcomer's second tab does not change the game in the first.
const TIME_TO_COPY_A_PROFILE: Instant = 5 * 60 * SECOND;

/// Whether the current player has no name, no game and no program, as on a first visit.
pub(crate) fn is_unused(profile: &Profile) -> bool {
    let player = profile.current_player();
    player.name.is_anonymous() && belongings::of(profile, &player.ids()).is_empty()
}

/// Gives the current player a new id if they have no name, game or program, and their id is more
/// than five minutes old. Call it when a tab opens the site.
///
/// Waiting until they give a name would be too late. A pupil may play a first game with no name and
/// only then join a challenge, and an id that owns a game can no longer change.
pub(crate) fn renew_unused_player(profile: &Profile) {
    let repository = &profile.repository;
    let player = profile.current_player();
    let is_recent = player.named_at.abs_diff(profile.clock.now()) < TIME_TO_COPY_A_PROFILE;
    // Where there are records, finding out whose they are would delay the first screen.
    if !player.name.is_anonymous() || is_recent || repository.has_records() {
        return;
    }
    // With storage that is full or damaged, the old id stays until a name is given.
    if can_be_replaced(profile) && profile.faults().is_empty() {
        replace(profile, Name::default());
    }
}

/// Whether the current player is unused, and nothing else needs their id. A join may name it, and
/// so may a game that a newer version has stored and that this one cannot read.
pub(super) fn can_be_replaced(profile: &Profile) -> bool {
    is_unused(profile)
        && !profile.repository.joins().mention(profile.current_id())
        && !profile.faults().contains(&Fault::Newer)
}

/// Puts a player called `name`, with a freshly drawn id, in the place of the unused one. What is on
/// screen stays as it is.
pub(super) fn replace(profile: &Profile, name: Name) {
    let repository = &profile.repository;
    let old_id = profile.current_id();
    let identity = new_identity(profile, name);
    let old_games = repository.saved_games_of(&[old_id]);
    for game in &old_games {
        // A game that an earlier visit drew may have the same secret on every computer.
        let was_drawn_here = game.moved >= profile.opened;
        if (was_drawn_here || game.game.move_count() > 0) && game.origin.deal().is_none() {
            let game = SavedGame { id: profile.new_game_id(), by: identity.id, ..game.clone() };
            repository.merge_and_save(SlotGames::from(game));
        }
    }
    repository.move_typed_rows_and_duels(old_id, identity.id);
    repository.choose_id(identity.id);
    repository.merge_and_save(identity);

    for game in old_games {
        repository.replace_saved_games(old_id, game.slot(), Vec::new());
    }
    repository.remove_identity(old_id);
    // The owners of records in format 1 are worked out from the seed at each visit.
    if !repository.has_records() {
        repository.replace_seed(profile.random_player_id());
    }
}
