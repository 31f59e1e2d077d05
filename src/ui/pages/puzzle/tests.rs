//! What the puzzles' pages show, drawn with no browser.

use std::rc::Rc;

use crate::{
    games::{
        Input,
        puzzle::{Action, State},
        testing::keys,
    },
    profile::{
        Profile,
        saves::{Slot, resumable_slots},
        tests::visits::fresh,
    },
    rules::puzzle::{Grade, Id},
    ui::{route::Route, testing::draw},
};

fn solve_with_hints(profile: &Profile, id: Id) {
    let actions = vec![Action::Hint; 20].into_iter().chain([Input::Enter.into()]);
    profile.act::<State>(Slot::Puzzle(id), actions);
}

#[test]
fn a_puzzle_shows_its_rows_its_rule_and_its_grid_but_not_its_number() {
    let page = draw(&Rc::new(fresh()), "#/puzzles/4/17");
    assert_eq!((page.data("game", "rule"), page.with_test_id("row").len()), (vec!["counted"], 3));
    assert_eq!((page.with_test_id("note").len(), page.with_test_id("tile").len()), (60, 6));
    let solution = crate::solver::puzzle(Id::new(Grade::Four, 17).unwrap()).solution();
    assert!(!page.has("secret") && !page.has("reason"));
    assert!(!page.html().contains(&solution.to_string()));
}

#[test]
fn a_solved_puzzle_stays_solved_and_shows_its_reasoning() {
    let profile = Rc::new(fresh());
    solve_with_hints(&profile, Id::FIRST);
    let page = draw(&profile, "#/puzzles/1/1");
    assert_eq!(
        (page.data("game", "state"), page.data("secret", "value")),
        (vec!["won"], vec!["8549"])
    );
    assert_eq!(page.select(".solution li").len(), 6);
}

#[test]
fn a_solved_puzzle_is_worked_again_across_visits_with_no_second_record() {
    let (profile, slot) = (Rc::new(fresh()), Slot::Puzzle(Id::FIRST));
    solve_with_hints(&profile, Id::FIRST);
    let first = profile.history().result(profile.current_id(), slot).cloned();
    profile.act::<State>(slot, [Action::Clear].into_iter().chain(keys("85").map(Into::into)));
    let page = draw(&profile, "#/puzzles/1/1");
    assert_eq!(page.data("game", "state"), ["playing"]);
    assert_eq!(page.data("tile", "digit"), ["8", "5", "", ""]);
    assert!(resumable_slots(&profile).is_empty());

    profile.act::<State>(slot, keys("49\n").map(Into::into));
    assert_eq!(draw(&profile, "#/puzzles/1/1").data("game", "state"), ["won"]);
    let history = profile.history();
    assert_eq!(history.of(profile.current_id()).count(), 1);
    assert_eq!(history.result(profile.current_id(), slot).cloned(), first);
}

#[test]
fn a_record_shows_the_wrong_answers_too() {
    let (profile, slot) = (Rc::new(fresh()), Slot::Puzzle(Id::FIRST.next()));
    profile.act::<State>(slot, keys("1769\n<<96\n").map(Into::into));
    let id = profile.history().result(profile.current_id(), slot).unwrap().id.clone();
    let page = draw(&profile, &Route::Game(id).to_string());
    assert_eq!(page.text(".answers-given b"), "17691796");
    assert_eq!(page.text(".answers-given [data-wrong] b"), "1769");
}

#[test]
fn the_puzzle_of_the_day_is_an_ordinary_puzzle() {
    let profile = Rc::new(fresh());
    let id = Id::of_day(profile.clock.day().today);
    solve_with_hints(&profile, id);
    let page = draw(&profile, "#/puzzles/today");
    assert_eq!(page.data("secret", "value"), [crate::solver::puzzle(id).solution().to_string()]);
    assert_eq!(
        page.with_test_id("new-game")[0].attr("href"),
        Some(&*format!("#/puzzles/{}/1", id.grade().get()))
    );
}

#[test]
fn the_ladder_shows_progress_and_leads_up_once_a_grade_is_passed() {
    let profile = Rc::new(fresh());
    for number in 1..=3 {
        solve_with_hints(&profile, Id::new(Grade::One, number).unwrap());
    }
    let page = draw(&profile, "#/puzzles");
    assert_eq!(page.select("[data-standing=helped]").len(), 3);
    page.assert_reads(".ladder [aria-current]", "Niveau 2");
    draw(&profile, "#/puzzles/1/3").assert_reads("[href='#/puzzles/2/1']", "Passer au niveau 2");
}

#[test]
fn a_link_to_no_puzzle_says_so() {
    for fragment in [
        "#/puzzles/7/1",
        "#/puzzles/1/0",
        "#/puzzles/1/4294967296",
        "#/puzzles/x/y",
        "#/puzzles/sheet/7/1",
    ] {
        draw(&Rc::new(fresh()), fragment).assert_reads(".notice", "abîmé");
    }
}
