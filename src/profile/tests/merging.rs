//! Copies of a game, second finishes, hand-ins, and what was removed.

use serde_json::{Value, json};

use super::{
    class::lesson,
    devices::everything,
    naming::{rename_player, unjoin},
    player::{entered, name, phone_slots},
    players::begin_every_game,
    visits::fresh,
};
use crate::{
    games::{Cell, Kind, Outcome, phone, testing::today},
    profile::{
        Profile, challenges,
        operations::merging::{Arrival, Merge},
        players::{
            claim::claim,
            current_player,
            removal::{remove_games, remove_player},
        },
        saves::{Slot, game_in_slot, games_under_way},
    },
    store::disk::Disk,
};

const PHONE: Slot = Slot::Free(Kind::Phone);

pub(super) fn called(player: &str) -> Profile {
    let profile = fresh();
    profile.play_as(player);
    profile
}

/// Imports the export of `from` into `to`, whose current player then answers « C'est moi ».
pub(super) fn move_in(from: &Profile, to: &Profile) {
    claim(to, to.meet(&from.export()));
}

/// Two devices with the same player. `begin` plays on the first before the second imports its file.
pub(super) fn two_devices(begin: impl Fn(&Profile)) -> (Profile, Profile) {
    let first = called("Amel");
    let second = fresh();
    begin(&first);
    move_in(&first, &second);
    (first, second)
}

pub(super) fn exchange(one: &Profile, other: &Profile) {
    let files = [one.export(), other.export()];
    one.import(&files[1]).unwrap();
    other.import(&files[0]).unwrap();
    assert_eq!(everything(one), everything(other));
}

/// Makes a hand-in of the game that `pupil` has now in `slot`. Calling the result gives it to a teacher.
pub(super) fn hand_in(pupil: &Profile, slot: Slot) -> impl Fn(&Profile) -> Arrival + use<> {
    let saved = game_in_slot(pupil, slot, pupil.player()).unwrap();
    let player = current_player(pupil);
    move |teacher| {
        let mut merge = Merge::new(teacher);
        let seconds = player.hand_in_seconds(saved.moved);
        let games = vec![(saved.origin.clone(), saved.game.clone())];
        let arrival = merge.hand_in(saved.by, player.name.clone(), seconds, games);
        merge.finish();
        arrival
    }
}

fn counted(profile: &Profile) -> Vec<(Outcome, bool)> {
    let history = profile.history();
    history
        .records()
        .iter()
        .map(|record| (record.summary.outcome, history.counts(record)))
        .collect()
}

#[test]
fn of_two_copies_of_a_game_the_one_further_on_is_kept_and_a_finished_one_beats_both() {
    let (first, second) = two_devices(|first| begin_every_game(first, 1));
    let early = first.export();
    let step = |play: &dyn Fn(Slot), rounds: usize| {
        for slot in phone_slots() {
            play(slot);
        }
        for _ in 0..rounds {
            first.win_round(1);
        }
        second.import_all(&[&first.export(), &early]);
        assert_eq!(second.snapshot().0, first.snapshot().0);
    };
    step(&|slot| first.miss(slot, 1, today()), 1);
    step(&|slot| first.find(slot, 1, today()), 2);
    step(&|_| (), 5);
}

#[test]
fn of_two_copies_that_differ_only_in_their_notes_the_later_is_kept() {
    let (home, school) = two_devices(|home| home.miss(PHONE, 1, today()));
    let early = home.export();
    school.phone(PHONE, [phone::Action::Note(Cell { place: 0, digit: 7 })]);
    for file in [school.export(), early] {
        home.import(&file).unwrap();
        assert_eq!(home.saved(PHONE), school.saved(PHONE));
    }
}

#[test]
fn of_two_games_on_a_page_every_device_shows_the_one_further_on_and_then_the_other() {
    let (first, second) = two_devices(|_| ());
    first.miss(PHONE, 3, today());
    second.miss(PHONE, 1, today());
    exchange(&first, &second);
    assert_eq!([&first, &second].map(|device| device.board(PHONE).tries_used()), [3, 3]);

    let mut page = second.phone(PHONE, entered(second.board(PHONE).secret()));
    page.refresh(&second);
    assert_eq!((page.state().game.tries_used(), second.board(PHONE).tries_used()), (4, 1));
}

#[test]
fn of_two_different_finishes_both_are_kept_and_the_later_does_not_count() {
    let daily = Slot::Daily(today());
    for (slot, is_begun) in [(PHONE, true), (daily, true), (daily, false)] {
        let (first, second) = two_devices(|first| first.miss(slot, is_begun.into(), today()));
        first.miss(slot, 6, today());
        second.find(slot, 2 - usize::from(is_begun), today());
        assert_eq!(second.import_all(&[first.export()]).merged.unwrap().uncounted, 1);
        exchange(&first, &second);
        exchange(&first, &second);
        assert_eq!(
            counted(&second),
            [(Outcome::Missed, true), (Outcome::Found { tries: 2 }, false)]
        );
    }
}

#[test]
fn the_same_finish_on_two_devices_is_one_record() {
    let (first, second) = two_devices(|first| first.miss(PHONE, 1, today()));
    for device in [&first, &second].iter() {
        device.find(PHONE, 1, today());
    }
    exchange(&first, &second);
    assert_eq!(counted(&second), [(Outcome::Found { tries: 2 }, true)]);
}

#[test]
fn a_stored_record_keeps_its_player() {
    let profile = called("Amel");
    let other = called("Bilel");
    for player in [&profile, &other].iter() {
        player.win_mystery(1);
    }
    let [own, mut file] =
        [&profile, &other].map(|one| serde_json::from_str::<Value>(&one.export()).unwrap());
    file["records"][0] = own["records"][0].clone();
    file["records"][0]["by"] = json!(other.player());
    profile.import(&file.to_string()).unwrap();
    assert_eq!(profile.roll(), ["Amel:1", "Bilel*:0"]);
}

