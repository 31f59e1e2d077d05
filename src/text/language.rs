//! The languages that the site speaks.

use serde::{Deserialize, Serialize};

use crate::profile::preferences::Preference;

/// The variants are in the same order as the versions of a sentence.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Language {
    #[default]
    #[serde(rename = "fr")]
    French,
    #[serde(rename = "en")]
    English,
}

/// `web/boot.js` reads it too, so that the page is in the right language before the app starts.
impl Preference for Language {
    const NAME: &str = "language";
}

impl Language {
    /// Reads a tag such as `fr` or `en-GB`.
    pub(crate) fn from_tag(tag: &str) -> Option<Self> {
        let primary = tag.split('-').next()?;
        [Self::French, Self::English].into_iter().find(|l| l.tag().eq_ignore_ascii_case(primary))
    }

    pub(crate) fn tag(self) -> &'static str {
        match self {
            Self::French => "fr",
            Self::English => "en",
        }
    }

    /// The language that the switch leads to.
    pub(crate) fn next(self) -> Self {
        match self {
            Self::French => Self::English,
            Self::English => Self::French,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tag_is_read_by_its_first_part() {
        assert_eq!(Language::from_tag("fr-TN"), Some(Language::French));
        assert_eq!(Language::from_tag("EN"), Some(Language::English));
        assert_eq!(Language::from_tag("fry"), None);
    }
}
