//! Python programs: saved as they are typed, per player, and merged through backups.

use proptest::prelude::*;

use super::{
    merging::{called, exchange, two_devices},
    player::name,
    visits::fresh,
};
use crate::{
    games::exercises::{Exercise::Mystery, MAX_CHARACTERS},
    profile::{
        Profile,
        data::{Mergeable, Program, Version},
        players::{self, removal::remove_player},
        programs::{current_program, edit_program, mark_solved, replace_program},
    },
    store::disk::Disk,
};

fn texts(profile: &Profile) -> Vec<String> {
    current_program(profile, Mystery).versions().iter().map(|one| one.text.clone()).collect()
}

fn type_in(profile: &Profile, text: &str) {
    edit_program(profile, Mystery, text.to_owned());
}

#[test]
fn typing_keeps_one_version_which_survives_a_reload() {
    let disk = Disk::default();
    let profile = disk.open();
    for text in ["d", "de", "def", ""] {
        type_in(&profile, text);
        assert_eq!(texts(&disk.open()), [text]);
    }
}

#[test]
fn a_replaced_program_outlasts_the_typing_that_follows_and_can_be_brought_back() {
    let profile = fresh();
    type_in(&profile, "mine");
    replace_program(&profile, Mystery, "opened".to_owned());
    type_in(&profile, "opened and changed");
    assert_eq!(texts(&profile), ["opened and changed", "mine"]);

    replace_program(&profile, Mystery, "mine".to_owned());
    assert_eq!(texts(&profile), ["mine", "opened and changed"]);
}

#[test]
fn a_program_over_the_limit_leaves_the_saved_one_whole() {
    let profile = fresh();
    let longest = "🐍".repeat(MAX_CHARACTERS);
    type_in(&profile, &longest);
    type_in(&profile, &format!("{longest}!"));
    assert_eq!(texts(&profile), [longest.as_str()]);

    let other_device = fresh();
    super::merging::move_in(&profile, &other_device);
    assert_eq!(texts(&other_device), [longest]);
}

#[test]
fn each_player_has_their_own_program_which_is_removed_with_them() {
    let profile = called("Amel");
    let amel = profile.player();
    type_in(&profile, "Amel's");
    profile.play_as("Zoé");
    assert!(texts(&profile).is_empty());

    remove_player(&profile, amel);
    assert!(profile.stored_keys("program.").is_empty());
}

#[test]
fn devices_that_exchange_files_show_the_later_program_and_keep_the_other() {
    let (home, school) = two_devices(|profile| type_in(profile, "begun"));
    type_in(&school, "at school");
    mark_solved(&school, Mystery, &["find"]);
    type_in(&home, "at home");
    mark_solved(&home, Mystery, &["compare"]);
    exchange(&home, &school);

    for device in [&home, &school] {
        assert_eq!(texts(device)[..2], ["at home", "at school"]);
        assert_eq!(current_program(device, Mystery).solved(), ["compare", "find"]);
    }
}

#[test]
fn an_old_backup_does_not_replace_later_work() {
    let profile = called("Amel");
    type_in(&profile, "old");
    let backup = profile.export();
    type_in(&profile, "new");
    profile.import(&backup).unwrap();
    assert_eq!(texts(&profile), ["new", "old"]);
}

#[test]
fn typing_is_shown_even_after_an_import_from_a_clock_that_is_ahead() {
    let profile = called("Amel");
    type_in(&profile, "ahead");
    let backup = profile.export().replace("[[17", "[[27");
    profile.import(&backup).unwrap();
    type_in(&profile, "typed");
    profile.import(&backup).unwrap();
    assert_eq!(texts(&profile)[0], "typed");
}

#[test]
fn a_nameless_player_with_only_a_program_has_something_and_travels_in_a_backup() {
    let profile = fresh();
    type_in(&profile, "mine");
    assert!(!players::is_unused(&profile));
    assert!(players::play_as(&profile, name("Zoé")).is_err());

    let other_device = fresh();
    let report = other_device.import_all(&[profile.export()]);
    assert_eq!(report.merged.unwrap().programs, 1);
    players::restore(&other_device, &report.players);
    assert_eq!(texts(&other_device), ["mine"]);
}

fn any_program() -> impl Strategy<Value = Program> {
    let version = (0..6_u64, "[a-l]").prop_map(|(saved, text)| Version { saved, text });
    let solved = proptest::sample::subsequence(Mystery.steps(), 0..=4);
    (proptest::collection::vec(version, 0..10), solved)
        .prop_map(|(versions, solved)| Program::new(1.into(), Mystery, versions, &solved))
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn merging_programs_obeys_the_three_laws(a in any_program(), b in any_program(), c in any_program()) {
        prop_assert_eq!(a.clone().merge(a.clone()), a.clone());
        prop_assert_eq!(a.clone().merge(b.clone()), b.clone().merge(a.clone()));
        prop_assert_eq!(a.clone().merge(b.clone()).merge(c.clone()), a.merge(b.merge(c)));
    }
}
