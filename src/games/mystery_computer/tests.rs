use proptest::{collection::vec, prelude::*};

use super::{Action, State};
use crate::{
    games::{
        RestartStep, Stage,
        testing::{Page, any_input, any_step, seeded},
    },
    rules::mystery::{Answer, ComputerStatus, Range, Settings},
};

#[test]
fn the_keyboard_alone_plays_a_game() {
    let mut page = Page::<State>::open(None);
    page.press("1\n\n2x31");
    assert_eq!(page.game.status(), ComputerStatus::Found(37));
    page.act_all([RestartStep::NewGame.into()]);
    assert_eq!(page.stage(), Stage::Setup);
}

#[test]
fn a_contradiction_takes_no_answer_until_one_is_taken_back() {
    let mut page = Page::<State>::open(None);
    page.press("\n2222222");
    assert_eq!((page.stage(), page.game.rows().len()), (Stage::Contradiction, 6));
    page.act_all([Action::TakeBack]);
    assert_eq!(page.game.status(), ComputerStatus::Asking(1));
}

#[test]
fn a_contradiction_points_at_the_two_answers_in_conflict() {
    let mut page = Page::<State>::open(None);
    page.press("\n232222");
    assert_eq!(Vec::from_iter(page.blamed_rows().iter().map(|row| row.guess())), [25, 26]);
}

#[test]
fn one_press_goes_back_to_the_earlier_answer_in_conflict() {
    let mut page = Page::<State>::open(None);
    page.press("\n232222");
    let earlier = page.blamed_rows()[0];
    page.act_all([Action::GoBackTo(earlier)]);
    assert_eq!((page.game.status(), page.game.rows().len()), (ComputerStatus::Asking(25), 1));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_actions_panic_or_lose_a_move(actions in vec(any_action(), 0..60)) {
        Page::<State>::open(None).check(actions);
    }
}

fn any_action() -> impl Strategy<Value = Action> {
    let answers = [Answer::Found, Answer::Lower, Answer::Higher].map(Action::Answer);
    let buttons = [&answers[..], &[Action::Start, Action::TakeBack]].concat();
    let settings = [Settings::new(Range::new(-3, 0).unwrap(), None).unwrap()];
    prop_oneof![
        4 => prop::sample::select(buttons),
        1 => any_input("[1-3]").prop_map(Action::Input),
        1 => any_step(&settings).prop_map(Action::Restart),
    ]
}
