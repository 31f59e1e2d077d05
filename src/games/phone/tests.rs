use proptest::{collection::vec, prelude::*};

use super::{Action, State};
use crate::{
    games::{
        Cell, Change, Edit, Input, Playable, Refusal, RestartStep, Start,
        testing::{Page, any_input, any_step, seeded, today},
    },
    rules::{
        Status,
        entry::EntryError,
        phone::{Game, Length, Rule, Settings},
    },
};

const MISS: &str = "49167813\n";

fn drawn(settings: Settings, secret: &str) -> Page<State> {
    let game = Game::new(settings, secret.parse().unwrap()).unwrap();
    Page::open(Some(game.into()))
}

fn standard() -> Page<State> {
    drawn(Settings::default(), "51784218")
}

fn given(game: Game) -> Page<State> {
    Page::start(Some(game.into()), Start { is_given: true })
}

fn counted() -> Action {
    RestartStep::Apply(Settings::default().with_rule(Rule::Counted)).into()
}

#[test]
fn keys_take_effect_in_the_order_typed() {
    let mut page = standard();
    page.press(&format!("{MISS}1<2"));
    assert_eq!((page.numbers_left(), page.entry.text()), (96_240, "2".into()));
}

#[test]
fn a_bad_entry_stays_with_its_cause_and_costs_nothing() {
    let wrong_length = |found| EntryError::WrongLength { found, expected: 8 };
    for (text, cause) in [
        ("", EntryError::Empty),
        ("5178421", wrong_length(7)),
        ("517842189", wrong_length(9)),
        ("+216 51 784 218", EntryError::CountryCode),
        ("5178421x", EntryError::Unexpected('x')),
    ] {
        let mut page = standard();
        page.act_all([Input::Edit(Edit::Paste(text.into())).into()]);
        page.press("\n");
        assert_eq!((page.entry.text(), page.entry.refusal()), (text.into(), Some(cause.into())));
        assert_eq!(page.game.tries_left(), 6);
    }
}

#[test]
fn one_press_fills_in_the_digits_found_and_the_rest_is_typed_around_them() {
    let mut page = standard();
    page.press("50704010\n");
    page.act_all([Action::Hold]);
    page.press("\n");
    assert_eq!(
        (page.entry.text(), page.entry.refusal()),
        ("5_7_4_1".into(), Some(Refusal::Blank(1)))
    );
    page.press("1828\n");
    assert_eq!(page.game.status(), Status::Won);
}

#[test]
fn a_button_that_writes_over_typed_digits_says_so() {
    let mut page = standard();
    page.press("50704010\n5");
    page.act_all([Action::Hold]);
    assert!(!page.has_replaced_digits);
    page.act_all([Input::Edit(Edit::GoTo(0)).into()]);
    page.press("9");
    page.act_all([Action::Hold]);
    assert!(page.has_replaced_digits);
    page.act_all([Action::Hint, Action::Hint, Action::Suggest("66666666".parse().ok())]);
    assert!(!page.has_replaced_digits);
    page.act_all([Action::Hint]);
    assert!(page.has_replaced_digits);
}

#[test]
fn notes_are_saved_with_the_game_are_not_help_and_end_with_it() {
    let (mut page, cell) = (standard(), Cell { place: 2, digit: 7 });
    assert_eq!(page.act(Action::Note(cell)), Change::Moved);
    page.press(MISS);
    assert!(Page::<State>::open(State::game(&page)).notes.is_crossed(cell));
    page.press("51784218\n");
    assert!(page.notes.is_empty() && !page.game.used_help());
}

#[test]
fn strict_mode_refuses_a_guess_that_ignores_a_clue_for_free() {
    let mut page = drawn(Settings::default().with_length(Length::MIN).with_strict(true), "0912");
    page.press("0000\n1111\n");
    assert!(matches!(page.entry.refusal(), Some(Refusal::IgnoresClue(clue)) if clue.row() == 0));
    assert_eq!(page.game.tries_used(), 1);
}

#[test]
fn a_hint_gives_a_fact_then_a_guess_then_types_that_guess() {
    let mut page = standard();
    page.press(MISS);
    page.act_all([Action::Hint]);
    assert!(page.hint().is_some() && page.game.suggestion().is_none());
    page.act_all([Action::Hint, Action::Suggest("66666666".parse().ok()), Action::Hint]);
    assert_eq!(page.entry.text(), "66666666");
    page.press("\n");
    assert!(page.hint().is_none() && page.game.used_help());
}

#[test]
fn a_third_press_that_comes_before_the_guess_types_it_unless_the_player_has_typed_since() {
    for (typed, expected) in [("", "66666666"), ("12", "12")] {
        let mut page = standard();
        page.act_all([Action::Hint, Action::Hint, Action::Hint]);
        page.press(typed);
        page.act_all([Action::Suggest("66666666".parse().ok())]);
        assert_eq!(page.entry.text(), expected);
    }
}

