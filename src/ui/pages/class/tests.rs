//! What the pages of a challenge show.

use std::rc::Rc;

use crate::{
    challenge::{Challenge, ClassList, Dealing, Invitation},
    games::Settings,
    profile::{
        Profile,
        challenges::{self, class},
        preferences::{HiddenNames, Preference},
        tests::{
            class::lesson,
            visits::{TestClock, fresh},
        },
    },
    rules::{Name, SplitMix64},
    store::disk::Disk,
    text::Language,
    ui::{
        challenge_tab,
        testing::{draw, draw_at},
    },
};

/// A shared computer on which `<b>` has won both rounds, and `=A` has begun.
fn classroom(lesson: &Invitation) -> Rc<Profile> {
    let profile = Rc::new(fresh());
    profile.play_as("<b>");
    (0..2).for_each(|index| profile.play_round(lesson, index, index, true));
    profile.play_as("=A");
    profile.play_round(lesson, 0, 2, false);
    challenges::teach(&profile, lesson);
    profile
}

#[test]
fn the_class_page_has_a_row_per_pupil_and_no_secret() {
    let lesson = &lesson(1, "<i>4e</i>");
    let (profile, link) = (classroom(lesson), format!("#/class/{lesson}"));
    let page = draw(&profile, &link);
    page.assert_reads("h1", "<i>4e</i>");
    assert_eq!(page.data("join-code", "value"), [lesson.challenge.to_string()]);
    assert_eq!(page.data("class-row", "name"), ["<b>", "=A"]);
    assert_eq!(page.data("class-row", "won"), ["2", "0"]);
    assert_eq!(page.data("class-row", "guesses"), ["3", "2"]);
    assert_eq!(page.with_test_id("record-link").len(), 2);
    assert_eq!(page.text(".unfinished"), "…");
    assert_eq!(page.text("tbody small"), "trouvé au premier essaipas terminé");
    assert!(page.select(".secrets").is_empty());

    HiddenNames(true).choose(&profile);
    let page = draw(&profile, &link);
    assert_eq!(page.data("class-row", "name"), ["Élève 1", "Élève 2"]);
    assert!(!page.select("main")[0].html().contains("=A"));
    let game = draw(&profile, page.with_test_id("record-link")[0].attr("href").unwrap());
    assert_eq!(game.text("main bdi"), "Élève 1");
}

#[test]
fn the_spreadsheet_follows_the_class_list_and_the_language() {
    let lesson = &lesson(1, "+4e");
    let profile = classroom(lesson);
    class::set_list(&profile, lesson.challenge, ClassList::new("007\n=a").unwrap());
    let table = class::table(&profile, lesson.challenge);
    let file = |language: Language, hides_names| {
        let lines = language.spreadsheet(lesson, &table, &table.rows, hides_names, &TestClock);
        language.csv_file(&lines).strip_prefix('\u{FEFF}').unwrap().to_owned()
    };
    assert_eq!(
        Vec::from_iter(file(Language::English, false).lines().take(3)),
        [
            r#""Name","Rounds won","Guesses","Method","Round 1","Round 2","When","Remarks","Challenge""#,
            r#""'007",,,,,,,"not handed in","'+4e""#,
            r#""'=a",0,2,0,"unfinished",,"2026-12-25 09:05","unfinished","'+4e""#,
        ]
    );
    assert!(file(Language::French, false).lines().last().unwrap().starts_with("\"<b>\";2;3;"));
    let hidden = file(Language::English, true);
    assert!(hidden.contains("Pupil 2") && !hidden.contains("007") && !hidden.contains("<b>"));
}

#[test]
fn a_notice_names_a_removed_challenge_that_an_old_chat_brings_back_but_no_hidden_pupil() {
    let (teacher, monday, tuesday) = (fresh(), &lesson(1, "Lundi"), &lesson(2, "Mardi"));
    let old_chat = vec![classroom(monday).hand_in(monday)];
    challenges::collect(&teacher, monday.challenge, old_chat.clone());
    class::remove(&teacher, monday.challenge);
    let mut collected = challenges::collect(&teacher, tuesday.challenge, old_chat);
    let notice = Language::French.collected(&collected, false).concat();
    assert!(notice.contains("Lundi") && notice.contains("=A"), "{notice}");

    collected.left_out.push(Name::new("=A").unwrap());
    let notice = Language::French.collected(&collected, true).concat();
    assert!(notice.contains("Lundi") && notice.contains("1 élève") && !notice.contains("=A"));
}

