mod hints;
mod lesson;

use proptest::{collection::vec, prelude::*};

use super::{Action, PuzzleGame, Reply, State};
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

fn cursor(page: &State) -> usize {
    page.entry.draft(page.length()).cursor
}

fn saved(page: &State) -> PuzzleGame {
    page.game().unwrap()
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
    assert!(matches!(page.reply, Some(Reply::Tile { meaning, .. }) if meaning.digit == 4));
}

#[test]
fn clearing_asks_first_ends_nothing_and_can_be_undone() {
    let mut page = page();
    page.act_all([Action::AskToClear]);
    assert!(!page.asks_to_clear, "a blank sheet has nothing to lose");
    page.act_all([Action::CopyMarks]);
    let before = page.sheet;
    assert_eq!((page.act(Action::AskToClear), page.asks_to_clear), (Change::None, true));
    page.act_all([Action::KeepSheet]);
    assert_eq!((page.sheet, page.asks_to_clear), (before, false));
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
    assert_eq!(page.reply, None);
    page.press("<<<5094\n");
    assert_eq!(saved(&page).summary().outcome, Outcome::Found { tries: 2 });
}

#[test]
fn a_new_answer_is_typed_over_a_wrong_one_by_keyboard_or_keypad_and_after_a_reload() {
    for key in [Edit::Type, Edit::Press] {
        let mut answered = page();
        answered.press("0594\n");
        for mut page in [Page::<State>::open(answered.game()), answered] {
            page.act_all("5094".chars().map(|digit| Input::Edit(key(digit)).into()));
            assert_eq!(page.entry.text(), "5094");
            page.press("\n");
            assert_eq!(saved(&page).summary().outcome, Outcome::Found { tries: 2 });
        }
    }
}

#[test]
fn copying_the_marks_points_out_a_typed_digit_instead_of_replacing_it() {
    let mut page = page();
    page.press("1237");
    page.act_all([Action::CopyMarks]);
    assert_eq!((page.entry.text(), subject(&page)), ("1237".into(), Some((3, 7, false))));
    assert_eq!((cursor(&page), page.game.hints_used()), (3, 0));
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
        4 => prop::sample::select(vec![Action::Hint, Action::Undo, Action::CopyMarks, Action::AskToClear, Action::Clear]),
        1 => any_step(&[()]).prop_map(Action::GiveUp),
    ]
}
