//! The frozen sample of format version 2. Its files never change once that version is released.

use std::collections::BTreeMap;

use super::{
    devices::everything,
    player::{name, phone_slots},
    version_1::{keys_and_values, read_everything},
    visits::fresh,
};
use crate::{
    games::Outcome,
    profile::{Profile, players::claim::claim, saves::games_under_way},
    store::disk::Disk,
};

pub(crate) const EXPORT: &str = include_str!("../../../tests/data/v2/export.json");
pub(crate) const RECORDS: usize = 19;

pub(crate) fn stored() -> BTreeMap<String, String> {
    keys_and_values(include_str!("../../../tests/data/v2/stored.tsv"))
}

/// Checks what the sample holds of Amel, who must be the current player.
#[track_caller]
fn assert_is_amel(profile: &Profile) {
    assert_eq!(phone_slots().map(|slot| profile.board(slot).tries_left()), [5, 5, 4]);
    assert_eq!(profile.run().unwrap().standing().score(), 400);
    let outcomes =
        profile.history().of(profile.player()).map(|r| r.summary.outcome).collect::<Vec<_>>();
    assert_eq!(outcomes, [2, 3, 3].map(|tries| Outcome::Found { tries }));
}

#[test]
fn the_stored_keys_open_whole() {
    let disk = Disk::holding(&stored());
    let calls = disk.calls_during(|| read_everything(&disk.open()));
    assert_eq!(stored().keys().find(|key| !calls.contains(&format!("get {key}"))), None);

    let profile = disk.open();
    assert_is_amel(&profile);
    assert_eq!(profile.roll(), [":3", "Amel:3", "ليلى:11", "Zoé*:2"]);
    assert_eq!(profile.faults(), []);
    let from_file = fresh();
    let exported_again = fresh();
    from_file.import(EXPORT).unwrap();
    exported_again.import(&profile.export()).unwrap();
    for copy in [from_file, exported_again] {
        assert_eq!(everything(&copy), everything(&profile));
    }
}

#[test]
fn the_export_file_opens_whole() {
    let profile = fresh();
    assert_eq!(profile.import(EXPORT), Ok([RECORDS, 0, 0]));
    assert_eq!(profile.roll(), [":0", "*:3", "Amel*:3", "Zoé*:2", "ليلى*:11"]);
    assert_eq!(games_under_way(&profile).len(), 11);
    claim(&profile, 0xa1a1_a1a1_a1a1_a1a1.into());
    assert_is_amel(&profile);
}

/// Records of version 1 find their player through this id, at every visit.
#[test]
fn the_id_that_a_name_of_version_1_gets_never_changes() {
    assert_eq!(
        Disk::holding(&stored())
            .open()
            .repository
            .local_players(&fresh().history().players)
            .identity_of(&name("Zoé"))
            .id
            .to_string(),
        "9f3c916238afca8a"
    );
}
