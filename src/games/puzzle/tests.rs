use proptest::{collection::vec, prelude::*};

use super::{Action, News, PuzzleGame, State, Task};
use crate::{
    games::{
        Cell, Change, Edit, Input, Outcome, Playable, Recordable, RestartStep,
        testing::{Page, any_input, any_step, seeded},
    },
    rules::{
        Status,
        puzzle::{Game, Grade, Id, Puzzle},
    },
};

/// `9938:2200` and `0154:2021`, which leave 5094.
fn example() -> Puzzle {
    let guesses = ["9938", "0154"].map(|guess| guess.parse().unwrap());
    Puzzle::new(Id::FIRST.next(), "5094".parse().unwrap(), &guesses).unwrap()
}

fn page_on(game: Game) -> Page<State> {
    Page::open(Some(game.into()))
}

fn page() -> Page<State> {
    page_on(Game::new(example()))
}

fn lesson() -> Page<State> {
    Page::open(Some(PuzzleGame::numbered(Id::FIRST)))
}

fn tile(place: usize) -> Action {
    Input::Edit(Edit::GoTo(place)).into()
}

/// The place and the digit that the page speaks of, and whether the digit is there.
fn subject(page: &State) -> Option<(usize, u8, bool)> {
    page.step().map(|step| (step.place, step.digit, step.fills()))
}

fn saved(page: &State) -> PuzzleGame {
    page.game().unwrap()
}

