use proptest::{collection::vec, prelude::*};

use super::{Action, State};
use crate::{
    games::{
        Stage, Step,
        testing::{Page, any_input, any_step, seeded},
    },
    rules::{
        entry::EntryError,
        phone::{ComputerGame, ComputerStatus, Length, Rule, Settings},
    },
};

fn started(rule: Rule) -> Page<State> {
    let mut page = Page::<State>::open(&(), None);
    page.act_all([Step::Apply(Settings::default().with_rule(rule)).into()]);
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
        }
        assert_eq!(
            (page.game.status(), page.blamed_rows()),
            (ComputerStatus::Found(secret), vec![])
        );
    }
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

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn no_actions_panic_or_lose_a_move(actions in vec(any_action(), 0..40)) {
        Page::<State>::open(&(), Some(ComputerGame::new(Rule::Bac, Length::MIN))).check(actions);
    }
}

fn any_action() -> impl Strategy<Value = Action> {
    let settings = [Settings::default().with_length(Length::MIN).with_rule(Rule::Counted)];
    prop_oneof![
        8 => any_input("[0-2]{4}").prop_map(Action::Input),
        1 => (0..5_usize).prop_map(Action::Tap),
        2 => prop::sample::select(vec![Action::Found, Action::TakeBack]),
        1 => any_step(&settings).prop_map(Action::Restart),
    ]
}
