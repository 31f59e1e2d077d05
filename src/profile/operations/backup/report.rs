//! What an import has changed. It is found by comparing the browser's data before and after.

use crate::{
    challenge::{Challenge, Invitation},
    profile::{
        data::{PlayerId, Roster, SavedGame, StoredChallenge},
        formats::ImportError,
        operations::{Profile, saves::playable_games},
    },
    rules::Name,
};

/// What became of the files of one import.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ImportReport {
    /// It is `None` if every file was refused.
    pub(crate) merged: Option<Merged>,
    /// How many entries were left out because no game could have written them.
    pub(crate) impossible: usize,
    /// The name of each file that was refused, and why it was.
    pub(crate) refused: Vec<(String, ImportError)>,
    /// The players whose files these are. Pupils whose results they had collected are not included.
    pub(crate) players: Vec<PlayerId>,
}

impl ImportReport {
    pub(crate) fn has_newer_file(&self) -> bool {
        self.refused.iter().any(|(_, error)| *error == ImportError::Newer)
    }
}

/// What the accepted files have changed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Merged {
    /// How many records are new here.
    pub(crate) added: usize,
    /// How many records were here already.
    pub(crate) known: usize,
    /// How many more records do not count, because they are second finishes.
    pub(crate) uncounted: usize,
    /// How many games under way are new here, or further on than they were.
    pub(crate) resumed: usize,
    /// How many games were under way here, and have ended elsewhere.
    pub(crate) ended: usize,
    /// How many Python programs are new here, or have changed.
    pub(crate) programs: usize,
    /// How many Python programs did not fit.
    pub(crate) programs_left_out: usize,
    /// If storage ran out of room, how many games were left out.
    pub(crate) no_room: Option<usize>,
    /// The pupils whose result in a challenge did not fit. None of that result was kept.
    pub(crate) pupils_left_out: Vec<Name>,
    pub(crate) new_players: Vec<Name>,
    /// Each name that has changed, followed by the later one that replaced it.
    pub(crate) renamed: Vec<[Name; 2]>,
    pub(crate) new_challenges: Vec<Invitation>,
    /// Those of the new challenges that this browser teaches.
    pub(crate) new_classes: Vec<Challenge>,
}

/// What the browser holds at one moment.
pub(super) struct Snapshot {
    records: usize,
    uncounted: usize,
    games: Vec<SavedGame>,
    players: Roster,
    challenges: Vec<StoredChallenge>,
}

impl Snapshot {
    /// What the browser holds now, to be compared with what it holds at another time.
    pub(super) fn of(profile: &Profile) -> Self {
        let history = profile.history();
        Self {
            records: history.records().len(),
            uncounted: history.records().iter().filter(|record| !history.counts(record)).count(),
            games: playable_games(profile),
            players: history.players.clone(),
            challenges: profile.repository.all_challenges(),
        }
    }

    /// What has changed since `before`. `records_kept` is how many of the files' records are here
    /// now, whether they are new or not.
    pub(super) fn changes_since(self, before: &Self, records_kept: usize) -> Merged {
        let added = self.records.saturating_sub(before.records);
        let mut merged = Merged {
            added,
            known: records_kept.saturating_sub(added),
            uncounted: self.uncounted.saturating_sub(before.uncounted),
            ..Merged::default()
        };
        for game in &self.games {
            if !before.games.iter().any(|old| old.is_copy_of(game) && old.game == game.game) {
                merged.resumed += 1;
            }
        }
        for old in &before.games {
            if !self.games.iter().any(|game| old.is_copy_of(game)) {
                merged.ended += 1;
            }
        }
        for player in self.players.sorted() {
            if player.ids().into_iter().all(|id| before.players.get(id).is_none()) {
                merged.new_players.push(player.name.clone());
            }
        }
        for old in before.players.sorted() {
            if let Some(player) = self.players.get(old.id)
                && player.name != old.name
            {
                merged.renamed.push([old.name.clone(), player.name.clone()]);
            }
        }
        for StoredChallenge { invitation, is_teachers, .. } in self.challenges {
            if before.challenges.iter().all(|old| old.invitation.challenge != invitation.challenge)
            {
                if is_teachers {
                    merged.new_classes.push(invitation.challenge);
                }
                merged.new_challenges.push(invitation);
            }
        }
        merged
    }
}
