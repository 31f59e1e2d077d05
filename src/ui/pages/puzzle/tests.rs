//! What the puzzles' pages show, drawn with no browser.

use std::rc::Rc;

use crate::{
    games::{
        Input,
        puzzle::{Action, State},
    },
    profile::{Profile, saves::Slot, tests::visits::fresh},
    rules::puzzle::{Grade, Id},
    ui::testing::draw,
};

fn solve_with_hints(profile: &Profile, id: Id) {
    let actions = vec![Action::Hint; 20].into_iter().chain([Input::Enter.into()]);
    profile.act::<State>(Slot::Puzzle(id), actions);
}

#[test]
fn a_puzzle_shows_its_rows_its_rule_and_its_grid_but_not_its_number() {
    let page = draw(&Rc::new(fresh()), "#/puzzles/4/17");
    assert_eq!((page.data("game", "rule"), page.hooks("row").len()), (vec!["counted"], 3));
    assert_eq!((page.hooks("note").len(), page.hooks("tile").len()), (60, 6));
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
fn the_walk_through_is_offered_until_a_game_is_finished() {
    let profile = Rc::new(fresh());
    let offers = || draw(&profile, "#/").select(".links [href='#/puzzles/1/1']").len();
    assert_eq!(offers(), 1);
    profile.win_mystery(3);
    assert_eq!(offers(), 0);
}

#[test]
fn a_link_to_no_puzzle_says_so() {
    for fragment in ["#/puzzles/7/1", "#/puzzles/1/0", "#/puzzles/1/4294967296", "#/puzzles/x/y"] {
        draw(&Rc::new(fresh()), fragment).assert_reads(".notice", "abîmé");
    }
}
