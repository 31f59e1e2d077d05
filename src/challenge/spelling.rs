//! Telling whether two spellings may be one name.

use crate::{rules::Alphabet, sorting::sorted};

/// Past this many words, trying them in every order would take too long.
const MAX_REARRANGED_WORDS: usize = 8;

/// The words of `text` in lower case, without accents or punctuation, and with one letter for those
/// that people write in place of each other. `N’Diaye, Lætitia` gives `ndiaye` and `laetitia`.
pub(crate) fn plain_words(text: &str, alphabet: &dyn Alphabet) -> Vec<String> {
    let mut plain = String::new();
    for character in alphabet.decompose(&alphabet.fold(text)).chars() {
        match character {
            // A school's keyboard has none of these, and they do not decompose.
            'œ' => plain.push_str("oe"),
            'æ' => plain.push_str("ae"),
            'ø' => plain.push('o'),
            'ł' => plain.push('l'),
            'đ' => plain.push('d'),
            // The usual variants of Arabic, and the letters of a Persian keyboard.
            'ة' => plain.push('ه'),
            'ى' | 'ی' => plain.push('ي'),
            'ٱ' => plain.push('ا'),
            'ک' => plain.push('ك'),
            // Accents, the tatweel, Arabic vowel signs and hamzas, and apostrophes.
            '\u{300}'..='\u{36F}' | '\u{640}' | '\u{64B}'..='\u{65F}' | '\u{670}' => {}
            '\'' | '’' | 'ʼ' => {}
            _ if character.is_alphanumeric() => plain.push(character),
            _ => plain.push(' '),
        }
    }
    plain.split_whitespace().map(str::to_owned).collect()
}

/// A name, reduced to what does not change from one of its spellings to another.
pub(super) struct Spelling {
    /// In alphabetical order.
    words: Vec<String>,
    /// The words in their own order, with nothing between them.
    letters: String,
}

impl Spelling {
    pub(super) fn of(name: &str, alphabet: &dyn Alphabet) -> Self {
        let words = plain_words(name, alphabet);
        Self { letters: words.concat(), words: sorted(words, Ord::cmp) }
    }

    /// Whether the two differ only in case, accents, spaces and the order of their words, as
    /// `BEN SALAH Amine` and `Amine Bensalah` do. `Marie` and `Maire` are not alike.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        if self.letters.is_empty() || self.letters.len() != other.letters.len() {
            return false;
        }
        self.words == other.words || self.can_spell(other) || other.can_spell(self)
    }

    fn can_spell(&self, other: &Self) -> bool {
        self.words.len() <= MAX_REARRANGED_WORDS && spells(&self.words, 0, &other.letters)
    }

    /// How near `other` comes to this name, from 0 to 100: the share of their pairs of letters
    /// that they have in common. It ranks guesses for the teacher, and never places a row.
    pub(super) fn nearness(&self, other: &Self) -> usize {
        if self.is_like(other) {
            // `ali mohamed` is a little nearer to `ALI Mohamed` than to `MOHAMED Ali`.
            return if self.letters == other.letters { 100 } else { 99 };
        }
        let own = self.letter_pairs();
        let mut others = other.letter_pairs();
        let total = own.len() + others.len();
        let mut shared: usize = 0;
        for pair in own {
            if let Some(index) = others.iter().position(|&other| other == pair) {
                others.swap_remove(index);
                shared += 1;
            }
        }
        (98 * 2 * shared).checked_div(total).unwrap_or(0)
    }

    /// Each letter with the one before it. A word's first letter is paired with a space.
    fn letter_pairs(&self) -> Vec<[char; 2]> {
        let mut pairs = Vec::new();
        for word in &self.words {
            let mut before = ' ';
            for letter in word.chars() {
                pairs.push([before, letter]);
                before = letter;
            }
        }
        pairs
    }
}

/// Whether `letters` can be made of `words` in some order, without those whose bit is set in `used`.
fn spells(words: &[String], used: u32, letters: &str) -> bool {
    if letters.is_empty() {
        return true;
    }
    for (index, word) in words.iter().enumerate() {
        let bit = 1 << index;
        if used & bit == 0
            && let Some(rest) = letters.strip_prefix(word.as_str())
            && spells(words, used | bit, rest)
        {
            return true;
        }
    }
    false
}
