//! What the scores page, a game on record and the daily page show of the players.

use std::rc::Rc;

use crate::{
    games::{
        Kind,
        testing::{december, today},
    },
    profile::{
        Profile,
        challenges::{self, collect},
        players::{claim::claim, removal::remove_player},
        saves::Slot,
        tests::{class::lesson, player::phone_slots, visits::fresh},
    },
    rules::{campaign::Level, phone::Settings},
    store::{QUOTA, disk::Disk},
    text::Language,
    ui::{
        route::Route,
        testing::{Drawn, draw},
    },
};

fn last_game(profile: &Rc<Profile>) -> Drawn {
    draw(profile, &Route::Game(profile.records().pop().unwrap().id).to_string())
}

#[test]
fn the_scores_open_on_the_readers_own_last_game() {
    let (profile, namesake) = (Rc::new(fresh()), fresh());
    namesake.win_run("Amel", Level::Hard, &[1]);
    profile.play_as("Amel");
    profile.find(Slot::Daily(today()), 2, today());
    profile.win_mystery(3);
    profile.import(&namesake.export()).unwrap();

    let page = draw(&profile, "#/scores");
    assert_eq!(
        (page.data("played", "value"), page.data("streak", "value")),
        (vec!["3"], vec!["1"])
    );
    assert_eq!(page.text("[data-testid=viewed-player] option"), "AmelAmel (import)");
    page.assert_reads(".statistics [selected]", "Le nombre mystère");
    page.assert_reads("[data-testid=score-row]", "Amel (import)");
    assert_eq!((page.with_test_id("record-link").len(), page.has("claim")), (2, false));
    assert_eq!(page.data("players", "name"), ["Amel"]);
}

#[test]
fn a_table_is_shown_once_it_has_a_row_and_first_after_a_match() {
    let profile = Rc::new(fresh());
    let shown = || {
        ["table", ".podium", "section:first-child .podium"]
            .map(|part| draw(&profile, "#/scores").select(part).len())
    };
    assert_eq!(shown(), [0, 0, 0]);
    profile.win_run("A", Level::Hard, &[1]);
    assert_eq!(shown(), [1, 1, 1]);
    profile.win_match(1);
    assert_eq!(shown(), [2, 1, 1]);
}

#[test]
fn a_pupils_record_does_not_lead_to_the_class_page() {
    let (profile, [.., challenge]) = (Rc::new(fresh()), phone_slots());
    profile.find(challenge, 2, today());
    assert!(last_game(&profile).select("[href^='#/class']").is_empty());
}

#[test]
fn past_games_come_a_page_at_a_time() {
    let profile = Rc::new(fresh());
    (0..25).for_each(|_| profile.win_mystery(1));
    let page = draw(&profile, "#/scores");
    assert_eq!(page.with_test_id("record-link").len(), 10);
    page.assert_reads(".pager", "Page 1 sur 3");
}

#[test]
fn a_game_on_record_shows_its_moves_its_secret_and_its_review() {
    let profile = Rc::new(fresh());
    profile.win_phone(Settings::default(), 3);
    let page = last_game(&profile);
    assert_eq!([page.with_test_id("row").len(), page.with_test_id("review-row").len()], [3, 3]);
    assert_eq!(
        page.data("secret", "value"),
        [profile.board(Slot::Free(Kind::Phone)).secret().to_string()]
    );
    assert_eq!(page.data("game", "state"), ["won"]);

    profile.win_run("A", Level::Easy, &[2]);
    let page = last_game(&profile);
    assert_eq!([page.with_test_id("row").len(), page.with_test_id("secret").len()], [2, 1]);
}

#[test]
fn anothers_daily_game_asks_first_only_while_the_viewer_could_play_it() {
    let (profile, daily) = (Rc::new(fresh()), Slot::Daily(today()));
    profile.play_as("Amel");
    profile.find(daily, 2, today());
    let link = Route::Game(profile.records().remove(0).id).to_string();
    profile.play_as("Bilel");
    let page = draw(&profile, &link);
    assert!(page.has("confirm") && !page.has("row") && !page.html().contains("05332111"));

    profile.miss(daily, 6, today());
    assert_eq!(draw(&profile, &link).data("secret", "value"), ["05332111"]);
}

#[test]
fn a_link_to_a_game_that_is_not_here_says_so() {
    draw(&Rc::new(fresh()), "#/game/nothing").assert_reads(".notice", "n'est pas enregistrée");
}

#[test]
fn a_finished_daily_shows_the_streak_and_the_calendar_marks_each_day() {
    let profile = Rc::new(fresh());
    profile.miss(Slot::Daily(december(20)), 1, december(20));
    profile.miss(Slot::Daily(december(24)), 6, december(24));
    profile.find(Slot::Daily(today()), 1, today());
    let page = draw(&profile, "#/phone/daily");
    page.assert_reads("[data-testid=streak]", "1 victoire de suite");
    let marks = ["begun", "lost", "won"].map(|mark| page.text(&format!("[data-day={mark}]")));
    assert_eq!(marks, ["20", "24", "25"]);
}

