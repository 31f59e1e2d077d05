//! The export file, and merging one in.

use std::{ops::Range, rc::Rc};

use super::{
    Profile, Record,
    format::{self, FILE_FORMAT, VERSION},
    history, record_key,
};

pub(crate) const MAX_FILE_BYTES: usize = 20_000_000;
/// An export is four levels deep; the rest is room for fields that other tools add.
const MAX_DEPTH: usize = 64;

/// Why a file was refused whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ImportError {
    Unreadable,
    Empty,
    TooLarge,
    TooDeep,
    NotJson,
    CutShort,
    NotAnExport,
    Newer,
    NoRoom,
}

/// What became of a file's records.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Imported {
    pub(crate) added: usize,
    pub(crate) known: usize,
    pub(crate) left_out: usize,
}

impl Profile {
    /// Every record as a JSON file, a line each.
    pub(crate) fn export(&mut self) -> String {
        let mut file = format!(r#"{{"format":"{FILE_FORMAT}","version":{VERSION},"records":["#);
        for (index, record) in self.history().records().iter().enumerate() {
            file.push_str(if index == 0 { "\n" } else { ",\n" });
            file.push_str(&format::encode(&**record));
        }
        file + "\n]}\n"
    }

    /// Adds a file's records to those here: all of them, or none.
    pub(crate) fn import(&mut self, bytes: &[u8]) -> Result<Imported, ImportError> {
        let text = text_of(bytes)?;
        let written = format::records_of_file(&text)?;
        let mut records: Vec<Rc<Record>> =
            written.iter().filter_map(|json| format::decode(json).map(Rc::new)).collect();
        history::sort(&mut records, |a, b| a.id.cmp(&b.id));
        let (mut added, mut entries) = (0, Vec::new());
        for versions in records.chunk_by(|a, b| a.id == b.id) {
            let best = versions.iter().reduce(|a, b| if prevails(b, a) { b } else { a });
            let Some(best) = best else { continue };
            let key = record_key(&best.id);
            let rival = self.read_record(&key);
            added += usize::from(rival.is_none());
            if rival.is_none_or(|rival| prevails(best, &rival)) {
                entries.push((key, format::encode(&**best)));
            }
        }
        self.store.write_all(&entries).map_err(|_| ImportError::NoRoom)?;
        self.history = None;
        Ok(Imported {
            added,
            known: records.len() - added,
            left_out: written.len() - records.len(),
        })
    }
}

/// Settles two versions of one id by a fixed order, so that the order of imports does not matter.
fn prevails(record: &Record, rival: &Record) -> bool {
    let rank = |record: &Record| (record.ended, format::encode(record));
    record != rival && rank(record) < rank(rival)
}

fn text_of(bytes: &[u8]) -> Result<String, ImportError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(ImportError::TooLarge);
    }
    // JSON starts with an ASCII character, so a zero byte gives UTF-16 away even with no mark.
    let text = match bytes {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => utf16(bytes, u16::from_be_bytes),
        _ => utf8(bytes),
    }?;
    match text.trim_start_matches('\u{FEFF}').trim() {
        "" => Err(ImportError::Empty),
        text if depth(text) > MAX_DEPTH => Err(ImportError::TooDeep),
        text => Ok(text.to_owned()),
    }
}

fn utf8(bytes: &[u8]) -> Result<String, ImportError> {
    str::from_utf8(bytes).map(str::to_owned).map_err(|error| match error.error_len() {
        None => ImportError::CutShort,
        Some(_) => ImportError::NotJson,
    })
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, ImportError> {
    const FIRST_HALF_OF_A_CHARACTER: Range<u16> = 0xD800..0xDC00;
    let (pairs, odd_byte) = bytes.as_chunks();
    let is_cut = pairs.last().is_some_and(|&pair| FIRST_HALF_OF_A_CHARACTER.contains(&unit(pair)));
    if is_cut || !odd_byte.is_empty() {
        return Err(ImportError::CutShort);
    }
    let characters = char::decode_utf16(pairs.iter().copied().map(unit));
    characters.collect::<Result<_, _>>().map_err(|_| ImportError::NotJson)
}

/// How deep the brackets go outside strings. `serde_json` sets no limit on the values it skips.
fn depth(json: &str) -> usize {
    let (mut open, mut deepest, mut in_string) = (0_usize, 0, false);
    let mut bytes = json.bytes();
    while let Some(byte) = bytes.next() {
        match (byte, in_string) {
            (b'"', _) => in_string = !in_string,
            (b'\\', true) => _ = bytes.next(),
            (b'[' | b'{', false) => open += 1,
            (b']' | b'}', false) => open = open.saturating_sub(1),
            _ => {}
        }
        deepest = deepest.max(open);
    }
    deepest
}
