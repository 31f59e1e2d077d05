//! Files of formats 1 and 2 give the same players, in whatever order they are imported.

use serde_json::{Value, json};

use super::{
    merging::called, naming::rename_player, player::name, version_1, version_2, visits::fresh,
};
use crate::{
    profile::players::claim::claim,
    store::{QUOTA, disk::Disk},
};

/// A file of version 1, with a game by `player` for each of `ids`.
pub(super) fn old_file(player: &str, ids: &[&str]) -> String {
    let mut file: Value = serde_json::from_str(version_1::EXPORT).unwrap();
    let game = |id: &&str| {
        let mut record = file["records"][0].clone();
        (record["id"], record["player"]) = (json!(id), json!(player));
        record
    };
    file["records"] = ids.iter().map(game).collect();
    file.to_string()
}

/// Imports two files into a new browser, checks that their order does not matter, and lists the players.
#[track_caller]
fn roll_after([one, other]: [&str; 2]) -> Vec<String> {
    let [forwards, backwards] = [[one, other], [other, one]].map(|files| {
        let profile = fresh();
        for file in files.iter() {
            _ = profile.import(file).unwrap();
        }
        profile.roll()
    });
    assert_eq!(forwards, backwards);
    forwards
}

#[test]
fn a_name_is_one_imported_player_and_no_name_is_one_for_each_file() {
    let profile = called("Léa");
    let files = [("Léa", "a"), ("LÉA", "b"), ("", "c"), ("", "d"), ("", "c")];
    for (player, id) in files.iter() {
        _ = profile.import(&old_file(player, &[id]));
    }
    assert_eq!(profile.roll(), ["Léa:0", "*:1", "*:1", "Léa*:2"]);
}

#[test]
fn a_name_that_shares_a_record_with_a_player_here_is_that_player() {
    let profile = Disk::holding(&version_1::stored()).open();
    let shared = profile.records()[0].id.to_string();
    profile.import(&old_file("Other name", &["new", &shared])).unwrap();
    assert_eq!(profile.roll(), [":2", "A:6", "Zoé:4", "ليلى:2"]);
}

#[test]
fn a_file_of_version_1_and_the_same_browsers_later_export_hold_the_same_players() {
    let browser = Disk::holding(&version_1::stored()).open();
    rename_player(&browser, name("Amel")).unwrap();
    browser.win_mystery(1);
    let roll = roll_after([version_1::EXPORT, &browser.export()]);
    assert_eq!(roll, [":0", "*:2", "Amel*:7", "Zoé*:4", "ليلى*:2"]);
}

#[test]
fn a_name_of_version_1_that_was_claimed_brings_the_later_export_with_it() {
    let browser = Disk::holding(&version_1::stored()).open();
    let new = fresh();
    new.import(version_1::EXPORT).unwrap();
    claim(&new, new.records()[0].player);
    new.import(&browser.export()).unwrap();
    assert_eq!(new.roll(), ["A:5", "*:2", "Zoé*:4", "ليلى*:2"]);
    assert_eq!(new.mystery([]), browser.mystery([]));
}

#[test]
fn the_export_of_a_store_too_full_to_migrate_holds_its_own_players() {
    let disk = Disk::holding(&version_1::stored());
    disk.leave_room(0);
    let [first, second] = [0, 1].map(|_| disk.open().export());
    assert_eq!(roll_after([&first, &second]), [":0", "*:2", "A*:5", "Zoé*:4", "ليلى*:2"]);
    disk.leave_room(QUOTA);
    let profile = disk.open();
    let before = profile.roll();
    profile.import(&first).unwrap();
    assert_eq!(profile.roll(), before);
}

#[test]
fn a_hand_in_that_version_2_collected_is_the_pupils_own_record() {
    let mut own: Value = serde_json::from_str(version_2::EXPORT).unwrap();
    own["records"][7]["id"] = json!("1a2a8700b2008d12e99");
    let roll = roll_after([version_2::EXPORT, &own.to_string()]);
    assert_eq!(roll, [":0", "*:3", "Amel*:3", "Zoé*:2", "ليلى*:11"]);
}

#[test]
fn a_join_of_version_2_holds_for_the_files_of_both_its_players_and_keeps_its_name() {
    // The claimed player was named just after Amel was, and Amel has played since.
    let joined = |name: &str, named: u64| {
        let players = json!([{ "id": "b2b2b2b2b2b2b2b2", "name": name, "named": named }]);
        json!({ "format": "devinettes", "version": 2, "records": [], "players": players })
            .to_string()
    };
    let claimed = joined("A.", 1_798_110_000_001);
    let renamed = joined("Amel B.", 1_900_000_000_000);
    let roll = roll_after([version_2::EXPORT, &claimed]);
    assert_eq!(roll, [":0", "*:3", "Amel*:3", "Zoé*:2", "ليلى*:11"]);
    assert_eq!(roll_after([version_2::EXPORT, &renamed])[2], "Amel B.*:3");

    let browser = Disk::holding(&version_2::stored()).open();
    for (file, expected) in [(claimed, "Amel:3"), (renamed, "Amel B.:3")] {
        browser.import(&file).unwrap();
        assert_eq!(browser.roll()[1], expected);
    }
}
