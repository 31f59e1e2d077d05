//! What the home page shows of a player's day.

use crate::{
    games::{
        RestartStep, puzzle,
        testing::{december, today},
    },
    profile::{Profile, saves::Slot, scores::daily::DailyGame},
    rules::campaign::Level,
    ui::pages::tests::after,
};

#[test]
fn the_first_game_is_offered_until_the_player_has_something_on_record() {
    let newcomer = after(|profile| profile.miss(Slot::FirstGame, 1, today()), "#/");
    assert_eq!(newcomer.select("[data-main][data-testid=first-game]").len(), 1);
    assert_eq!(newcomer.select("[data-main]").len(), 1);

    let player = after(|profile| profile.win_mystery(1), "#/");
    assert!(!player.has("first-game"));
    assert_eq!(player.select("[data-main][data-testid=today]").len(), 1);
}

#[test]
fn todays_card_gives_the_result_and_the_days_won_in_a_row() {
    let play = |profile: &Profile| {
        profile.miss(Slot::Daily(december(23)), 6, december(23));
        for day in [24, 25] {
            profile.find(Slot::Daily(december(day)), 3, december(day));
        }
    };
    let page = after(play, "#/");
    page.assert_reads("[data-testid=today]", "Trouvé en 3 essais 2 victoires de suite");
    assert_eq!(page.data("today", "result"), ["won"]);
    assert_eq!(page.select("[data-main][data-testid=today-puzzle]").len(), 1);
}

#[test]
fn a_game_that_was_lost_or_given_up_has_no_tick() {
    let play = |profile: &Profile| {
        profile.miss(Slot::Daily(today()), 6, today());
        let give_up = [RestartStep::NewGame, RestartStep::Confirm].map(puzzle::Action::GiveUp);
        profile.act::<puzzle::State>(DailyGame::Puzzle.slot(today()), give_up);
    };
    let page = after(play, "#/");
    assert_eq!([page.data("today", "result"), page.data("today-puzzle", "result")], [["lost"]; 2]);
    page.assert_reads("[data-testid=today-puzzle]", "Abandonnée");
    page.assert_reads(".today > small", "dans 1 h 30");
}

#[test]
fn each_game_under_way_has_a_link_and_only_four_are_unfolded() {
    assert!(after(|_| (), "#/").select(".resume").is_empty());
    let play = |profile: &Profile| {
        profile.start_run("A", Level::Easy);
        profile.miss_mystery();
        for day in 22..25 {
            profile.miss(Slot::Daily(december(day)), 1, december(25));
        }
    };
    let page = after(play, "#/");
    assert_eq!(page.with_test_id("resume").len(), 5);
    assert_eq!(page.select(".resume > a").len(), 4);
    page.assert_reads(".resume [href='#/phone/daily/2026-12-24']", "24 décembre");
}
