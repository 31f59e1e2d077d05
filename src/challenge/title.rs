//! A challenge's title.

/// A label on one line, which is empty if the challenge has none. It is not part of the code.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Title(String);

/// A title of more than [`Title::MAX_LENGTH`] characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TitleTooLong;

impl Title {
    /// In code points, since it bounds the length of a link.
    pub(crate) const MAX_LENGTH: usize = 80;

    /// `text`, with each run of spaces and control characters made one space.
    pub(crate) fn new(text: &str) -> Result<Self, TitleTooLong> {
        let words = text.split(|c: char| c.is_whitespace() || c.is_control());
        let title = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        if title.chars().count() > Self::MAX_LENGTH { Err(TitleTooLong) } else { Ok(Self(title)) }
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// The words of `text` in any script, each followed by a hyphen, for use in a file's name.
pub(super) fn file_name_words(text: &str) -> String {
    /// Most systems allow 255 bytes for the whole name.
    const MAX_BYTES: usize = 150;
    let mut words = String::new();
    for word in text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()) {
        for letter in word.chars() {
            if words.len() < MAX_BYTES {
                words.push(letter);
            }
        }
        if !words.ends_with('-') {
            words.push('-');
        }
    }
    words
}
