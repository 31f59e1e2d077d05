//! « C'est moi », its undoing, and letting a file's players play here.

use super::{
    class::{lesson, pupil},
    merging::{called, move_in},
    naming::{joined, rename_player, unjoin},
    player::{name, phone_slots},
    players::begin_every_game,
    visits::fresh,
};
use crate::{
    games::{Kind, testing::today},
    profile::{
        PlayerId, Profile,
        backup::{self, Scope},
        challenges::{self, collect},
        players::{
            add_player, change_player,
            claim::{
                PlayersHaveChanged, claim, join, question_before_claim, separate, separations,
            },
            current_player,
            removal::remove_player,
            restorable_players, restore,
        },
        saves::{Slot, playable_games, resumable_slots},
        scores::daily::{self, DailyGame},
    },
    rules::{NameError, Status},
    store::disk::Disk,
};

fn unjoin_all(profile: &Profile) {
    for (id, _) in joined(profile) {
        unjoin(profile, id);
    }
}

#[test]
fn the_file_of_a_namesake_or_of_a_nameless_pupil_changes_no_result() {
    for player in ["", "Amel"] {
        let theirs = called(player);
        let mine = called(player);
        let daily = Slot::Daily(today());
        theirs.miss(daily, 6, today());
        theirs.miss_mystery();
        mine.find(daily, 1, today());
        let stranger = mine.meet(&theirs.export());
        change_player(&mine, stranger);

        assert_eq!(mine.roll(), [format!("{player}:1"), format!("{player}*:1")]);
        assert_eq!((mine.board(daily).status(), resumable_slots(&mine)), (Status::Won, vec![]));
        assert_eq!(daily::streak(&mine, mine.player(), DailyGame::Number, today()).current, 1);
    }
}

#[test]
fn a_player_moves_to_a_new_device_with_everything_and_no_question() {
    let old = called("Amel");
    let disk = Disk::default();
    old.win_mystery(3);
    old.restart_mystery();
    begin_every_game(&old, 2);
    disk.open().board(Slot::Free(Kind::Phone));
    let amel = disk.open().meet(&old.export());
    assert_eq!(question_before_claim(&disk.open(), amel), Ok(None));
    claim(&disk.open(), amel);

    let new = disk.open();
    assert_eq!((new.snapshot().0, new.roll()), (old.snapshot().0, old.roll()));

    new.win_mystery(1);
    old.import(&new.export()).unwrap();
    assert_eq!(old.roll(), new.roll());
    assert_eq!(separations(&old), [], "the old device has no join to undo");
}

#[test]
fn a_backup_of_two_players_is_restored_as_two_players() {
    let old = fresh();
    let new = fresh();
    for player in ["Amel", "Bilel"] {
        old.play_as(player);
        old.win_every_game();
    }
    let report = new.import_all(&[old.export()]);
    assert_eq!(report.merged.unwrap().new_players, ["Amel", "Bilel"].map(name));
    restore(&new, &report.players);
    assert_eq!((new.roll(), current_player(&new).name), (old.roll(), name("Amel")));

    let used = fresh();
    used.miss_mystery();
    restore(&used, &used.import_all(&[old.export()]).players);
    assert_eq!(used.roll(), [":0", "Amel:5", "Bilel:5"]);
    assert_eq!(used.mystery([]).rows().len(), 1);
}

#[test]
fn the_pupils_in_a_teachers_backup_are_not_offered_as_players() {
    let teacher = called("T");
    let pupil = called("Zoé");
    let [.., challenge] = phone_slots();
    pupil.find(challenge, 1, today());
    teacher.import(&pupil.export()).unwrap();
    assert_eq!(fresh().import_all(&[teacher.export()]).players, [teacher.player()]);
}

#[test]
fn two_names_are_joined_after_a_question_that_gives_both_and_the_claimers_stays() {
    let profile = called("Amel");
    let amel = profile.player();
    profile.win_mystery(1);
    let bilel = profile.play_as("Bilel");
    profile.win_mystery(1);
    change_player(&profile, amel);
    let question = question_before_claim(&profile, bilel).unwrap().unwrap();
    assert_eq!(
        [&question.own.label.name, &question.other.label.name],
        [&name("Amel"), &name("Bilel")]
    );
    join(&profile, &question).unwrap();
    assert_eq!(
        (profile.roll(), joined(&profile)),
        (vec!["Amel:2".into()], vec![(bilel, name("Bilel"))])
    );
    unjoin(&profile, bilel);
    assert_eq!((profile.roll().join(" "), profile.player()), ("Amel:1 Bilel:1".into(), amel));
}

