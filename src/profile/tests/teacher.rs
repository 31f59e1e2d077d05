//! Whose browser is the teacher's, the mark on a pupil's that became one, and the class list.

use std::rc::Rc;

use super::{
    class::{lesson, pupil},
    player::name,
    version_2,
    visits::{TestClock, fresh},
};
use crate::{
    challenge::{ChallengeForm, ClassList, Dealing, Invitation},
    games::Settings,
    profile::{
        Profile,
        backup::{Scope, export},
        challenges::{self, class, collect, is_teacher, teach},
        players::removal::remove_player,
    },
    rules::{SplitMix64, Tables},
    store::disk::Disk,
};

/// A browser that has set a challenge like [`lesson`].
fn teacher() -> (Profile, Invitation) {
    teacher_dealing(Dealing::PerPupil)
}

fn teacher_dealing(dealing: Dealing) -> (Profile, Invitation) {
    let profile = fresh();
    let settings = Settings::defaults()[1];
    let title = "Monday".to_owned();
    let number = String::new();
    let form = ChallengeForm { settings, rounds: 2, dealing, title, number };
    let invitation = challenges::create(&profile, &form).unwrap();
    (profile, invitation)
}

fn marked(profile: &Profile, lesson: &Invitation) -> Vec<String> {
    let rows = class::table(profile, lesson.challenge).rows;
    rows.iter().filter(|row| row.saw_answers()).map(|row| row.name().to_owned()).collect()
}

/// Gives the row that is `signed` so to a line of the class list, or to nobody.
fn give(profile: &Profile, lesson: &Invitation, signed: &str, line: Option<usize>) {
    let table = class::table(profile, lesson.challenge);
    let row = table.rows.iter().find(|row| row.signed_name() == signed).unwrap();
    class::assign(profile, &table, row, line);
}

fn remove_row(profile: &Profile, lesson: &Invitation, name: &str) {
    let table = class::table(profile, lesson.challenge);
    let row = table.rows.iter().find(|row| row.name() == name).unwrap();
    class::remove_row(profile, lesson.challenge, row);
}

fn missing(profile: &Profile, lesson: &Invitation) -> String {
    class::table(profile, lesson.challenge).missing().join(" ")
}

#[test]
fn a_hand_in_says_that_the_answers_were_open_only_once_its_browser_became_the_teachers() {
    let (teacher, lesson) = &teacher();
    let shared = &fresh();
    challenges::remember(shared, lesson);
    for browser in [teacher, shared] {
        browser.play_as("A");
        browser.play_round(lesson, 0, 1, true);
        assert!(!browser.hand_in(lesson).unwrap().saw_answers);
    }
    collect(teacher, lesson.challenge, vec![shared.hand_in(lesson)]);
    assert_eq!(
        [teacher, shared].map(|browser| is_teacher(browser, lesson.challenge)),
        [true, false]
    );

    teach(shared, lesson);
    assert!(marked(shared, lesson).is_empty(), "A played before");
    let collected = collect(teacher, lesson.challenge, vec![shared.hand_in(lesson)]);
    assert_eq!((collected.updated.len(), collected.known), (1, 0));
    assert_eq!(marked(teacher, lesson), ["A"]);

    let later = shared.play_as("B");
    shared.play_round(lesson, 0, 1, true);
    assert_eq!(marked(shared, lesson), ["B"]);
    teacher.import(&export(shared, Scope::Player(later))).unwrap();
    assert_eq!(marked(teacher, lesson), ["A", "B"]);
}

#[test]
fn no_file_of_the_teachers_phone_marks_the_pupils_of_a_computer() {
    let (author, lesson) = &teacher();
    let phone = &fresh();
    teach(phone, lesson);
    collect(phone, lesson.challenge, vec![pupil("Scanned", lesson, 1)]);
    let file = export(phone, Scope::Class(lesson.challenge));
    let older_file = file.replace("\"class\":true", "\"class\":true,\"declared\":1");
    for computer in [author, &fresh()] {
        computer.play_as("Before");
        computer.play_round(lesson, 0, 1, true);
        computer.import(&file).unwrap();
        computer.import(&older_file).unwrap();
        assert!(!computer.hand_in(lesson).unwrap().saw_answers);
        computer.play_as("After");
        computer.play_round(lesson, 0, 1, true);
        assert!(!computer.hand_in(lesson).unwrap().saw_answers);
        assert!(is_teacher(computer, lesson.challenge) && marked(computer, lesson).is_empty());
    }
}