#[test]
fn what_arrives_behind_a_joined_players_result_is_there_once_the_join_is_undone() {
    for is_finished in [false, true] {
        let amel = called("Amel");
        let bilel = called("Bilel");
        let [.., slot] = phone_slots();
        amel.find(slot, 1, today());
        move_in(&bilel, &amel);
        let play = if is_finished { Profile::find } else { Profile::miss };
        play(&bilel, slot, 1, today());
        hand_in(&bilel, slot)(&amel);
        assert_eq!((amel.records().len(), games_under_way(&amel)), (1, vec![]));

        unjoin(&amel, bilel.player());
        assert_eq!(
            game_in_slot(&amel, slot, bilel.player()).map(|one| one.game),
            bilel.saved(slot)
        );
    }
}

#[test]
fn a_hand_in_counts_as_a_change_when_it_is_further_on_or_corrects_a_name() {
    let pupil = called("Zoe");
    let teacher = called("T");
    let [.., slot] = phone_slots();
    let twice = || [0, 1].map(|_| hand_in(&pupil, slot)(&teacher));
    for moves in [1, 2] {
        pupil.miss(slot, 1, today());
        assert_eq!(twice(), [Arrival::Played, Arrival::Known]);
        assert_eq!(games_under_way(&teacher)[0].game.move_count(), moves);
    }
    let unfinished = hand_in(&pupil, slot);
    pupil.find(slot, 1, today());
    assert_eq!(twice(), [Arrival::Played, Arrival::Known]);
    for mended in ["Zoé", "Aïcha"] {
        rename_player(&pupil, name(mended)).unwrap();
        assert_eq!(twice(), [Arrival::Renamed, Arrival::Known]);
    }
    assert_eq!([unfinished(&teacher), hand_in(&pupil, slot)(&pupil)], [Arrival::Known; 2]);
    assert_eq!(
        (teacher.roll().join(" "), games_under_way(&teacher)),
        ("T:0 Aïcha*:1".into(), vec![])
    );
}

#[test]
fn a_pupils_file_and_their_scanned_hand_in_are_one_game_in_either_order() {
    let pupil = called("Zoé");
    let phone = fresh();
    let [.., slot] = phone_slots();
    pupil.find(slot, 2, today());
    hand_in(&pupil, slot)(&phone);
    let own = pupil.export();
    let scanned = phone.export();
    for [one, other] in [[&own, &scanned], [&scanned, &own]] {
        let computer = fresh();
        assert_eq!([computer.import(one), computer.import(other)], [Ok([1, 0, 0]), Ok([0, 1, 0])]);
        assert_eq!(computer.records(), pupil.records());
        remove_games(&computer, |_, other| other == slot);
        assert_eq!(computer.roll(), [":0"]);
    }
}

#[test]
fn a_pupil_who_goes_on_on_a_second_device_hands_in_as_the_same_player() {
    let teacher = called("T");
    let lesson = &lesson(1, "");
    let (first, second) = two_devices(|first| first.play_round(lesson, 0, 1, true));
    second.play_round(lesson, 1, 1, true);
    let hand_ins = vec![first.hand_in(lesson), second.hand_in(lesson)];
    challenges::collect(&teacher, lesson.challenge, hand_ins);
    assert_eq!(teacher.roll(), ["T:0", "Amel*:2"]);
    teacher.import(&second.export()).unwrap();
    assert_eq!(teacher.roll(), ["T:0", "Amel*:2"]);
}

#[test]
fn only_the_hand_ins_that_storage_kept_are_counted() {
    let [.., slot] = phone_slots();
    let class = ["A", "B", "C", "D"].map(|pupil| {
        let pupil = called(pupil);
        pupil.find(slot, 2, today());
        hand_in(&pupil, slot)
    });
    for room in [0, 50_200, 50_900] {
        let disk = Disk::default();
        let teacher = disk.open();
        disk.leave_room(room);
        let arrivals = class.each_ref().map(|hand_in| hand_in(&teacher));
        let kept = arrivals.iter().filter(|&&arrival| arrival == Arrival::Played).count();
        assert_eq!((disk.open().records().len(), arrivals[3]), (kept, Arrival::NoRoom));
        assert_eq!(kept > 0, room == 50_900);
    }
}

#[test]
fn a_challenge_goes_with_the_pupils_known_only_through_it() {
    let teacher = called("T");
    let [.., slot] = phone_slots();
    let [finished, begun, regular] = ["A", "B", "C"].map(called);
    begun.miss(slot, 1, today());
    regular.win_mystery(1);
    for player in [&finished, &regular, &teacher].iter() {
        player.find(slot, 1, today());
    }
    teacher.import_all(&[&finished.export(), &begun.export(), &regular.export()]);
    remove_games(&teacher, |_, other| other == slot);
    assert_eq!((teacher.roll().join(" "), games_under_way(&teacher)), ("T:0 C*:1".into(), vec![]));
}

#[test]
fn what_was_removed_returns_only_with_a_file_and_is_then_named() {
    let disk = Disk::default();
    let lesson = lesson(1, "Monday");
    let profile = disk.open();
    for player in ["Amel", "Bilel"].iter() {
        profile.play_as(player);
    }
    challenges::remember(&profile, &lesson);
    profile.play_round(&lesson, 0, 1, true);
    let backup = profile.export();
    remove_player(&profile, profile.player());
    assert_eq!(disk.open().roll(), ["Amel:0"]);
    let merged = profile.import_all(&[backup]).merged.unwrap();
    assert_eq!((merged.new_players, merged.new_challenges), (vec![name("Bilel")], vec![lesson]));
}
