//! Whose the games of a file or a hand-in are, and claiming them.

use serde_json::{Value, json};

use super::{
    player::{name, phone_slots},
    players::begin_every_game,
    version_1,
    visits::fresh,
};
use crate::{
    games::{Cell, Kind, phone, testing::today},
    profile::{
        Profile,
        backup::{Merge, Merged},
        players::current_player,
        players::{
            Player, add_player, change_player,
            claim::{claim, rivals},
            removal::{remove_games, remove_player},
            rename_player,
        },
        preferences::Pencil,
        saves::{Slot, days, games_under_way, resumable_slots, saved_game},
    },
    rules::{NameError, Status, campaign::Level},
    store::disk::Disk,
};

fn called(player: &str) -> Profile {
    let profile = fresh();
    profile.play_as(player);
    profile
}

/// Imports the export of `from` as the current player's own.
fn move_in(from: &Profile, to: &Profile) {
    claim(to, to.meet(&from.export()), &[]).unwrap();
}

/// Hands in what `pupil` has in `slot`, and says whether it was news.
fn hand_in(pupil: &Profile, slot: Slot, teacher: &Profile) -> bool {
    let (mut merge, now) = (Merge::new(teacher), teacher.clock.now());
    let player = merge.meet(Player::imported(pupil.player(), name("Zoé"), now));
    let saved = saved_game::load(pupil, slot, pupil.player()).unwrap();
    let is_news = merge.hand_in(player, saved.origin, saved.game, now);
    merge.finish();
    is_news
}

#[test]
fn the_file_of_a_namesake_or_of_a_nameless_pupil_changes_no_result() {
    for player in ["", "Amel"] {
        let (theirs, mine, daily) = (called(player), called(player), Slot::Daily(today()));
        theirs.miss(daily, 6, today());
        theirs.miss_mystery();
        mine.find(daily, 1, today());
        let stranger = mine.meet(&theirs.export());
        change_player(&mine, stranger);

        assert_eq!(mine.roll(), [format!("{player}:1"), format!("{player}*:1")]);
        assert_eq!((mine.board(daily).status(), resumable_slots(&mine)), (Status::Won, vec![]));
        assert_eq!(days::streaks(&mine, mine.player(), today()).won.current, 1);
    }
}

#[test]
fn a_player_moves_to_a_new_device_with_everything() {
    let (old, disk) = (called("Amel"), Disk::default());
    old.win_mystery(3);
    old.restart_mystery();
    begin_every_game(&old, 2);
    Pencil::On.choose(&old);
    disk.open().board(Slot::Free(Kind::Phone));
    move_in(&old, &disk.open());

    let new = disk.open();
    assert_eq!((new.snapshot().0, new.roll()), (old.snapshot().0, old.roll()));
    assert!(current_player(&new).wants_pencil);
}

#[test]
fn a_claim_holds_at_later_imports_and_on_a_third_device() {
    let (first, second, third) = (called("Amel"), called("A."), fresh());
    first.win_mystery(1);
    move_in(&first, &second);
    move_in(&second, &third);
    first.win_mystery(2);
    for later in [second, third] {
        later.import(&first.export()).unwrap();
        assert_eq!(later.roll(), ["A.:2"]);
    }
}

#[test]
fn a_player_who_claimed_themselves_elsewhere_comes_back_as_themselves() {
    let (home, school, teacher) = (called("Lina"), fresh(), called("T"));
    home.win_mystery(1);
    teacher.import(&home.export()).unwrap();
    move_in(&home, &school);
    school.win_mystery(2);
    for browser in [&home, &teacher] {
        browser.import(&school.export()).unwrap();
    }
    assert_eq!([home.roll(), teacher.roll()].concat(), ["Lina:2", "T:0", "Lina*:2"]);
}

#[test]
fn a_claim_that_is_cut_short_loses_no_game() {
    let (old, disk) = (called("Amel"), Disk::default());
    begin_every_game(&old, 2);
    let new = disk.open();
    let amel = new.meet(&old.export());
    for cut_short in disk.states_during(|| claim(&new, amel, &[]).unwrap()) {
        let new = cut_short.open();
        claim(&new, amel, &[]).unwrap();
        assert_eq!((new.snapshot(), new.roll()), (old.snapshot(), old.roll()));
    }
}

#[test]
fn a_claim_keeps_the_chosen_one_of_two_games_on_one_page() {
    let (old, new) = (fresh(), fresh());
    begin_every_game(&old, 1);
    new.miss(Slot::Free(Kind::Phone), 2, today());
    (0..2).for_each(|_| new.miss_mystery());
    let other = new.meet(&old.export());
    let contested: Vec<_> = rivals(&new, other).iter().map(|pair| pair.own.slot()).collect();
    assert_eq!(contested, [Slot::Free(Kind::Mystery), Slot::Free(Kind::Phone)]);

    claim(&new, other, &[Slot::Free(Kind::Mystery)]).unwrap();
    assert_eq!(
        (new.board(Slot::Free(Kind::Phone)).tries_used(), new.mystery([]).rows().len()),
        (2, 1)
    );
    assert_eq!((new.run(), new.records()), (old.run(), vec![]));
}

#[test]
fn a_claim_never_gives_two_players_one_name() {
    let profile = called("Amel");
    add_player(&profile, name("")).unwrap();
    let other = profile.meet(&called("amel").export());
    assert_eq!(claim(&profile, other, &[]), Err(NameError::Taken));
}

