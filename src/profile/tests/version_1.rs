//! The frozen sample of format version 1. Its files never change: every later version reads them.

use std::collections::BTreeMap;

use super::{
    disk::{Disk, fresh},
    player::{name, tables, today},
};
use crate::{
    profile::{Imported, Outcome, Profile, Theme},
    rules::{
        campaign::{Level, Verdict},
        mystery, phone,
    },
};

pub(super) const EXPORT: &str = include_str!("../../../tests/data/v1/export.json");
pub(super) const RECORDS: usize = 13;

pub(super) fn stored() -> BTreeMap<String, String> {
    let lines = include_str!("../../../tests/data/v1/stored.tsv").lines().skip(1);
    let pairs = lines.map(|line| line.split_once('\t').unwrap());
    pairs.map(|(key, text)| (key.to_owned(), text.to_owned())).collect()
}

/// Reads every key of the sample, and derives all that the scores page shows.
pub(super) fn read_everything(profile: &mut Profile) {
    profile.snapshot();
    profile.phones_under_way();
    let _ = (profile.language(|_| Some(())), profile.theme());
    let _ = (profile.wants_pencil(), profile.last_level());
    let history = profile.history();
    history.players().iter().for_each(|player| drop(history.statistics(player, today())));
    Level::ALL.iter().for_each(|&level| drop(history.high_scores(level)));
    history.challenges();
}

#[test]
fn the_export_file_opens_whole() {
    let mut profile = fresh();
    let imported = profile.import(EXPORT.as_bytes());
    assert_eq!(imported, Ok(Imported { added: RECORDS, known: 0, left_out: 0 }));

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
        ("A", ended(Verdict::Defeat, 0)),
        ("ليلى", ended(Verdict::Victory, 2600)),
    ];
    let records = profile.records();
    let read: Vec<_> = records.iter().map(|r| (r.player.as_str(), r.outcome())).collect();
    assert_eq!(read, expected);
}

#[test]
fn the_stored_keys_open_whole_and_reading_changes_none() {
    let disk = Disk::holding(&stored());
    let mut profile = disk.open();
    let calls = disk.calls_during(|| read_everything(&mut profile));
    assert_eq!(stored().keys().find(|key| !calls.contains(&format!("get {key}"))), None);
    assert_eq!((profile.faults(), disk.contents()), (vec![], stored()));
    assert_eq!(profile.export(), EXPORT);
}

#[test]
fn the_stored_preferences_hold() {
    let mut profile = Disk::holding(&stored()).open();
    assert_eq!(profile.language(|tag| Some(tag.to_owned())).as_deref(), Some("fr"));
    assert_eq!((profile.theme(), profile.player()), (Some(Theme::Dark), name("A")));
    assert_eq!((profile.wants_pencil(), profile.last_level()), (true, Level::Medium));
}

#[test]
fn the_stored_games_resume_where_they_were() {
    let mut profile = Disk::holding(&stored()).open();
    let [free, daily, challenge] = tables().map(|table| profile.board(table));
    assert_eq!([&free, &daily, &challenge].map(phone::Game::tries_left), [5, 5, 4]);
    assert_eq!((free.used_pencil(), free.suggestion()), (true, "51784219".parse().ok()));
    assert_eq!(daily.settings().rule(), phone::Rule::Counted);
    assert_eq!(profile.mystery().game.tries_left(), Some(5));

    let proposal = "0245".parse().unwrap();
    assert_eq!(profile.phone_computer().status(), phone::ComputerStatus::Asking(proposal));
    assert_eq!(profile.mystery_computer().status(), mystery::ComputerStatus::Found(37));

    let standing = profile.run().unwrap().game.standing();
    assert_eq!((standing.score(), standing.n_max(), standing.tries(Level::Medium)), (1640, 108, 7));
}
