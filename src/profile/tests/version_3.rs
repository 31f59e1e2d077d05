//! The sample of format version 3. Its files never change once that version is released.
//! Until then, `cargo test --lib write_the_sample -- --ignored` writes them again.

use std::{collections::BTreeMap, fs, path::Path};

use super::{
    class::lesson,
    devices::everything,
    merging::called,
    player::{name, phone_slots},
    version_1::{keys_and_values, read_everything},
    visits::fresh,
};
use crate::{
    challenge::ClassList,
    games::{Cell, Edit, Input, Kind, phone, puzzle, testing::today},
    profile::{
        Profile,
        backup::{self, Scope},
        challenges::{self, class},
        players::{
            change_player,
            claim::{claim, joined, unjoin},
        },
        preferences::{Preference, Theme},
        saves::{Slot, endings, friends, games_under_way, rivals},
    },
    rules::{campaign::Level, mystery::Answer, phone::Settings, puzzle::Id},
    store::disk::Disk,
    text::Language,
};

pub(crate) const EXPORT: &str = include_str!("../../../tests/data/v3/export.json");
pub(crate) const RECORDS: usize = 11;
const PHONE: Slot = Slot::Free(Kind::Phone);

pub(crate) fn stored() -> BTreeMap<String, String> {
    keys_and_values(include_str!("../../../tests/data/v3/stored.tsv"))
}

#[test]
fn the_stored_keys_open_whole_and_none_is_changed() {
    let disk = Disk::holding(&stored());
    let profile = disk.open();
    read_everything(&profile);
    assert_eq!(profile.roll(), ["Amel:8", "ليلى:1", "Zoé*:2"]);
    assert_eq!((games_under_way(&profile).len(), rivals::pending(&profile).len()), (5, 1));
    assert_eq!((endings::read_all(&profile).len(), joined(&profile).len()), (1, 1));
    let uncounted = profile.records().into_iter().filter(|one| !profile.history().counts(one));
    assert_eq!(uncounted.count(), 1);
    assert_eq!(profile.phone(PHONE, []).state().entry.text(), "5");
    assert_eq!((disk.contents(), profile.store.faults()), (stored(), vec![]));
    // A player's `pencil` is ignored: no aid stays switched on from one game to the next.
    assert_eq!(profile.export(), EXPORT.replace(r#","pencil":true"#, ""));
}

#[test]
fn the_export_file_opens_whole() {
    let profile = fresh();
    assert_eq!(profile.import(EXPORT), Ok([RECORDS, 0, 0]));
    assert_eq!(everything(&profile), everything(&Disk::holding(&stored()).open()));
    assert_eq!(challenges::taught(&profile), [lesson(1, "4e B")]);
}

#[test]
#[ignore = "it writes tests/data/v3"]
fn write_the_sample() {
    let disk = Disk::default();
    let profile = disk.open();
    Language::French.choose(&profile);
    Theme::Dark.choose(&profile);
    let leila = profile.play_as("ليلى");
    profile.win_mystery(2);
    let amel = profile.play_as("Amel");
    claim(&profile, leila);
    unjoin(&profile, leila);
    play_alone(&profile);
    play_on_a_second_device(&profile);
    teach_a_class(&profile);
    change_player(&profile, amel);
    profile.phone(PHONE, [Input::Edit(Edit::Type('5')).into()]);
    backup::note_backup(&profile, Scope::Everyone);

    let lines = disk.contents().into_iter().map(|(key, text)| format!("{key}\t{text}\n"));
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/v3");
    fs::write(folder.join("stored.tsv"), format!("key\tvalue\n{}", String::from_iter(lines)))
        .unwrap();
    fs::write(folder.join("export.json"), profile.export()).unwrap();
}

fn play_alone(profile: &Profile) {
    let [_, daily, challenge] = phone_slots();
    profile.find(daily, 2, today());
    profile.miss(challenge, 1, today());
    profile.win_run("Amel", Level::Medium, &[2]);
    profile.win_run("Amel", Level::Easy, &[1]);
    profile.win_round(2);
    profile.answer(Answer::Lower);
    let solving = vec![puzzle::Action::Hint; 20].into_iter().chain([Input::Enter.into()]);
    profile.act::<puzzle::State>(Slot::Puzzle(Id::FIRST), solving.chain([puzzle::Action::Clear]));
    profile.act::<puzzle::State>(Slot::Puzzle(Id::FIRST.next()), vec![puzzle::Action::Hint; 3]);

    let friend = called("Lina");
    friend.win_phone(Settings::default(), 2);
    let number = friend.records()[0].number_to_send().unwrap();
    friends::accept(profile, &number.sent_by(name("Lina"), friend.board(PHONE)));
    profile.find(Slot::Friend(number), 1, today());
}

/// Leaves a join, a game that was finished twice, and two games on one page.
fn play_on_a_second_device(profile: &Profile) {
    let second = fresh();
    profile.miss(PHONE, 1, today());
    second.import(&backup::export(profile, Scope::Player(profile.player()))).unwrap();
    claim(&second, profile.player());
    second.win_mystery(1);
    for (tries, device) in [(1, profile), (2, &second)] {
        device.find(PHONE, tries, today());
        device.restart_phone(Settings::default());
        device.miss(PHONE, tries, today());
    }
    profile.phone(PHONE, [phone::Action::Note(Cell { place: 0, digit: 7 })]);
    profile.import(&second.export()).unwrap();
}

fn teach_a_class(profile: &Profile) {
    let (pupil, lesson) = (called("Zoé"), &lesson(1, "4e B"));
    challenges::teach(&pupil, lesson);
    (0..2).for_each(|index| pupil.play_round(lesson, index, 1, true));
    challenges::teach(profile, lesson);
    challenges::collect(profile, lesson.challenge, vec![pupil.hand_in(lesson)]);
    class::set_list(profile, lesson.challenge, ClassList::new("Zoé Martin\nKarim").unwrap());
    let row = class::table(profile, lesson.challenge).rows[0].clone();
    class::assign(profile, lesson.challenge, &row, "Zoé Martin");
}