#[test]
fn the_teachers_page_warns_when_storage_is_four_fifths_full() {
    let disk = Disk::default();
    let profile = Rc::new(disk.open());
    challenges::teach(&profile, &lesson(1, ""));
    assert!(!draw(&profile, "#/challenge").has("nearly-full"));
    disk.leave_room(10);
    assert!(draw(&profile, "#/challenge").has("nearly-full"));
}

#[test]
fn a_pupils_browser_shows_no_class_and_no_result() {
    let (profile, lesson) = (Rc::new(fresh()), &lesson(1, ""));
    let result = classroom(lesson).hand_in(lesson).unwrap();
    for link in [format!("#/class/{lesson}"), format!("#/r/{result}")] {
        let page = draw(&profile, &link);
        assert_eq!(
            ["teach", "join-code", "class-row"].map(|test_id| page.has(test_id)),
            [true, false, false]
        );
    }
}

#[test]
fn the_blackboard_keeps_the_last_slash_of_a_folder() {
    let lesson = &lesson(1, "");
    let shown = |address| {
        draw_at(Some(address), &classroom(lesson), &format!("#/class/{lesson}")).text(".joining b")
    };
    assert_eq!(shown("https://school.example/games/"), "school.example/games/");
    assert_eq!(shown("https://school.example/"), "school.example");
}

#[test]
fn a_page_on_a_disk_shows_the_code_but_no_link_and_does_not_offer_itself() {
    let (lesson, profile) = (&lesson(1, ""), Rc::new(fresh()));
    let page = draw_at(None, &classroom(lesson), &format!("#/class/{lesson}"));
    assert_eq!(
        ["join-code", "challenge-link", "qr"].map(|test_id| page.has(test_id)),
        [true, false, false]
    );
    assert!(draw(&profile, "#/challenge").has("one-file"));
    assert!(!draw_at(None, &profile, "#/challenge").has("one-file"));
}

#[test]
fn a_challenge_at_any_game_asks_for_a_name_then_opens_with_no_way_to_other_settings() {
    for settings in Settings::defaults() {
        let challenge = Challenge::draw(settings, 2, Dealing::PerPupil, &mut SplitMix64::new(1));
        let (profile, link) = (Rc::new(fresh()), format!("#/c/{challenge}"));
        profile.play_as("A");
        let page = draw(&profile, &link);
        assert_eq!(page.data("game", "state"), ["setup"]);
        assert_eq!(page.data("player-row", "name"), ["A"]);
        assert_eq!(["player", "entry"].map(|test_id| page.has(test_id)), [true, false]);

        challenge_tab::note_name_given(challenge);
        let page = draw(&profile, &link);
        assert_eq!(page.data("game", "state"), ["playing"]);
        assert_eq!(["player", "settings"].map(|test_id| page.has(test_id)), [false; 2]);
    }
}

#[test]
fn a_round_stays_on_screen_until_the_next_is_opened() {
    let (profile, lesson) = (Rc::new(fresh()), &lesson(1, ""));
    profile.play_as("A");
    challenge_tab::note_name_given(lesson.challenge);
    let seen = || {
        let page = draw(&profile, &format!("#/c/{lesson}"));
        let hooks = ["secret", "next-round", "hand-in", "new-game"];
        hooks.map(|test_id| page.with_test_id(test_id).len())
    };
    profile.play_round(lesson, 0, 0, true);
    assert_eq!(seen(), [1, 1, 1, 0]);
    challenges::open_game(&profile, lesson.challenge, 1);
    assert_eq!(seen(), [0, 0, 1, 0]);
    profile.play_round(lesson, 1, 0, true);
    assert_eq!(seen(), [1, 0, 1, 0]);
}

#[test]
fn fifty_unfinished_challenges_are_listed_by_title_below_the_games() {
    let profile = Rc::new(fresh());
    for seed in 1..=50 {
        let lesson = &lesson(seed, &format!("L{seed}"));
        challenges::remember(&profile, lesson);
        profile.play_round(lesson, 0, 1, false);
    }
    let page = draw(&profile, "#/");
    assert_eq!(page.text(".challenges > ul bdi"), "L50L49L48");
    assert_eq!(page.select(".challenges details li").len(), 47);
}
