//! Importing any number of files at once.

use std::{
    collections::{HashMap, HashSet},
    rc::Rc,
};

use super::report::{ImportReport, Merged, Snapshot};
use crate::{
    challenge::{Challenge, hand_ins_of_chat},
    profile::{
        data::{Backup, Identity, PlayerId, Record, SavedGame, Slot, merged_if_changed},
        formats::{BackupReader, FileText, ImportError},
        operations::{Profile, merging::Merge},
    },
    store::Full,
};

/// How many records are read or written between two reports of progress.
const RECORDS_PER_STEP: usize = 200;

/// An import in progress. Each file is merged or refused on its own, so one bad file does not hold
/// up the others.
pub(crate) struct Import<'a> {
    profile: &'a Profile,
    merge: Merge<'a>,
    /// What was here before the first file that was accepted.
    before: Option<Snapshot>,
    report: ImportReport,
    records_kept: usize,
    games_left_out: usize,
    programs: usize,
    programs_left_out: usize,
    pupils_left_out: Vec<Identity>,
}

/// Games that are kept together or not at all: one game, or all that one pupil has played in one
/// challenge. If only two rounds out of five were kept, the teacher would think that the pupil had
/// stopped there.
#[derive(Default)]
struct Group {
    /// The pupil, if the games are a challenge's.
    pupil: Option<PlayerId>,
    games: Vec<SavedGame>,
    records: Vec<Rc<Record>>,
}

impl<'a> Import<'a> {
    pub(crate) fn new(profile: &'a Profile) -> Self {
        Self {
            profile,
            merge: Merge::new(profile),
            before: None,
            report: ImportReport::default(),
            records_kept: 0,
            games_left_out: 0,
            programs: 0,
            programs_left_out: 0,
            pupils_left_out: Vec::new(),
        }
    }

    /// Merges the file called `name`. From time to time `progress` is told what share of the file
    /// is done, from 0 to 1, and may let the page be drawn.
    pub(crate) async fn add(
        &mut self,
        name: String,
        file: Result<FileText, ImportError>,
        mut progress: impl AsyncFnMut(f64),
    ) {
        let mut reader = match file.as_ref().map_err(|&error| error).and_then(open) {
            Ok(reader) => reader,
            Err(error) => return self.report.refused.push((name, error)),
        };
        self.before.get_or_insert_with(|| Snapshot::of(self.profile));

        // Reading the records is the first half of the work, and storing them is the second.
        let total = reader.unread_records() as f64;
        while reader.unread_records() > 0 {
            reader.read_records(RECORDS_PER_STEP);
            progress(0.5 - 0.5 * reader.unread_records() as f64 / total).await;
        }
        let history = self.profile.history();
        let here = self.profile.repository.local_players(&history.players);
        let (backup, impossible) = reader.finish(here, &|id| self.merge.stored_record(id));
        self.report.impossible += impossible;

        // Errors can be ignored here: `Merge::ran_out_of_room` reports a full storage at the end.
        let pupils = self.add_players(&backup);
        let _ = self.merge.add_joins(backup.joins);
        let _ = self.merge.add_endings(&backup.endings);
        for challenge in backup.challenges {
            let _ = self.merge.add_challenge(challenge);
        }
        for program in backup.programs {
            match self.merge.add_program(program) {
                Ok(has_changed) => self.programs += usize::from(has_changed),
                Err(Full) => self.programs_left_out += 1,
            }
        }
        let groups = groups_in_order_of_need(backup.games, backup.records);
        for (done, group) in groups.iter().enumerate() {
            self.add_group(group, &pupils);
            if done % RECORDS_PER_STEP == 0 {
                progress(0.5 + 0.5 * done as f64 / groups.len() as f64).await;
            }
        }
    }

    /// Ends the import, tells the pages, and reports what has changed.
    pub(crate) fn finish(self) -> ImportReport {
        let ran_out_of_room = self.merge.ran_out_of_room();
        self.merge.finish();
        let merged = self.before.map(|before| Merged {
            no_room: ran_out_of_room.then_some(self.games_left_out),
            programs: self.programs,
            programs_left_out: self.programs_left_out,
            pupils_left_out: self.pupils_left_out.into_iter().map(|pupil| pupil.name).collect(),
            ..Snapshot::of(self.profile).changes_since(&before, self.records_kept)
        });
        // Each of the files' players is given once, under the id that stands for them now.
        let history = self.profile.history();
        let owners: HashSet<PlayerId> =
            self.report.players.iter().map(|&id| history.players.owner_of(id)).collect();
        let mut players: Vec<_> = history.players.sorted().iter().map(|player| player.id).collect();
        players.retain(|id| owners.contains(id));
        ImportReport { merged, players, ..self.report }
    }

