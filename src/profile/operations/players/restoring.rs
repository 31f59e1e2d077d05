//! Letting the players of a backup play in this browser, each as themselves.

use std::collections::HashSet;

use super::{current::change_player, removal::remove_player, unused::is_unused};
use crate::profile::{
    data::{Identity, PlayerId, Slot},
    operations::Profile,
};

/// Turns imported `players` into players of this browser. If the current player has no name, game
/// or program, that player is removed and one of `players` becomes the current one.
pub(crate) fn restore(profile: &Profile, players: &[PlayerId]) {
    let repository = &profile.repository;
    let history = profile.history();
    let unused = is_unused(profile).then(|| profile.current_id());
    // Another tab may have removed one of them since they were offered.
    let players: Vec<_> = players.iter().filter_map(|&id| history.players.get(id)).collect();
    for player in &players {
        if let Some(identity) = player.identities.first() {
            repository.merge_and_save(Identity { is_imported: false, ..identity.clone() });
        }
    }
    let first_with_a_name = players.iter().find(|player| !player.name.is_anonymous());
    if let Some(unused) = unused
        && let Some(successor) = first_with_a_name.or(players.first())
        && successor.id != unused
    {
        change_player(profile, successor.id);
        remove_player(profile, unused);
    }
}

/// The imported players whom the list of players offers to [`restore`], in alphabetical order.
///
/// A teacher's pupils are left out. They are those whose only games are in challenges for which
/// this browser is the teacher's.
pub(crate) fn restorable_players(profile: &Profile) -> Vec<PlayerId> {
    let history = profile.history();
    let mut imported = history.players.sorted();
    imported.retain(|player| player.is_imported);
    if imported.is_empty() {
        return Vec::new();
    }
    let mut taught = HashSet::new();
    for stored in profile.repository.all_challenges() {
        if stored.is_teachers {
            taught.insert(stored.invitation.challenge);
        }
    }
    let saved_games = profile.repository.all_saved_games();
    let finished = history.records().iter().map(|record| (record.by, record.slot()));
    let under_way = saved_games.iter().map(|game| (game.by, game.slot()));

    let mut played_in_class = HashSet::new();
    let mut played_on_their_own = HashSet::new();
    for (by, slot) in finished.chain(under_way) {
        let player = history.players.owner_of(by);
        if matches!(slot, Slot::Challenge(challenge, _) if taught.contains(&challenge)) {
            played_in_class.insert(player);
        } else {
            played_on_their_own.insert(player);
        }
    }
    for program in profile.repository.all_programs() {
        played_on_their_own.insert(history.players.owner_of(program.by));
    }
    imported.retain(|player| {
        let is_only_a_name = !player.name.is_anonymous() && !played_in_class.contains(&player.id);
        played_on_their_own.contains(&player.id) || is_only_a_name
    });
    imported.iter().map(|player| player.id).collect()
}
