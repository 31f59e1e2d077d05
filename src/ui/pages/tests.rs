//! What each page shows of a saved game, drawn with no browser.

use std::{collections::HashSet, rc::Rc};

use crate::{
    games::{
        Kind, RestartStep, phone, phone_computer,
        testing::{keys, today},
    },
    profile::{
        Profile,
        saves::Slot,
        tests::{player::entered, visits::fresh},
    },
    rules::phone::{Rule, Settings},
    ui::testing::{Drawn, draw},
};

const GAMES: [&str; 6] = [
    "#/phone",
    "#/phone/daily",
    "#/phone/computer",
    "#/mystery",
    "#/mystery/computer",
    "#/campaign",
];
/// Today's number is 05332111.
const DAILY: &str = "#/phone/daily";

pub(super) fn after(play: impl FnOnce(&Profile), fragment: &str) -> Drawn {
    let profile = Rc::new(fresh());
    play(&profile);
    draw(&profile, fragment)
}

fn daily(guesses: &[&str]) -> Drawn {
    after(
        |profile| _ = profile.phone(Slot::Daily(today()), guesses.iter().flat_map(entered)),
        DAILY,
    )
}

#[test]
fn drawing_a_page_stores_nothing() {
    for fragment in GAMES.into_iter().chain(["#/", "#/scores"]) {
        let profile = Rc::new(fresh());
        profile.history();
        let before = profile.stored_keys("");
        draw(&profile, fragment);
        assert_eq!(profile.stored_keys(""), before, "{fragment}");
    }
}

#[test]
fn no_hook_stands_twice_on_a_new_game() {
    for fragment in GAMES {
        let page = after(|_| (), fragment);
        let hooks = page.select("[data-testid]:not([data-testid=tile])");
        let names: HashSet<_> = hooks.iter().map(|test_id| test_id.attr("data-testid")).collect();
        assert!(
            page.has("game") && page.has("message") && names.len() == hooks.len(),
            "{fragment}"
        );
    }
}

#[test]
fn a_phone_game_shows_its_clues_and_nothing_of_its_secret() {
    let page = daily(&["01234567"]);
    assert_eq!(page.data("row", "clue"), ["12210200"]);
    assert_eq!(page.data("tries-left", "value"), ["5"]);
    page.assert_reads("#message", "0 bien placé, 1 mal placé, 2 mal placé, 3 bien placé, 4 absent");
    assert_eq!(page.select(".key[aria-label='3, bien placé']").len(), 1);
    assert!(!page.has("secret") && !page.html().contains("05332111"));
}

#[test]
fn a_phone_game_ends_in_the_games_own_words_with_a_review() {
    let won = daily(&["01234567", "05332111"]);
    won.assert_reads("#message", "Bravo, vous avez deviné le numéro de téléphone");
    assert_eq!(won.data("secret", "value"), ["05332111"]);
    assert_eq!(won.data("review-row", "left").last(), Some(&"1"));

    let lost = daily(&["01234567"; 6]);
    lost.assert_reads("#message", "Désolé, le numéro de téléphone à deviner était 05332111");
    assert_eq!((lost.data("game", "state"), lost.with_test_id("row").len()), (vec!["lost"], 6));
}

#[test]
fn a_repeated_guess_is_said_to_be() {
    daily(&["01234567"; 2]).assert_reads("#message", "déjà proposé");
}

#[test]
fn the_rule_in_force_is_named_beside_the_board() {
    let counted = RestartStep::Apply(Settings::default().with_rule(Rule::Counted));
    let page =
        after(|profile| _ = profile.phone(Slot::Free(Kind::Phone), [counted.into()]), "#/phone");
    page.assert_reads("h1", "Règle de Motus");
}

#[test]
fn a_hint_gives_a_step_with_its_reason_and_then_a_guess_that_may_explore() {
    let hinted = |then: &[phone::Action]| {
        let actions =
            entered("01234567").into_iter().chain([phone::Action::Hint]).chain(then.to_vec());
        after(|profile| _ = profile.phone(Slot::Daily(today()), actions), DAILY)
    };
    let page = hinted(&[]);
    let (step, said) = (page.data("reason", "kind"), page.text(".reason"));
    assert!(step == ["is-not"] && said.contains("ligne 1"), "{said}");
    assert!(!page.has("suggestion"));

    let page = hinted(&[phone::Action::Hint, phone::Action::Suggest("89898989".parse().ok())]);
    assert_eq!(page.data("suggestion", "value"), ["89898989"]);
    page.assert_reads("#message", "contredit la ligne 1");
    assert_eq!(page.text(".reason"), said);
}

#[test]
fn the_check_page_explains_each_mark_under_both_rules() {
    let page = after(|_| (), "#/phone/check");
    assert_eq!(page.data("check-clue", "rule"), ["bac", "counted"]);
    assert_eq!(page.data("check-clue", "clue"), ["20202210", "20002210"]);
    page.assert_reads(".whys", "Le numéro a un 4 ailleurs, en 5e position.");
}

#[test]
fn marks_that_no_number_fits_point_at_their_rows() {
    let actions = keys("\n00000000\n00000000\n").map(Into::into);
    let play =
        |p: &Profile| _ = p.act::<phone_computer::State>(Slot::Free(Kind::PhoneComputer), actions);
    let page = after(play, "#/phone/computer");
    page.assert_reads("#message", "lignes 1 et 2");
    assert_eq!(page.data("row", "blamed").len(), 2);
}

#[test]
fn the_tools_that_need_a_clue_come_with_the_first_one() {
    let tools = |page: Drawn| page.text(".tools");
    assert_eq!(tools(daily(&[])), "IndiceBrouillon");
    assert_eq!(tools(daily(&["01234567"])), "IndiceRecopierBrouillon");
}

#[test]
fn a_link_that_opens_no_game_says_why_on_the_home_page() {
    for (fragment, cause) in [
        ("#/phone/daily/2026-12-26", "pas encore"),
        ("#/phone/daily/2026-11-30", "1er décembre"),
        ("#/phone/daily/2026-12-2", "abîmé"),
        ("#/c/cjgcjvvgpdtsgtdnbc", "abîmé"),
    ] {
        let page = after(|_| (), fragment);
        page.assert_reads(".notice", cause);
        assert!(!page.has("game"));
    }
}
