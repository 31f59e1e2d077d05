use proptest::{collection::vec, prelude::*};

use super::{Action, State, next_proposal};
use crate::{
    games::{
        Edit, Input, RestartStep, Stage,
        testing::{Page, any_input, any_step, seeded},
    },
    rules::{
        entry::EntryError,
        phone::{ComputerGame, ComputerStatus, Length, Rule, Settings},
    },
};

fn started(rule: Rule) -> Page<State> {
    let mut page = Page::<State>::open(None);
    page.act_all([RestartStep::Apply(Settings::default().with_rule(rule)).into()]);
    page.press("\n");
    page
}

#[test]
fn true_marks_lead_the_computer_to_the_number() {
    let secret = "51784218".parse().unwrap();
    for rule in [Rule::Bac, Rule::Counted] {
        let mut page = started(rule);
        while let ComputerStatus::Asking(proposal) = page.game.status() {
            page.press(&format!("{}\n", rule.clue(secret, proposal)));
            page.act_all([Action::Propose(next_proposal(&page.game).finish())]);
        }
        assert_eq!(
            (page.game.status(), page.blamed_rows()),
            (ComputerStatus::Found(secret), vec![])
        );
    }
}

#[test]
fn a_digit_that_is_no_mark_is_pointed_out_as_it_is_typed() {
    let mut page = started(Rule::Bac);
    page.press("0125");
    assert_eq!(page.entry.refusal(), Some(EntryError::NotAMark(5).into()));
    page.act_all([Input::Edit(Edit::Erase).into()]);
    assert_eq!((page.entry.refusal(), page.entry.text()), (None, "012".to_owned()));
}

#[test]
fn a_long_search_leaves_the_game_playing_and_loses_no_key() {
    let thinking = || marked(&[("00112233", "20202020")]);
    let (mut waited, mut hurried) = (thinking(), thinking());
    assert!(waited.is_thinking() && waited.stage() == Stage::Playing);
    waited.press("2222");
    waited.act_all([Action::Propose(next_proposal(&waited.game).finish())]);
    waited.press("0000\n");
    hurried.press("22220000\n");
    assert_eq!((waited.game.rows().len(), &waited.game), (2, &hurried.game));
}

#[test]
fn each_tap_gives_a_tile_its_next_mark() {
    let mut page = started(Rule::Bac);
    page.act_all([0, 2, 2, 7, 7, 7].map(Action::Tap));
    page.press("\n");
    assert_eq!(page.game.rows()[0].clue().to_string(), "10200000");
}

#[test]
fn a_digit_that_is_no_mark_is_named() {
    let mut page = started(Rule::Bac);
    page.press("00000003\n");
    assert_eq!(page.entry.refusal(), Some(EntryError::NotAMark(3).into()));
}

#[test]
fn a_contradiction_blames_its_rows_and_can_be_taken_back() {
    let mut page = started(Rule::Bac);
    page.press("00000000\n");
    let asking = page.game.status();
    page.press("00000000\n");
    assert_eq!((page.stage(), page.blamed_rows()), (Stage::Contradiction, vec![0, 1]));
    page.act_all([Action::TakeBack]);
    assert_eq!(page.game.status(), asking);
}

/// A game under the counted rule in which the computer proposed, and the player marked, `rows`.
fn marked(rows: &[(&str, &str)]) -> Page<State> {
    let mut game = ComputerGame::new(Rule::Counted, Length::STANDARD);
    for (guess, marks) in rows {
        game.propose(guess.parse().unwrap()).unwrap();
        game.answer(marks.parse().unwrap()).unwrap();
    }
    Page::open(Some(game))
}

#[test]
fn one_mark_of_an_earlier_row_is_corrected_and_the_later_rows_stay() {
    let mut page = marked(&[("01234567", "00201202"), ("79758225", "00122100")]);
    page.act_all(vec![Action::Correct { row: 0, place: 1 }; 2]);
    let clues = Vec::from_iter(page.game.rows().iter().map(|row| row.clue().to_string()));
    assert_eq!((clues, page.stage()), (vec!["01201202".into(), "00122100".into()], Stage::Playing));
}

