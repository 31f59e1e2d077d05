//! Storage that is blocked, full, damaged, newer, or shared with another app.

use super::{
    player::phone_slots,
    version_1, version_2, version_3, version_4,
    visits::{blocked, fresh},
};
use crate::{
    games::{Kind, mystery_computer, phone_computer, testing::today},
    profile::{
        Profile,
        players::removal::remove_player,
        preferences::{Preference, Theme, last_level},
        saves::Slot,
    },
    rules::campaign::Level,
    store::{Fault, QUOTA, Storage, disk::Disk},
    text::Language,
};

const NEWER: &str = r#"{"version":5,"data":["anything"]}"#;

/// The stored key of the current player's phone game.
fn phone_key(disk: &Disk) -> String {
    format!("devinettes.saved.{}.phone", disk.open().player())
}

/// Writes every key that a visit can write, with nothing read beforehand.
fn write_everything(profile: &Profile) {
    Language::English.choose(profile);
    Theme::Light.choose(profile);
    profile.play_as("A");
    profile.act::<mystery_computer::State>(Slot::Free(Kind::MysteryComputer), []);
    profile.act::<phone_computer::State>(Slot::Free(Kind::PhoneComputer), []);
    profile.win_every_game();
}

fn damaged_forms(text: &str) -> [String; 7] {
    let cut_short = text.chars().take(text.chars().count() / 2).collect();
    let nested = "[".repeat(100_000);
    let [a, b, c, d, e] =
        ["", "not JSON", "null", "[1,true]", r#"{"version":1,"data":{"moves":3}}"#];
    [cut_short, nested, a.into(), b.into(), c.into(), d.into(), e.into()]
}

#[test]
fn with_storage_blocked_every_game_plays_and_export_works() {
    let profile = blocked();
    write_everything(&profile);
    assert_eq!(profile.faults(), [Fault::Blocked]);
    assert_eq!(fresh().import(&profile.export()), Ok([5, 0, 0]));
}

#[test]
fn a_dismissed_notice_does_not_come_back_with_each_move() {
    let disk = Disk::default();
    disk.leave_room(0);
    for profile in [blocked(), disk.open()] {
        profile.miss_mystery();
        profile.dismiss_faults();
        profile.miss_mystery();
        assert_eq!(profile.faults(), []);
    }
}

#[test]
fn with_storage_full_play_goes_on_and_what_was_stored_stays_whole() {
    let disk = Disk::default();
    disk.open().win_every_game();
    let stored = disk.open().records();
    disk.leave_room(0);

    let profile = disk.open();
    write_everything(&profile);
    assert_eq!(profile.faults(), [Fault::Full]);
    assert_eq!(fresh().import(&profile.export()), Ok([8, 0, 0]));

    let reloaded = disk.open();
    reloaded.snapshot();
    assert_eq!((reloaded.records(), reloaded.faults()), (stored, vec![]));
}

#[test]
fn what_waited_for_room_is_written_once_there_is_some() {
    let disk = Disk::default();
    disk.leave_room(0);
    let profile = disk.open();
    profile.win_every_game();
    disk.leave_room(QUOTA);
    Theme::Dark.choose(&profile);
    assert_eq!(profile.faults(), []);
    assert_eq!(disk.open().snapshot(), profile.snapshot());
}

#[test]
fn however_little_room_is_left_a_stored_game_stays_until_it_is_stored_anew() {
    for (slot, room) in phone_slots().into_iter().flat_map(|t| (0..60).map(move |r| (t, 10 * r))) {
        let disk = Disk::default();
        let profile = disk.open();
        profile.miss(slot, 1, today());
        disk.leave_room(room);
        profile.play_as("a name of 20 letters");
        for _ in 0..5 {
            profile.miss(slot, 1, today());
            assert!(disk.open().board(slot).is_begun(), "{slot:?}, room for {room}");
        }
    }
}

#[test]
fn a_damaged_value_is_kept_aside_and_all_else_is_used() {
    let samples =
        [(version_1::stored(), version_1::RECORDS), (version_2::stored(), version_2::RECORDS)];
    for (sample, records) in &samples {
        // Each key is damaged in one way, and each way is tried on several keys.
        for (index, (key, text)) in sample.iter().enumerate() {
            let forms = damaged_forms(text);
            let damaged = forms[index % forms.len()].clone();
            let disk = Disk::holding(sample);
            disk.set(key, &damaged).unwrap();
            let profile = disk.open();
            version_1::read_everything(&profile);
            assert_eq!(profile.faults(), [Fault::Damaged], "{key}");

            profile.protect_unreadable();
            let spare_key = key.replacen('.', ".damaged.1.", 1);
            assert_eq!(disk.get(&spare_key), Some(damaged));
            assert_eq!(profile.records().len(), records - usize::from(key.contains("record")));
        }
    }
}

#[test]
fn a_value_under_the_wrong_key_is_damaged() {
    let sample = version_1::stored();
    let (_, record) = sample.iter().find(|(key, _)| key.contains("record")).unwrap();
    let daily = &sample["devinettes.open.2026-12-25.A"];
    for (key, text) in [("devinettes.game.phone", daily), ("devinettes.record.other", record)] {
        let profile = Disk::holding(&[(key.to_owned(), text.clone())].into()).open();
        profile.snapshot();
        assert_eq!(profile.faults(), [Fault::Damaged]);
    }
}

#[test]
fn a_second_damaged_text_does_not_overwrite_the_first() {
    let disk = Disk::default();
    let key = phone_key(&disk);
    for text in ["first", "second"] {
        disk.set(&key, text).unwrap();
        disk.open().board(Slot::Free(Kind::Phone));
    }
    let moved_text = |copy| disk.get(&key.replacen('.', &format!(".damaged.{copy}."), 1)).unwrap();
    assert_eq!([1, 2].map(moved_text), ["first", "second"]);
}

#[test]
fn a_damaged_text_with_no_room_to_move_stays_where_it_is() {
    let disk = Disk::default();
    let damaged = "x".repeat(1000);
    disk.set(&phone_key(&disk), &damaged).unwrap();
    disk.leave_room(0);
    let profile = disk.open();
    profile.find(Slot::Free(Kind::Phone), 3, today());
    assert!(profile.faults().contains(&Fault::Damaged));
    assert_eq!(disk.get(&phone_key(&disk)), Some(damaged));
}

#[test]
fn newer_values_are_left_untouched_while_every_game_plays() {
    let newer = version_1::stored()
        .into_keys()
        .chain(version_2::stored().into_keys())
        .chain(version_3::stored().into_keys())
        .chain(version_4::stored().into_keys())
        .map(|key| (key, NEWER.to_owned()))
        .collect();
    let disk = Disk::holding(&newer);
    let profile = disk.open();
    write_everything(&profile);
    profile.end_run();
    profile.import(version_1::EXPORT).unwrap();
    assert_eq!(profile.faults(), [Fault::Newer]);
    assert_eq!((Theme::of(&profile), last_level(&profile)), (Some(Theme::Light), Level::Medium));

    remove_player(&profile, profile.player());
    assert_eq!(profile.records().len(), version_1::RECORDS);
    assert_eq!(newer.keys().find(|key| disk.get(key).as_deref() != Some(NEWER)), None);
}

#[test]
fn a_damaged_value_is_kept_aside_even_if_it_was_never_read() {
    let disk = Disk::default();
    disk.set("devinettes.level", "{").unwrap();
    disk.open().start_run("A", Level::Hard);
    assert_eq!(disk.get("devinettes.damaged.1.level").as_deref(), Some("{"));
    assert_eq!(last_level(&disk.open()), Level::Hard);
}

#[test]
fn erasing_everything_leaves_a_first_visit_and_no_notice() {
    let disk = Disk::holding(&version_1::stored());
    disk.set("devinettes.game.phone", NEWER).unwrap();
    disk.set("devinettes.theme", "{").unwrap();
    let profile = disk.open();
    disk.leave_room(100);
    write_everything(&profile);
    profile.erase_everything();
    assert_eq!(
        Vec::from_iter(disk.contents().keys()),
        ["devinettes.player-now", "devinettes.seed"]
    );
    assert_eq!(profile.faults(), []);
    assert_eq!((profile.records(), profile.run()), (vec![], None));

    disk.leave_room(QUOTA);
    assert_eq!(profile.board(Slot::Free(Kind::Phone)), disk.open().board(Slot::Free(Kind::Phone)));
}

#[test]
fn the_keys_of_another_app_are_never_read_changed_or_cleared() {
    let keys = ["theme", "record.1", "devinettes", "devinettes2.theme", "x.devinettes.theme"];
    let foreign = keys.map(|key| (key.to_owned(), "theirs".to_owned())).into();
    let disk = Disk::holding(&foreign);
    let calls = disk.calls_during(|| {
        let profile = disk.open();
        write_everything(&profile);
        profile.changed_elsewhere(Some(&keys.map(String::from)));
        profile.snapshot();
        profile.erase_everything();
    });
    assert!(calls.iter().all(|call| call == "keys " || call.contains(" devinettes.")));
    assert!(foreign.iter().all(|(key, text)| disk.get(key).as_ref() == Some(text)));
}
