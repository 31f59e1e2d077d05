//! The frozen sample of format version 1. Its files never change: every later version reads them.

use std::collections::BTreeMap;

use super::{
    player::{name, phone_slots},
    visits::fresh,
};
use crate::{
    games::{Kind, Outcome, mystery_computer, phone_computer, testing::today},
    profile::{
        Profile,
        backup::LastBackup,
        challenges,
        players::current_player,
        preferences::{HiddenNames, Preference, Theme, last_level},
        saves::Slot,
        scores::daily::{self, DailyGame},
        scores::{
            high_scores::HighScores,
            statistics::{categories_played, statistics},
        },
    },
    rules::{
        campaign::{Level, Verdict},
        mystery, phone,
    },
    store::disk::Disk,
    text::Language,
};

pub(crate) const EXPORT: &str = include_str!("../../../tests/data/v1/export.json");
pub(crate) const RECORDS: usize = 13;

pub(crate) fn stored() -> BTreeMap<String, String> {
    let mut stored = keys_and_values(include_str!("../../../tests/data/v1/stored.tsv"));
    // This preference is never read, since no aid stays switched on from one game to the next.
    stored.remove("devinettes.pencil");
    stored
}

pub(super) fn keys_and_values(table: &str) -> BTreeMap<String, String> {
    let lines = table.lines().skip(1);
    let pairs = lines.map(|line| line.split_once('\t').unwrap());
    pairs.map(|(key, text)| (key.to_owned(), text.to_owned())).collect()
}

/// Reads every key of the sample, and derives all that the scores page shows.
pub(crate) fn read_everything(profile: &Profile) {
    profile.snapshot();
    profile.export();
    LastBackup::of(profile);
    HiddenNames::of(profile);
    challenges::taught(profile);
    let _ = (Language::of(profile), Theme::of(profile), last_level(profile));
    let history = profile.history();
    for player in history.players.sorted() {
        let kinds = categories_played(&history, player.id, profile.clock.now());
        for kind in kinds {
            drop(statistics(&history, player.id, kind));
        }
        daily::streak(profile, player.id, DailyGame::Number, today());
    }
    for &level in Level::ALL.iter() {
        drop(HighScores::new(&history, level));
    }
}

#[track_caller]
fn assert_has_the_records(profile: &Profile) {
    let found = |tries| Outcome::Found { tries };
    let ended = |verdict, score| Outcome::Match { verdict, score };
    let expected = [
        ("A", found(2)),
        ("Zoé", Outcome::Missed),
        ("", Outcome::Missed),
        ("A", found(3)),
        ("A", found(1)),
        ("ليلى", found(2)),
        ("A", found(3)),
        ("Zoé", Outcome::Missed),
        ("", Outcome::Missed),
        ("Zoé", ended(Verdict::Tie, 434)),
        ("Zoé", ended(Verdict::Victory, 1802)),
        ("A", Outcome::AbandonedMatch),
        ("ليلى", ended(Verdict::Victory, 2600)),
    ];
    let history = profile.history();
    let name = |id| history.players.get(id).unwrap().name.as_str();
    let read = history.records().iter().map(|record| (name(record.player), record.summary.outcome));
    assert_eq!(Vec::from_iter(read), expected);
}

#[test]
fn the_export_file_opens_whole() {
    let profile = fresh();
    assert_eq!(profile.import(EXPORT), Ok([RECORDS, 0, 0]));
    assert_has_the_records(&profile);
    assert_eq!(profile.roll(), [":0", "*:2", "A*:5", "Zoé*:4", "ليلى*:2"]);
}

#[test]
fn the_stored_keys_open_whole() {
    let disk = Disk::holding(&stored());
    let calls = disk.calls_during(|| read_everything(&disk.open()));
    assert_eq!(stored().keys().find(|key| !calls.contains(&format!("get {key}"))), None);

    let profile = disk.open();
    assert_has_the_records(&profile);
    assert_eq!(profile.roll(), [":2", "A:5", "Zoé:4", "ليلى:2"]);
    assert_eq!(profile.faults(), []);
}

#[test]
fn the_stored_preferences_hold() {
    let profile = Disk::holding(&stored()).open();
    assert_eq!(Language::of(&profile), Some(Language::French));
    assert_eq!(
        (Theme::of(&profile), current_player(&profile).name),
        (Some(Theme::Dark), name("A"))
    );
    assert_eq!(last_level(&profile), Level::Medium);
}

#[test]
fn the_stored_games_resume_where_they_were() {
    let profile = Disk::holding(&stored()).open();
    let [free, daily, challenge] = phone_slots().map(|slot| profile.board(slot));
    assert_eq!([&free, &daily, &challenge].map(phone::Game::tries_left), [5, 5, 4]);
    assert_eq!((free.used_pencil(), free.suggestion()), (true, "51784219".parse().ok()));
    assert_eq!(daily.settings().rule(), phone::Rule::Counted);
    assert_eq!(profile.mystery([]).tries_left(), Some(5));

    let proposal = "0245".parse().unwrap();
    let asker = profile.act::<phone_computer::State>(Slot::Free(Kind::PhoneComputer), []);
    let halver = profile.act::<mystery_computer::State>(Slot::Free(Kind::MysteryComputer), []);
    assert_eq!(asker.state().game.status(), phone::ComputerStatus::Asking(proposal));
    assert_eq!(halver.state().game.status(), mystery::ComputerStatus::Found(37));

    assert_eq!(profile.run(), None);
    profile.play_as("Zoé");
    let standing = profile.run().unwrap().standing();
    assert_eq!((standing.score(), standing.n_max(), standing.tries(Level::Medium)), (1640, 108, 7));
}
