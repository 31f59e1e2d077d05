use proptest::{collection::vec, prelude::*};

use super::{Action, Field, Options, State};
use crate::{
    games::{
        Change, Edit, Input, Refusal, RestartStep,
        testing::{Page, any_input, any_step, seeded},
    },
    rules::{
        Status,
        entry::EntryError,
        mystery::{Game, Range, Settings, SettingsError},
    },
};

fn page(secret: i32) -> Page<State> {
    Page::open(Game::new(Settings::default(), secret).ok())
}

fn guesses(page: &State) -> Vec<i32> {
    page.game.rows().iter().map(|row| row.guess()).collect()
}

#[test]
fn keys_take_effect_in_the_order_typed() {
    let mut page = page(37);
    page.press("50\n1<2");
    assert_eq!((guesses(&page), page.entry.text()), (vec![50], "2".into()));
}

#[test]
fn a_bad_entry_stays_with_its_cause_and_costs_nothing() {
    for (text, cause) in [
        ("101", EntryError::OutOfRange { min: 1, max: 100 }),
        ("4,5", EntryError::Decimal),
        ("1,000", EntryError::Ambiguous),
        ("4 2", EntryError::MisplacedSpace),
    ] {
        let mut page = page(37);
        page.press(&format!("{text}\n"));
        assert_eq!((page.entry.text(), page.entry.refusal()), (text.into(), Some(cause.into())));
        assert!(guesses(&page).is_empty());
    }
}

#[test]
fn typing_replaces_what_is_selected() {
    let mut page = page(37);
    page.press("123");
    page.act_all([Input::Edit(Edit::Select(1..2)).into()]);
    page.press("9<<8");
    assert_eq!(page.entry.text(), "83");
}

#[test]
fn no_key_disturbs_a_result() {
    let mut page = page(37);
    page.press("37\n");
    let won = State::clone(&page);
    page.press("\n5\n");
    assert_eq!((page.game.status(), &*page), (Status::Won, &won));
}

#[test]
fn giving_up_asks_first_and_counts_as_lost() {
    let mut page = page(37);
    page.press("50\n");
    assert_eq!(page.act(RestartStep::NewGame.into()), Change::None);
    let Change::Replaced { given_up: Some(lost) } = page.act(RestartStep::Confirm.into()) else {
        panic!()
    };
    assert_eq!((lost.status(), guesses(&page)), (Status::Lost, vec![]));
    assert_eq!(page.act(RestartStep::NewGame.into()), Change::Replaced { given_up: None });
}

#[test]
fn a_question_applies_only_to_the_game_that_it_was_asked_about() {
    let mut page = page(37);
    page.press("50\n");
    page.act_all([RestartStep::NewGame.into()]);
    page.follow(Game::new(Settings::default(), 5).unwrap());
    assert_eq!(page.act(RestartStep::Confirm.into()), Change::None);
}

#[test]
fn invalid_options_name_their_field_and_their_cause() {
    let read = |min: &str, max: &str, limit: &str| {
        let options =
            Options { min: min.into(), max: max.into(), limit: limit.into(), has_dodger: false };
        options.settings().map_err(|error| (error.field, error.refusal))
    };
    let limits = EntryError::OutOfRange { min: 1, max: 99 };
    assert_eq!(read("", "7", ""), Err((Field::Min, Refusal::Entry(EntryError::Empty))));
    assert_eq!(read("7", "7", ""), Err((Field::Max, SettingsError::MinNotBelowMax.into())));
    assert_eq!(read("7", "8", "100"), Err((Field::Limit, limits.into())));
    let settings = Settings::new(Range::new(-1000, 8).unwrap(), None).unwrap();
    assert_eq!(read("−1 000", "8", " "), Ok(settings));
}

#[test]
fn the_dodger_takes_no_limit_below_par() {
    let options = Options { limit: "6".into(), has_dodger: true, ..Settings::default().into() };
    let error = options.settings().unwrap_err();
    assert_eq!(
        (error.field, error.refusal),
        (Field::Limit, SettingsError::LimitBelowPar(7).into())
    );
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_actions_panic_lose_a_move_or_record_twice(actions in vec(any_action(), 0..80)) {
        page(3).check(actions);
    }
}

fn any_action() -> impl Strategy<Value = Action> {
    let small = |tries| Settings::limited(Range::new(-2, 2).unwrap(), tries);
    let settings = [Settings::default(), small(2), small(3).with_dodger().unwrap()];
    prop_oneof![4 => any_input("-?[0-3]").prop_map(Action::Input), 1 => any_step(&settings).prop_map(Action::Restart)]
}
