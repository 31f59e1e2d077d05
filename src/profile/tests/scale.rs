//! Ten thousand games on record.

use serde_json::{Value, json};

use super::player::phone_slots;
use crate::{
    games::{Kind, testing::today},
    profile::{
        Id,
        data::MINUTE,
        data::SavedGame,
        saves::{Record, Slot, game_in_slot},
    },
    rules::{Chance, SplitMix64, campaign::Level, phone::Settings},
    store::{QUOTA, disk::Disk},
};

const RECORDS: usize = 10_000;

/// A storage with 10,000 records, played a quarter of an hour apart. A third are phone games of six
/// guesses, a third are mystery games of seven, and a third are matches whose run was then quit.
fn crowded() -> Disk {
    let disk = Disk::default();
    let mut chance = SplitMix64::new(2026);
    let model = Disk::default().open();
    let profile = disk.open();
    model.win_run("Zoé", Level::Medium, &[5]);
    model.win_phone(Settings::default(), 6);
    model.win_mystery(7);
    let run = game_in_slot(&model, Slot::Free(Kind::Campaign), model.player()).unwrap();
    for (age, record) in (1..).zip(model.records().into_iter().cycle().take(RECORDS)) {
        let id = Id::new(record.ended - age * 15 * MINUTE, chance.next_u64());
        if record.run.is_some() {
            profile.repository.add_ending(&SavedGame { id: id.clone(), ..run.clone() });
        }
        profile.repository.add_record(&Record { id, ..record });
    }
    disk
}

#[test]
fn ten_thousand_games_take_under_60_percent_of_the_quota_and_export_whole() {
    let disk = crowded();
    let other = Disk::default();
    let file = disk.open().export();
    println!("{} characters stored, {} bytes exported", disk.used(), file.len());
    assert!(disk.used() < QUOTA * 60 / 100);
    assert_eq!(other.open().import(&file), Ok([RECORDS, 0, 0]));
    assert!(other.open().records() == disk.open().records());
}

#[test]
fn a_move_makes_the_same_storage_calls_however_long_the_history() {
    let [empty, crowded] = [Disk::default(), crowded()].map(|disk| {
        let profile = &disk.open();
        let mut calls = disk.calls_during(|| {
            profile.miss(Slot::Free(Kind::Phone), 1, today());
            profile.miss_mystery();
            profile.win_run("", Level::Easy, &[]);
            profile.win_round(2);
        });
        // A day's number or a challenge needs the history, to know whether it was played already.
        profile.history();
        calls.extend(disk.calls_during(|| {
            for slot in phone_slots() {
                profile.miss(slot, 1, today());
            }
        }));
        assert!(!calls.iter().any(|call| call.starts_with("keys")));

        let endings = disk.calls_during(|| {
            profile.win_every_game();
            profile.history();
        });
        calls.len() + endings.len()
    });
    assert_eq!(crowded, empty);
}

#[test]
fn a_game_finished_in_another_tab_is_the_only_record_read_again() {
    let disk = Disk::default();
    let profile = disk.open();
    profile.win_every_game();
    profile.history();
    let calls = disk.calls_during(|| disk.open().win_mystery(1));
    let key = calls.iter().find_map(|call| call.strip_prefix("set devinettes.record.")).unwrap();
    let key = format!("devinettes.record.{key}");
    let calls = disk.calls_during(|| {
        profile.changed_elsewhere(Some(std::slice::from_ref(&key)));
        assert_eq!(profile.records().len(), 6);
    });
    assert_eq!(calls, [format!("get {key}")]);
}

#[test]
fn many_files_read_the_history_no_more_often_than_one_with_the_same_games() {
    let model = Disk::default().open();
    for _ in 0..40 {
        model.win_mystery(1);
    }
    let whole: Value = serde_json::from_str(&model.export()).unwrap();
    let calls = |per_file: usize| {
        let part = |records: &[Value]| {
            json!({ "format": "devinettes", "version": 2, "records": records }).to_string()
        };
        let files: Vec<_> =
            whole["records"].as_array().unwrap().chunks(per_file).map(part).collect();
        let disk = Disk::default();
        let files = Vec::from_iter(files.iter().map(String::as_str));
        let calls = disk.calls_during(|| _ = disk.open().import_all(&files));
        calls.iter().filter(|call| !call.contains(".players.")).count()
    };
    assert_eq!(calls(1), calls(40));
}
