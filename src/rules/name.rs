//! A player's name.

/// What a player is called; empty for one who gave no name.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NameError {
    TooLong,
    ControlCharacter,
}

impl Name {
    /// In characters as a person counts them.
    pub(crate) const MAX_LENGTH: usize = 20;
    /// Room for twenty of the longest emoji, and a bound on stacked accents.
    const MAX_CODE_POINTS: usize = 400;

    /// A name as typed. `count_characters` is the platform's, which spares shipping Unicode tables.
    pub(crate) fn typed(
        text: &str,
        count_characters: fn(&str) -> usize,
    ) -> Result<Self, NameError> {
        let name = Self::new(text)?;
        if count_characters(&name.0) > Self::MAX_LENGTH {
            return Err(NameError::TooLong);
        }
        Ok(name)
    }

    /// A name from any device. Unicode versions join emoji differently, so this refuses only what
    /// is too long under all of them.
    pub(crate) fn new(text: &str) -> Result<Self, NameError> {
        const FIRST_COMBINING_MARK: char = '\u{300}';
        let text = text.trim();
        let never_joined = text.chars().filter(|&c| c < FIRST_COMBINING_MARK).count();
        if never_joined > Self::MAX_LENGTH || text.chars().count() > Self::MAX_CODE_POINTS {
            Err(NameError::TooLong)
        } else if text.chars().any(char::is_control) {
            Err(NameError::ControlCharacter)
        } else {
            Ok(Self(text.to_owned()))
        }
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    pub(crate) fn is_anonymous(&self) -> bool {
        self.0.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn code_points(text: &str) -> usize {
        text.chars().count()
    }

    #[test]
    fn a_name_is_kept_as_typed_less_the_spaces_around_it() {
        for text in ["<b>Zoé</b>", "=1+1", "ليلى", &"🎲".repeat(20)] {
            assert_eq!(Name::typed(&format!(" {text} "), code_points).unwrap().as_str(), text);
        }
    }

    #[test]
    fn the_limit_counts_characters_as_the_platform_does() {
        let families = "👨‍👩‍👧‍👦".repeat(20);
        assert!(Name::typed(&families, |_| 20).is_ok());
        assert_eq!(Name::typed(&families, |_| 21), Err(NameError::TooLong));
    }

    #[test]
    fn a_stored_name_is_bounded_too() {
        assert_eq!(Name::new(&"é".repeat(21)), Err(NameError::TooLong));
        assert_eq!(Name::new(&format!("e{}", "\u{301}".repeat(400))), Err(NameError::TooLong));
        assert_eq!(Name::new("a\nb"), Err(NameError::ControlCharacter));
    }
}