#[test]
fn a_stray_tap_on_an_earlier_row_changes_no_mark_and_keeps_those_being_typed() {
    let mut page = started(Rule::Bac);
    page.press("10200000\n");
    page.act_all([Action::Propose(next_proposal(&page.game).finish())]);
    let before = page.game.clone();
    for key in ["1", "2", "0"] {
        page.press(key);
        page.act_all([Action::Correct { row: 0, place: 3 }]);
    }
    assert_eq!((&page.game, page.entry.text(), page.open_row), (&before, "120".into(), Some(0)));
}

#[test]
fn mending_a_0_to_a_2_never_ends_the_game_unless_the_player_says_so() {
    let rows = [("51784210", "11111110"), ("00000000", "00000000")];
    for count in [1, 2] {
        let mut page = marked(&rows[..count]);
        page.act_all(vec![Action::Correct { row: 0, place: 7 }; 2]);
        let clue = page.game.rows()[0].clue().to_string();
        assert_eq!(
            (page.game.rows().len(), clue, page.nearly_found),
            (count, "11111112".into(), Some(0))
        );
        page.act_all([Action::FoundAt(0)]);
        assert_eq!((page.stage(), page.game.rows().len()), (Stage::Won, 1));
    }
}

#[test]
fn after_a_contradiction_the_first_tap_corrects_a_mark() {
    let mut page = marked(&[("01234567", "00000000"), ("88889999", "00000000")]);
    assert_eq!(page.stage(), Stage::Contradiction);
    page.act_all([Action::Correct { row: 1, place: 0 }]);
    assert_eq!(page.game.rows()[1].clue().to_string(), "10000000");
}

#[test]
fn marks_taken_back_stay_to_be_mended_or_typed_over() {
    let mut page = started(Rule::Bac);
    page.press("10200000\n");
    page.act_all([Action::TakeBack, Action::Tap(1)]);
    assert_eq!(page.entry.text(), "11200000");
    page.press("\n");
    page.act_all([Action::TakeBack]);
    page.press("00000002\n");
    assert_eq!(page.game.rows()[0].clue().to_string(), "00000002");
}

#[test]
fn twos_given_from_the_right_are_explained_and_the_number_shows_which_marks_differ() {
    let mut page = marked(&[("01234567", "01201202"), ("79758225", "00102102")]);
    assert_eq!((page.stage(), page.diagnosis().out_of_order), (Stage::Contradiction, Some((1, 5))));
    page.act_all([Action::Confide("51 784 218".into())]);
    let slips = Vec::from_iter(page.slips().unwrap().iter().map(|slip| (slip.row, slip.due.place)));
    assert_eq!(slips, [(1, 3), (1, 7)]);
    page.act_all([Action::CorrectAll]);
    assert_eq!((page.stage(), page.slips()), (Stage::Playing, Some(vec![])));
}

#[test]
fn marks_that_fit_the_other_rule_say_so_and_can_be_read_under_it() {
    let mut page = marked(&[("11111111", "21222212")]);
    assert_eq!(page.diagnosis().other_rule, Some(Rule::Bac));
    page.act_all([Action::ChangeRule(Rule::Bac)]);
    assert_eq!(page.stage(), Stage::Playing);
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn no_actions_panic_or_lose_a_move(actions in vec(any_action(), 0..40)) {
        Page::<State>::open(Some(ComputerGame::new(Rule::Bac, Length::MIN))).check(actions);
    }
}

fn any_action() -> impl Strategy<Value = Action> {
    let settings = [Settings::default().with_length(Length::MIN).with_rule(Rule::Counted)];
    prop_oneof![
        8 => any_input("[0-2]{4}").prop_map(Action::Input),
        1 => (0..5_usize).prop_map(Action::Tap),
        2 => (0..3_usize, 0..5_usize).prop_map(|(row, place)| Action::Correct { row, place }),
        2 => prop::sample::select(vec![Action::Found, Action::FoundAt(1), Action::TakeBack, Action::CorrectAll, Action::Confide("0123".into()), Action::ChangeRule(Rule::Bac)]),
        1 => any_step(&settings).prop_map(Action::Restart),
    ]
}
