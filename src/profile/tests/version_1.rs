//! The frozen sample of format version 1. Its files never change: every later version reads them.

use std::collections::BTreeMap;

use super::{
    player::{name, phone_slots},
    visits::fresh,
};
use crate::{
    games::{Outcome, Slot, mystery_computer, phone_computer},
    profile::{
        Profile,
        file::Imported,
        high_scores::HighScores,
        preferences::{Preference, Theme, current_player, last_level, wants_pencil},
        resumable_slots,
        statistics::statistics,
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
    let lines = include_str!("../../../tests/data/v1/stored.tsv").lines().skip(1);
    let pairs = lines.map(|line| line.split_once('\t').unwrap());
    pairs.map(|(key, text)| (key.to_owned(), text.to_owned())).collect()
}

/// Reads every key of the sample, and derives all that the scores page shows.
pub(crate) fn read_everything(profile: &Profile) {
    profile.snapshot();
    resumable_slots(profile);
    let _ = (Language::of(profile), Theme::of(profile), wants_pencil(profile), last_level(profile));
    let history = profile.history();
    history.players().iter().for_each(|name| drop(statistics(&history, name, Default::default())));
    Level::ALL.iter().for_each(|&level| drop(HighScores::new(history.records(), level)));
    history.challenges();
}

#[test]
fn the_export_file_opens_whole() {
    let profile = fresh();
    let imported = profile.import(EXPORT);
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
        ("A", Outcome::AbandonedMatch),
        ("ليلى", ended(Verdict::Victory, 2600)),
    ];
    let records = profile.records();
    let read: Vec<_> = records.iter().map(|r| (r.player.as_str(), r.summary.outcome)).collect();
    assert_eq!(read, expected);
}

#[test]
fn the_stored_keys_open_whole_and_reading_changes_none() {
    let disk = Disk::holding(&stored());
    let profile = disk.open();
    let calls = disk.calls_during(|| read_everything(&profile));
    assert_eq!(stored().keys().find(|key| !calls.contains(&format!("get {key}"))), None);
    assert_eq!((profile.store.faults(), disk.contents()), (vec![], stored()));
    assert_eq!(profile.export(), EXPORT);
}

#[test]
fn the_stored_preferences_hold() {
    let profile = Disk::holding(&stored()).open();
    assert_eq!(Language::of(&profile), Some(Language::French));
    assert_eq!((Theme::of(&profile), current_player(&profile)), (Some(Theme::Dark), name("A")));
    assert_eq!((wants_pencil(&profile), last_level(&profile)), (true, Level::Medium));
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
    let asker = profile.act::<phone_computer::State>(Slot::PhoneComputer, (), []);
    let halver = profile.act::<mystery_computer::State>(Slot::MysteryComputer, (), []);
    assert_eq!(asker.state().game.status(), phone::ComputerStatus::Asking(proposal));
    assert_eq!(halver.state().game.status(), mystery::ComputerStatus::Found(37));

    let standing = profile.run().unwrap().standing();
    assert_eq!((standing.score(), standing.n_max(), standing.tries(Level::Medium)), (1640, 108, 7));
}