#[test]
fn a_full_store_is_told_with_an_offer_to_export() {
    let disk = Disk::default();
    disk.leave_room(0);
    let page = draw(&Rc::new(disk.open()), "#/");
    page.assert_reads(".notice", "Le stockage est plein");
    page.assert_reads(".notice button", "Exporter");
}

#[test]
fn a_store_that_is_four_fifths_full_gets_a_warning_with_what_to_do() {
    let disk = Disk::default();
    let profile = Rc::new(disk.open());
    disk.leave_room(QUOTA / 4);
    assert!(!draw(&profile, "#/scores").has("nearly-full"));

    disk.leave_room(QUOTA / 6);
    let page = draw(&profile, "#/scores");
    page.assert_reads("[data-testid=nearly-full]", "exportez une sauvegarde, puis supprimez");
    assert!(page.select("[data-testid=nearly-full] a").is_empty());

    challenges::teach(&profile, &lesson(1, ""));
    draw(&profile, "#/scores").assert_reads("[data-testid=nearly-full] a", "anciens défis");
}

#[test]
fn each_joined_player_has_a_button_that_says_what_is_theirs() {
    let profile = Rc::new(fresh());
    let bilel = profile.play_as("Bilel");
    profile.win_mystery(1);
    profile.play_as("Amel");
    assert!(!draw(&profile, "#/scores").has("unjoin"));
    claim(&profile, bilel);
    let page = draw(&profile, "#/scores");
    page.assert_reads("[data-testid=unjoin]", "Bilel");
    page.assert_reads(".backup .claim", "(1 partie)");
}

/// What the notice says once `file` has been imported.
fn report_on(profile: &Profile, file: &str) -> String {
    let lines = Language::French.import_report(&profile.import_all(&[file]));
    lines.join(" ").replace(['\u{2068}', '\u{2069}'], "").replace(char::is_whitespace, " ")
}

/// A teacher who has collected two rounds from each of `pupils`, in a challenge called « 2de B ».
fn teacher_of(pupils: &[&str]) -> Profile {
    let teacher = fresh();
    let lesson = &lesson(1, "2de B");
    challenges::teach(&teacher, lesson);
    for name in pupils {
        let pupil = fresh();
        pupil.play_as(name);
        pupil.play_round(lesson, 0, 1, true);
        pupil.play_round(lesson, 1, 1, true);
        collect(&teacher, lesson.challenge, vec![pupil.hand_in(lesson)]);
    }
    teacher
}

#[test]
fn the_pupils_who_did_not_fit_are_named() {
    let pupils = ["Amel", "Bilel", "Chadi", "Dorra", "Emna", "Fares"];
    let file = teacher_of(&pupils).export();
    let mut reports_with_some_left_out = 0;
    for room in (0..80_000).step_by(500) {
        let disk = Disk::default();
        let profile = disk.open();
        disk.leave_room(room);
        let report = report_on(&profile, &file);
        let left_out = report.split("Il manque le résultat").nth(1).unwrap_or_default();
        let left_out = left_out.split('.').next().unwrap();
        for pupil in pupils {
            let is_here = profile.roll().contains(&format!("{pupil}*:2"));
            assert_eq!(left_out.contains(pupil), !is_here, "{report}");
        }
        reports_with_some_left_out += usize::from(!left_out.is_empty());
    }
    assert!(reports_with_some_left_out > 0);
}

#[test]
fn a_hand_in_is_refused_with_its_cause_and_what_to_do() {
    let pupil = fresh();
    let lesson = &lesson(1, "");
    pupil.play_as("Amel");
    pupil.play_round(lesson, 0, 1, true);
    let link = format!("https://school.example/#/r/{}", pupil.hand_in(lesson).unwrap());
    let report = report_on(&fresh(), &link);
    assert!(
        report.contains("les résultats d'un défi") && report.contains("ouvrez ce défi"),
        "{report}"
    );
}

#[test]
fn a_removed_player_or_challenge_that_comes_back_is_named() {
    let teacher = teacher_of(&["Amel"]);
    let bilel = teacher.play_as("Bilel");
    teacher.win_mystery(1);
    let file = teacher.export();
    assert!(!report_on(&teacher, &file).contains("importé"));

    remove_player(&teacher, bilel);
    assert!(report_on(&teacher, &file).contains("Joueur importé : Bilel."));
    challenges::class::remove(&teacher, lesson(1, "").challenge);
    let report = report_on(&teacher, &file);
    assert!(report.contains("Joueur importé : Amel. Défi importé : 2de B."), "{report}");
}
