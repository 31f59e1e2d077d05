//! Numbers, ordinals, lists and dates, as each language writes them.

use super::Language;
use crate::rules::{Date, phone::Number};

pub(super) const NO_BREAK: char = '\u{A0}';
/// Separates thousands in both languages, because a number with a comma could not be typed back.
const NARROW_SPACE: char = '\u{202F}';

/// A whole number: `-1 000`.
pub(crate) fn spaced(number: i32) -> String {
    let sign = if number < 0 { "-" } else { "" };
    [sign, &in_thousands(number.unsigned_abs().into())].concat()
}

/// A phone number in its groups: `51 784 218`.
pub(crate) fn spaced_phone(number: Number) -> String {
    grouped(&number.to_string(), NO_BREAK, &|place| number.length().has_gap_before(place))
}

fn in_thousands(count: u64) -> String {
    let digits = count.to_string();
    grouped(&digits, NARROW_SPACE, &|place| place > 0 && (digits.len() - place).is_multiple_of(3))
}

fn grouped(digits: &str, separator: char, has_gap_before: &dyn Fn(usize) -> bool) -> String {
    let mut text = String::new();
    for (place, digit) in digits.chars().enumerate() {
        if has_gap_before(place) {
            text.push(separator);
        }
        text.push(digit);
    }
    text
}

/// The word at `index` of a list that is written with spaces.
fn word(list: &str, index: usize) -> String {
    list.split(' ').nth(index).unwrap_or_default().to_owned()
}

fn numerals(digits: &[u8]) -> Vec<String> {
    digits.iter().map(u8::to_string).collect()
}

impl Language {
    pub(crate) fn count(self, count: u64) -> String {
        in_thousands(count)
    }

    /// A number of copies, 0 to 10, spelled out. As a figure it would read as one more digit.
    pub(super) fn in_words(self, count: usize) -> String {
        let words = say!(
            self,
            "zéro un deux trois quatre cinq six sept huit neuf dix",
            "no one two three four five six seven eight nine ten",
        );
        word(&words, count)
    }

    /// "once", "twice" or "three times", up to ten.
    pub(super) fn times(self, count: usize) -> String {
        match count {
            1 => say!(self, "une fois", "once"),
            2 => say!(self, "deux fois", "twice"),
            _ => say!(self, "{0} fois", "{0} times", &self.in_words(count)),
        }
    }

    /// "only one" or "only two". The French, « qu'un » or « que deux », follows a verb with « ne ».
    pub(super) fn only(self, count: usize) -> String {
        match count {
            1 => say!(self, "qu'un", "only one"),
            _ => say!(self, "que {0}", "only {0}", &self.in_words(count)),
        }
    }

    /// For ranks up to 20. In French it is feminine, as « position » and « place » are.
    pub(crate) fn ordinal(self, rank: usize) -> String {
        match rank {
            1 => say!(self, "1re", "1st"),
            2 => say!(self, "2e", "2nd"),
            3 => say!(self, "3e", "3rd"),
            _ => say!(self, "{0}e", "{0}th", rank),
        }
    }

    /// The ordinal of each of `places`, which count from 0.
    pub(super) fn ordinals(self, places: &[usize]) -> Vec<String> {
        places.iter().map(|place| self.ordinal(place + 1)).collect()
    }

    /// "1 and 3", for rows that count from 0.
    pub(super) fn row_list(self, rows: &[usize]) -> String {
        self.all_of(&rows.iter().map(|row| (row + 1).to_string()).collect::<Vec<_>>())
    }

    pub(super) fn digit_list(self, digits: &[u8]) -> String {
        self.all_of(&numerals(digits))
    }

    /// "1, 2 or 3".
    pub(super) fn one_of(self, items: &[String]) -> String {
        list(items, &say!(self, " ou ", " or "))
    }

    /// "1, 2 and 3".
    pub(super) fn all_of(self, items: &[String]) -> String {
        list(items, &say!(self, " et ", " and "))
    }

    pub(crate) fn date(self, date: Date) -> String {
        match date.day() {
            1 => say!(self, "1er {0}", "1 {0}", &self.month(date)),
            day => say!(self, "{0} {1}", "{0} {1}", day, &self.month(date)),
        }
    }

    /// The month of `date`, with its year.
    pub(crate) fn month(self, date: Date) -> String {
        format!("{} {}", self.month_name(date), date.year())
    }

    pub(crate) fn month_name(self, date: Date) -> String {
        let months = say!(
            self,
            "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
            "January February March April May June July August September October November December",
        );
        word(&months, date.month() as usize - 1)
    }

    /// The short name of a day of the week, from 0 for Monday.
    pub(crate) fn weekday(self, weekday: u32) -> String {
        word(&say!(self, "lu ma me je ve sa di", "Mo Tu We Th Fr Sa Su"), weekday as usize)
    }
}

fn list(items: &[String], last_link: &str) -> String {
    match items {
        [first @ .., last] if !first.is_empty() => [&first.join(", "), last_link, last].concat(),
        _ => items.join(""),
    }
}

/// Wraps a name or a title that is written from right to left in Unicode isolates, so that it does
/// not reorder the words around it.
pub(crate) fn isolated(text: &str) -> String {
    const FIRST_RIGHT_TO_LEFT: char = '\u{590}';
    if text.chars().all(|c| c < FIRST_RIGHT_TO_LEFT) {
        return text.to_owned();
    }
    // Isolates inside the text are removed: they could close ours early, or leave it open.
    format!("\u{2068}{}\u{2069}", text.replace(|c| matches!(c, '\u{2066}'..='\u{2069}'), ""))
}

#[cfg(test)]
mod tests {
    use super::{Language::*, *};
    use crate::rules::{entry, mystery::Range};

    #[test]
    fn thousands_are_separated_by_a_narrow_space_in_both_languages() {
        assert_eq!(French.count(96_240), "96\u{202F}240");
        assert_eq!(English.count(1036), "1\u{202F}036");
        assert_eq!(English.count(999), "999");
    }

    #[test]
    fn a_guessable_number_can_be_typed_back() {
        for number in [0, -5, 1000, -1_000_000_000] {
            assert_eq!(entry::whole_number(&spaced(number), Range::BOUNDS), Ok(number));
        }
    }

    #[test]
    fn the_first_of_a_month_is_an_ordinal_in_french() {
        assert_eq!(French.date(Date::FIRST_DAILY), "1er décembre 2026");
        assert_eq!(English.date("2027-01-31".parse().unwrap()), "31 January 2027");
    }

    #[test]
    fn small_counts_are_spelled_out() {
        assert_eq!([1, 2, 3].map(|n| French.times(n)), ["une fois", "deux fois", "trois fois"]);
        assert_eq!([1, 2, 3].map(|n| English.times(n)), ["once", "twice", "three times"]);
        assert_eq!([1, 2].map(|n| French.only(n)), ["qu'un", "que deux"]);
    }

    #[test]
    fn only_the_last_two_items_of_a_list_are_linked_by_a_word() {
        let items = ["1", "2", "3"].map(String::from);
        assert_eq!(French.one_of(&items), "1, 2 ou 3");
        assert_eq!(English.all_of(&items[..1]), "1");
    }
}