#[test]
fn hints_alone_solve_a_puzzle_of_each_grade() {
    for grade in Grade::ALL {
        let mut page = Page::<State>::open(Some(PuzzleGame::numbered(Id::first_of(grade))));
        page.act_all(vec![Action::Hint; 20]);
        assert_eq!(page.news, Some(News::NoStepLeft));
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
    assert!(matches!(page.news, Some(News::Mistake(_))));
    assert_eq!((subject(&page), page.sheet), (Some((1, 3, false)), before));
    assert_eq!(page.entry.draft(page.length()).cursor, 1);
    page.act_all([Action::Hint]);
    assert_eq!((subject(&page), page.entry.text()), (Some((1, 3, false)), "5".into()));
}

#[test]
fn a_hint_points_out_a_right_digit_that_is_crossed_out() {
    let (mut page, nine) = (page(), Cell { place: 2, digit: 9 });
    page.act_all([Action::Cross(nine), Action::Hint]);
    assert_eq!((subject(&page), page.sheet.notes.is_crossed(nine)), (Some((2, 9, true)), true));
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
fn in_the_lesson_the_right_digit_replaces_a_slip() {
    let mut page = lesson();
    page.act_all((0..4).map(|place| Action::Cross(Cell { place, digit: 7 })));
    page.act_all([Action::Cross(Cell { place: 0, digit: 4 })]);
    page.press("369");
    assert_eq!(page.entry.text(), "___9");
    page.act_all([tile(1)]);
    page.press("2<5");
    assert_eq!(page.entry.text(), "_5_9");
}

#[test]
fn the_lesson_takes_an_answer_that_is_typed_at_once() {
    let mut page = lesson();
    page.press("8549\n");
    assert_eq!((page.status(), page.lesson()), (Status::Won, None));
}

#[test]
fn grade_four_opens_on_a_zero_that_means_no_further_copy() {
    let open = |grade| Page::<State>::open(Some(PuzzleGame::numbered(Id::first_of(grade))));
    // Its first row is `797562:220220`, and the number has one 7.
    assert_eq!(subject(&open(Grade::Four)), Some((2, 7, false)));
    assert_eq!(subject(&open(Grade::Five)), None);
}

#[test]
fn a_tapped_tile_is_explained_with_no_help_on_record() {
    let mut page = page();
    assert_eq!(page.act(Action::Explain { row: 1, place: 3 }), Change::None);
    assert!(matches!(page.news, Some(News::Tile { meaning, .. }) if meaning.digit == 4));
}

#[test]
fn clearing_asks_nothing_ends_nothing_and_can_be_undone() {
    let mut page = page();
    page.act_all([Action::CopyMarks]);
    let before = page.sheet;
    page.act_all([Action::Clear]);
    assert_eq!((saved(&page), page.entry.text()), (Game::new(example()).into(), String::new()));
    page.act_all([Action::Undo]);
    assert_eq!(page.sheet, before);
}

#[test]
fn a_puzzle_that_is_worked_again_keeps_its_first_moves() {
    let mut page = page();
    page.act_all([RestartStep::NewGame.into(), RestartStep::Confirm.into()]);
    let first = saved(&page);
    page.act_all([Action::Clear]);
    page.press("0594\n");
    assert!(page.blames(1));
    page.act_all(vec![Action::Hint; 9]);
    assert_eq!(page.status(), Status::Playing);
    page.press("\n");
    assert_eq!((page.status(), saved(&page)), (Status::Won, first));
}

#[test]
fn a_wrong_answer_is_told_its_row_stays_to_be_mended_and_counts_once() {
    let mut page = page();
    page.press("0594\n\n");
    assert!(page.blames(1) && !page.blames(0));
    assert_eq!((page.entry.text(), page.game.answers().count()), ("0594".into(), 1));
    page.press("<");
    assert_eq!(page.news, None);
    page.press("<<<5094\n");
    assert_eq!(saved(&page).summary().outcome, Outcome::Found { tries: 2 });
}

#[test]
fn copying_the_marks_is_no_help_and_deduces_nothing() {
    let mut page = page();
    page.act_all([Action::CopyMarks]);
    assert_eq!(page.sheet.notes.to_string(), "01389,1389,1358,138");
    assert_eq!((page.entry.text(), page.game.moves()), ("___4".into(), &[][..]));
    assert!(!page.has_marks_to_copy());
}

#[test]
fn undo_takes_back_each_change_to_the_sheet_but_no_hint_from_the_record() {
    let mut page = page();
    let mut sheets = Vec::new();
    let typed = Input::Edit(Edit::Press('5')).into();
    for action in
        [Action::Cross(Cell { place: 1, digit: 5 }), typed, Action::Hint, Action::CopyMarks]
    {
        sheets.push((page.sheet, page.entry.text()));
        page.act_all([action]);
    }
    while let Some(earlier) = sheets.pop() {
        page.act_all([Action::Undo]);
        assert_eq!((page.sheet, page.entry.text()), earlier);
    }
    assert_eq!((page.act(Action::Undo), page.game.hints_used()), (Change::None, 1));
}

#[test]
fn a_puzzle_resumes_with_its_notes_and_its_tiles() {
    let mut page = page();
    page.act_all([Action::Hint, Action::Hint]);
    let resumed = Page::<State>::open(page.game());
    assert_eq!((resumed.sheet, resumed.entry.text()), (page.sheet, "__94".into()));
}

#[test]
fn giving_up_asks_first_and_counts_as_lost() {
    let mut page = page();
    assert_eq!(page.act(RestartStep::NewGame.into()), Change::None);
    assert_eq!(page.act(RestartStep::Confirm.into()), Change::Moved);
    assert_eq!(page.status(), Status::Lost);
}

#[test]
fn a_game_without_hints_gives_none() {
    let mut page = page_on(Game::without_hints(example()));
    assert_eq!((page.act(Action::Hint), page.step()), (Change::None, None));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn no_actions_panic_lose_a_move_or_record_twice(actions in vec(any_action(), 0..60)) {
        lesson().check(actions.clone());
        page().check(actions);
    }
}

fn any_action() -> impl Strategy<Value = Action> {
    prop_oneof![
        10 => any_input("[05]{2}9[4_]").prop_map(Action::Input),
        4 => (0..4_usize, 0..10_u8).prop_map(|(place, digit)| Action::Cross(Cell { place, digit })),
        4 => prop::sample::select(vec![Action::Hint, Action::Undo, Action::CopyMarks, Action::Clear]),
        1 => any_step(&[()]).prop_map(Action::GiveUp),
    ]
}
