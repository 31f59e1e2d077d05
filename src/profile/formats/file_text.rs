//! The text of a file that the player chose.

use std::borrow::Cow;

/// A larger file is refused before it is read.
pub(crate) const MAX_FILE_BYTES: u64 = 20_000_000;

pub(crate) struct FileText {
    /// Bytes that are not valid in the file's encoding appear as U+FFFD.
    pub(crate) text: String,
    /// Whether there were such bytes, as in a file with accents that was saved as "ANSI".
    pub(crate) has_invalid_bytes: bool,
}

impl FileText {
    /// Decodes UTF-8, or UTF-16 if the file says so with a byte-order mark, as Notepad's do.
    pub(crate) fn decode(bytes: &[u8]) -> Self {
        match bytes {
            [0xFF, 0xFE, rest @ ..] => Self::from_utf16(rest, u16::from_le_bytes),
            [0xFE, 0xFF, rest @ ..] => Self::from_utf16(rest, u16::from_be_bytes),
            [0xEF, 0xBB, 0xBF, rest @ ..] | rest => {
                let text = String::from_utf8_lossy(rest);
                // The text is copied only when something in it had to be replaced.
                Self { has_invalid_bytes: matches!(text, Cow::Owned(_)), text: text.into_owned() }
            }
        }
    }

    fn from_utf16(bytes: &[u8], read_unit: fn([u8; 2]) -> u16) -> Self {
        let (pairs, _) = bytes.as_chunks();
        let units: Vec<u16> = pairs.iter().copied().map(read_unit).collect();
        match String::from_utf16(&units) {
            Ok(text) => Self { text, has_invalid_bytes: false },
            Err(_) => Self { text: String::from_utf16_lossy(&units), has_invalid_bytes: true },
        }
    }
}