#[test]
fn the_solvers_guess_is_taken_only_while_it_is_awaited() {
    let (mut page, guess) = (standard(), "01234567".parse().ok());
    page.act_all([Action::Hint, Action::Hint, Action::Suggest(guess)]);
    assert_eq!(page.game.suggestion(), guess);
    page.press(MISS);
    page.act_all([Action::Hint, Action::Hint]);
    page.press(MISS);
    assert_eq!(page.act(Action::Suggest(guess)), Change::None);
}

#[test]
fn an_ignored_clue_is_pointed_out_only_with_help_on_and_never_in_a_hints_own_guess() {
    let mut page = standard();
    page.press(&format!("{MISS}99999999\n"));
    assert_eq!(page.ignored_clue(), None);
    page.act_all([Action::ToggleNotes, Action::TogglePencil]);
    assert_eq!(page.ignored_clue().map(|clue| clue.row()), Some(0));
    page.act_all([Action::Hint, Action::Hint, Action::Suggest("66666666".parse().ok())]);
    assert!(page.clue_against_suggestion().is_some());
    page.press("66666666\n");
    assert_eq!(page.ignored_clue(), None);
}

#[test]
fn pencil_marks_need_a_clue_and_go_on_record_at_the_press() {
    let mut page = standard();
    page.act_all([Action::ToggleNotes, Action::TogglePencil]);
    page.press("51784281\n");
    assert!(!page.shows_pencil() && !page.game.used_help());
    assert_eq!(page.act(Action::TogglePencil), Change::Moved);
    assert_eq!(page.pencil_marks().unwrap()[..2], [[5], [1]]);
    assert!(Page::<State>::open(State::game(&page)).shows_pencil());
    page.act_all([Action::TogglePencil]);
    assert!(!page.shows_pencil() && page.game.used_pencil());
}

#[test]
fn pencil_marks_do_not_stay_on_for_the_next_game() {
    let mut page = standard();
    page.press(MISS);
    page.act_all([Action::ToggleNotes, Action::TogglePencil]);
    page.act_all([RestartStep::NewGame.into(), RestartStep::Confirm.into()]);
    page.press(MISS);
    page.act_all([Action::ToggleNotes]);
    page.press(MISS);
    assert!(!page.shows_pencil() && !page.game.used_help());
}

#[test]
fn a_tapped_tile_is_explained_until_the_next_key_and_is_no_help() {
    let mut page = standard();
    page.press(MISS);
    assert_eq!(page.act(Action::Explain { row: 0, place: 1 }), Change::None);
    assert_eq!(page.meaning().map(|meaning| meaning.digit), Some(9));
    page.press("1");
    assert_eq!(page.meaning(), None);
}

#[test]
fn filling_in_says_so_when_no_digit_is_found() {
    let mut page = standard();
    page.press("00000000\n12");
    page.act_all([Action::Hold]);
    assert_eq!(
        (page.entry.text(), page.entry.refusal()),
        ("12".into(), Some(Refusal::NothingFound))
    );
}

#[test]
fn other_options_ask_first_count_the_game_as_lost_and_tell_its_secret() {
    let mut page = standard();
    page.press(MISS);
    page.act_all([RestartStep::OpenOptions.into(), counted()]);
    let Change::Replaced { given_up: Some(lost) } = page.act(RestartStep::Confirm.into()) else {
        panic!()
    };
    assert_eq!((lost.game.status(), page.game.settings().rule()), (Status::Lost, Rule::Counted));
    assert_eq!(page.given_up, Some(lost.game.secret()));
}

#[test]
fn moving_on_leaves_a_game_under_way_alone() {
    let mut page = standard();
    page.press(MISS);
    assert_eq!(page.act(Action::MoveOn), Change::None);
    page.press("51784218\n");
    assert_eq!(page.act(Action::MoveOn), Change::Replaced { given_up: None });
}

#[test]
fn the_number_of_the_day_has_no_options() {
    let mut page = given(Game::daily(today()));
    page.act_all([RestartStep::Apply(Settings::default()).into(), RestartStep::Confirm.into()]);
    assert_eq!(page.game, Game::daily(today()));
    assert!(!page.has_options());
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn no_actions_panic_lose_a_move_or_record_twice(actions in vec(any_action(), 0..60)) {
        let small = Settings::default().with_length(Length::MIN);
        drawn(small, "0110").check(actions.clone());
        given(Game::new(small, "0110".parse()?)?).check(actions);
    }
}

fn any_action() -> impl Strategy<Value = Action> {
    let small = Settings::default().with_length(Length::MIN);
    prop_oneof![
        20 => any_input("[01]{4}").prop_map(Action::Input),
        2 => prop::sample::select(vec![Action::Hint, Action::TogglePencil, Action::MoveOn, Action::Hold, Action::ToggleNotes, Action::Explain { row: 1, place: 4 }, Action::Note(Cell { place: 1, digit: 2 })]),
        3 => any_step(&[small.with_strict(true), small.with_hints(false)]).prop_map(Action::Restart),
    ]
}
