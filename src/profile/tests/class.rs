//! Challenges from one browser to another: handing in, collecting, listing and removing.

use super::{
    player::{entered, name},
    visits::{fresh, wait_minutes},
};
use crate::{
    challenge::{Challenge, CodeError, Dealing, HandIn, Invitation, Title},
    games::{Settings, mystery},
    profile::{
        Profile,
        challenges::{
            self,
            class::{self, Collected},
        },
        players::rename_player,
        saves::Slot,
        scores::statistics::Category,
    },
    rules::SplitMix64,
};

/// Two rounds of the mystery number.
pub(crate) fn lesson(seed: u64, title: &str) -> Invitation {
    let challenge =
        Challenge::draw(Settings::defaults()[1], 2, Dealing::PerPupil, &mut SplitMix64::new(seed));
    Invitation { challenge, title: Title::new(title).unwrap() }
}

impl Profile {
    /// Makes `misses` wrong guesses in a round of a [`lesson`], then finds the secret if it `wins`.
    pub(crate) fn play_round(&self, lesson: &Invitation, index: usize, misses: usize, wins: bool) {
        let challenge = lesson.challenge;
        challenges::open_game(self, challenge, index);
        let secret =
            self.act::<mystery::State>(Slot::Challenge(challenge, index), []).state().game.secret();
        let guesses = vec![secret % 100 + 1; misses].into_iter().chain(wins.then_some(secret));
        self.act::<mystery::State>(Slot::Challenge(challenge, index), guesses.flat_map(entered));
    }

    /// What a link from this browser's player holds.
    pub(crate) fn hand_in(&self, lesson: &Invitation) -> Result<HandIn, CodeError> {
        challenges::hand_in(self, lesson).to_string().parse()
    }

    /// Each pupil's name, rounds won and guesses.
    fn table(&self, lesson: &Invitation) -> Vec<(String, usize, usize)> {
        let rows = class::rows(self, lesson.challenge);
        rows.into_iter().map(|row| (row.name.clone(), row.tally.won, row.tally.guesses)).collect()
    }

    fn titles(&self) -> Vec<String> {
        let known = challenges::taught(self);
        known.iter().map(|known| known.title.as_str().to_owned()).collect()
    }
}

fn pupil(id: u64, name: &str, lesson: &Invitation, misses: usize) -> Result<HandIn, CodeError> {
    let pupil = fresh();
    pupil.play_as(name);
    (0..2).for_each(|index| pupil.play_round(lesson, index, misses, true));
    pupil.hand_in(lesson).map(|hand_in| HandIn { player: id, ..hand_in })
}

#[test]
fn a_later_hand_in_replaces_an_unfinished_one_and_an_earlier_one_changes_nothing() {
    let (teacher, pupil, lesson) = (fresh(), fresh(), &lesson(1, ""));
    pupil.play_as("A");
    let mut sent = Vec::new();
    for (index, misses, wins, row) in
        [(0, 1, false, (0, 1)), (0, 1, false, (0, 2)), (0, 0, true, (1, 3)), (1, 1, true, (2, 5))]
    {
        pupil.play_round(lesson, index, misses, wins);
        sent.push(pupil.hand_in(lesson));
        let collected = class::collect(&teacher, lesson.challenge, sent.clone());
        assert_eq!((collected.added, collected.known), (1, sent.len() - 1));
        assert_eq!(teacher.table(lesson), [("A".to_owned(), row.0, row.1)]);
    }
}

#[test]
fn a_later_hand_in_mends_a_name_that_was_forgotten_or_mistyped() {
    let (teacher, pupil, lesson) = (fresh(), fresh(), &lesson(1, ""));
    (0..2).for_each(|index| pupil.play_round(lesson, index, 0, true));
    let mut sent = Vec::new();
    for given in ["", "Amle", "Amel"] {
        rename_player(&pupil, name(given)).unwrap();
        sent.push(pupil.hand_in(lesson));
        class::collect(&teacher, lesson.challenge, sent.clone());
        assert_eq!(teacher.table(lesson), [(given.to_owned(), 2, 2)]);
    }
    wait_minutes(1);
    rename_player(&pupil, name("Amel B.")).unwrap();
    sent.insert(0, pupil.hand_in(lesson));
    class::collect(&teacher, lesson.challenge, sent);
    assert_eq!(teacher.table(lesson)[0].0, "Amel B.");
}

#[test]
fn collecting_counts_each_link_and_keeps_another_challenge_under_its_own_title() {
    let (teacher, monday, tuesday) = (fresh(), &lesson(1, "Monday"), &lesson(2, "Tuesday"));
    let (first, namesake) = (pupil(1, "A", monday, 1), pupil(2, "A", monday, 2));
    let other = pupil(3, "B", tuesday, 0);
    let links = vec![first.clone(), Err(CodeError::Damaged), namesake, first, other];
    assert_eq!(
        class::collect(&teacher, monday.challenge, links),
        Collected { added: 2, known: 1, elsewhere: 1, damaged: 1, ..Collected::default() }
    );
    assert_eq!((teacher.table(monday).len(), teacher.table(tuesday).len()), (2, 1));
    assert_eq!(teacher.titles(), ["Tuesday", "Monday"]);
}

#[test]
fn a_result_that_was_played_here_or_came_in_a_file_is_already_there() {
    let (teacher, pupil, lesson) = (fresh(), fresh(), &lesson(1, "Monday"));
    challenges::remember(&pupil, lesson);
    pupil.play_as("A");
    (0..2).for_each(|index| pupil.play_round(lesson, index, 1, true));
    teacher.import(&pupil.export()).unwrap();
    for browser in [&teacher, &pupil] {
        let collected = class::collect(browser, lesson.challenge, vec![pupil.hand_in(lesson)]);
        assert_eq!(collected, Collected { known: 1, ..Collected::default() });
        assert_eq!(browser.table(lesson), [("A".to_owned(), 2, 4)]);
        assert_eq!(browser.titles(), ["Monday"]);
    }
    assert!(
        teacher.records().iter().all(|record| matches!(record.category(), Category::Challenge(_)))
    );
}

#[test]
fn removing_a_challenge_takes_its_results_and_the_pupils_known_only_through_it() {
    let (teacher, monday, tuesday) = (fresh(), &lesson(1, "Monday"), &lesson(2, "Tuesday"));
    teacher.play_as("T");
    teacher.play_round(monday, 0, 1, false);
    let links = vec![pupil(1, "A", monday, 1), pupil(2, "B", monday, 1), pupil(2, "B", tuesday, 1)];
    class::collect(&teacher, monday.challenge, links);
    class::remove(&teacher, monday.challenge);
    assert_eq!(teacher.table(monday), []);
    assert_eq!(teacher.roll(), ["T:0", "B*:2"]);
    assert_eq!(teacher.titles(), ["Tuesday"]);
}

#[test]
fn a_link_cannot_rename_a_challenge_that_has_a_title_here() {
    let teacher = fresh();
    for title in ["", "Monday", "Other", ""] {
        challenges::remember(&teacher, &lesson(1, title));
    }
    assert_eq!(challenges::titled(&teacher, &lesson(1, "")), lesson(1, "Monday"));
}
