//! The export file: UTF-8 JSON, with one entry to a line.
//!
//! ```json
//! {"format":"devinettes","version":4,"players":[
//! {"id":"87e70f72177eee58","name":"Amel","named":1798200000010}
//! ],"joins":[
//! ],"challenges":[
//! ],"ended":[
//! ],"programs":[
//! ],"games":[
//! ],"records":[
//! {"id":"1a2ad127e06d10152d8","by":"87e70f72177eee58","ended":1798200000008,"game":{…}}
//! ]}
//! ```
//!
//! Each entry is read on its own, so an impossible one does not spoil the others.

use std::{collections::HashMap, rc::Rc};

use serde::{Deserialize, Serialize, de::IgnoredAny};
use serde_json::{error::Category, value::RawValue};

use super::{
    file_text::FileText,
    format::Format,
    older::{self, LocalPlayers, OlderRecords},
};
use crate::{
    profile::data::{Backup, Endings, Id, Join, Record, SavedGame},
    sorting::sorted,
    store::{Json, VERSION, Whole},
};

const FORMAT: &str = "devinettes";

/// The most entries in each list of a file. A browser's storage holds fewer than half as many.
pub(crate) const MAX_ENTRIES: usize = 100_000;
/// This limits the moves of one game. It leaves room for over 16,000 of the longest guesses.
const MAX_ENTRY_BYTES: usize = 200_000;
/// Every page reads the joins, so a file may bring only so many. A school makes far fewer.
const MAX_JOINS: usize = 1000;
/// Every move reads all the games in its slot, so a file may bring only so many for one slot.
const MAX_GAMES_PER_SLOT: usize = 16;

/// Why a whole file was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ImportError {
    Unreadable,
    Empty,
    TooLarge,
    TooManyGames,
    NotUtf8,
    NotJson,
    CutShort,
    NotAnExport,
    /// The file holds pupils' results, which are collected on the class page.
    HandIn,
    Newer,
}

/// The text of the file that holds `backup`.
pub(crate) fn write_backup(backup: &Backup) -> String {
    let periods = backup.endings.split_by_period();
    let lists = [
        write_list("players", backup.identities.iter().map(Format::to_form)),
        write_list("joins", backup.joins.to_form()),
        write_list("challenges", backup.challenges.iter().map(Format::to_form)),
        write_list("ended", periods.iter().flat_map(Format::to_form)),
        write_list("programs", backup.programs.iter().map(Format::to_form)),
        write_list("games", backup.games.iter().map(Format::to_form)),
        write_list("records", backup.records.iter().map(|record| record.to_form())),
    ];
    format!("{{\"format\":\"{FORMAT}\",\"version\":{VERSION},{}}}\n", lists.join(","))
}

/// Writes `"name":[…]`, with each entry on a line of its own.
fn write_list(name: &str, forms: impl IntoIterator<Item = impl Serialize>) -> String {
    let mut lines = Vec::new();
    for form in forms {
        // Only a map whose keys are not strings can fail to be written, and no form has one.
        lines.push(serde_json::to_string(&form).unwrap_or_default());
    }
    format!("\"{name}\":[\n{}\n]", lines.join(",\n"))
}

/// The top level of a file. The lists are left unread until the version has been checked.
#[derive(Deserialize)]
struct FileForm<'a> {
    format: String,
    version: Whole,
    #[serde(borrow)]
    players: Option<&'a RawValue>,
    #[serde(borrow)]
    joins: Option<&'a RawValue>,
    #[serde(borrow)]
    challenges: Option<&'a RawValue>,
    #[serde(borrow)]
    ended: Option<&'a RawValue>,
    #[serde(borrow)]
    programs: Option<&'a RawValue>,
    #[serde(borrow)]
    games: Option<&'a RawValue>,
    #[serde(borrow)]
    records: Option<&'a RawValue>,
}

impl<'a> FileForm<'a> {
    /// Checks that `text` is an export of this site, in a version that this release can read.
    fn parse(text: &'a str) -> Result<Self, ImportError> {
        if text.trim().is_empty() {
            return Err(ImportError::Empty);
        }
        let file: Self = serde_json::from_str(text).map_err(|error| match error.classify() {
            Category::Eof => ImportError::CutShort,
            Category::Data => ImportError::NotAnExport,
            Category::Syntax | Category::Io => ImportError::NotJson,
        })?;
        if file.format != FORMAT {
            return Err(ImportError::NotAnExport);
        }
        match file.version.get() {
            Some(version) if version > VERSION => Err(ImportError::Newer),
            Some(1..) if file.records.is_some() => Ok(file),
            Some(_) | None => Err(ImportError::NotAnExport),
        }
    }
}

/// Whether `text` should be given to an import, and not searched for hand-ins. That includes a
/// backup that is cut short or too new, since the import says what is wrong with it.
pub(crate) fn is_backup(text: &str) -> bool {
    matches!(FileForm::parse(text), Ok(_) | Err(ImportError::CutShort | ImportError::Newer))
}

/// Reads a file in steps, so that the page can be drawn between them.
pub(crate) struct BackupReader<'a> {
    players: Vec<&'a RawValue>,
    joins: Vec<&'a RawValue>,
    challenges: Vec<&'a RawValue>,
    ended: Vec<&'a RawValue>,
    programs: Vec<&'a RawValue>,
    games: Vec<&'a RawValue>,
    unread_records: std::vec::IntoIter<&'a RawValue>,
    records: Vec<Record>,
    older_records: OlderRecords,
    /// How many entries were left out.
    impossible: usize,
}