#[test]
fn a_claim_never_gives_two_players_one_name() {
    let profile = called("Amel");
    add_player(&profile, name("")).unwrap();
    let other = profile.meet(&called("amel").export());
    assert_eq!(question_before_claim(&profile, other), Err(NameError::Taken));
}

#[test]
fn undoing_a_join_gives_each_their_own_games_and_name() {
    let theirs = called("Amel");
    let mine = fresh();
    theirs.win_mystery(1);
    theirs.miss(Slot::Free(Kind::Phone), 1, today());
    mine.win_mystery(2);
    move_in(&theirs, &mine);
    mine.miss(Slot::Free(Kind::Phone), 1, today());
    unjoin_all(&mine);
    assert_eq!((mine.roll().join(" "), resumable_slots(&mine)), (":1 Amel*:1".into(), vec![]));
    theirs.import(&mine.export()).unwrap();
    assert_eq!(theirs.board(Slot::Free(Kind::Phone)).tries_used(), 2);
}

#[test]
fn between_files_the_later_decision_wins() {
    let home = called("Amel");
    let school = called("A.");
    move_in(&home, &school);
    let while_joined = school.export();
    unjoin_all(&school);
    let once_parted = backup::export(&school, Scope::Player(school.player()));
    for files in [[&while_joined, &once_parted], [&once_parted, &while_joined]] {
        let third = called("T");
        third.import_all(&files);
        assert_eq!(third.roll(), ["T:0", "A.*:0", "Amel*:0"]);
    }
    home.import(&once_parted).unwrap();
    claim(&home, school.player());
    school.import_all(&[home.export(), once_parted]);
    assert_eq!(school.roll(), ["Amel:0"]);
}

