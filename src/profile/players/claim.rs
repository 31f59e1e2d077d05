//! « C'est moi »: making an imported player the current one's other self.

use super::{
    Player,
    current::{holder, listed_player},
    player,
};
use crate::{
    profile::{
        PlayerId, Profile,
        saves::{
            SavedGame, Slot,
            saved_game::{self, Survivor},
        },
    },
    rules::NameError,
};

/// Two games under way on one page, of which a claim can keep only one.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Rivals {
    pub(crate) own: SavedGame,
    pub(crate) imported: SavedGame,
}

/// What the current player has to choose between, to claim `other`.
pub(crate) fn rivals(profile: &Profile, other: PlayerId) -> Vec<Rivals> {
    let games = incoming_games(profile, other).into_iter();
    let contested = games.filter(|game| game.meet_held(profile) == Survivor::Either);
    let with_own = |imported: SavedGame| {
        let own = saved_game::load(profile, imported.slot(), imported.player)?;
        Some(Rivals { own, imported })
    };
    contested.filter_map(with_own).collect()
}

/// Joins `other` to the current player. Of two [`Rivals`], the imported one is kept if its slot is
/// among `imported_slots`. No record is rewritten: the player's entry gains the other's ids.
pub(crate) fn claim(
    profile: &Profile,
    other: PlayerId,
    imported_slots: &[Slot],
) -> Result<(), NameError> {
    let other = profile.history().players.get(other).filter(|other| other.is_imported).cloned();
    let (Some(other), mut player) = (other, listed_player(profile)) else { return Ok(()) };
    if player.name.is_anonymous() {
        if holder(profile, &other.name).is_some() {
            return Err(NameError::Taken);
        }
        let wants_pencil = player.wants_pencil || other.wants_pencil;
        player = Player { name: other.name.clone(), named: other.named, wants_pencil, ..player };
    }
    for game in incoming_games(profile, other.id) {
        let is_kept = match game.meet_held(profile) {
            Survivor::Held => false,
            Survivor::Incoming => true,
            Survivor::Either => imported_slots.contains(&game.slot()),
        };
        if is_kept {
            profile.store.rewrite(&game.key(), &game);
        }
    }
    player.joined.extend(other.ids());
    profile.forget_history();
    profile.save_player(player);
    // A full store clears these only once the writes above have found room.
    let games = profile.store.keys(&saved_game::keys_of(other.id));
    games.iter().chain([&player::key(other.id)]).for_each(|key| profile.store.clear(key));
    profile.store.announce();
    Ok(())
}

/// The games under way of `other`, as they would be the current player's.
fn incoming_games(profile: &Profile, other: PlayerId) -> Vec<SavedGame> {
    let mut games = saved_game::under_way(profile, &saved_game::keys_of(other));
    let player = profile.current_id();
    games.iter_mut().for_each(|game| game.player = player);
    games
}
