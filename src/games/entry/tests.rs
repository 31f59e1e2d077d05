use std::ops::Range;

use proptest::{collection::vec, prelude::*};

use super::{Draft, Edit, Entry, Input};
use crate::{
    games::{
        Change, Refusal,
        testing::{any_input, keys, seeded},
    },
    rules::{
        entry::{EntryError, digit_of},
        phone::{Conflict, Length, Row, Rule},
    },
};

const LENGTH: Length = Length::MIN;

fn typed(text: &str) -> Vec<Edit> {
    keys(text)
        .filter_map(|input| if let Input::Edit(edit) = input { Some(edit) } else { None })
        .collect()
}

fn on_tiles(entry: &mut Entry, edits: impl IntoIterator<Item = Edit>) -> (String, usize) {
    for edit in edits {
        entry.edit_tiles(edit, LENGTH);
    }
    (entry.text(), entry.draft(LENGTH).cursor)
}

fn as_number(entry: &mut Entry, edits: impl IntoIterator<Item = Edit>, is_signed: bool) -> String {
    edits.into_iter().for_each(|edit| drop(entry.edit_number::<()>(edit, is_signed)));
    entry.text()
}

fn digits(text: &str) -> Vec<Option<u8>> {
    text.chars().map(digit_of).collect()
}

fn enter(entry: &mut Entry, refusal: Refusal) {
    let played = entry.tiles_text(LENGTH).and(Err(refusal));
    let _: Change<()> = entry.submitted(played);
}

#[test]
fn any_tile_can_be_written_first_and_one_digit_overwritten() {
    let entry = &mut Entry::default();
    assert_eq!(on_tiles(entry, [Edit::GoTo(2), Edit::Press('7')]), ("__7".into(), 3));
    assert_eq!(entry.draft(LENGTH).tiles, [None, None, Some(7), None]);
    on_tiles(entry, [Edit::GoTo(0)]);
    assert_eq!(on_tiles(entry, typed("1234")), ("1234".into(), 4));
    assert_eq!(on_tiles(entry, [Edit::Left, Edit::Left, Edit::Type('9')]), ("1294".into(), 3));
}

#[test]
fn after_the_last_tile_comes_the_first_blank() {
    let entry = &mut Entry::default();
    assert_eq!(on_tiles(entry, [Edit::GoTo(3), Edit::Press('9')]), ("___9".into(), 0));
    assert_eq!(on_tiles(entry, [Edit::Press('1')]), ("1__9".into(), 1));
    assert_eq!(on_tiles(entry, typed("<<")), ("___".into(), 3));
}

#[test]
fn erasing_blanks_the_tile_aimed_at_and_then_goes_left() {
    let entry = &mut Entry::default();
    on_tiles(entry, typed("1234"));
    assert_eq!(on_tiles(entry, [Edit::GoTo(1), Edit::Erase]), ("1_34".into(), 1));
    assert_eq!(on_tiles(entry, typed("8<")), ("1_34".into(), 1));
    assert_eq!(on_tiles(entry, typed("<")), ("__34".into(), 0));
    assert_eq!(on_tiles(entry, [Edit::GoTo(2), Edit::Delete]), ("___4".into(), 2));
}

#[test]
fn erasing_takes_the_digit_last_typed_even_over_a_known_one() {
    let (entry, length) = (&mut Entry::default(), Length::STANDARD);
    entry.hold(&digits("_1__4__8"), length);
    for edit in typed("57621").into_iter().chain([Edit::GoTo(4)]).chain(typed("3<")) {
        entry.edit_tiles(edit, length);
    }
    assert_eq!((entry.text(), entry.draft(length).cursor), ("5176_218".into(), 4));
}

