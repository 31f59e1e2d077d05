use proptest::{collection::vec, prelude::*};

use super::{Action, News, PuzzleGame, State};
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
fn a_hint_skips_what_the_player_has_found_and_mends_what_they_got_wrong() {
    let (mut page, nine) = (page(), Cell { place: 2, digit: 9 });
    page.act_all([
        Input::Edit(Edit::Paste("__14".into())).into(),
        Action::Cross(nine),
        Action::Hint,
    ]);
    assert_eq!(page.step().map(|step| (step.place, step.digit)), Some((2, 9)));
    assert_eq!((page.entry.text(), page.sheet.notes.is_crossed(nine)), ("__94".into(), false));
    assert_eq!(page.entry.draft(page.length()).cursor, 0);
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
    let typed = Input::Edit(Edit::Press('7')).into();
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
fn leaving_a_begun_puzzle_asks_first_and_counts_as_lost() {
    let mut untouched = page();
    assert_eq!(untouched.act(RestartStep::NewGame.into()), Change::None);
    assert!(untouched.is_left);

    let mut page = page();
    page.press("5");
    page.act_all([RestartStep::NewGame.into()]);
    assert!(page.restart.is_asking() && !page.is_left);
    assert_eq!(page.act(RestartStep::Confirm.into()), Change::Moved);
    assert_eq!((page.game.status(), page.is_left), (Status::Lost, true));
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
        page().check(actions);
    }
}

fn any_action() -> impl Strategy<Value = Action> {
    prop_oneof![
        10 => any_input("[05]{2}9[4_]").prop_map(Action::Input),
        4 => (0..4_usize, 0..10_u8).prop_map(|(place, digit)| Action::Cross(Cell { place, digit })),
        4 => prop::sample::select(vec![Action::Hint, Action::Undo, Action::CopyMarks]),
        1 => any_step(&[()]).prop_map(Action::Restart),
    ]
}
