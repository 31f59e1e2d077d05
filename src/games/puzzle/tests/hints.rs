//! What a hint says and writes, whatever the player has put on the sheet.

use proptest::{collection::vec, prelude::*};

use super::{cursor, lesson, page, saved, subject, tile};
use crate::{
    games::{
        Cell, Edit, Input, Outcome, Playable, Recordable,
        puzzle::{Action, Mistake, PuzzleGame, Reply, Sheet, State},
        testing::{Page, seeded},
    },
    rules::{
        phone::Number,
        puzzle::{Grade, Id},
    },
    solver::{Reason, Step},
};

#[test]
fn hints_alone_solve_a_puzzle_of_each_grade() {
    for grade in Grade::ALL {
        let mut page = Page::<State>::open(Some(PuzzleGame::numbered(Id::first_of(grade))));
        page.act_all(vec![Action::Hint; 20]);
        assert_eq!(page.reply, Some(Reply::NoStepLeft));
        page.press("\n");
        let summary = saved(&page).summary();
        assert_eq!((summary.outcome, summary.used_help), (Outcome::Found { tries: 1 }, true));
    }
}

#[test]
fn a_hint_skips_what_the_player_has_found() {
    let mut page = page();
    page.act_all([tile(3)]);
    page.press("4");
    page.act_all([Action::Hint]);
    assert_eq!((subject(&page), page.entry.text()), (Some((2, 9, true)), "__94".into()));
}

#[test]
fn a_hint_points_out_a_wrong_digit_and_only_the_next_one_erases_it() {
    let mut page = page();
    page.press("53");
    let before = page.sheet;
    page.act_all([Action::Hint]);
    assert!(matches!(page.reply, Some(Reply::Mistake(_))));
    assert_eq!((subject(&page), page.sheet), (Some((1, 3, false)), before));
    assert_eq!(cursor(&page), 1);
    page.act_all([Action::Hint]);
    assert_eq!((subject(&page), page.entry.text()), (Some((1, 3, false)), "5".into()));
}

#[test]
fn a_hint_points_out_a_right_digit_that_is_crossed_out() {
    let (mut page, nine) = (page(), Cell { place: 2, digit: 9 });
    page.act_all([Action::Cross(nine), Action::Hint]);
    assert_eq!(page.mistake(), Some(Mistake::CrossedOut(nine)));
    assert!(page.sheet.notes.is_crossed(nine));
    page.act_all([Action::Hint]);
    assert!(page.sheet.is_blank());
}

#[test]
fn typing_steps_over_the_digits_that_hints_proved_even_after_a_reload() {
    let mut hinted = lesson();
    hinted.act_all(vec![Action::Hint; 4]);
    assert_eq!(hinted.entry.text(), "_5_9");
    for mut page in [Page::open(hinted.game()), hinted] {
        page.press("8a4");
        assert_eq!(page.entry.text(), "8549");
    }
}

#[test]
fn a_wrong_digit_that_nothing_refutes_yet_is_called_unproven_and_the_next_step_is_given() {
    let mut page = Page::<State>::open(Some(PuzzleGame::numbered(Id::first_of(Grade::Four))));
    page.act_all([Action::CopyMarks, tile(3)]);
    page.press("4");
    page.act_all([Action::Hint]);
    let Some(Reply::Step { step, unproven }) = &page.reply else { panic!("{:?}", page.reply) };
    assert_eq!(*unproven, Some(Cell { place: 3, digit: 4 }));
    assert_eq!((page.sheet.tile(3), page.sheet.tile(step.place)), (Some(4), Some(step.digit)));
}

/// Checks that each place which `step` calls filled, and each digit which it calls crossed out, is so.
fn assert_rests_on(sheet: &Sheet, step: &Step, solution: Number) {
    let assert_filled = |places: &[usize]| {
        for &place in places {
            assert_eq!(sheet.tile(place), Some(solution.digits()[place]), "{step:?} {sheet:?}");
        }
    };
    match &step.reason {
        Reason::PlacesLeft { filled, taken, .. } => {
            assert_filled(&filled.items);
            assert_filled(&taken.items);
        }
        Reason::UsedUp { filled, .. } => assert_filled(&filled.items),
        Reason::FullHouse { taken, .. } => assert_filled(&taken.items),
        Reason::DigitsLeft { struck, .. } => {
            for &digit in &struck.items {
                let cell = Cell { place: step.place, digit };
                assert!(sheet.notes.is_crossed(cell), "{step:?} {sheet:?}");
            }
        }
        Reason::Taken(other) => assert_rests_on(sheet, other, solution),
        Reason::Exact { .. }
        | Reason::Misplaced { .. }
        | Reason::Absent { .. }
        | Reason::Extra { .. } => {}
        Reason::AllFound { .. } | Reason::Exhaustion { .. } => {
            panic!("not a puzzle's step: {step:?}")
        }
    }
}

/// Something that a player does to a sheet, rightly or wrongly.
fn any_scribble() -> impl Strategy<Value = Vec<Action>> {
    let write = |(place, digit): (usize, u8)| {
        vec![tile(place), Input::Edit(Edit::Press(char::from(b'0' + digit))).into()]
    };
    prop_oneof![
        4 => (0..8_usize, 0..10_u8).prop_map(write),
        2 => (0..8_usize, 0..10_u8).prop_map(|(place, digit)| vec![Action::Cross(Cell { place, digit })]),
        1 => (0..8_usize).prop_map(|place| vec![tile(place), Input::Edit(Edit::Erase).into()]),
        1 => Just(vec![Action::CopyMarks]),
        3 => Just(vec![Action::Hint]),
    ]
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn on_any_sheet_hints_rest_on_what_is_written_name_what_they_erase_and_reach_the_solution(
        grade in prop::sample::select(&Grade::ALL[..]),
        number in 1..50_u32,
        scribbles in vec(any_scribble(), 0..14),
    ) {
        let mut page = Page::<State>::open(Some(PuzzleGame::numbered(Id::new(grade, number)?)));
        let solution = page.game.puzzle().solution();
        page.act_all(scribbles.into_iter().flatten());
        for _ in 0..60 {
            let before = page.sheet;
            page.act_all([Action::Hint]);
            if let Some(step) = page.step() {
                assert_rests_on(&before, &step, solution);
            }
            for place in 0..solution.length().get() {
                if before.tile(place).is_some() && before.tile(place) != page.sheet.tile(place) {
                    let is_named = matches!(&page.reply, Some(Reply::Erased(erased)) if erased.tile() == Some(place));
                    prop_assert!(is_named, "{:?}", page.reply);
                }
            }
        }
        prop_assert_eq!(page.entry.text(), solution.to_string());
    }
}