#[test]
fn the_keypad_stops_at_a_full_row_and_the_keyboard_cuts_nothing_off() {
    let entry = &mut Entry::default();
    assert_eq!(on_tiles(entry, "12345".chars().map(Edit::Press)).0, "1234");
    assert_eq!(entry.refusal(), Some(Refusal::RowIsFull));
    assert_eq!(on_tiles(entry, typed("5")).0, "12345");
    assert_eq!(entry.refusal(), Some(EntryError::WrongLength { found: 5, expected: 4 }.into()));
    assert_eq!((on_tiles(entry, typed("<")), entry.refusal()), (("1234".into(), 4), None));
}

#[test]
fn a_typed_letter_is_named_and_left_out_but_a_pasted_one_stays() {
    let (entry, refusal) = (&mut Entry::default(), Some(EntryError::Unexpected('x').into()));
    assert_eq!((on_tiles(entry, typed("12x")).0, entry.refusal()), ("12".into(), refusal));
    let pasted = [Edit::Paste("123x".into())];
    assert_eq!((on_tiles(entry, pasted).0, entry.refusal()), ("123x".into(), refusal));
    assert_eq!((on_tiles(entry, typed("<4")).0, entry.refusal()), ("1234".into(), None));
}

#[test]
fn separators_may_be_typed_and_a_pasted_number_replaces_the_row() {
    let entry = &mut Entry::default();
    on_tiles(entry, typed("12 3.4"));
    assert_eq!(entry.tiles_text(LENGTH), Ok("1234".into()));
    assert_eq!(on_tiles(entry, [Edit::GoTo(1), Edit::Paste("٥٦ ٧٨".into())]).1, 4);
    assert_eq!(entry.draft(LENGTH).tiles, [5, 6, 7, 8].map(Some));
    let pasted = ["+216 1234", "1234"].map(|text| Edit::Paste(text.into()));
    assert_eq!(on_tiles(entry, pasted).0, "1234");
}

#[test]
fn typing_pasting_and_erasing_step_over_known_digits() {
    let entry = &mut Entry::default();
    entry.show(&digits("_5_9"), &digits("_5_9"));
    assert_eq!(entry.draft(LENGTH).is_known, [false, true, false, true]);
    assert_eq!(on_tiles(entry, typed("84")), ("8549".into(), 4));
    assert_eq!(on_tiles(entry, typed("<<<")), ("_5_9".into(), 0));
    assert_eq!(entry.refusal(), Some(Refusal::NothingToErase));
    assert_eq!(on_tiles(entry, [Edit::Paste("8 4".into())]), ("8549".into(), 4));
}

#[test]
fn a_refusal_keeps_the_digits_and_puts_the_cursor_on_the_tile_at_fault() {
    let row = Row::marked(Rule::Bac, "5178".parse().unwrap(), "5981".parse().unwrap());
    let strict = |guess: &str| Conflict::find(Rule::Bac, &[row], guess.parse().unwrap()).unwrap();
    for (text, refusal, place) in [
        ("1_34", Refusal::Blank(1), 1),
        ("1 2", EntryError::WrongLength { found: 2, expected: 4 }.into(), 2),
        ("01 32", EntryError::NotAMark(3).into(), 2),
        ("6178", strict("6178").into(), 0),
        ("5187", strict("5187").into(), 2),
        ("5819", strict("5819").into(), 3),
        ("5277", strict("5277").into(), 1),
    ] {
        let entry = &mut Entry::default();
        on_tiles(entry, [Edit::Replace { text: text.into(), caret: 0 }]);
        enter(entry, refusal);
        assert_eq!((on_tiles(entry, []), entry.refusal()), ((text.into(), place), Some(refusal)));
        on_tiles(entry, [Edit::Press('0')]);
        assert_eq!((entry.draft(LENGTH).tiles[place], entry.refusal()), (Some(0), None));
    }
}

#[test]
fn a_key_that_prints_a_dash_is_the_sign_only_at_the_start_of_a_signed_number() {
    let keys = [Edit::Dash('6'), Edit::Type('5'), Edit::Dash('6')];
    assert_eq!(as_number(&mut Entry::default(), keys.clone(), true), "-56");
    assert_eq!(as_number(&mut Entry::default(), keys, false), "656");
}

