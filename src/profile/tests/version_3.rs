//! The frozen sample of format version 3. Its files never change.

use std::collections::BTreeMap;

use super::{
    class::lesson,
    devices::everything,
    naming::joined,
    version_1::{keys_and_values, read_everything},
    visits::fresh,
};
use crate::{
    games::Kind,
    profile::{
        challenges,
        saves::{Slot, games_under_way, playable_games},
    },
    store::disk::Disk,
};

pub(crate) const EXPORT: &str = include_str!("../../../tests/data/v3/export.json");
pub(crate) const RECORDS: usize = 11;

pub(crate) fn stored() -> BTreeMap<String, String> {
    keys_and_values(include_str!("../../../tests/data/v3/stored.tsv"))
}

#[test]
fn the_stored_keys_open_whole() {
    let disk = Disk::holding(&stored());
    read_everything(&disk.open());
    let profile = disk.open();
    assert_eq!(profile.roll(), ["Amel:8", "ليلى:1", "Zoé*:2"]);
    assert_eq!(games_under_way(&profile).len(), 5);
    assert_eq!(playable_games(&profile).len(), 6, "two games are on one page");
    assert_eq!(profile.repository.all_endings().all().len(), 1);
    assert_eq!(joined(&profile).len(), 1);
    let uncounted = profile.records().into_iter().filter(|one| !profile.history().counts(one));
    assert_eq!(uncounted.count(), 1);
    assert_eq!(profile.phone(Slot::Free(Kind::Phone), []).state().entry.text(), "5");
    assert_eq!(profile.faults(), []);
}

#[test]
fn the_export_file_opens_whole() {
    let profile = fresh();
    assert_eq!(profile.import(EXPORT), Ok([RECORDS, 0, 0]));
    assert_eq!(everything(&profile), everything(&Disk::holding(&stored()).open()));
    assert_eq!(challenges::taught(&profile), [lesson(1, "4e B")]);
}
