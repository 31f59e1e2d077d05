//! A challenge with its title, as links carry it and as people type it.

use std::{fmt, str::FromStr};

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::{
    Challenge, CodeError, Title,
    letters::{spelt_by, words},
    title::file_name_words,
};

const TITLE_KEYS: [&str; 4] = ["?t=", "&t=", "?T=", "&T="];
/// In letters. No code is longer, so a search gives up on a run of words past this.
const MAX_CODE_LENGTH: usize = 64;

/// It is written as the end of its link: `<code>`, or `<code>?t=<title>`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Invitation {
    pub(crate) challenge: Challenge,
    pub(crate) title: Title,
}

impl Invitation {
    /// A file name that any system takes, and that tells this challenge from another.
    pub(crate) fn spreadsheet_name(&self) -> String {
        format!("devinettes-{}{}.csv", file_name_words(self.title.as_str()), self.challenge)
    }
}

impl From<Challenge> for Invitation {
    fn from(challenge: Challenge) -> Self {
        Self { challenge, title: Title::default() }
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.challenge)?;
        if !self.title.is_empty() {
            // Every sign is escaped, so a full stop after the link is never read as part of it.
            write!(f, "?t={}", utf8_percent_encode(self.title.as_str(), NON_ALPHANUMERIC))?;
        }
        Ok(())
    }
}

/// Finds a code in any case and spacing, whatever message stands around it. Parameters that a
/// messenger has added are ignored, and so is a title that cannot be read.
impl FromStr for Invitation {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let (before, title) =
            TITLE_KEYS.iter().find_map(|key| text.split_once(key)).unwrap_or((text, ""));
        let challenge = code_in(&percent_decode_str(before).decode_utf8_lossy())?;
        Ok(Self { challenge, title: title_starting(title).unwrap_or_default() })
    }
}

/// The first run of whole words that is a code.
fn code_in(text: &str) -> Result<Challenge, CodeError> {
    let words = words(text);
    for start in 0..words.len() {
        let read = spelt_by(&words[start..], MAX_CODE_LENGTH);
        if read != Err(CodeError::Damaged) {
            return read;
        }
    }
    Err(CodeError::Damaged)
}

fn title_starting(text: &str) -> Option<Title> {
    let value = text.split(|c: char| c.is_whitespace() || matches!(c, '?' | '&')).next()?;
    let value = value.trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
    Title::new(&percent_decode_str(value).decode_utf8().ok()?).ok()
}
