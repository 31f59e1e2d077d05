//! A player's name.

use std::cmp::Ordering;

/// The Unicode operations that names need. The browser provides them, so that the site does not
/// have to download Unicode's tables.
pub(crate) trait Alphabet {
    /// `text` in NFC.
    fn compose(&self, text: &str) -> String;

    /// `text` in NFD, where each accent follows its letter.
    fn decompose(&self, text: &str) -> String;

    /// `text` in lower case and in NFC, so that `ZOÉ` and `Zoé` give the same string.
    fn fold(&self, text: &str) -> String;

    /// How many characters a person counts in `text`.
    fn count(&self, text: &str) -> usize;

    /// The order of a dictionary. Case makes no difference.
    fn compare(&self, one: &str, other: &str) -> Ordering;
}

/// What a player is called; empty for one who gave no name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NameError {
    Blank,
    /// It is the word that pages show for a player with no name, such as "Anonyme".
    Reserved,
    TooLong,
    ControlCharacter,
    /// Another player of this browser has it.
    Taken,
}

impl Name {
    /// In characters as a person counts them.
    pub(crate) const MAX_LENGTH: usize = 40;
    /// Enough for 40 of the longest emoji. It also stops one letter from carrying endless accents.
    const MAX_CODE_POINTS: usize = 10 * Self::MAX_LENGTH;

    /// What pages show for a player with no name, in each language.
    const RESERVED: [&str; 2] = ["anonyme", "anonymous"];

    /// Checks a name that someone has just typed in this browser.
    pub(crate) fn typed(text: &str, alphabet: &dyn Alphabet) -> Result<Self, NameError> {
        let name = Self::new(text)?.composed(alphabet);
        let folded = name.folded(alphabet);
        // Pages tell nameless players apart by something in brackets, so that form is reserved too.
        let before_brackets = folded.split('(').next().unwrap_or_default().trim_end();
        if name.is_anonymous() {
            Err(NameError::Blank)
        } else if Self::RESERVED.contains(&before_brackets) {
            Err(NameError::Reserved)
        } else if alphabet.count(&name.0) > Self::MAX_LENGTH {
            Err(NameError::TooLong)
        } else {
            Ok(name)
        }
    }

    /// Checks a name that was stored, or that comes from another device. Browsers disagree on how
    /// many characters some emoji are, so this refuses only a name that is too long in all of them.
    pub(crate) fn new(text: &str) -> Result<Self, NameError> {
        const FIRST_COMBINING_MARK: char = '\u{300}';
        if text.chars().all(is_invisible) {
            return Ok(Self::default());
        }
        let words: Vec<_> = text.split_whitespace().take(Self::MAX_CODE_POINTS).collect();
        let text = words.join(" ");
        let never_joined = text.chars().filter(|&c| c < FIRST_COMBINING_MARK).count();
        if never_joined > Self::MAX_LENGTH || text.chars().count() > Self::MAX_CODE_POINTS {
            Err(NameError::TooLong)
        } else if text.chars().any(char::is_control) {
            Err(NameError::ControlCharacter)
        } else {
            Ok(Self(text))
        }
    }

    /// The same name in NFC. A few letters get longer in NFC: if the name then passes the limit, it
    /// is kept as it was.
    pub(crate) fn composed(self, alphabet: &dyn Alphabet) -> Self {
        Self::new(&alphabet.compose(&self.0)).unwrap_or(self)
    }

    /// The form by which names are compared. Two names are the same name if it is equal.
    pub(crate) fn folded(&self, alphabet: &dyn Alphabet) -> String {
        // An invisible direction mark that came with a paste must not make it a different name.
        let seen: String = self.0.chars().filter(|&c| c == ' ' || !is_invisible(c)).collect();
        alphabet.fold(seen.trim())
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    pub(crate) fn is_anonymous(&self) -> bool {
        self.0.is_empty()
    }
}

/// Spaces, Unicode's default ignorable code points, and the blank of Braille.
fn is_invisible(character: char) -> bool {
    character.is_whitespace()
        || matches!(
            u32::from(character),
            0xAD | 0x34F | 0x61C | 0x115F..=0x1160 | 0x17B4..=0x17B5 | 0x180B..=0x180F
                | 0x200B..=0x200F | 0x202A..=0x202E | 0x2060..=0x206F | 0x2800 | 0x3164
                | 0xFE00..=0xFE0F | 0xFEFF | 0xFFA0 | 0x1D173..=0x1D17A | 0xE0000..=0xE0FFF
        )
}

#[cfg(test)]
pub(crate) mod tests {
    use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
    use unicode_segmentation::UnicodeSegmentation;

    use super::*;

    /// Stands in for the browser's `Intl`.
    pub(crate) struct Tables;

    impl Alphabet for Tables {
        fn compose(&self, text: &str) -> String {
            text.nfc().collect()
        }

        fn decompose(&self, text: &str) -> String {
            text.nfd().collect()
        }

        fn fold(&self, text: &str) -> String {
            self.compose(&text.to_uppercase().to_lowercase())
        }

        fn count(&self, text: &str) -> usize {
            text.graphemes(true).count()
        }

        fn compare(&self, one: &str, other: &str) -> Ordering {
            let key = |text| {
                let folded = self.fold(text);
                (folded.nfd().filter(|&c| !is_combining_mark(c)).collect::<String>(), folded)
            };
            key(one).cmp(&key(other))
        }
    }

    fn typed(text: &str) -> Result<String, NameError> {
        Name::typed(text, &Tables).map(|name| name.0)
    }

    #[test]
    fn a_name_is_kept_as_typed_less_the_spaces_around_it() {
        for text in ["Mohamed Amine Ben Salah", "<b>Zoé</b>", "=1+1", "ليلى", "\u{FFFD}"] {
            assert_eq!(typed(&format!(" {text} ")).unwrap(), text);
        }
    }

    #[test]
    fn accents_are_composed_and_runs_of_spaces_made_one() {
        assert_eq!(typed("Zoe\u{301} \u{A0}\t B.").unwrap(), "Zoé B.");
    }

    #[test]
    fn invisible_characters_alone_are_no_name() {
        for text in ["", " ", "\u{200B}", "\u{3164} \u{FEFF}", "\u{200F}\u{AD}\u{2800}"] {
            assert_eq!(typed(text), Err(NameError::Blank));
            assert!(Name::new(text).unwrap().is_anonymous());
        }
    }

    #[test]
    fn case_composition_and_invisible_marks_make_no_other_name() {
        let folded = |text| Name::new(text).unwrap().folded(&Tables);
        for spelling in ["zoé", "ZOE\u{301}", "\u{200E}Zoé \u{200B}"] {
            assert_eq!(folded(spelling), folded("Zoé"));
        }
        assert_ne!(folded("Zoe"), folded("Zoé"));
    }

    #[test]
    fn the_limit_counts_characters_as_a_person_does() {
        for character in ["a", "e\u{301}", "ل", "👨‍👩‍👧‍👦"] {
            assert!(typed(&character.repeat(40)).is_ok());
            assert_eq!(typed(&character.repeat(41)), Err(NameError::TooLong));
        }
    }

    #[test]
    fn a_stored_name_is_bounded_too() {
        assert_eq!(Name::new(&"é".repeat(41)), Err(NameError::TooLong));
        assert_eq!(Name::new(&format!("e{}", "\u{301}".repeat(400))), Err(NameError::TooLong));
        assert_eq!(Name::new("a\0b"), Err(NameError::ControlCharacter));
    }
}
