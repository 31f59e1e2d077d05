//! Digits that are typed and not yet played.

use super::visits::{fresh, set_today};
use crate::{
    games::{
        Kind, campaign, mystery, phone, phone_computer,
        testing::{december, keys, today},
    },
    profile::{Profile, challenges::class, players::removal::remove_player, saves::Slot},
    rules::campaign::Level,
    store::disk::Disk,
};

const TYPED_KEYS: &str = "typed.";
const PHONE: Slot = Slot::Free(Kind::Phone);

/// What a newly opened phone page holds once `text` is typed.
fn after(profile: &Profile, slot: Slot, text: &str) -> String {
    profile.phone(slot, keys(text).map(phone::Action::Input)).state().entry.text()
}

#[test]
fn every_games_entry_outlives_a_reload() {
    let disk = Disk::default();
    let typed = |text| {
        let profile = disk.open();
        let mystery =
            profile.act::<mystery::State>(Slot::Free(Kind::Mystery), keys(text).map(Into::into));
        let computer = profile.act::<phone_computer::State>(
            Slot::Free(Kind::PhoneComputer),
            keys(text).map(Into::into),
        );
        let campaign = profile.campaign(keys(text).map(campaign::Action::Input));
        let entries = [&mystery.state().entry, &computer.state().entry, &campaign.state().entry];
        (after(&profile, PHONE, text), entries.map(|entry| entry.text()))
    };
    disk.open().start_run("", Level::Easy);
    disk.open()
        .act::<phone_computer::State>(Slot::Free(Kind::PhoneComputer), keys("\n").map(Into::into));
    typed("12");
    assert_eq!(typed("0"), ("120".into(), ["120"; 3].map(String::from)));
}

#[test]
fn a_digit_costs_one_short_write_and_a_guess_leaves_none_behind() {
    let disk = Disk::default();
    let profile = &disk.open();
    let mut open = profile.phone(PHONE, []);
    let mut press = |text| {
        for key in keys(text) {
            open.dispatch(profile, key.into());
        }
    };
    let writes =
        disk.calls_during(|| press("1")).into_iter().filter(|call| call.starts_with("set"));
    assert_eq!(Vec::from_iter(writes.map(|call| call.contains(TYPED_KEYS))), [true]);
    press("2345678\n");
    assert_eq!(profile.stored_keys(TYPED_KEYS), [""; 0]);
}

#[test]
fn midnight_carries_a_first_row_over_and_leaves_a_later_one_with_its_game() {
    let profile = &fresh();
    let [eve, christmas] = [december(24), today()].map(Slot::Daily);
    set_today(december(24));
    after(profile, eve, "123");
    set_today(today());
    assert_eq!(after(profile, christmas, ""), "123");

    after(profile, christmas, "45678\n90");
    set_today(december(26));
    assert_eq!(
        [christmas, Slot::Daily(december(26))].map(|slot| after(profile, slot, "")),
        ["90", ""]
    );
}

#[test]
fn a_removed_challenge_takes_its_typed_digits_and_no_others() {
    let profile = &fresh();
    let challenge = "dbfcdfgpqgntvhkh".parse().unwrap();
    let round = Slot::Challenge(challenge, 0);
    assert_eq!([round, PHONE].map(|slot| after(profile, slot, "123")), ["123"; 2]);
    class::remove(profile, challenge);
    assert_eq!([round, PHONE].map(|slot| after(profile, slot, "")), ["", "123"]);
}

#[test]
fn typed_digits_are_the_players_own_and_go_with_them() {
    let profile = &fresh();
    let amel = profile.play_as("Amel");
    after(profile, PHONE, "123");
    profile.play_as("Bilel");
    assert_eq!(after(profile, PHONE, ""), "");
    remove_player(profile, amel);
    assert_eq!(profile.stored_keys(TYPED_KEYS), [""; 0]);
}
