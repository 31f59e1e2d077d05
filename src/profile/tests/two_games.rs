//! Two different games under way on one page: a merge ends neither, and gives no try back.

use super::{
    merging::{called, exchange, hand_in, move_in, two_devices},
    naming::{joined, unjoin},
    player::{entered, name, phone_slots},
    visits::fresh,
};
use crate::{
    games::{Kind, Outcome, RestartStep, phone::Action, testing::today},
    profile::{
        Profile,
        players::{add_player, change_player, claim::claim},
        saves::{Slot, playable_games},
    },
    rules::campaign::Level,
};

const PHONE: Slot = Slot::Free(Kind::Phone);

fn undo_joins(profile: &Profile) {
    for (id, _) in joined(profile) {
        unjoin(profile, id);
    }
}

/// The day's number and a challenge's round.
fn slots_played_once() -> [Slot; 2] {
    let [_, daily, challenge] = phone_slots();
    [daily, challenge]
}

#[test]
fn the_other_game_comes_with_a_word_when_the_player_starts_again() {
    let (home, school) = two_devices(|_| ());
    home.miss(PHONE, 3, today());
    school.miss(PHONE, 1, today());
    exchange(&home, &school);

    let mut page = home.phone(PHONE, entered(home.board(PHONE).secret()));
    assert!(!page.take_next_game_notice());
    page.dispatch(&home, RestartStep::NewGame.into());
    assert_eq!(page.state().game.tries_used(), 1);
    assert_eq!([page.take_next_game_notice(), page.take_next_game_notice()], [true, false]);
    assert_eq!(home.outcomes(), [Outcome::Found { tries: 4 }]);
}

#[test]
fn the_other_game_comes_with_a_word_when_the_page_is_opened_again() {
    let (home, school) = two_devices(|_| ());
    home.miss(PHONE, 3, today());
    school.miss(PHONE, 1, today());
    exchange(&home, &school);
    assert!(!home.phone(PHONE, []).take_next_game_notice());

    home.find(PHONE, 1, today());
    assert!(home.phone(PHONE, []).take_next_game_notice());
    home.miss(PHONE, 1, today());
    assert!(!home.phone(PHONE, []).take_next_game_notice());
    assert_eq!(home.board(PHONE).tries_used(), 2);
}

#[test]
fn a_run_that_waits_comes_once_the_other_is_quit() {
    let (home, school) = two_devices(|_| ());
    home.win_run("Amel", Level::Easy, &[1]);
    school.start_run("Amel", Level::Hard);
    school.win_round(1);
    let waiting = school.run();
    exchange(&home, &school);
    assert_eq!(school.run(), home.run());
    home.end_run();
    exchange(&home, &school);
    assert_eq!([home.run(), school.run()], [waiting.clone(), waiting]);
}

#[test]
fn imports_that_cross_give_no_try_back() {
    for slot in slots_played_once() {
        let (home, school) = two_devices(|_| ());
        home.miss(slot, 4, today());
        school.miss(slot, 2, today());
        for _ in 0..3 {
            exchange(&home, &school);
            assert_eq!([&home, &school].map(|device| device.board(slot).tries_left()), [2, 2]);
        }
        school.miss(slot, 2, today());
        exchange(&home, &school);
        assert_eq!([&home, &school].map(|device| device.board(slot).tries_left()), [0, 0]);
    }
}

#[test]
fn a_game_with_more_help_does_not_hide_one_with_more_guesses() {
    let slot = Slot::Daily(today());
    let (home, school) = two_devices(|_| ());
    home.miss(slot, 3, today());
    for _ in 0..2 {
        school.phone(slot, [Action::Hint]);
        school.miss(slot, 1, today());
    }
    assert!(school.board(slot).moves().len() > 3);
    exchange(&home, &school);
    assert_eq!(school.board(slot).tries_used(), 3);
}

#[test]
fn a_join_and_its_undoing_give_no_try_back() {
    for slot in slots_played_once() {
        let pupil = called("Amel");
        let other = called("Bilel");
        pupil.miss(slot, 4, today());
        other.miss(slot, 1, today());
        move_in(&other, &pupil);
        assert_eq!(pupil.board(slot).tries_left(), 2);
        undo_joins(&pupil);
        assert_eq!(pupil.board(slot).tries_left(), 2);
        assert_eq!(playable_games(&pupil).len(), 2);
    }
}

#[test]
fn a_game_begun_during_a_join_stays_with_whoever_undoes_it() {
    for slot in slots_played_once() {
        let profile = &fresh();
        profile.win_mystery(1);
        let nameless = profile.player();
        add_player(profile, name("Bilel")).unwrap();
        let bilel = profile.player();
        change_player(profile, nameless);
        claim(profile, bilel);
        profile.miss(slot, 4, today());
        undo_joins(profile);
        assert_eq!(profile.board(slot).tries_left(), 2);
    }
}

#[test]
fn a_backup_holds_a_result_that_is_the_same_as_a_joined_players() {
    let [.., slot] = phone_slots();
    let amel = called("Amel");
    let bilel = called("Bilel");
    amel.find(slot, 1, today());
    move_in(&bilel, &amel);
    bilel.find(slot, 1, today());
    hand_in(&bilel, slot)(&amel);
    assert_eq!(amel.records().len(), 1);

    let new_device = fresh();
    new_device.import(&amel.export()).unwrap();
    claim(&new_device, amel.player());
    undo_joins(&new_device);
    assert_eq!(new_device.records().len(), 2);
}

#[test]
fn a_backup_holds_a_game_that_a_joined_players_result_hides() {
    for slot in slots_played_once() {
        let pupil = called("Amel");
        let other = called("Bilel");
        let amel = pupil.player();
        pupil.miss(slot, 4, today());
        other.find(slot, 1, today());
        move_in(&other, &pupil);
        let new_device = fresh();
        new_device.import(&pupil.export()).unwrap();
        let games = playable_games(&new_device);
        assert_eq!(Vec::from_iter(games.iter().map(|game| (game.by, game.slot()))), [(amel, slot)]);
    }
}
