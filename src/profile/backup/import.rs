//! Merging files in, any number at a time.

use std::{collections::HashMap, rc::Rc};

use super::{
    FileText, ImportError, Merge, Merged,
    read::{contents, entry},
};
use crate::profile::{
    PlayerId, Profile,
    challenges::{Listed, listed},
    players::Player,
    saves::{Record, SavedGame, form::Author, history::oldest_first},
};

/// How many records are read or written between two reports of progress.
const SLICE: usize = 200;

/// What became of the files of one import.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ImportReport {
    /// Nothing, if every file was refused.
    pub(crate) merged: Option<Merged>,
    /// How many entries no game could have written.
    pub(crate) impossible: usize,
    /// The name of each file that was refused, and why it was.
    pub(crate) refused: Vec<(String, ImportError)>,
    /// Whose games these are, if they are all one player's.
    pub(crate) sole_player: Option<PlayerId>,
}

impl ImportReport {
    pub(crate) fn has_newer_file(&self) -> bool {
        self.refused.iter().any(|(_, error)| *error == ImportError::Newer)
    }
}

/// Each file is merged or refused on its own, so one bad file does not hold up a class.
pub(crate) struct Import<'a> {
    profile: &'a Profile,
    merge: Merge<'a>,
    report: ImportReport,
    has_merged: bool,
    /// The first two players met who have a name or a game.
    players: Vec<PlayerId>,
}

impl<'a> Import<'a> {
    pub(crate) fn new(profile: &'a Profile) -> Self {
        let (merge, report) = (Merge::new(profile), ImportReport::default());
        Self { profile, merge, report, has_merged: false, players: Vec::new() }
    }

    /// Merges the file called `name`. `progress` is told, as it goes, what share of it is done, and
    /// may let the page be drawn meanwhile.
    pub(crate) async fn add(
        &mut self,
        name: String,
        text: Result<FileText, ImportError>,
        mut progress: impl AsyncFnMut(f64),
    ) {
        let contents = match text.as_ref().map_err(|&error| error).and_then(contents) {
            Ok(contents) => contents,
            Err(error) => return self.report.refused.push((name, error)),
        };
        self.has_merged = true;
        let (steps, mut done) = (2 * contents.records.len().div_ceil(SLICE), 0);
        let mut step = async || {
            done += 1;
            progress(done as f64 / steps as f64).await;
        };

        let mut written: Vec<Record<Author>> = Vec::new();
        for slice in contents.records.chunks(SLICE) {
            written.extend(slice.iter().filter_map(|json| entry(json)));
            step().await;
        }
        let players: Vec<Player> = contents.players.iter().filter_map(|json| entry(json)).collect();
        let mut games: Vec<SavedGame> =
            contents.games.iter().filter_map(|json| entry(json)).collect();
        games.retain(SavedGame::is_resumable);
        let challenges: Vec<Listed> =
            contents.challenges.iter().filter_map(|json| entry(json)).collect();
        self.report.impossible += (contents.challenges.len() - challenges.len())
            + (contents.records.len() - written.len())
            + (contents.players.len() - players.len())
            + (contents.games.len() - games.len());

        challenges.into_iter().for_each(|known| listed::merge(self.profile, known));
        self.take(players, games);
        for slice in self.with_owners(written).rchunks(SLICE) {
            slice.iter().rev().for_each(|record| self.merge.add_record(record));
            step().await;
        }
    }

    pub(crate) fn finish(self) -> ImportReport {
        let sole_player = if let [player] = self.players[..] { Some(player) } else { None };
        let merged = self.merge.finish();
        ImportReport { merged: self.has_merged.then_some(merged), sole_player, ..self.report }
    }

    fn take(&mut self, players: Vec<Player>, games: Vec<SavedGame>) {
        for player in players {
            let is_named = !player.name.is_anonymous();
            let id = self.merge.meet(player);
            if is_named {
                self.note(id);
            }
        }
        for game in games {
            let player = self.merge.meet(Player::nameless(game.player));
            self.note(player);
            self.merge.add_game(SavedGame { player, ..game });
        }
    }

    /// `written` under the ids that their players have here, oldest first.
    fn with_owners(&mut self, written: Vec<Record<Author>>) -> Vec<Rc<Record>> {
        let mut by_author: HashMap<PlayerId, Vec<Record<Author>>> = HashMap::new();
        for record in written {
            by_author.entry(self.id_of(&record.player)).or_default().push(record);
        }
        let mut records = Vec::new();
        for (id, theirs) in by_author {
            let owner = self.owner(id, &theirs);
            self.note(owner);
            records.extend(theirs.into_iter().map(|record| Rc::new(record.owned_by(owner))));
        }
        oldest_first(records)
    }

    /// A name in a file is never the same name in this browser's own storage.
    fn id_of(&self, author: &Author) -> PlayerId {
        match author {
            Author::Id(id) => *id,
            Author::Name(name) => {
                self.profile.seed().derive("\nfile").derive(&name.folded(&*self.profile.alphabet))
            }
        }
    }

    /// Who played `records`, which are all that a file has of the author `id`.
    fn owner(&mut self, id: PlayerId, records: &[Record<Author>]) -> PlayerId {
        let Some(Record { player: Author::Name(name), id: first, .. }) = records.first() else {
            return self.merge.meet(Player::nameless(id));
        };
        records.iter().find_map(|record| self.merge.holder(&record.id)).unwrap_or_else(|| {
            // Two files with no name in them are two people's.
            let id = if name.is_anonymous() { id.derive(first.as_str()) } else { id };
            self.merge.meet(Player::imported(id, name.clone(), 0))
        })
    }

    fn note(&mut self, player: PlayerId) {
        if self.players.len() < 2 && !self.players.contains(&player) {
            self.players.push(player);
        }
    }
}
