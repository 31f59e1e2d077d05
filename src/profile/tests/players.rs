//! Several players on one browser.

use super::{
    class::lesson,
    naming::rename_player,
    player::{entered, name, phone_slots},
    visits::fresh,
};
use crate::{
    games::{Kind, testing::today},
    profile::{
        Profile, challenges,
        players::{
            WhoseGames, add_player, change_player, current_player, name_player, play_as,
            removal::remove_player,
        },
        saves::{Slot, resumable_slots},
        scores::daily::{self, DailyGame},
    },
    rules::{NameError, campaign::Level},
    store::disk::Disk,
};

/// Leaves a game under way on every page whose games go on record.
pub(super) fn begin_every_game(profile: &Profile, moves: usize) {
    for slot in phone_slots() {
        profile.miss(slot, moves, today());
    }
    for _ in 0..moves {
        profile.miss_mystery();
    }
    profile.start_run(current_player(profile).name.as_str(), Level::Easy);
    profile.win_round(moves);
}

#[test]
fn two_pupils_take_turns_and_neither_loses_a_move() {
    let disk = Disk::default();
    let left = [("Amel", 1), ("Bilel", 2)].map(|(player, moves)| {
        let profile = &disk.open();
        let id = profile.play_as(player);
        assert_eq!(resumable_slots(profile), []);
        begin_every_game(profile, moves);
        (id, profile.snapshot())
    });
    for (id, snapshot) in left.iter().cycle().take(4) {
        change_player(&disk.open(), *id);
        assert_eq!(disk.open().snapshot(), *snapshot);
    }
    assert_eq!(disk.open().roll(), ["Amel:0", "Bilel:0"]);
}

#[test]
fn naming_and_renaming_keep_all_that_is_the_players() {
    let profile = &fresh();
    profile.win_every_game();
    profile.restart_mystery();
    profile.miss_mystery();
    let before = profile.snapshot();
    profile.play_as("Amle");
    rename_player(profile, name("Amel")).unwrap();
    assert_eq!((profile.snapshot(), profile.roll()), (before, vec!["Amel:5".to_owned()]));
    assert_eq!(daily::streak(profile, profile.player(), DailyGame::Number, today()).current, 1);
}

#[test]
fn spellings_of_one_name_are_one_player_and_lists_follow_the_alphabet() {
    let profile = &fresh();
    for player in ["Zoé", "Émile", "zoe\u{301}", "amel", " ZOÉ "] {
        profile.play_as(player);
        profile.win_mystery(1);
    }
    assert_eq!(profile.roll(), ["amel:1", "Émile:1", "Zoé:3"]);
}

#[test]
fn two_players_cannot_take_one_name_but_several_can_have_none() {
    let profile = &fresh();
    add_player(profile, name("Amel")).unwrap();
    assert_eq!(add_player(profile, name("AMEL")), Err(NameError::Taken));
    assert_eq!(rename_player(profile, name("AMEL")), Ok(()));
    add_player(profile, name("")).unwrap();
    assert_eq!(rename_player(profile, name("amel")), Err(NameError::Taken));
    assert_eq!(profile.roll(), [":0", ":0", "AMEL:0"]);
    assert_eq!(profile.history().players.label(profile.player()).earlier_namesakes, 1);
}

#[test]
fn a_page_left_open_never_plays_one_players_guess_in_anothers_game() {
    let disk = Disk::default();
    let left = disk.open();
    let right = disk.open();
    left.play_as("Amel");
    let [typing, enter] = entered(left.board(Slot::Free(Kind::Phone)).secret());
    let mut page = left.phone(Slot::Free(Kind::Phone), [typing]);
    right.play_as("Bilel");
    page.dispatch(&left, enter);
    assert!(!page.state().game.is_begun() && disk.open().records().is_empty());
}

#[test]
fn a_tab_sees_the_players_that_another_adds_and_renames() {
    let disk = Disk::default();
    let left = disk.open();
    let right = disk.open();
    left.win_mystery(1);
    left.history();
    super::tabs::seen_by(&left, &disk, || {
        right.play_as("Amel");
        right.play_as("Bilel");
    });
    assert_eq!(left.roll(), ["Amel:1", "Bilel:0"]);
}

#[test]
fn removing_a_player_removes_all_that_is_theirs_and_nothing_else() {
    let disk = Disk::default();
    let profile = &disk.open();
    let amel = profile.play_as("Amel");
    profile.win_every_game();
    let before = disk.contents();
    let bilel = profile.play_as("Bilel");
    profile.win_mystery(1);
    for slot in phone_slots() {
        profile.miss(slot, 1, today());
    }
    change_player(profile, amel);

    remove_player(profile, bilel);
    assert_eq!(disk.contents(), before);
    assert_eq!(profile.roll(), ["Amel:5"]);
}

#[test]
fn removing_who_is_playing_adds_a_nameless_player_only_if_nobody_is_left() {
    let profile = &fresh();
    for player in ["Amel", "Bilel"] {
        profile.play_as(player);
        profile.win_mystery(1);
    }
    remove_player(profile, profile.player());
    assert_eq!(
        (profile.roll().join(" "), current_player(profile).name),
        ("Amel:1".into(), name("Amel"))
    );
    remove_player(profile, profile.player());
    assert_eq!(profile.roll(), [":0"]);
}

#[test]
fn a_removed_player_takes_along_the_challenges_that_only_they_played() {
    let profile = &fresh();
    let own = &lesson(1, "Own");
    let shared = &lesson(2, "Shared");
    for (player, lesson) in [("Amel", shared), ("Bilel", shared), ("Bilel", own)] {
        profile.play_as(player);
        challenges::remember(profile, lesson);
        profile.play_round(lesson, 0, 1, false);
    }
    remove_player(profile, profile.player());
    let left = profile.repository.all_challenges().into_iter().map(|known| known.invitation);
    assert_eq!(Vec::from_iter(left), std::slice::from_ref(shared));
}

#[test]
fn a_new_name_takes_the_nameless_players_games_only_after_a_question() {
    let profile = &fresh();
    profile.board(Slot::Free(Kind::Phone));
    assert_eq!(play_as(profile, name("Amel")), Ok(()));
    assert_eq!(profile.roll(), ["Amel:0"]);

    let profile = &fresh();
    profile.win_run("", Level::Hard, &[1]);
    assert_eq!(
        play_as(profile, name("Amel")),
        Err(WhoseGames { nameless: profile.player(), games: 2 })
    );
    add_player(profile, name("Amel")).unwrap();
    assert_eq!((profile.roll().join(" "), profile.run()), (":1 Amel:0".into(), None));
}

#[test]
fn a_name_goes_to_the_player_that_the_form_was_opened_for() {
    let profile = &fresh();
    profile.win_mystery(1);
    let nameless = profile.player();
    add_player(profile, name("Bilel")).unwrap();
    name_player(profile, nameless, name("Amel")).unwrap();
    assert_eq!(profile.roll(), ["Amel:1", "Bilel:0"]);
    assert_eq!(profile.player(), nameless);
}
