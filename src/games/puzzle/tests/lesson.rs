//! The first puzzle, whose number is 8549, played with a beginner's slips.

use proptest::{collection::vec, prelude::*};

use super::{cursor, lesson, saved, tile};
use crate::{
    games::{
        Cell, Edit, Input, Outcome, Recordable,
        puzzle::{Action, State, Task},
        testing::{Page, seeded},
    },
    rules::Status,
};

/// The lesson as it says "Type 9".
fn at_the_first_digit() -> Page<State> {
    let mut page = lesson();
    page.act_all((0..4).map(|place| Action::Cross(Cell { place, digit: 7 })));
    page.act_all([Action::Cross(Cell { place: 0, digit: 4 })]);
    page
}

#[test]
fn the_lesson_is_finished_by_doing_what_it_asks_with_no_help() {
    let mut page = lesson();
    let standing = |page: &State| page.lesson().map(|lesson| lesson.done);
    assert_eq!(standing(&page), Some(0));
    page.act_all((0..4).map(|place| Action::Cross(Cell { place, digit: 7 })));
    assert_eq!(standing(&page), Some(1));
    page.act_all([Action::Cross(Cell { place: 0, digit: 4 })]);
    assert_eq!(standing(&page), Some(2));
    page.press("9");
    page.act_all([tile(1)]);
    page.press("5");
    assert!(matches!(page.lesson().unwrap().task, Task::Place { .. }));
    page.press("4");
    assert!(matches!(page.lesson().unwrap().task, Task::Mend(_)));
    page.press("<84");
    assert_eq!(page.lesson().unwrap().task, Task::Submit);
    page.press("\n");
    let summary = saved(&page).summary();
    assert_eq!((summary.outcome, summary.used_help), (Outcome::Found { tries: 1 }, false));
}

#[test]
fn in_the_lesson_the_right_digit_replaces_a_slip_and_is_never_typed_over() {
    let mut page = at_the_first_digit();
    page.press("3669");
    assert_eq!(page.entry.text(), "___9");
    page.act_all([tile(1)]);
    page.press("2<5");
    assert_eq!(page.entry.text(), "_5_9");
    assert_eq!(page.entry.draft(page.length()).is_known, [false, true, false, true]);
    page.press("84");
    assert_eq!((page.entry.text(), cursor(&page)), ("8549".into(), 4));
}

#[test]
fn the_lesson_takes_an_answer_that_is_typed_at_once() {
    let mut page = lesson();
    page.press("8549\n");
    assert_eq!((page.status(), page.lesson()), (Status::Won, None));
}

#[test]
fn a_tap_on_the_lit_cell_of_a_proved_digit_writes_it() {
    let mut page = at_the_first_digit();
    page.act_all([
        Action::Cross(Cell { place: 3, digit: 9 }),
        Action::Cross(Cell { place: 1, digit: 5 }),
    ]);
    assert_eq!((page.entry.text(), page.mistake()), ("_5_9".into(), None));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_cursor_is_on_the_tile_to_erase_and_erase_takes_no_other(
        keys in vec((prop::option::of(0..4_usize), prop::char::range('0', '9')), 1..8),
    ) {
        let mut page = at_the_first_digit();
        for (place, digit) in keys {
            page.act_all(place.map(tile));
            page.act_all([Input::Edit(Edit::Press(digit)).into()]);
        }
        while let Some(place) = page.mistake().and_then(|mistake| mistake.tile()) {
            prop_assert_eq!(cursor(&page), place);
            let mut expected = page.sheet.tiles;
            expected.0[place] = None;
            page.press("<");
            prop_assert_eq!(page.sheet.tiles, expected);
        }
    }
}
