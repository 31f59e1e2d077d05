//! What the campaign's page and a match's record show.

use std::rc::Rc;

use crate::{
    games::campaign,
    profile::{
        Profile,
        tests::{player::entered, visits::fresh},
    },
    rules::campaign::{Item, Level, ROUNDS_PER_MATCH},
    ui::{pages::tests::after, route::Route, testing::draw},
};

#[test]
fn the_shop_shows_the_sum_the_prices_and_the_last_purchase() {
    let play = |profile: &Profile| {
        profile.start_run("A", Level::Medium);
        profile.win_round(2);
        profile.campaign([campaign::Action::Buy(Item::Life)]);
    };
    let page = after(play, "#/campaign");
    page.assert_reads(".sum", "4 essais inutilisés × 100 = 400 points");
    page.assert_reads("#message", "vous aurez 7 essais");
    assert_eq!(
        (page.data("score", "value"), page.data("buy-shrink", "price")),
        (vec!["250"], vec!["1000"])
    );
}

#[test]
fn the_shop_gives_the_odds_or_where_a_win_is_sure_the_points() {
    for (level, worth) in
        [(Level::Medium, "62 % → 100 %"), (Level::Easy, "+100 points par manche gagnée")]
    {
        let play = |profile: &Profile| {
            profile.start_run("A", level);
            profile.win_round(1);
        };
        let page = after(play, "#/campaign");
        page.assert_reads("[data-testid=buy-life]", worth);
        assert!(!page.text(".shop").contains("100 % → 100 %"));
    }
}

#[test]
fn a_matchs_end_tells_its_verdict_and_links_to_its_place() {
    let page = after(|profile| profile.win_run("A", Level::Hard, &[1]), "#/campaign");
    page.assert_reads(".verdict", "Victoire");
    page.assert_reads(".verdict [href='#/scores']", "1re place du classement « En une partie »");
    assert!(
        ["continue", "new-game", "quit", "buy-life", "row"].iter().all(|test_id| page.has(test_id))
    );
    assert!(page.select(".play .shop, .verdict button").is_empty());
}

#[test]
fn a_player_with_no_name_is_offered_to_sign_a_high_score() {
    let play = |profile: &Profile| {
        profile.campaign([campaign::Action::Start(Level::Hard)]);
        let secret = profile.run().unwrap().current().rounds()[0].game().secret();
        profile.campaign(entered(secret));
        (1..ROUNDS_PER_MATCH).for_each(|_| profile.win_round(1));
    };
    after(play, "#/campaign").assert_reads(".verdict button", "Ajouter mon nom");
}

#[test]
fn a_matchs_record_lists_its_purchases_at_their_price() {
    let profile = Rc::new(fresh());
    profile.start_run("A", Level::Medium);
    profile.win_round(2);
    profile.campaign([campaign::Action::Buy(Item::Life)]);
    (1..ROUNDS_PER_MATCH).for_each(|_| profile.win_round(1));
    let page = draw(&profile, &Route::Game(profile.records().remove(0).id).to_string());
    page.assert_reads(".ledger", "= 400 pointsVie achetée : −150 pointsManche 2 gagnée 6 essais");
}

#[test]
fn the_question_promises_a_defeat_only_if_one_will_be_recorded() {
    let profile = fresh();
    profile.win_run("A", Level::Hard, &[1]);
    let promise = || crate::text::Language::English.leaving_run(profile.run().as_ref());
    assert!(promise().contains("stay on record"));
    profile.campaign([campaign::Action::NextRound]);
    assert!(promise().contains("no defeat"));
    profile.win_round(1);
    assert!(promise().contains("count as a defeat"));
}

#[test]
fn the_page_says_that_the_marathon_is_over_from_the_first_defeat_on() {
    let profile = Rc::new(fresh());
    let is_in_marathon = || draw(&profile, "#/campaign").data("marathon", "value") == ["true"];
    profile.win_run("A", Level::Hard, &[1, 1]);
    assert!(is_in_marathon());

    for _ in 0..ROUNDS_PER_MATCH {
        let open = profile.campaign([campaign::Action::NextRound]);
        let wrong = i32::from(open.state().round().unwrap().1.game().secret() == 0);
        profile.campaign([wrong; 4].into_iter().flat_map(entered));
    }
    assert!(!is_in_marathon());
    profile.win_match(1);
    assert!(!is_in_marathon());
}
