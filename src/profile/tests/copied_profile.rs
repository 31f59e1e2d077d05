//! One browser profile, copied to every computer of a room before anyone has played.

use super::{
    class::lesson,
    naming::rename_player,
    player::{entered, name},
    visits::wait_minutes,
};
use crate::{
    games::{Kind, exercises::Exercise, phone, testing::today},
    profile::{
        Profile,
        challenges::{class, collect},
        operations::programs::edit_program,
        players::{add_player, play_as, renew_unused_player},
        saves::Slot,
        tests::visits::fresh,
    },
    store::disk::Disk,
};

const PHONE: Slot = Slot::Free(Kind::Phone);

/// Opens the site as the app does.
fn open(disk: &Disk) -> Profile {
    let profile = disk.open();
    renew_unused_player(&profile);
    profile
}

/// Two copies of a profile in which the site, and a game, had been opened once.
fn two_copies() -> [Disk; 2] {
    let master = Disk::default();
    open(&master).board(PHONE);
    [Disk::holding(&master.contents()), Disk::holding(&master.contents())]
}

/// Whether any stored text is the same in both browsers.
fn share_anything([one, other]: &[Disk; 2]) -> bool {
    one.contents().values().any(|text| other.contents().values().any(|same| same == text))
}

#[test]
fn pupils_who_give_a_name_first_share_no_id_no_seed_and_no_secret() {
    let ways_to_be_named: [fn(&Profile); 2] = [
        |profile| rename_player(profile, name("Amel")).unwrap(),
        |profile| play_as(profile, name("Amel")).unwrap(),
    ];
    for give_name in ways_to_be_named {
        let disks = two_copies();
        let [one, other] = disks.each_ref().map(open);
        assert_eq!(one.player(), other.player());
        give_name(&one);
        give_name(&other);

        assert_ne!(one.player(), other.player());
        assert_ne!(one.board(PHONE).secret(), other.board(PHONE).secret());
        assert!(!share_anything(&disks));
        assert_eq!(disks[0].open().roll(), ["Amel:0"]);
    }
}

#[test]
fn a_second_player_has_an_id_of_their_own() {
    let [one, other] = two_copies().each_ref().map(open);
    add_player(&one, name("Amel")).unwrap();
    add_player(&other, name("Amel")).unwrap();
    assert_ne!(one.player(), other.player());
}

#[test]
fn pupils_who_play_with_no_name_first_still_get_a_row_each() {
    let teacher = fresh();
    let lesson = &lesson(1, "");
    let disks = two_copies();
    wait_minutes(60);
    for (disk, pupil) in disks.iter().zip(["Amel", "Bilel"]) {
        let profile = open(disk);
        profile.find(PHONE, 2, today());
        rename_player(&profile, name(pupil)).unwrap();
        profile.play_round(lesson, 0, 1, true);
        collect(&teacher, lesson.challenge, vec![profile.hand_in(lesson)]);
    }
    assert_eq!(class::table(&teacher, lesson.challenge).rows.len(), 2);
    let [one, other] = disks.each_ref().map(|disk| disk.open().records().remove(0));
    assert_ne!(one.id, other.id);
}

#[test]
fn a_reload_or_a_second_tab_changes_nothing() {
    let disk = Disk::default();
    open(&disk).board(PHONE);
    let before = disk.contents();
    open(&disk);
    assert_eq!(disk.contents(), before);
}

#[test]
fn giving_a_name_keeps_the_game_on_screen_and_the_row_being_typed() {
    let profile = open(&Disk::default());
    let [typing, _enter] = entered::<phone::Action>("517");
    let before = profile.phone(PHONE, [typing]);
    rename_player(&profile, name("Amel")).unwrap();
    let after = profile.phone(PHONE, []);
    assert_eq!(after.state().game, before.state().game);
    assert_eq!(after.state().entry.text(), "517");
    assert_ne!(after.id(), before.id());
}

#[test]
fn one_move_or_one_program_is_enough_to_keep_the_id() {
    let first_steps: [fn(&Profile); 3] = [
        |profile| profile.miss(PHONE, 1, today()),
        |profile| profile.win_mystery(1),
        |profile| edit_program(profile, Exercise::ALL[0], "print(1)".to_owned()),
    ];
    for first_step in first_steps {
        let disk = Disk::default();
        let id = open(&disk).player();
        first_step(&open(&disk));
        wait_minutes(60);
        rename_player(&open(&disk), name("Amel")).unwrap();
        assert_eq!(open(&disk).player(), id);
    }
}
