//! What the two games of the day and the first game show as they end.

use crate::{
    games::{
        RestartStep, puzzle,
        testing::{december, today},
    },
    profile::{Profile, saves::Slot, scores::daily::DailyGame, tests::player::entered},
    rules::puzzle::Id,
    solver,
    ui::pages::tests::after,
};

fn win_number(profile: &Profile) {
    profile.find(Slot::Daily(today()), 3, today());
}

fn solve_puzzle(profile: &Profile) {
    let solution = solver::puzzle(Id::of_day(today())).solution();
    profile.act::<puzzle::State>(DailyGame::Puzzle.slot(today()), entered(solution));
}

#[test]
fn the_number_of_the_day_has_the_counted_rule_and_no_options() {
    let page = after(|_| (), "#/phone/daily");
    assert_eq!(page.data("game", "rule"), ["counted"]);
    assert!(!page.has("settings"));
}

#[test]
fn each_game_of_the_day_leads_to_the_other_while_that_is_still_to_do() {
    assert!(after(win_number, "#/phone/daily").has("today-puzzle"));
    assert!(after(solve_puzzle, "#/puzzles/today").has("today"));

    let finish_both = |profile: &Profile| {
        win_number(profile);
        solve_puzzle(profile);
    };
    for fragment in ["#/phone/daily", "#/puzzles/today"] {
        let page = after(finish_both, fragment);
        assert!(page.has("share") && !page.has("today") && !page.has("today-puzzle"), "{fragment}");
    }
}

#[test]
fn each_card_has_its_own_streak_and_highlights_its_bar() {
    let play = |profile: &Profile| {
        profile.find(Slot::Daily(december(24)), 5, december(24));
        win_number(profile);
        solve_puzzle(profile);
    };
    let number = after(play, "#/phone/daily");
    assert_eq!(number.data("streak", "value"), ["2"]);
    assert_eq!(number.text(".histogram [aria-current] small"), "3");

    let puzzle = after(play, "#/puzzles/today");
    assert_eq!(puzzle.data("streak", "value"), ["1"]);
    assert_eq!(puzzle.text(".histogram [aria-current] small"), "0");
}

#[test]
fn a_puzzle_that_is_given_up_is_not_celebrated() {
    let give_up = |profile: &Profile| {
        let steps = [RestartStep::NewGame, RestartStep::Confirm].map(puzzle::Action::GiveUp);
        profile.act::<puzzle::State>(DailyGame::Puzzle.slot(today()), steps);
    };
    let page = after(give_up, "#/puzzles/today");
    assert_eq!(page.data("streak", "value"), ["0"]);
    assert!(page.select(".confetti").is_empty());
    assert_eq!(after(solve_puzzle, "#/puzzles/today").select(".confetti").len(), 1);
}

#[test]
fn the_first_game_explains_its_first_clue_only_and_leads_to_the_number_of_the_day() {
    for (misses, explained) in [(0, 0), (1, 4), (2, 0)] {
        let page = after(|profile| profile.miss(Slot::FirstGame, misses, today()), "#/phone/first");
        assert_eq!(page.select(".first-clue li").len(), explained, "{misses}");
        assert!(!page.has("settings"));
    }
    let ended = after(|profile| profile.find(Slot::FirstGame, 2, today()), "#/phone/first");
    assert_eq!(ended.select("[data-testid=today][data-look=main]").len(), 1);
}

#[test]
fn the_computer_guesses_is_a_tab_of_each_game_but_not_of_the_days() {
    for game in ["#/phone", "#/mystery"] {
        let computer = format!("{game}/computer");
        assert_eq!(after(|_| (), game).select(&format!(".modes [href='{computer}']")).len(), 1);
        assert_eq!(after(|_| (), &computer).select(&format!(".modes [href='{game}']")).len(), 1);
    }
    assert!(after(|_| (), "#/phone/daily").select(".modes").is_empty());
}
