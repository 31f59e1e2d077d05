//! Filling in a sentence. Unlike `format!`, this adds no code per sentence to the download.
//!
//! `{0}` stands for the first value, and `{0|coup|coups}` for the word that agrees with it.

use super::{Language, grammar};

/// A value that is written into a sentence.
#[derive(Clone, Copy)]
pub(super) enum Value<'a> {
    /// A number of things, which the words around it may agree with.
    Count(u64),
    /// A guess, a secret or a bound of the mystery number, which may be negative.
    Guessable(i32),
    Text(&'a str),
}

impl From<u64> for Value<'_> {
    fn from(count: u64) -> Self {
        Self::Count(count)
    }
}

impl From<usize> for Value<'_> {
    fn from(count: usize) -> Self {
        Self::Count(count as u64)
    }
}

impl From<u32> for Value<'_> {
    fn from(count: u32) -> Self {
        Self::Count(count.into())
    }
}

impl From<u8> for Value<'_> {
    fn from(digit: u8) -> Self {
        Self::Count(digit.into())
    }
}

impl From<i32> for Value<'_> {
    fn from(number: i32) -> Self {
        Self::Guessable(number)
    }
}

impl<'a> From<&'a str> for Value<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text)
    }
}

impl<'a> From<&'a String> for Value<'a> {
    fn from(text: &'a String) -> Self {
        Self::Text(text)
    }
}

/// Whether `template` uses exactly `values` values: for 2, both `{0}` and `{1}`, and no other.
pub(super) const fn takes(template: &str, values: usize) -> bool {
    let mut rest = template.as_bytes();
    let mut seen = 0_u32;
    while let [first, tail @ ..] = rest {
        if let (b'{', [index, ..]) = (*first, tail) {
            seen |= 1 << (*index - b'0');
        }
        rest = tail;
    }
    seen == (1 << values) - 1
}

impl Language {
    /// Fills in this language's version. `versions` is the French, a newline, and the English.
    pub(super) fn fill(self, versions: &str, values: &[Value]) -> String {
        let template = versions.split('\n').nth(self as usize).unwrap_or_default();
        let mut sentence = String::new();
        // Pieces alternate: plain text, then what stood between braces.
        for (index, piece) in template.split(['{', '}']).enumerate() {
            if index % 2 == 0 {
                push_unbroken(&mut sentence, piece);
            } else if let Some(filled) = self.placeholder(piece, values) {
                sentence.push_str(&filled);
            }
        }
        sentence
    }

    fn placeholder(self, placeholder: &str, values: &[Value]) -> Option<String> {
        let mut parts = placeholder.split('|');
        let value = *values.get(parts.next()?.parse::<usize>().ok()?)?;
        Some(match (value, parts.next()) {
            (Value::Count(count), Some(one)) if self.is_singular(count) => one.to_owned(),
            (_, Some(_)) => parts.next()?.to_owned(),
            (Value::Count(count), None) => self.count(count),
            (Value::Guessable(number), None) => grammar::spaced(number),
            (Value::Text(text), None) => text.to_owned(),
        })
    }

    fn is_singular(self, count: u64) -> bool {
        match self {
            Self::French => count < 2,
            Self::English => count == 1,
        }
    }
}

/// Appends `text`, with a no-break space before `!`, `?`, `:`, `;`, `%` and `»`, and after `«`.
fn push_unbroken(sentence: &mut String, text: &str) {
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        let is_bound = matches!(characters.peek(), Some('!' | '?' | ':' | ';' | '%' | '»'))
            || sentence.ends_with('«');
        sentence.push(if character == ' ' && is_bound { grammar::NO_BREAK } else { character });
    }
}

#[cfg(test)]
mod tests {
    use super::{Language::*, takes};

    #[test]
    fn zero_is_singular_in_french_only() {
        let tries = |language: super::Language, count: usize| {
            say!(language, "{0} {0|essai|essais}", "{0} {0|try|tries}", count)
        };
        assert_eq!([0, 1, 2].map(|count| tries(French, count)), ["0 essai", "1 essai", "2 essais"]);
        assert_eq!([0, 1, 2].map(|count| tries(English, count)), ["0 tries", "1 try", "2 tries"]);
    }

    #[test]
    fn french_signs_stay_with_their_words_and_values_are_left_alone() {
        assert_eq!(say!(French, "« {0} » ?", "{0}?", "{0} !"), "«\u{A0}{0} !\u{A0}»\u{A0}?");
    }

    #[test]
    fn a_template_must_use_every_value_and_no_other() {
        assert!(takes("{1} {0|a|b}", 2));
        assert!(!takes("{0}", 2));
        assert!(!takes("{0} {1}", 1));
    }
}