    /// Stores the file's players, except those who have no name, no game and no program.
    ///
    /// A player whose only games are in challenges is returned instead of being stored.
    /// [`Self::add_group`] stores them together with their result, so that a storage that is nearly
    /// full does not fill up with names that have no games.
    fn add_players(&mut self, backup: &Backup) -> HashMap<PlayerId, Identity> {
        let mut authors = HashSet::new();
        let mut played_outside_challenges = HashSet::new();
        let mut identities = backup.identities.clone();
        for (id, slot) in backup.ids_and_slots() {
            if authors.insert(id) {
                // A game's player may have no entry of their own in the file.
                identities.push(Identity::nameless(id, true));
            }
            if !matches!(slot, Slot::Challenge(..)) {
                played_outside_challenges.insert(id);
            }
        }
        for program in &backup.programs {
            if authors.insert(program.by) {
                identities.push(Identity::nameless(program.by, true));
            }
            played_outside_challenges.insert(program.by);
        }
        let mut pupils = HashMap::new();
        for identity in identities {
            let id = identity.id;
            if identity.name.is_anonymous() && !authors.contains(&id) {
                continue;
            }
            if !identity.is_imported || played_outside_challenges.contains(&id) {
                self.report.players.push(id);
            }
            if authors.contains(&id) && !played_outside_challenges.contains(&id) {
                let merged = merged_if_changed(pupils.get(&id).cloned(), identity);
                if let Some(merged) = merged {
                    pupils.insert(id, merged);
                }
            } else {
                let _ = self.merge.add_identity(identity);
            }
        }
        pupils
    }

    /// Stores all the games of `group`, with their pupil if that is one of `pupils`. If they do not
    /// all fit, none is stored, and the report says so.
    fn add_group(&mut self, group: &Group, pupils: &HashMap<PlayerId, Identity>) {
        let identity = group.pupil.and_then(|id| pupils.get(&id));
        let added = self.merge.all_or_nothing(|merge| {
            if let Some(identity) = identity {
                merge.add_identity(identity.clone())?;
            }
            for record in &group.records {
                merge.add_record(record)?;
            }
            for game in &group.games {
                merge.add_game(game.clone())?;
            }
            Ok::<(), Full>(())
        });
        if added.is_ok() {
            self.records_kept += group.records.len();
            return;
        }
        self.games_left_out += group.records.len() + group.games.len();
        if let Some(id) = group.pupil
            && self.pupils_left_out.iter().all(|pupil| pupil.id != id)
        {
            let known = || Some(self.profile.history().players.get(id)?.name.clone());
            let name = identity.map(|identity| identity.name.clone()).or_else(known);
            self.pupils_left_out.push(Identity::imported(id, name.unwrap_or_default(), 0));
        }
    }
}

/// Opens `file` as a backup. If it is none, but holds hand-ins, the error says so.
fn open(file: &FileText) -> Result<BackupReader<'_>, ImportError> {
    let holds_hand_ins = || hand_ins_of_chat(&file.text).is_ok_and(|found| !found.is_empty());
    match BackupReader::open(file) {
        Err(ImportError::NotJson | ImportError::NotAnExport) if holds_hand_ins() => {
            Err(ImportError::HandIn)
        }
        opened => opened,
    }
}

/// Divides a file's games into groups, in the order in which to store them in case room runs out:
/// first the games under way, then the records from the newest to the oldest.
fn groups_in_order_of_need(games: Vec<SavedGame>, records: Vec<Rc<Record>>) -> Vec<Group> {
    let mut groups: Vec<Group> = Vec::new();
    let mut results: HashMap<(PlayerId, Challenge), usize> = HashMap::new();
    let mut index_of = |groups: &mut Vec<Group>, by: PlayerId, slot: Slot| {
        let (pupil, index) = match slot {
            Slot::Challenge(challenge, _) => {
                (Some(by), *results.entry((by, challenge)).or_insert(groups.len()))
            }
            _ => (None, groups.len()),
        };
        if index == groups.len() {
            groups.push(Group { pupil, ..Group::default() });
        }
        index
    };
    for game in games {
        let index = index_of(&mut groups, game.by, game.slot());
        groups[index].games.push(game);
    }
    for record in records.into_iter().rev() {
        let index = index_of(&mut groups, record.by, record.slot());
        groups[index].records.push(record);
    }
    groups
}