#[test]
fn a_claim_holds_at_later_imports_and_on_a_third_device() {
    let first = called("Amel");
    let second = called("A.");
    let third = fresh();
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
fn a_join_made_elsewhere_makes_one_player_of_two_that_are_known_here() {
    let home = called("Lina");
    let school = called("Lina");
    let teacher = called("T");
    for device in [&home, &school] {
        device.win_mystery(1);
        teacher.import(&device.export()).unwrap();
    }
    let apart = school.export();
    move_in(&home, &school);
    home.import(&apart).unwrap();
    for browser in [&home, &teacher] {
        browser.import(&school.export()).unwrap();
    }
    assert_eq!([home.roll(), teacher.roll()].concat(), ["Lina:2", "T:0", "Lina*:2"]);
}

#[test]
fn a_rename_on_the_second_device_comes_back_and_is_told() {
    let home = called("Yasmin");
    let school = fresh();
    let early = home.export();
    move_in(&home, &school);
    rename_player(&school, name("Yasmine")).unwrap();
    let renamed = home.import_all(&[school.export(), early]).merged.unwrap().renamed;
    assert_eq!((home.roll(), renamed), (school.roll(), vec![["Yasmin", "Yasmine"].map(name)]));
}

#[test]
fn a_claim_that_is_cut_short_loses_no_game() {
    let old = called("Amel");
    let disk = Disk::default();
    begin_every_game(&old, 2);
    let new = disk.open();
    new.play_as("Amel");
    let amel = new.meet(&old.export());
    for cut_short in disk.states_during(|| claim(&new, amel)) {
        let new = cut_short.open();
        claim(&new, amel);
        assert_eq!((new.snapshot(), new.roll()), (old.snapshot(), old.roll()));
    }
}

#[test]
fn a_claim_ends_no_game_and_each_page_shows_the_one_further_on() {
    let old = fresh();
    let new = fresh();
    begin_every_game(&old, 1);
    new.miss(Slot::Free(Kind::Phone), 2, today());
    for _ in 0..2 {
        new.miss_mystery();
    }
    let other = new.meet(&old.export());
    claim(&new, other);
    let tries = (new.board(Slot::Free(Kind::Phone)).tries_used(), new.mystery([]).rows().len());
    assert_eq!((tries, new.run(), new.records()), ((2, 2), old.run(), vec![]));
    assert_eq!(playable_games(&new).len(), playable_games(&old).len() + 2);
}

#[test]
fn removing_a_player_removes_what_they_claimed_and_what_they_ended() {
    let old = called("Amel");
    let disk = Disk::default();
    old.win_every_game();
    old.end_run();
    let new = disk.open();
    move_in(&old, &new);
    remove_player(&new, new.player());
    assert_eq!(new.roll(), [":0"]);
    let theirs = old.player().to_string();
    assert_eq!(disk.contents().into_iter().find(|(_, text)| text.contains(&theirs)), None);
}

#[test]
fn a_join_asks_first_and_counts_the_games_whoever_is_nameless() {
    for [own_name, other_name] in [["", ""], ["Amel", ""], ["", "Bilel"], ["Amel", "Bilel"]] {
        let mine = called(own_name);
        mine.find(Slot::Daily(today()), 1, today());
        let theirs = called(other_name);
        theirs.miss(Slot::Daily(today()), 6, today());
        theirs.miss_mystery();

        let question = question_before_claim(&mine, mine.meet(&theirs.export())).unwrap().unwrap();
        assert_eq!([question.own.belongings.games, question.other.belongings.games], [1, 2]);
        assert_eq!(question.other.label.name, name(other_name));
    }
}

#[test]
fn a_file_under_ones_own_name_is_joined_with_no_question() {
    let mine = called("Amel");
    mine.win_mystery(1);
    let theirs = called("AMEL");
    theirs.win_mystery(1);
    assert_eq!(question_before_claim(&mine, mine.meet(&theirs.export())), Ok(None));
}

/// A browser where Amel, who is playing, has one game, Bilel two and Chadi three.
fn three_players() -> (Profile, [PlayerId; 3]) {
    let profile = fresh();
    let ids = [("Amel", 1), ("Bilel", 2), ("Chadi", 3)].map(|(player, games)| {
        profile.play_as(player);
        for _ in 0..games {
            profile.win_mystery(1);
        }
        profile.player()
    });
    change_player(&profile, ids[0]);
    (profile, ids)
}

#[test]
fn an_answer_applies_to_the_players_that_the_question_named() {
    let (profile, [amel, bilel, chadi]) = three_players();
    let question = question_before_claim(&profile, bilel).unwrap().unwrap();
    change_player(&profile, chadi);
    join(&profile, &question).unwrap();
    assert_eq!(profile.roll(), ["Amel:3", "Chadi:3"]);
    assert_eq!(join(&profile, &question), Ok(()));

    change_player(&profile, amel);
    let question = separations(&profile).remove(0);
    assert_eq!([question.staying.belongings.games, question.leaving.belongings.games], [1, 2]);
    change_player(&profile, chadi);
    separate(&profile, &question).unwrap();
    assert_eq!(profile.roll(), ["Amel:1", "Bilel:2", "Chadi:3"]);
}

#[test]
fn an_answer_moves_no_game_that_the_question_did_not_count() {
    let (profile, [_, bilel, chadi]) = three_players();
    let question = question_before_claim(&profile, bilel).unwrap().unwrap();
    change_player(&profile, bilel);
    claim(&profile, chadi);
    assert_eq!(join(&profile, &question), Err(PlayersHaveChanged));
    assert_eq!(profile.roll(), ["Amel:1", "Bilel:5"]);

    remove_player(&profile, bilel);
    assert_eq!(join(&profile, &question), Err(PlayersHaveChanged));
    assert_eq!(profile.roll(), ["Amel:1"]);
}

#[test]
fn a_backups_players_are_offered_until_they_play_here_but_a_teachers_pupils_never() {
    let (old, [amel, bilel, chadi]) = three_players();
    let lesson = &lesson(1, "");
    challenges::teach(&old, lesson);
    collect(&old, lesson.challenge, vec![pupil("Zoé", lesson, 1)]);
    assert_eq!(restorable_players(&old), []);

    let disk = Disk::default();
    disk.open().import(&old.export()).unwrap();
    assert_eq!(restorable_players(&disk.open()), [amel, bilel, chadi]);
    restore(&disk.open(), &[bilel]);
    assert_eq!(restorable_players(&disk.open()), [amel, chadi]);
    assert_eq!(disk.open().player(), bilel);
}

#[test]
fn a_player_who_had_two_ids_is_separated_by_one_button() {
    let (profile, [amel, bilel, chadi]) = three_players();
    change_player(&profile, bilel);
    claim(&profile, chadi);
    change_player(&profile, amel);
    claim(&profile, bilel);
    let [question] = &separations(&profile)[..] else { panic!("not one question") };
    assert_eq!(question.leaving.belongings.games, 5);
    separate(&profile, question).unwrap();
    assert_eq!(profile.roll(), ["Amel:1", "Bilel:5"]);
}