#[test]
fn in_the_teachers_browser_only_moves_made_after_the_numbers_were_shown_are_remarked() {
    let (teacher, lesson) = &teacher_dealing(Dealing::SameForAll);
    let phone = &fresh();
    teacher.play_as("Midway");
    teacher.play_round(lesson, 0, 1, false);
    teacher.play_as("Before");
    teacher.play_round(lesson, 0, 1, true);
    challenges::note_numbers_shown(teacher, lesson.challenge);
    challenges::open_game(teacher, lesson.challenge, 1);
    assert!(!teacher.hand_in(lesson).unwrap().saw_answers);
    for name in ["Midway", "After"] {
        teacher.play_as(name);
        teacher.play_round(lesson, 0, 0, true);
        assert!(teacher.hand_in(lesson).unwrap().saw_answers);
    }
    collect(teacher, lesson.challenge, vec![pupil("Elsewhere", lesson, 1)]);
    assert_eq!(marked(teacher, lesson), ["After", "Midway"]);

    phone.import(&teacher.export()).unwrap();
    phone.play_as("On the phone");
    phone.play_round(lesson, 0, 1, true);
    assert_eq!(marked(phone, lesson), ["After", "Midway"]);
}

#[test]
fn playing_again_after_an_attempt_was_removed_is_remarked_if_the_number_is_the_same() {
    for (dealing, expected) in
        [(Dealing::PerPupil, &["A"][..]), (Dealing::SameForAll, &["A", "B"][..])]
    {
        let (teacher, lesson) = &teacher_dealing(dealing);
        teacher.play_as("A");
        teacher.play_round(lesson, 0, 3, false);
        remove_row(teacher, lesson, "A");
        for name in ["A", "B"] {
            teacher.play_as(name);
            teacher.play_round(lesson, 0, 0, true);
        }
        assert_eq!(marked(teacher, lesson), expected);
    }
}

#[test]
fn removing_the_player_or_the_challenge_counts_as_removing_the_attempt_but_a_hand_in_does_not() {
    let is_marked_after = |remove: fn(&Profile, &Invitation)| {
        let (teacher, lesson) = &teacher_dealing(Dealing::SameForAll);
        collect(teacher, lesson.challenge, vec![pupil("Elsewhere", lesson, 1)]);
        teacher.play_as("A");
        teacher.play_round(lesson, 0, 1, true);
        remove(teacher, lesson);
        teacher.play_as("B");
        teacher.play_round(lesson, 0, 0, true);
        teacher.hand_in(lesson).unwrap().saw_answers
    };
    assert!(is_marked_after(|teacher, _| remove_player(teacher, teacher.current_id())));
    assert!(is_marked_after(|teacher, lesson| class::remove(teacher, lesson.challenge)));
    assert!(!is_marked_after(|teacher, lesson| remove_row(teacher, lesson, "Elsewhere")));
}

