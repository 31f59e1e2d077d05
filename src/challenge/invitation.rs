//! A challenge with its title, as links carry it and as people type it.

use std::{fmt, str::FromStr};

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::{Challenge, CodeError, Title};

const TITLE_KEYS: [&str; 2] = ["t=", "T="];

/// It is written as the end of its link: `<code>`, or `<code>?t=<title>`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Invitation {
    pub(crate) challenge: Challenge,
    pub(crate) title: Title,
}

impl Invitation {
    /// A file name that any system takes, and that tells this challenge from another.
    pub(crate) fn spreadsheet_name(&self) -> String {
        let words = self.title.as_str().split(|c: char| !c.is_alphanumeric());
        let start: String =
            words.filter(|word| !word.is_empty()).flat_map(|word| [word, "-"]).collect();
        format!("devinettes-{start}{}.csv", self.challenge)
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
            // With every sign escaped, a sentence's full stop is never taken for the title's.
            write!(f, "?t={}", utf8_percent_encode(self.title.as_str(), NON_ALPHANUMERIC))?;
        }
        Ok(())
    }
}

/// Reads a code in any case, whatever stands between or around its letters. Other parameters
/// are a messenger's, and a title that cannot be read is only a label: neither stops the game.
impl FromStr for Invitation {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let mut parts = text.split(['?', '&']);
        let code = percent_decode_str(parts.next().unwrap_or_default()).decode_utf8_lossy();
        // Any other letter or digit is a slip that the checksum has to see.
        let letters: String = code.chars().filter(char::is_ascii_alphanumeric).collect();
        let challenge = letters.to_ascii_lowercase().parse()?;
        Ok(Self { challenge, title: parts.find_map(title_in).unwrap_or_default() })
    }
}

fn title_in(parameter: &str) -> Option<Title> {
    let value = TITLE_KEYS.iter().find_map(|key| parameter.strip_prefix(key))?;
    let value = value.trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
    Title::new(&percent_decode_str(value).decode_utf8().ok()?).ok()
}
