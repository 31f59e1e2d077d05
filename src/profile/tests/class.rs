//! Challenges from one browser to another: handing in, collecting, listing and removing.

use super::{
    naming::rename_player,
    player::{entered, name},
    visits::{fresh, wait_minutes},
};
use crate::{
    challenge::{Challenge, CodeError, Dealing, HandIn, Invitation, Title},
    games::{Settings, mystery},
    profile::{
        Profile,
        challenges::{self, Collected, OtherChallenge, class, collect},
        players::claim::claim,
        saves::Slot,
        scores::statistics::Category,
    },
    rules::SplitMix64,
    store::disk::Disk,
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
        let rows = class::table(self, lesson.challenge).rows;
        rows.into_iter()
            .map(|row| (row.name().to_owned(), row.tally.won, row.tally.guesses))
            .collect()
    }

    fn titles(&self) -> Vec<String> {
        let known = challenges::taught(self);
        known.iter().map(|known| known.title.as_str().to_owned()).collect()
    }
}

/// The hand-in of a pupil who wins both rounds, in a browser of their own.
pub(super) fn pupil(name: &str, lesson: &Invitation, misses: usize) -> Result<HandIn, CodeError> {
    let pupil = fresh();
    pupil.play_as(name);
    for index in 0..2 {
        pupil.play_round(lesson, index, misses, true);
    }
    pupil.hand_in(lesson)
}

#[test]
fn a_later_hand_in_replaces_an_unfinished_one_and_an_earlier_one_changes_nothing() {
    let teacher = fresh();
    let pupil = fresh();
    let lesson = &lesson(1, "");
    pupil.play_as("A");
    let mut sent = Vec::new();
    for (index, misses, wins, row) in
        [(0, 1, false, (0, 1)), (0, 1, false, (0, 2)), (0, 0, true, (1, 3)), (1, 1, true, (2, 5))]
    {
        pupil.play_round(lesson, index, misses, wins);
        sent.push(pupil.hand_in(lesson));
        let collected = collect(&teacher, lesson.challenge, sent.clone());
        let (added, updated) = if sent.len() == 1 { (1, 0) } else { (0, 1) };
        assert_eq!((collected.added.len(), collected.updated.len()), (added, updated));
        assert_eq!(collected.known, sent.len() - 1);
        assert_eq!(teacher.table(lesson), [("A".to_owned(), row.0, row.1)]);
    }
}

#[test]
fn a_later_hand_in_mends_a_name_that_was_forgotten_or_mistyped() {
    let teacher = fresh();
    let pupil = fresh();
    let lesson = &lesson(1, "");
    for index in 0..2 {
        pupil.play_round(lesson, index, 0, true);
    }
    let mut sent = Vec::new();
    for given in ["", "Amle", "Amel"] {
        rename_player(&pupil, name(given)).unwrap();
        sent.push(pupil.hand_in(lesson));
        collect(&teacher, lesson.challenge, sent.clone());
        assert_eq!(teacher.table(lesson), [(given.to_owned(), 2, 2)]);
    }
    wait_minutes(1);
    rename_player(&pupil, name("Amel B.")).unwrap();
    sent.insert(0, pupil.hand_in(lesson));
    let collected = collect(&teacher, lesson.challenge, sent);
    assert_eq!(
        collected,
        Collected { updated: vec![name("Amel B.")], known: 3, ..Collected::default() }
    );
    assert_eq!(teacher.table(lesson)[0].0, "Amel B.");
}

#[test]
fn collecting_counts_each_link_and_keeps_another_challenge_under_its_own_title() {
    let teacher = fresh();
    let monday = &lesson(1, "Monday");
    let tuesday = &lesson(2, "Tuesday");
    let first = pupil("A", monday, 1);
    let namesake = pupil("A", monday, 2);
    let other = pupil("B", tuesday, 0);
    let links = vec![first.clone(), Err(CodeError::Damaged), namesake, first, other];
    assert_eq!(
        collect(&teacher, monday.challenge, links),
        Collected {
            added: vec![name("A"); 2],
            known: 1,
            elsewhere: vec![OtherChallenge {
                invitation: tuesday.clone(),
                hand_ins: 1,
                added: vec![name("B")]
            }],
            damaged: 1,
            ..Collected::default()
        }
    );
    assert_eq!((teacher.table(monday).len(), teacher.table(tuesday).len()), (2, 1));
    assert_eq!(teacher.titles(), ["Tuesday", "Monday"]);

    let on_no_page = collect(&fresh(), None, vec![pupil("A", monday, 1)]);
    assert_eq!(on_no_page.elsewhere[0].invitation, *monday);
}

