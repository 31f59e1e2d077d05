//! Opening what earlier versions stored, even with a crash or a full storage on the way.

use serde_json::{Value, json};

use super::{version_1, version_2, version_3};
use crate::{
    games::{Kind, testing::today},
    profile::{
        Profile,
        data::SavedGame,
        players::{current_player, removal::remove_player},
        saves::{Slot, playable_games},
    },
    store::{Fault, QUOTA, Storage, disk::Disk},
};

/// The players, and each game, finished or not, with the name of its player.
fn everything(profile: &Profile) -> (Vec<String>, Vec<String>) {
    let line = |saved: SavedGame| {
        format!("{:?} {:?}", profile.history().players.label(saved.by).name, saved.game)
    };
    let mut games: Vec<_> = playable_games(profile).into_iter().map(line).collect();
    games.extend(profile.records().into_iter().map(|record| line(record.into())));
    games.sort();
    (profile.roll(), games)
}

fn store_as_version_1(disk: &Disk, key: &str, data: &Value) {
    let text = json!({ "version": 1, "data": data }).to_string();
    disk.set(&format!("devinettes.{key}"), &text).unwrap();
}

fn mystery(id: &str, player: &str, moves: &str) -> Value {
    json!({
        "id": id, "player": player, "ended": 1,
        "game": "mystery", "min": 1, "max": 100, "secret": "37", "moves": moves,
    })
}

fn holding(values: &[(&str, Value)]) -> Disk {
    let disk = Disk::default();
    for (key, data) in values.iter() {
        store_as_version_1(&disk, key, data);
    }
    disk
}

#[test]
fn a_crash_after_any_write_of_the_migration_loses_nothing() {
    for stored in [version_1::stored(), version_2::stored(), version_3::stored()] {
        let disk = Disk::holding(&stored);
        for crashed in disk.states_during(|| drop(disk.open().history())) {
            assert_eq!(everything(&crashed.open()), everything(&disk.open()));
        }
    }
}

#[test]
fn a_full_store_opens_whole_and_is_migrated_once_there_is_room() {
    let expected = everything(&Disk::holding(&version_1::stored()).open());
    for room in (0..2000).step_by(50) {
        let disk = Disk::holding(&version_1::stored());
        disk.leave_room(room);
        let profile = disk.open();
        assert_eq!(everything(&profile), expected);
        assert!(profile.faults().iter().all(|&fault| fault == Fault::Full));
        disk.leave_room(QUOTA);
        assert_eq!(everything(&disk.open()), expected);
    }
}

#[test]
fn a_later_visit_writes_nothing() {
    let disk = Disk::holding(&version_1::stored());
    disk.open().history();
    let calls = disk.calls_during(|| version_1::read_everything(&disk.open()));
    assert_eq!(
        calls.iter().find(|call| call.starts_with("set") || call.starts_with("remove")),
        None
    );
}

#[test]
fn no_two_browsers_give_a_name_the_same_id() {
    let [one, other] = [0, 1].map(|_| Disk::holding(&version_1::stored()).open().player());
    assert_ne!(one, other);
}

#[test]
fn spellings_that_are_now_one_name_become_one_player() {
    let profile = holding(&[
        ("player", json!("Zoe\u{301}")),
        ("record.a", mystery("a", "zoé", "37")),
        ("record.b", mystery("b", "Zoé", "37")),
        ("record.c", mystery("c", "\u{200B}", "37")),
        ("record.d", mystery("d", "", "37")),
    ])
    .open();
    assert_eq!(profile.roll(), [":2", "Zoé:2"]);
}

#[test]
fn a_game_that_names_nobody_goes_to_the_current_player_and_to_no_later_one() {
    let disk = holding(&[("player", json!("A")), ("game.mystery", mystery("a", "", "50"))]);
    assert_eq!(disk.open().mystery([]).rows().len(), 1);
    disk.open().play_as("B");
    assert_eq!(disk.open().mystery([]).rows().len(), 0);
}

#[test]
fn a_game_that_an_earlier_release_copied_is_removed_and_not_copied_again() {
    let old = mystery("a", "A", "50");
    let disk = holding(&[("player", json!("A")), ("game.mystery", old.clone())]);
    store_as_version_1(&disk, "copied.game.mystery", &old);
    assert_eq!(disk.open().mystery([]).rows().len(), 0);
    assert!(disk.contents().keys().all(|key| !key.contains("game.mystery")));
}

#[test]
fn a_record_of_version_1_belongs_to_the_player_who_has_its_name() {
    let disk = Disk::default();
    let profile = &disk.open();
    profile.play_as("Bilel");
    store_as_version_1(&disk, "record.a", &mystery("a", "bilel", "37"));
    assert_eq!(disk.open().roll(), ["Bilel:1"]);
}

#[test]
fn a_game_of_version_1_is_kept_beside_the_one_on_its_page() {
    let disk = Disk::default();
    let profile = &disk.open();
    profile.miss_mystery();
    store_as_version_1(&disk, "game.mystery", &mystery("a", "", "50 25"));
    assert_eq!(disk.open().mystery([]).rows().len(), 2);
    profile.restart_mystery();
    assert_eq!(disk.open().mystery([]).rows().len(), 1);
}

#[test]
fn a_migrated_game_does_not_come_back_once_it_is_played_on_or_ended() {
    let disk = Disk::holding(&version_1::stored());
    disk.open().miss(Slot::Free(Kind::Phone), 1, today());
    disk.open().play_as("Zoé");
    disk.open().end_run();
    assert_eq!(disk.open().run(), None);
    disk.open().play_as("A");
    assert_eq!(disk.open().board(Slot::Free(Kind::Phone)).tries_used(), 2);
}

#[test]
fn removing_a_migrated_player_leaves_nothing_of_theirs_under_an_old_key() {
    let disk = Disk::holding(&version_1::stored());
    let profile = disk.open();
    remove_player(&profile, profile.player());
    assert_eq!(disk.contents().into_iter().find(|(_, text)| text.contains("\"A\"")), None);
    assert_eq!(disk.open().roll(), [":2", "Zoé:4", "ليلى:2"]);
    assert!(current_player(&disk.open()).name.is_anonymous());
}