#[test]
fn pupils_whom_format_3_marked_by_the_time_of_their_moves_stay_marked() {
    let disk = Disk::default();
    let lesson = &lesson(1, "");
    let profile = disk.open();
    profile.play_as("Before");
    profile.play_round(lesson, 0, 1, true);
    let declared = profile.clock.now();
    profile.play_as("After");
    profile.play_round(lesson, 0, 1, false);
    let code = lesson.challenge;
    let data =
        format!(r#"{{"code":"{code}","title":"","class":true,"since":1,"declared":{declared}}}"#);
    let mut stored = disk.contents();
    stored.insert(
        format!("devinettes.challenge.{code}"),
        format!(r#"{{"version":3,"data":{data}}}"#),
    );
    let disk = Disk::holding(&stored);
    for _visit in 0..2 {
        let profile = disk.open();
        assert_eq!(marked(&profile, lesson), ["After"]);
        profile.play_as("Before");
        assert!(profile.hand_in(lesson).unwrap().saw_answers);
    }
}

#[test]
fn the_same_typed_number_gives_a_second_class_its_own_challenge_even_if_chance_repeats_itself() {
    let disk = Disk::default();
    let set = |title: &str| {
        let form = ChallengeForm {
            settings: Settings::defaults()[0],
            rounds: 1,
            dealing: Dealing::PerPupil,
            title: title.to_owned(),
            number: "51784218".to_owned(),
        };
        let chance = Box::new(SplitMix64::new(1));
        let storage = Box::new(disk.clone());
        let profile = Profile::new(Some(storage), chance, Box::new(TestClock), Rc::new(Tables));
        challenges::create(&profile, &form).unwrap()
    };
    let classes = ["4e A", "4e B", "4e C"].map(set);
    let mut listed = challenges::taught(&disk.open());
    listed.reverse();
    assert_eq!(listed, classes);
}

#[test]
fn namesakes_stay_on_the_lines_that_they_were_given_on_another_device() {
    let (computer, lesson) = &teacher();
    let phone = &fresh();
    class::set_list(computer, lesson.challenge, ClassList::new("Lina\nSami\nLina").unwrap());
    collect(computer, lesson.challenge, vec![pupil("Lina", lesson, 1)]);
    give(computer, lesson, "Lina", Some(2));
    phone.import(&export(computer, Scope::Class(lesson.challenge))).unwrap();
    assert_eq!(missing(phone, lesson), "Lina Sami");
}

#[test]
fn a_typed_name_means_the_player_who_has_it_whatever_its_case_and_accents() {
    let profile = fresh();
    let lesson = &lesson(1, "");
    let ids = ["Zoé", "Maël", "Maèl", "🎲"].map(|name| profile.play_as(name));
    let meant = |typed| challenges::player_meant_by(&profile, &name(typed)).map(|player| player.id);
    assert_eq!(["ZOE", "maël"].map(meant), [Some(ids[0]), Some(ids[1])]);
    assert_eq!(["Mael", "Zoé M", "🎯"].map(meant), [None; 3]);

    profile.play_round(lesson, 0, 1, false);
    let played = ids.map(|id| challenges::has_played(&profile, lesson.challenge, id));
    assert_eq!(played, [false, false, false, true]);
}

#[test]
fn removing_a_challenge_does_not_hide_that_its_answers_were_open() {
    let (_, lesson) = &teacher();
    let pupil = &fresh();
    teach(pupil, lesson);
    class::remove(pupil, lesson.challenge);
    pupil.play_round(lesson, 0, 0, true);
    assert!(pupil.hand_in(lesson).unwrap().saw_answers && !is_teacher(pupil, lesson.challenge));
}

#[test]
fn a_stored_challenge_whose_class_page_was_opened_stays_the_teachers() {
    let profile = Disk::holding(&version_2::stored()).open();
    assert!(is_teacher(&profile, "dchcdfgpqbggmckk".parse().unwrap()));
}

#[test]
fn one_players_backup_holds_nothing_of_the_teachers() {
    let (teacher, lesson) = &teacher();
    let home = fresh();
    class::set_list(teacher, lesson.challenge, ClassList::new("Classmate").unwrap());
    let player = teacher.play_as("A");
    teacher.play_round(lesson, 0, 1, true);
    let file = export(teacher, Scope::Player(player));
    home.import(&file).unwrap();
    assert!(!file.contains("Classmate") && !is_teacher(&home, lesson.challenge));
    assert_eq!(challenges::with_stored_title(&home, &lesson.challenge.into()), *lesson);
}

#[test]
fn a_phone_and_a_computer_that_exchange_a_class_show_one_table() {
    let (computer, lesson) = &teacher();
    let phone = &fresh();
    let challenge = lesson.challenge;
    class::set_list(computer, challenge, ClassList::new("Amel\nBilel\nChloé").unwrap());
    collect(computer, challenge, vec![pupil("Bibi", lesson, 1)]);
    give(computer, lesson, "Bibi", Some(1));
    teach(phone, &challenge.into());
    phone.win_mystery(2);
    collect(phone, challenge, vec![pupil("amel", lesson, 2)]);

    computer.import(&export(phone, Scope::Class(challenge))).unwrap();
    assert_eq!((missing(computer, lesson).as_str(), computer.records().len()), ("Chloé", 4));
    phone.import(&export(computer, Scope::Class(challenge))).unwrap();
    assert_eq!(class::table(phone, challenge), class::table(computer, challenge));
    assert_eq!(challenges::taught(phone), challenges::taught(computer));

    let older = export(computer, Scope::Class(challenge));
    give(phone, lesson, "Bibi", None);
    phone.import(&older).unwrap();
    assert_eq!(missing(phone, lesson), "Bilel Chloé");
}

#[test]
fn the_latest_list_is_offered_again() {
    let profile = fresh();
    let lessons = [1, 2, 3].map(|seed| lesson(seed, "").challenge);
    for (challenge, names) in [(lessons[1], "Old"), (lessons[0], "New"), (lessons[2], "")] {
        class::set_list(&profile, challenge, ClassList::new(names).unwrap());
    }
    assert_eq!(class::latest_list(&profile).names(), ["New"]);
}
