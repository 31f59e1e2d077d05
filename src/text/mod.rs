//! Every sentence, in French and English. Outcomes and errors become words here.
//!
//! A sentence is a method of [`Language`]. Both versions are written side by side, in the syntax
//! of [`template`], and one that is missing or that leaves a value out does not compile.

/// A sentence in `language`: its French, its English, then the values that they speak of.
macro_rules! say {
    ($language:expr, $french:literal, $english:literal $(, $value:expr)* $(,)?) => {{
        const VALUES: usize = <[&str]>::len(&[$(stringify!($value)),*]);
        const _: () = assert!($crate::text::template::takes($french, VALUES));
        const _: () = assert!($crate::text::template::takes($english, VALUES));
        $language.fill(concat!($french, "\n", $english), &[$($value.into()),*])
    }};
}

/// Declares a method of [`Language`] for each sentence that needs no logic.
macro_rules! phrases {
    ($($name:ident $(($($value:ident: $type:ty),+))? = $french:literal, $english:literal;)*) => {
        impl $crate::text::Language {
            $(pub(crate) fn $name(self $($(, $value: $type)+)?) -> String {
                say!(self, $french, $english $($(, $value)+)?)
            })*
        }
    };
}

mod advice;
mod backup;
mod campaign;
mod challenge;
mod check;
mod class;
mod collecting;
mod daily;
mod ending;
mod exercises;
mod first_game;
mod friend;
mod games;
mod grammar;
mod halving;
mod marking;
mod mystery;
mod notice;
mod phone;
mod players;
mod puzzle;
mod reasons;
mod refusal;
mod review;
mod scores;
mod sharing;
mod site;
mod slips;
mod spreadsheet;
mod template;
mod waiting;

pub(crate) use grammar::{isolated, spaced, spaced_phone};

use serde::{Deserialize, Serialize};

use crate::profile::preferences::Preference;

/// In the order of a sentence's versions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Language {
    #[default]
    #[serde(rename = "fr")]
    French,
    #[serde(rename = "en")]
    English,
}

/// `web/boot.js` reads it too, to paint the first frame right.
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
