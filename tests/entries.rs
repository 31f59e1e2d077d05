//! Reading what a player types or pastes.

#![cfg(test)]
#![cfg(not(target_arch = "wasm32"))]

mod common;

use devinettes::rules::Date;
use devinettes::rules::entry::{self, EntryError};
use devinettes::rules::mystery::Range;
use devinettes::rules::phone::{Clue, Length, Number};
use proptest::prelude::*;

fn phone(text: &str) -> Result<String, EntryError> {
    entry::phone_number(text, Length::STANDARD).map(|number| number.to_string())
}

fn marks(text: &str) -> Result<String, EntryError> {
    entry::marks(text, Length::STANDARD).map(|clue| clue.to_string())
}

fn whole(text: &str) -> Result<i32, EntryError> {
    entry::whole_number(text, Range::BOUNDS)
}

/// Checks that every parser reads `dress(digits)` as it reads `digits`.
#[track_caller]
fn assert_harmless(dress: impl Fn(&str) -> String) {
    assert_eq!(phone(&dress("01234567")).as_deref(), Ok("01234567"));
    assert_eq!(marks(&dress("20202210")).as_deref(), Ok("20202210"));
    assert_eq!(whole(&dress("890")), Ok(890));
}

#[track_caller]
fn assert_refused_everywhere(text: &str, cause: EntryError) {
    assert_eq!([phone(text).err(), marks(text).err(), whole(text).err()], [Some(cause); 3]);
}

#[test]
fn spaces_of_any_kind_may_surround_an_entry() {
    for space in [" ", "  ", "\t", "\r\n", "\u{A0}", "\u{2009}", "\u{202F}", "\u{3000}"] {
        assert_harmless(|digits| format!("{space}{digits}{space}"));
    }
}

#[test]
fn invisible_marks_from_a_paste_are_ignored() {
    for mark in "\u{61C}\u{200B}\u{200E}\u{200F}\u{202A}\u{202C}\u{2066}\u{2069}\u{FEFF}".chars() {
        assert_harmless(|digits| format!("{mark} {mark}{digits} {mark} "));
    }
}

#[test]
fn full_width_arabic_indic_and_persian_digits_are_read() {
    for script in ["０１２３４５６７８９", "٠١٢٣٤٥٦٧٨٩", "۰۱۲۳۴۵۶۷۸۹"]
    {
        let twin = |digit: u8| script.chars().nth((digit - b'0').into()).unwrap();
        assert_harmless(|digits| digits.bytes().map(twin).collect());
    }
}

#[test]
fn nothing_typed_is_refused() {
    for text in ["", "   ", "\u{200E}\u{A0}"] {
        assert_refused_everywhere(text, EntryError::Empty);
    }
}

#[test]
fn a_letter_is_refused_by_name() {
    assert_refused_everywhere("2020221O", EntryError::Unexpected('O'));
    assert_refused_everywhere("é", EntryError::Unexpected('é'));
}

#[test]
fn an_entry_has_200_characters_at_most() {
    assert_harmless(|digits| format!("{digits:\u{3000}>200}"));
    assert_refused_everywhere(&"1".repeat(201), EntryError::TooLong);
}

#[test]
fn a_phone_number_is_read_however_it_is_grouped() {
    for text in ["51784218", "51 78 42 18", "51 784 218", "51.78.42.18", "51-78-42-18"] {
        assert_eq!(phone(text).as_deref(), Ok("51784218"));
    }
    assert_eq!(phone("00000000").as_deref(), Ok("00000000"));
}

#[test]
fn a_wrong_length_is_counted_and_never_cut() {
    for (text, found) in [("20 20 22 1", 7), ("202022100", 9), ("2", 1), ("202022102020", 12)] {
        let refusal = Err(EntryError::WrongLength { found, expected: 8 });
        assert_eq!([&phone(text), &marks(text)], [&refusal; 2]);
    }
}

#[test]
fn a_country_code_is_refused_as_such() {
    for text in ["+216 51 784 218", "(+216) 51 784 218", "+51784218"] {
        assert_eq!(phone(text), Err(EntryError::CountryCode));
    }
}

#[test]
fn marks_are_0_1_and_2() {
    assert_eq!(marks("20202213"), Err(EntryError::NotAMark(3)));
}

#[test]
fn a_whole_number_may_have_a_sign_leading_zeros_and_spaced_thousands() {
    for (texts, value) in [
        (&["42", "+42", "042"][..], 42),
        (&["1000", "1 000", "1\u{A0}000", "1\u{202F}000", "1\u{2009}000"], 1000),
        (&["-5", "−5", "- 5"], -5),
        (&["-1 000 000 000"], -1_000_000_000),
    ] {
        for text in texts {
            assert_eq!(whole(text), Ok(value), "{text}");
        }
    }
}

#[test]
fn what_is_not_a_whole_number_is_refused_with_its_cause() {
    for (text, cause) in [
        ("4.5", EntryError::Decimal),
        ("4,5", EntryError::Decimal),
        ("0,500", EntryError::Decimal),
        ("1,000", EntryError::Ambiguous),
        ("1.000", EntryError::Ambiguous),
        ("4 2", EntryError::MisplacedSpace),
        ("0 042", EntryError::MisplacedSpace),
        ("1e2", EntryError::Unexpected('e')),
        ("--5", EntryError::Unexpected('-')),
        ("-", EntryError::NoDigit),
    ] {
        assert_eq!(whole(text), Err(cause), "{text}");
    }
}

#[test]
fn a_number_outside_the_range_is_told_the_range_however_long_it_is() {
    for text in ["0", "101", "-5", "4294967338", "18446744073709551658", &"9".repeat(200)] {
        let refusal = Err(EntryError::OutOfRange { min: 1, max: 100 });
        assert_eq!(entry::whole_number(text, 1..=100), refusal, "{text}");
    }
}

proptest! {
    #![proptest_config(common::seeded(2000))]

    #[test]
    fn no_text_panics_a_parser(
        text in prop_oneof!["(?s).{0,30}", "[-+−.,( 0-9０-９٠-٩é\u{200E}]{0,24}", "[b-v]{0,24}"],
    ) {
        let _ = (phone(&text), marks(&text), whole(&text));
        let _ = (text.parse::<Number>(), text.parse::<Clue>(), text.parse::<Date>());
    }

    #[test]
    fn every_whole_number_is_read_back(value: i32) {
        prop_assert_eq!(entry::whole_number(&value.to_string(), i32::MIN..=i32::MAX), Ok(value));
    }
}
