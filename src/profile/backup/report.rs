//! What an import has changed, told from what pages could show before it and after.

use super::ImportError;
use crate::{
    challenge::Invitation,
    profile::{
        PlayerId, Profile,
        challenges::listed,
        players::{Player, Roster},
        saves::{SavedGame, saved_game},
    },
    rules::Name,
};

/// What became of the files of one import.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ImportReport {
    /// Nothing, if every file was refused.
    pub(crate) merged: Option<Merged>,
    /// How many entries no game could have written.
    pub(crate) impossible: usize,
    /// The name of each file that was refused, and why it was.
    pub(crate) refused: Vec<(String, ImportError)>,
    /// Whose files these are, less the pupils that they had collected.
    pub(crate) players: Vec<PlayerId>,
}

impl ImportReport {
    pub(crate) fn has_newer_file(&self) -> bool {
        self.refused.iter().any(|(_, error)| *error == ImportError::Newer)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Merged {
    /// Records that are new here.
    pub(crate) added: usize,
    /// Records that were here already.
    pub(crate) known: usize,
    /// How many more records do not count, being second finishes.
    pub(crate) uncounted: usize,
    /// Games under way that are new here, or further on than they were.
    pub(crate) resumed: usize,
    /// Games that were under way here, and have ended elsewhere.
    pub(crate) ended: usize,
    /// If storage ran out of room, how many games were left out.
    pub(crate) no_room: Option<usize>,
    pub(crate) new_players: Vec<Name>,
    /// Each name, and the later one that has replaced it.
    pub(crate) renamed: Vec<[Name; 2]>,
    pub(crate) new_challenges: Vec<Invitation>,
}

/// What an import is measured against.
pub(super) struct Holdings {
    records: usize,
    uncounted: usize,
    games: Vec<SavedGame>,
    players: Roster,
    challenges: Vec<Invitation>,
}

impl Holdings {
    pub(super) fn of(profile: &Profile) -> Self {
        let history = profile.history();
        Self {
            records: history.records().len(),
            uncounted: history.records().iter().filter(|record| !history.counts(record)).count(),
            games: saved_game::under_way(profile, None).concat(),
            players: history.players.clone(),
            challenges: listed::read_all(profile).into_iter().map(|one| one.invitation).collect(),
        }
    }

    /// What has changed since `before`, once `kept` records of the files have found a place.
    pub(super) fn since(self, before: &Self, kept: usize) -> Merged {
        let added = self.records.saturating_sub(before.records);
        let is_known = |id| before.players.get(id).is_some();
        let newcomers =
            self.players.sorted().into_iter().filter(|one| !one.ids().into_iter().any(is_known));
        let renaming = |old: &Player| {
            let new = self.players.get(old.id).filter(|new| new.name != old.name)?;
            Some([old.name.clone(), new.name.clone()])
        };
        let is_resumed = |new: &&SavedGame| {
            !before.games.iter().any(|old| old.is_copy_of(new) && old.game == new.game)
        };
        let has_ended = |old: &&SavedGame| !self.games.iter().any(|new| old.is_copy_of(new));
        let is_new =
            |new: &Invitation| before.challenges.iter().all(|old| old.challenge != new.challenge);
        Merged {
            added,
            known: kept.saturating_sub(added),
            uncounted: self.uncounted.saturating_sub(before.uncounted),
            resumed: self.games.iter().filter(is_resumed).count(),
            ended: before.games.iter().filter(has_ended).count(),
            no_room: None,
            new_players: newcomers.map(|player| player.name.clone()).collect(),
            renamed: before.players.sorted().into_iter().filter_map(renaming).collect(),
            new_challenges: self.challenges.into_iter().filter(is_new).collect(),
        }
    }
}
