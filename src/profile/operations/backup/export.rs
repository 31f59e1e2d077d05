//! Choosing what goes into a backup.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use crate::{
    challenge::Challenge,
    profile::{
        data::{Backup, Identity, Instant, Player, PlayerId, Slot},
        formats::write_backup,
        operations::{Profile, challenges, preferences::Preference, saves::playable_games},
    },
    store::Whole,
};

/// What a backup holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    Everyone,
    Player(PlayerId),
    /// A challenge, its games, and the names of their players.
    Class(Challenge),
}

/// When everyone's games were last exported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LastBackup(Whole);

impl Preference for LastBackup {
    const NAME: &str = "backup";
}

impl LastBackup {
    pub(crate) fn instant(self) -> Option<Instant> {
        self.0.get()
    }
}

/// The player whose backup this is, if it holds all of one player and nothing of any other.
pub(crate) fn owner(profile: &Profile, scope: Scope) -> Option<Player> {
    let history = profile.history();
    match (scope, &history.players.sorted()[..]) {
        (Scope::Player(id), _) => history.players.get(id).cloned(),
        (Scope::Everyone, &[only_player]) => Some(only_player.clone()),
        (Scope::Everyone | Scope::Class(_), _) => None,
    }
}

/// Remembers that a backup was saved now, if it holds everything that this browser has.
pub(crate) fn note_backup(profile: &Profile, scope: Scope) {
    let holds_everything = match scope {
        Scope::Everyone => true,
        Scope::Player(_) => owner(profile, Scope::Everyone).is_some(),
        Scope::Class(_) => false,
    };
    if holds_everything {
        LastBackup(Whole::of(profile.clock.now())).choose(profile);
    }
}

/// The text of a backup file.
pub(crate) fn export(profile: &Profile, scope: Scope) -> String {
    let mut backup = Backup::default();
    add_games(&mut backup, profile, scope);
    add_players(&mut backup, profile, scope);
    add_challenges(&mut backup, profile, scope);
    write_backup(&backup)
}

/// Adds the records and the games under way that `scope` covers.
fn add_games(backup: &mut Backup, profile: &Profile, scope: Scope) {
    let history = profile.history();
    let is_included = |by: PlayerId, slot: Slot| match scope {
        Scope::Everyone => true,
        Scope::Player(id) => history.players.owner_of(by) == history.players.owner_of(id),
        Scope::Class(challenge) => slot.is_in(challenge),
    };
    backup.games = playable_games(profile);
    backup.games.retain(|game| is_included(game.by, game.slot()));
    backup.records = history.records_to_back_up();
    backup.records.retain(|record| is_included(record.by, record.slot()));
}

/// Adds the players with all that is stored under their ids. The games must be in `backup` already.
fn add_players(backup: &mut Backup, profile: &Profile, scope: Scope) {
    let history = profile.history();
    let authors: HashSet<PlayerId> = backup.ids_and_slots().map(|(by, _)| by).collect();
    let mut ids = Vec::new();
    for player in history.players.sorted() {
        let is_included = match scope {
            Scope::Everyone => true,
            Scope::Player(id) => player.id == history.players.owner_of(id),
            Scope::Class(_) => player.ids().iter().any(|id| authors.contains(id)),
        };
        if !is_included {
            continue;
        }
        // A pupil who played on the teacher's computer is not the owner of the class's file. The
        // other device must not offer « C'est moi » for them.
        let is_imported = player.is_imported || matches!(scope, Scope::Class(_));
        for identity in &player.identities {
            ids.push(identity.id);
            backup.identities.push(Identity { is_imported, ..identity.clone() });
        }
    }
    backup.joins = profile.repository.joins().about(&ids);
    if !matches!(scope, Scope::Class(_)) {
        backup.endings = profile.repository.all_endings();
        backup.endings.retain_players(|id| ids.contains(&id));
        // Only the latest version is exported. A browser keeps few versions of a program, so older
        // ones from this browser could push out the one that the other browser was showing.
        for program in profile.repository.all_programs() {
            if ids.contains(&program.by) {
                backup.programs.push(program.with_latest_version_only());
            }
        }
    }
}

/// Adds the challenges that `scope` covers. For one player, those are the ones that they played, so
/// the games must be in `backup` already.
fn add_challenges(backup: &mut Backup, profile: &Profile, scope: Scope) {
    let only_player = match scope {
        Scope::Player(id) => Some(profile.history().players.owner_of(id)),
        Scope::Everyone | Scope::Class(_) => None,
    };
    for stored in challenges::for_backup(profile, only_player) {
        let challenge = stored.invitation.challenge;
        let is_included = match scope {
            Scope::Everyone => true,
            Scope::Player(_) => backup.ids_and_slots().any(|(_, slot)| slot.is_in(challenge)),
            Scope::Class(class) => class == challenge,
        };
        if is_included {
            backup.challenges.push(stored);
        }
    }
}