impl<'a> BackupReader<'a> {
    /// Checks the file as a whole. None of its entries is read yet.
    pub(crate) fn open(file: &'a FileText) -> Result<Self, ImportError> {
        let form = FileForm::parse(&file.text)?;
        if file.has_invalid_bytes {
            return Err(ImportError::NotUtf8);
        }
        Ok(Self {
            players: split_list(form.players)?,
            joins: split_list(form.joins)?,
            challenges: split_list(form.challenges)?,
            ended: split_list(form.ended)?,
            programs: split_list(form.programs)?,
            games: split_list(form.games)?,
            unread_records: split_list(form.records)?.into_iter(),
            records: Vec::new(),
            older_records: OlderRecords::default(),
            impossible: 0,
        })
    }

    pub(crate) fn unread_records(&self) -> usize {
        self.unread_records.len()
    }

    /// Reads the next `count` records, or all that are left. One that no format can read, or that
    /// breaks the rules of its game, is counted as impossible and left out.
    pub(crate) fn read_records(&mut self, count: usize) {
        for entry in self.unread_records.by_ref().take(count) {
            let json = json_of(entry);
            if let Some(record) = json.and_then(Record::read) {
                self.records.push(record);
            } else if !json.is_some_and(|json| self.older_records.read(json)) {
                self.impossible += 1;
            }
        }
    }

    /// Reads the rest of the file. Returns its contents, and how many entries were left out.
    ///
    /// A file of format 1 gives its players' names but no ids. To tell whether they are players of
    /// this browser, the reader needs `here`, and `stored_record` to look up a record by its id.
    pub(crate) fn finish(
        mut self,
        here: LocalPlayers,
        stored_record: &dyn Fn(&Id) -> Option<Record>,
    ) -> (Backup, usize) {
        self.read_records(usize::MAX);
        let impossible = &mut self.impossible;
        let mut identities = read_list(&self.players, impossible, Format::read);
        let mut joins: Vec<Join> = read_list(&self.joins, impossible, Format::read);
        let challenges = read_list(&self.challenges, impossible, Format::read);
        let endings = Endings::from_form(read_list(&self.ended, impossible, Json::parse));
        // A program has a limit of its own, in characters, which can take more bytes than an entry.
        let programs: Vec<_> = self
            .programs
            .iter()
            .filter_map(|entry| Format::read(Json::plain(entry.get())))
            .collect();
        *impossible += self.programs.len() - programs.len();
        let games = playable_games(read_list(&self.games, impossible, Format::read), impossible);

        let (older_records, their_players) = self.older_records.identify(here, stored_record);
        let mut records = self.records;
        records.extend(older_records);
        identities.extend(their_players);
        let players = self.players.iter().filter_map(|entry| json_of(entry)?.parse()).collect();
        let (joined_ids, older_joins) = older::joins_in(players, &records, &games);
        identities.extend(joined_ids.into_iter().take(MAX_JOINS));
        joins.extend(older_joins);

        *impossible += joins.len().saturating_sub(MAX_JOINS);
        joins.truncate(MAX_JOINS);
        let records = sorted(records.into_iter().map(Rc::new), |one, other| {
            one.time_order().cmp(&other.time_order())
        });
        let endings = endings.unwrap_or_default();
        let backup = Backup {
            identities,
            joins: joins.into(),
            challenges,
            endings,
            programs,
            games,
            records,
        };
        (backup, self.impossible)
    }
}

/// Splits a list into its entries. A list that is absent has none.
fn split_list(list: Option<&RawValue>) -> Result<Vec<&RawValue>, ImportError> {
    let list = list.map_or("[]", RawValue::get);
    // The entries are counted first, because counting takes no memory.
    let counted: Vec<IgnoredAny> =
        serde_json::from_str(list).map_err(|_| ImportError::NotAnExport)?;
    if counted.len() > MAX_ENTRIES {
        return Err(ImportError::TooManyGames);
    }
    serde_json::from_str(list).map_err(|_| ImportError::NotAnExport)
}

/// The JSON of an entry, unless it is too long.
fn json_of(entry: &RawValue) -> Option<Json<'_>> {
    (entry.get().len() <= MAX_ENTRY_BYTES).then(|| Json::plain(entry.get()))
}

/// Reads each entry with `read`, and counts in `impossible` those that it refuses.
fn read_list<'a, T>(
    entries: &[&'a RawValue],
    impossible: &mut usize,
    read: fn(Json<'a>) -> Option<T>,
) -> Vec<T> {
    let values: Vec<T> = entries.iter().filter_map(|entry| read(json_of(entry)?)).collect();
    *impossible += entries.len() - values.len();
    values
}

/// Drops the games that are not under way, and those past the limit for their slot. Each one that
/// is dropped is counted in `impossible`.
fn playable_games(games: Vec<SavedGame>, impossible: &mut usize) -> Vec<SavedGame> {
    let mut counts = HashMap::new();
    let mut kept = Vec::new();
    for game in games {
        let count = counts.entry((game.by, game.slot())).or_insert(0);
        if game.is_resumable() && *count < MAX_GAMES_PER_SLOT {
            *count += 1;
            kept.push(game);
        } else {
            *impossible += 1;
        }
    }
    kept
}
