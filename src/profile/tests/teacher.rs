//! Whose browser is the teacher's, the mark on a pupil's that became one, and the class list.

use super::{
    class::{lesson, pupil},
    version_2,
    visits::fresh,
};
use crate::{
    challenge::{ChallengeForm, ClassList, Dealing, Invitation},
    games::Settings,
    profile::{
        Profile,
        backup::{Scope, export},
        challenges::{self, class, collect, is_teacher, teach},
    },
    store::disk::Disk,
};

/// A browser that has set a challenge like [`lesson`].
fn teacher() -> (Profile, Invitation) {
    let (profile, settings) = (fresh(), Settings::defaults()[1]);
    let (title, number) = ("Monday".to_owned(), String::new());
    let form = ChallengeForm { settings, rounds: 2, dealing: Dealing::PerPupil, title, number };
    let invitation = challenges::set(&profile, &form).unwrap();
    (profile, invitation)
}

fn marked(profile: &Profile, lesson: &Invitation) -> Vec<String> {
    let rows = class::table(profile, lesson.challenge).rows;
    rows.iter().filter(|row| row.saw_answers()).map(|row| row.name().to_owned()).collect()
}

fn missing(profile: &Profile, lesson: &Invitation) -> String {
    class::table(profile, lesson.challenge).missing().join(" ")
}

#[test]
fn a_hand_in_says_that_the_answers_were_open_only_once_its_browser_became_the_teachers() {
    let ((teacher, lesson), shared) = (&teacher(), &fresh());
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
fn removing_a_challenge_does_not_hide_that_its_answers_were_open() {
    let ((_, lesson), pupil) = (&teacher(), &fresh());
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
    let ((teacher, lesson), home) = (&teacher(), fresh());
    class::set_list(teacher, lesson.challenge, ClassList::new("Classmate").unwrap());
    let player = teacher.play_as("A");
    teacher.play_round(lesson, 0, 1, true);
    let file = export(teacher, Scope::Player(player));
    home.import(&file).unwrap();
    assert!(!file.contains("Classmate") && !is_teacher(&home, lesson.challenge));
    assert_eq!(challenges::titled(&home, &lesson.challenge.into()), *lesson);
}

#[test]
fn a_phone_and_a_computer_that_exchange_a_class_show_one_table() {
    let ((computer, lesson), phone) = (&teacher(), &fresh());
    let challenge = lesson.challenge;
    class::set_list(computer, challenge, ClassList::new("Amel\nBilel\nChloé").unwrap());
    collect(computer, challenge, vec![pupil("Bibi", lesson, 1)]);
    class::assign(computer, challenge, &class::table(computer, challenge).rows[0], "Bilel");
    teach(phone, &challenge.into());
    phone.win_mystery(2);
    collect(phone, challenge, vec![pupil("amel", lesson, 2)]);

    computer.import(&export(phone, Scope::Class(challenge))).unwrap();
    assert_eq!((missing(computer, lesson).as_str(), computer.records().len()), ("Chloé", 4));
    phone.import(&export(computer, Scope::Class(challenge))).unwrap();
    assert_eq!(class::table(phone, challenge), class::table(computer, challenge));
    assert_eq!(challenges::taught(phone), challenges::taught(computer));

    let older = export(computer, Scope::Class(challenge));
    class::assign(phone, challenge, &class::table(phone, challenge).rows[1], "");
    phone.import(&older).unwrap();
    assert_eq!(missing(phone, lesson), "Bilel Chloé");
}

#[test]
fn the_latest_list_is_offered_again() {
    let (profile, lessons) = (fresh(), [1, 2, 3].map(|seed| lesson(seed, "").challenge));
    for (challenge, names) in [(lessons[1], "Old"), (lessons[0], "New"), (lessons[2], "")] {
        class::set_list(&profile, challenge, ClassList::new(names).unwrap());
    }
    assert_eq!(class::latest_list(&profile).names(), ["New"]);
}
