//! Merging files in, any number at a time.

use std::{collections::HashMap, rc::Rc};

use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use super::{
    FileText, ImportError, ImportReport, Merge, Merged,
    read::{Contents, contents, entry},
    report::Holdings,
};
use crate::{
    profile::{
        PlayerId, Profile,
        challenges::Listed,
        players::{Identity, Join},
        saves::{
            Record, SavedGame, endings::Ended, form::Author, history::oldest_first,
            older::version_2::JoinedIds,
        },
    },
    rules::Name,
    sorting::sorted,
};

/// How many records are read or written between two reports of progress.
const SLICE: usize = 200;
/// Far more than a school makes. Every page reads them, so a file must not bring them without end.
const MAX_JOINS: usize = 1000;
/// The same for the games on one page, of which each device adds one until the player chooses.
const MAX_RIVALS: usize = 16;

/// Each file is merged or refused on its own, so one bad file does not hold up a class.
pub(crate) struct Import<'a> {
    profile: &'a Profile,
    merge: Merge<'a>,
    /// Taken as the first file is accepted.
    before: Option<Holdings>,
    report: ImportReport,
    records_kept: usize,
    games_left_out: usize,
}

impl<'a> Import<'a> {
    pub(crate) fn new(profile: &'a Profile) -> Self {
        let (merge, report) = (Merge::new(profile), ImportReport::default());
        Self { profile, merge, before: None, report, records_kept: 0, games_left_out: 0 }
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
        self.before.get_or_insert_with(|| Holdings::of(self.profile));
        let (steps, mut done) = (2 * contents.records.len().div_ceil(SLICE), 0);
        let mut step = async || {
            done += 1;
            progress(done as f64 / steps as f64).await;
        };

        let mut written = Vec::new();
        for slice in contents.records.chunks(SLICE) {
            written.extend(self.entries::<Record<Author>>(slice));
            step().await;
        }
        for slice in self.add_all_but_records(&contents, written).rchunks(SLICE) {
            for record in slice.iter().rev() {
                let is_kept = self.merge.add_record(record).is_ok();
                self.records_kept += usize::from(is_kept);
                self.games_left_out += usize::from(!is_kept);
            }
            step().await;
        }
    }

    pub(crate) fn finish(self) -> ImportReport {
        let no_room = (!self.merge.has_room()).then_some(self.games_left_out);
        self.merge.finish();
        let merged = self.before.map(|before| Merged {
            no_room,
            ..Holdings::of(self.profile).since(&before, self.records_kept)
        });
        let roster = &self.profile.history().players;
        let met = self.report.players.iter().filter_map(|&id| Some(roster.get(id)?.id));
        let met = sorted(met, Ord::cmp);
        let players = roster.sorted().into_iter().map(|player| player.id);
        let players = players.filter(|id| met.binary_search(id).is_ok()).collect();
        ImportReport { merged, players, ..self.report }
    }

    /// Returns the records, under the ids of their authors and oldest first. What finds no room is
    /// told by [`Merge::has_room`].
    fn add_all_but_records(
        &mut self,
        contents: &Contents,
        records: Vec<Record<Author>>,
    ) -> Vec<Rc<Record>> {
        let games = self.games(&contents.games);
        let mut identities = self.entries::<Identity>(&contents.players);
        let records = self.with_ids(records, &mut identities);
        let older: Vec<JoinedIds> =
            contents.players.iter().filter_map(|json| entry(json)).collect();
        let mut moves = Vec::from_iter(records.iter().map(|record| (record.by, record.ended)));
        moves.extend(games.iter().map(|game| (game.player, game.moved)));
        identities.extend(older.iter().flat_map(|entry| entry.identities(&moves)).take(MAX_JOINS));

        let played = records.iter().map(|record| (record.by, &record.origin));
        let played = played.chain(games.iter().map(|game| (game.player, &game.origin)));
        let mut authors =
            sorted(played.map(|(id, origin)| (id, origin.deal().is_some())), Ord::cmp);
        authors.dedup();
        self.add_players(identities, &authors);

        let mut joins = self.entries::<Join>(&contents.joins);
        joins.extend(older.iter().flat_map(JoinedIds::joins));
        self.report.impossible += joins.len().saturating_sub(MAX_JOINS);
        joins.truncate(MAX_JOINS);
        let _ = self.merge.add_joins(joins.into());
        for endings in self.entries(&contents.ended).iter().flat_map(Ended::by_key) {
            let _ = self.merge.absorb(endings);
        }
        for challenge in self.entries::<Listed>(&contents.challenges) {
            let _ = self.merge.absorb(challenge);
        }
        for game in games {
            self.games_left_out += usize::from(self.merge.add_game(game).is_err());
        }
        records
    }