#[test]
fn of_two_copies_of_a_game_the_one_further_on_is_kept_and_a_finished_one_beats_both() {
    let (first, second) = (called("Amel"), fresh());
    begin_every_game(&first, 1);
    let early = first.export();
    move_in(&first, &second);
    let step = |play: &dyn Fn(Slot), rounds: usize| {
        phone_slots().into_iter().for_each(play);
        (0..rounds).for_each(|_| first.win_round(1));
        second.import_all(&[&first.export(), &early]);
        assert_eq!(second.snapshot().0, first.snapshot().0);
    };
    step(&|slot| first.miss(slot, 1, today()), 1);
    step(&|slot| first.find(slot, 1, today()), 2);
    step(&|_| (), 5);
}

#[test]
fn of_two_copies_that_differ_only_in_their_notes_the_later_is_kept() {
    let (home, school) = (called("Amel"), fresh());
    home.miss(Slot::Free(Kind::Phone), 1, today());
    let early = home.export();
    move_in(&home, &school);
    school.phone(Slot::Free(Kind::Phone), [phone::Action::Note(Cell { place: 0, digit: 7 })]);
    for file in [school.export(), early] {
        home.import(&file).unwrap();
        assert_eq!(home.saved(Slot::Free(Kind::Phone)), school.saved(Slot::Free(Kind::Phone)));
    }
}

#[test]
fn a_run_that_was_given_up_does_not_come_back_from_a_backup() {
    let profile = fresh();
    profile.start_run("Amel", Level::Easy);
    profile.win_round(1);
    let backup = profile.export();
    profile.end_run();
    profile.import(&backup).unwrap();
    assert_eq!(profile.run(), None);
}

#[test]
fn an_import_never_replaces_another_game_under_way() {
    let (first, second) = (called("Amel"), fresh());
    move_in(&first, &second);
    first.miss(Slot::Free(Kind::Phone), 3, today());
    second.miss(Slot::Free(Kind::Phone), 1, today());
    let merged = second.import_all(&[&first.export()]).merged;
    assert_eq!(merged, Some(Merged { displaced: 1, ..Merged::default() }));
    assert_eq!(second.board(Slot::Free(Kind::Phone)).tries_used(), 1);
}

#[test]
fn an_imported_player_has_the_latest_of_their_names_and_an_own_player_keeps_theirs() {
    let (pupil, teacher) = (called("Amle"), called("T"));
    let mistyped = pupil.export();
    rename_player(&pupil, name("Amel")).unwrap();
    teacher.import_all(&[&mistyped, &pupil.export()]);
    teacher.import(&mistyped).unwrap();
    pupil.import(&mistyped).unwrap();
    assert_eq!([teacher.roll(), pupil.roll()].concat(), ["T:0", "Amel*:0", "Amel:0"]);
}

/// A file of version 1, with a game by `player` for each of `ids`.
fn old_file(player: &str, ids: &[&str]) -> String {
    let mut file: Value = serde_json::from_str(version_1::EXPORT).unwrap();
    let game = |id: &&str| {
        let mut record = file["records"][0].clone();
        (record["id"], record["player"]) = (json!(id), json!(player));
        record
    };
    file["records"] = ids.iter().map(game).collect();
    file.to_string()
}

#[test]
fn in_files_of_version_1_a_name_is_one_imported_player_and_no_name_is_one_for_each_file() {
    let profile = called("Léa");
    let files = [("Léa", "a"), ("LÉA", "b"), ("", "c"), ("", "d"), ("", "c")];
    files.iter().for_each(|(player, id)| _ = profile.import(&old_file(player, &[id])));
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
fn a_record_that_is_held_keeps_its_owner() {
    let profile = called("Amel");
    profile.win_mystery(1);
    let before = profile.records();
    let mut file: Value = serde_json::from_str(&profile.export()).unwrap();
    (file["records"][0]["by"], file["records"][0]["ended"]) = (json!("0123456789abcdef"), json!(1));
    profile.import(&file.to_string()).unwrap();
    assert_eq!((profile.records(), profile.roll()), (before, vec!["Amel:1".to_owned()]));
}

#[test]
fn a_later_hand_in_replaces_an_unfinished_one_and_a_file_doubles_neither() {
    let (pupil, teacher, [.., slot]) = (called("Zoé"), called("T"), phone_slots());
    for moves in [1, 2] {
        pupil.miss(slot, 1, today());
        assert_eq!([0, 1].map(|_| hand_in(&pupil, slot, &teacher)), [true, false]);
        assert_eq!(games_under_way(&teacher)[0].game.move_count(), moves);
    }
    pupil.find(slot, 1, today());
    assert_eq!([0, 1].map(|_| hand_in(&pupil, slot, &teacher)), [true, false]);
    assert_eq!(teacher.import(&pupil.export()), Ok([0, 1, 0]));
    assert_eq!(
        (teacher.roll().join(" "), games_under_way(&teacher)),
        ("T:0 Zoé*:1".into(), vec![])
    );
    assert!(!hand_in(&pupil, slot, &pupil));
}

#[test]
fn a_challenge_goes_with_the_pupils_known_only_through_it() {
    let (teacher, [.., slot]) = (called("T"), phone_slots());
    let [finished, begun, regular] = ["A", "B", "C"].map(called);
    begun.miss(slot, 1, today());
    regular.win_mystery(1);
    [&finished, &regular, &teacher].iter().for_each(|player| player.find(slot, 1, today()));
    teacher.import_all(&[&finished.export(), &begun.export(), &regular.export()]);
    remove_games(&teacher, |other| other == slot);
    assert_eq!((teacher.roll().join(" "), games_under_way(&teacher)), ("T:0 C*:1".into(), vec![]));
}

#[test]
fn removing_a_player_removes_what_they_claimed() {
    let (old, disk) = (called("Amel"), Disk::default());
    old.win_every_game();
    let new = disk.open();
    move_in(&old, &new);
    remove_player(&new, new.player());
    assert_eq!((new.roll().join(" "), disk.contents().len()), (":0".into(), 3));
}
