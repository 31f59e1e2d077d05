use proptest::{collection::vec, prelude::*};

use super::{Action, Exit, State};
use crate::{
    games::{
        Change, Outcome, Recordable, RestartStep, Stage,
        testing::{Page, any_input, any_step, seeded},
    },
    rules::campaign::{Item, Level, ROUNDS_PER_MATCH, ShopError},
};

fn started() -> Page<State> {
    let mut page = Page::<State>::open(None);
    page.act_all([Action::Start(Level::Hard)]);
    page
}

fn win_round(page: &mut Page<State>) {
    let secret = page.round().unwrap().1.game().secret();
    page.press(&format!("{secret}\n"));
}

fn score(page: &State) -> u64 {
    page.run.as_ref().unwrap().standing().score()
}

#[test]
fn no_key_skips_the_shop_or_is_kept_for_the_next_round() {
    let mut page = started();
    win_round(&mut page);
    page.press("\n8\n");
    assert_eq!((page.stage(), page.entry.text()), (Stage::Shop, String::new()));
}

#[test]
fn enter_leaves_a_shop_that_has_been_seen_and_only_that_one() {
    let mut page = started();
    win_round(&mut page);
    page.act_all([Action::ShopSeen]);
    page.press("\n");
    assert_eq!(page.stage(), Stage::Playing);
    page.act_all([Action::ShopSeen]);
    win_round(&mut page);
    page.press("\n");
    assert_eq!(page.stage(), Stage::Shop);
}

#[test]
fn the_shop_says_why_it_refuses_and_charges_nothing() {
    let mut page = started();
    win_round(&mut page);
    page.act_all([Action::Buy(Item::Shrink)]);
    assert_eq!((score(&page), page.entry.refusal()), (300, Some(ShopError::TooDear.into())));
    page.act_all([Action::Buy(Item::Life)]);
    assert_eq!((score(&page), page.entry.refusal()), (150, None));
    assert_eq!(page.last_purchase(), Some(Item::Life));
}

#[test]
fn either_way_out_of_a_finished_match_asks_first_and_records_nothing_more() {
    for (step, quits) in [(RestartStep::NewGame, false), (RestartStep::Apply(Exit::Quit), true)] {
        let mut page = started();
        for _ in 0..ROUNDS_PER_MATCH {
            page.act_all([Action::NextRound]);
            win_round(&mut page);
        }
        page.act_all([step.into(), RestartStep::Cancel.into(), step.into()]);
        assert_eq!((page.stage(), page.has_quit), (Stage::MatchOver, false));
        assert_eq!(page.act(RestartStep::Confirm.into()), Change::Replaced { given_up: None });
        assert_eq!((page.stage(), page.has_quit), (Stage::Setup, quits));
    }
}

#[test]
fn giving_up_a_round_tells_its_secret() {
    let mut page = started();
    let secret = page.round().unwrap().1.game().secret();
    page.press(if secret == 0 { "1\n" } else { "0\n" });
    page.act_all([RestartStep::NewGame.into(), RestartStep::Confirm.into()]);
    assert_eq!(page.given_up_secret, Some(secret));
}

#[test]
fn an_abandoned_match_asks_first_and_is_a_defeat() {
    let mut page = started();
    win_round(&mut page);
    assert_eq!(page.act(RestartStep::NewGame.into()), Change::None);
    let Change::Replaced { given_up: Some(run) } = page.act(RestartStep::Confirm.into()) else {
        panic!()
    };
    assert_eq!((run.summary().outcome, page.stage()), (Outcome::AbandonedMatch, Stage::Setup));
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn no_actions_panic_lose_a_move_or_record_twice(actions in vec(any_action(), 0..300)) {
        started().check(actions);
    }
}

fn any_action() -> impl Strategy<Value = Action> {
    let [life, shrink] = [Item::Life, Item::Shrink].map(Action::Buy);
    prop_oneof![
        40 => any_input("[0-9]{1,2}").prop_map(Action::Input),
        16 => prop::sample::select(vec![life, shrink, Action::ShopSeen, Action::NextRound, Action::Start(Level::Hard)]),
        1 => any_step(&[Exit::NewRun, Exit::Quit]).prop_map(Action::Restart),
    ]
}
