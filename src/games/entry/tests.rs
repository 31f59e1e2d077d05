use proptest::{collection::vec, prelude::*};

use super::{Edit, Entry, Input};
use crate::{
    games::{
        Refusal,
        testing::{any_input, keys, seeded},
    },
    rules::phone::Length,
};

const LENGTH: Length = Length::MIN;

fn typed(text: &str) -> Vec<Edit> {
    keys(text)
        .filter_map(|input| if let Input::Edit(edit) = input { Some(edit) } else { None })
        .collect()
}

fn on_tiles(entry: &mut Entry, edits: impl IntoIterator<Item = Edit>) -> (String, usize) {
    edits.into_iter().for_each(|edit| drop(entry.edit_tiles::<()>(edit, LENGTH)));
    (entry.text(), entry.draft(LENGTH).cursor)
}

fn as_number(entry: &mut Entry, edits: impl IntoIterator<Item = Edit>, is_signed: bool) -> String {
    edits.into_iter().for_each(|edit| drop(entry.edit_number::<()>(edit, is_signed)));
    entry.text()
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
fn erasing_blanks_the_tile_aimed_at_or_else_the_last_one_typed() {
    let entry = &mut Entry::default();
    on_tiles(entry, typed("1234"));
    assert_eq!(on_tiles(entry, [Edit::GoTo(1), Edit::Erase]), ("1_34".into(), 1));
    assert_eq!(on_tiles(entry, typed("8<")), ("1_34".into(), 1));
    assert_eq!(on_tiles(entry, typed("<<")), ("__34".into(), 0));
    assert_eq!(on_tiles(entry, [Edit::GoTo(2), Edit::Delete]), ("___4".into(), 2));
}

#[test]
fn the_keypad_stops_at_the_last_tile_and_the_keyboard_cuts_nothing_off() {
    let entry = &mut Entry::default();
    assert_eq!(on_tiles(entry, "12345".chars().map(Edit::Press)).0, "1234");
    assert_eq!(on_tiles(entry, typed("5")).0, "12345");
    assert!(entry.draft(LENGTH).overflows);
    assert_eq!(on_tiles(entry, typed("<")), ("1234".into(), 4));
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
fn typing_and_erasing_step_over_held_digits() {
    let entry = &mut Entry::default();
    entry.hold(&[Some(5), None, Some(7), None], LENGTH);
    assert_eq!(on_tiles(entry, typed("1")), ("517".into(), 3));
    assert_eq!(on_tiles(entry, typed("<")), ("5_7".into(), 1));
    assert_eq!(on_tiles(entry, typed("28")), ("5278".into(), 4));
}

#[test]
fn a_blank_among_the_digits_is_refused_and_gets_the_cursor() {
    let entry = &mut Entry::default();
    on_tiles(entry, [Edit::Type('1'), Edit::GoTo(2), Edit::Type('3'), Edit::Type('4')]);
    assert_eq!(entry.tiles_text(LENGTH), Err(Refusal::Blank(1)));
    assert_eq!(on_tiles(entry, typed("2")).0, "1234");
}

#[test]
fn a_key_that_prints_a_dash_is_the_sign_only_at_the_start_of_a_signed_number() {
    let keys = [Edit::Dash('6'), Edit::Type('5'), Edit::Dash('6')];
    assert_eq!(as_number(&mut Entry::default(), keys.clone(), true), "-56");
    assert_eq!(as_number(&mut Entry::default(), keys, false), "656");
}

#[test]
fn typing_after_a_refusal_drops_it_and_replaces_a_number_but_not_tiles() {
    let (number, tiles) = (&mut Entry::default(), &mut Entry::default());
    as_number(number, typed("101"), false);
    on_tiles(tiles, typed("101"));
    drop((
        number.number_submitted::<()>(Err(Refusal::OutOfDate)),
        tiles.submitted::<()>(Err(Refusal::OutOfDate)),
    ));
    assert_eq!(as_number(number, [Edit::Press('5')], false), "5");
    assert_eq!(on_tiles(tiles, [Edit::Press('5')]).0, "1015");
    assert_eq!((number.refusal(), tiles.refusal()), (None, None));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_selection_stays_within_the_text(inputs in vec(any_input("[0-9_ x🎲]{0,6}"), 0..40)) {
        let entry = &mut Entry::default();
        for input in inputs {
            match input {
                Input::Edit(edit) => drop(on_tiles(entry, [edit])),
                Input::Enter => entry.hold(&[None, Some(1), None, Some(3)], LENGTH),
            }
            let selection = entry.selection();
            prop_assert!(selection.start <= selection.end && selection.end <= entry.text().chars().count());
        }
    }
}