#[test]
fn a_result_that_was_played_here_or_came_in_a_file_is_already_there() {
    let teacher = fresh();
    let pupil = fresh();
    let lesson = &lesson(1, "Monday");
    challenges::remember(&pupil, lesson);
    pupil.play_as("A");
    for index in 0..2 {
        pupil.play_round(lesson, index, 1, true);
    }
    teacher.import(&pupil.export()).unwrap();
    for browser in [&teacher, &pupil] {
        let collected = collect(browser, lesson.challenge, vec![pupil.hand_in(lesson)]);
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
    let teacher = fresh();
    let monday = &lesson(1, "Monday");
    let tuesday = &lesson(2, "Tuesday");
    teacher.play_as("T");
    teacher.play_round(monday, 0, 1, false);
    let twice = pupil("B", monday, 1).unwrap();
    let again = pupil("B", tuesday, 1).map(|hand_in| HandIn { player: twice.player, ..hand_in });
    let links = vec![pupil("A", monday, 1), Ok(twice), again];
    collect(&teacher, monday.challenge, links);
    class::remove(&teacher, monday.challenge);
    assert_eq!(teacher.table(monday), []);
    assert_eq!(teacher.roll(), ["T:0", "B*:2"]);
    assert_eq!(teacher.titles(), ["Tuesday"]);
}

#[test]
fn a_removed_row_takes_only_its_own_games_and_returns_by_name_with_its_link() {
    let teacher = fresh();
    let lesson = &lesson(1, "");
    let links = vec![pupil("A", lesson, 1), pupil("B", lesson, 1)];
    collect(&teacher, lesson.challenge, links.clone());
    class::remove_row(
        &teacher,
        lesson.challenge,
        &class::table(&teacher, lesson.challenge).rows[0],
    );
    assert_eq!(teacher.roll(), [":0", "B*:2"]);
    assert_eq!(collect(&teacher, lesson.challenge, links).added, [name("A")]);
}

#[test]
fn a_full_store_names_those_that_it_has_no_room_for_and_counts_only_the_others() {
    let lesson = &lesson(1, "");
    let links = Vec::from_iter((0..30).map(|number| pupil(&format!("P{number:02}"), lesson, 1)));
    let kept = [1_000, 10_000, 55_000, 100_000].map(|room| {
        let disk = Disk::default();
        let teacher = disk.open();
        challenges::teach(&teacher, lesson);
        disk.leave_room(room);
        let Collected { added, left_out, .. } = collect(&teacher, lesson.challenge, links.clone());
        let rows = disk.open().table(lesson);
        assert_eq!(rows, Vec::from_iter(added.iter().map(|name| (name.as_str().to_owned(), 2, 4))));
        assert_eq!(added.len() + left_out.len(), 30);
        added.len()
    });
    assert!(kept[0] < 30 && kept[3] == 30, "{kept:?}");
}

#[test]
fn secrets_of_ones_own_stay_valid_once_two_players_are_joined() {
    let phone = fresh();
    let computer = fresh();
    let teacher = fresh();
    let lesson = &lesson(1, "");
    phone.play_as("A");
    phone.play_round(lesson, 0, 1, true);
    phone.play_round(lesson, 1, 1, false);
    computer.play_as("A");
    claim(&computer, computer.meet(&phone.export()));
    computer.play_round(lesson, 1, 0, true);
    assert_eq!(
        collect(&teacher, lesson.challenge, vec![computer.hand_in(lesson)]).added,
        [name("A")]
    );
    let restored = fresh();
    assert_eq!(restored.import(&teacher.export()), Ok([2, 0, 0]));
    assert_eq!(restored.table(lesson), [("A".to_owned(), 2, 4)]);
}

#[test]
fn a_link_cannot_rename_a_challenge_that_has_a_title_here() {
    let teacher = fresh();
    for title in ["", "Monday", "Other", ""] {
        challenges::remember(&teacher, &lesson(1, title));
    }
    assert_eq!(challenges::with_stored_title(&teacher, &lesson(1, "")), lesson(1, "Monday"));
}