    /// Takes the players who have a name or a game. `authors` is in order, and says of each id
    /// whether it has played in a challenge, and whether outside one.
    fn add_players(&mut self, mut identities: Vec<Identity>, authors: &[(PlayerId, bool)]) {
        let has = |id, in_challenge| authors.binary_search(&(id, in_challenge)).is_ok();
        identities
            .retain(|one| !one.name.is_anonymous() || has(one.id, false) || has(one.id, true));
        identities
            .extend(authors.iter().map(|&(id, _)| Identity::imported(id, Name::default(), 0)));
        for identity in identities {
            if !identity.is_imported || has(identity.id, false) {
                self.report.players.push(identity.id);
            }
            let _ = self.merge.add_identity(identity);
        }
    }

    /// Gives an id to each name of format 1 that `written` holds, and adds it to `identities`.
    fn with_ids(
        &self,
        written: Vec<Record<Author>>,
        identities: &mut Vec<Identity>,
    ) -> Vec<Rc<Record>> {
        // A name in a file is never the same name in this browser's own storage.
        let names = self.profile.seed().derive("\nfile");
        let mut by_author: HashMap<PlayerId, Vec<Record<Author>>> = HashMap::new();
        for record in written {
            let id = match &record.by {
                Author::Id(id) => *id,
                Author::Name(name) => names.derive(&name.folded(&*self.profile.alphabet)),
            };
            by_author.entry(id).or_default().push(record);
        }
        let mut records = Vec::new();
        for (mut id, theirs) in by_author {
            if let Some(Record { by: Author::Name(name), id: first, .. }) = theirs.first() {
                let mut name = name.clone();
                let shared = theirs.iter().find_map(|record| {
                    self.merge.held(&record.id).filter(|held| record.is_same_finish(held))
                });
                match shared {
                    Some(held) => (id, name) = (held.by, Name::default()),
                    // Two files with no name in them are two people's.
                    None if name.is_anonymous() => id = id.derive(first.as_str()),
                    None => {}
                }
                identities.push(Identity::new(id, name, 0));
            }
            records.extend(theirs.into_iter().map(|record| Rc::new(record.owned_by(id, id))));
        }
        oldest_first(records)
    }

    fn games(&mut self, list: &[&RawValue]) -> Vec<SavedGame> {
        let read = self.entries::<SavedGame>(list);
        let under_way = read.iter().filter(|game| game.is_resumable());
        let by_key = sorted(under_way.map(|game| (game.key(), game)), |a, b| a.0.cmp(&b.0));
        let pages = by_key.chunk_by(|a, b| a.0 == b.0);
        let kept = pages.flat_map(|page| page.iter().take(MAX_RIVALS));
        let kept: Vec<_> = kept.map(|&(_, game)| game.clone()).collect();
        self.report.impossible += read.len() - kept.len();
        kept
    }

    /// Reads a list, and counts the entries that are impossible.
    fn entries<T: DeserializeOwned>(&mut self, list: &[&RawValue]) -> Vec<T> {
        let read: Vec<_> = list.iter().filter_map(|json| entry(json)).collect();
        self.report.impossible += list.len() - read.len();
        read
    }
}