#[test]
fn any_key_replaces_a_refused_number() {
    for (keys, expected) in [(vec![], "5"), (vec![Edit::Sign], "-5"), (vec![Edit::Dash('6')], "-5")]
    {
        let entry = &mut Entry::default();
        as_number(entry, typed("30"), true);
        let _: Change<()> = entry.number_submitted(Err(Refusal::OutOfDate));
        as_number(entry, keys, true);
        assert_eq!((as_number(entry, typed("5"), true), entry.refusal()), (expected.into(), None));
    }
}

/// An entry after any keys, among which Enter stands for filling in two digits.
fn any_entry() -> impl Strategy<Value = Entry> {
    let input = prop_oneof![
        1 => any_input("[0-9_ x🎲]{0,6}"),
        2 => (0..5_usize).prop_map(|place| Input::Edit(Edit::GoTo(place))),
        4 => prop::char::range('0', '3').prop_map(|digit| Input::Edit(Edit::Press(digit))),
        2 => Just(Input::Edit(Edit::Erase)),
    ];
    vec(input, 0..30).prop_map(|inputs| {
        let mut entry = Entry::default();
        for input in inputs {
            match input {
                Input::Edit(edit) => drop(on_tiles(&mut entry, [edit])),
                Input::Enter => entry.hold(&digits("_1_3"), LENGTH),
            }
        }
        entry
    })
}

/// One that shows as tiles, with a cursor.
fn any_row() -> impl Strategy<Value = Entry> {
    let is_a_row = |entry: &Entry| entry.selection().is_empty() && !entry.draft(LENGTH).overflows;
    any_entry().prop_filter("not a row", is_a_row)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_selection_stays_within_the_text(entry in any_entry()) {
        let Range { start, end } = entry.selection();
        prop_assert!(start <= end && end <= entry.text().chars().count());
    }

    #[test]
    fn a_digit_goes_under_the_cursor_and_erase_takes_it_back(mut entry in any_row()) {
        let Draft { mut tiles, cursor, .. } = entry.draft(LENGTH);
        on_tiles(&mut entry, [Edit::Press('7')]);
        if cursor == LENGTH.get() {
            prop_assert_eq!((tiles.contains(&None), entry.refusal()), (false, Some(Refusal::RowIsFull)));
        } else {
            tiles[cursor] = Some(7);
            let after = entry.draft(LENGTH);
            prop_assert_eq!(&after.tiles, &tiles);
            prop_assert_ne!(after.is_known.get(after.cursor), Some(&true));
            tiles[cursor] = None;
            prop_assert_eq!(on_tiles(&mut entry, [Edit::Erase]).1, cursor);
        }
        prop_assert_eq!(entry.draft(LENGTH).tiles, tiles);
    }

    #[test]
    fn erase_blanks_one_tile_or_says_why_not(mut entry in any_row()) {
        let written = |entry: &Entry| entry.draft(LENGTH).tiles.iter().flatten().count();
        let before = written(&entry);
        on_tiles(&mut entry, [Edit::Erase]);
        prop_assert_eq!(written(&entry) + usize::from(entry.refusal().is_none()), before);
    }

    #[test]
    fn a_row_comes_back_from_its_saved_line(entry in any_row()) {
        let mut restored = Entry::default();
        entry.save().inspect(|saved| restored.restore(saved));
        prop_assert_eq!((restored.text(), restored.draft(LENGTH)), (entry.text(), entry.draft(LENGTH)));
    }

    #[test]
    fn a_typed_letter_changes_no_text(mut entry in any_entry(), letter in prop::char::range('a', 'z')) {
        let before = entry.text();
        prop_assert_eq!(on_tiles(&mut entry, [Edit::Type(letter)]).0, before);
        prop_assert_eq!(entry.refusal(), Some(EntryError::Unexpected(letter).into()));
    }
}
