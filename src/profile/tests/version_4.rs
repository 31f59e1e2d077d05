//! The sample of format version 4. Its files never change once that version is released.
//! Until then, `cargo test --lib write_the_sample -- --ignored` writes them again.

use std::{collections::BTreeMap, fs, path::Path};

use super::{
    class::lesson,
    devices::everything,
    merging::called,
    naming::{joined, unjoin},
    player::{entered, name, phone_slots},
    version_1::{keys_and_values, read_everything},
    visits::fresh,
};
use crate::{
    challenge::{Challenge, ClassList, Dealing},
    games::{
        self, AnyGame, Cell, Edit, Input, Kind, campaign, exercises::Exercise, phone, puzzle,
        testing::today,
    },
    profile::{
        Profile,
        backup::{self, Scope},
        challenges::{self, class},
        players::claim::claim,
        preferences::{Preference, Theme},
        programs,
        saves::{Slot, friends, playable_games},
    },
    rules::{SplitMix64, campaign::Level, mystery::Answer, phone::Settings, puzzle::Id},
    store::disk::Disk,
    text::Language,
};

pub(crate) const EXPORT: &str = include_str!("../../../tests/data/v4/export.json");
const RECORDS: usize = 14;
const PHONE: Slot = Slot::Free(Kind::Phone);
const PROGRAM: &str = "def comparer(secret, essai):\n    return \"trouvé\"\n";

pub(crate) fn stored() -> BTreeMap<String, String> {
    keys_and_values(include_str!("../../../tests/data/v4/stored.tsv"))
}

#[test]
fn the_stored_keys_open_whole_and_none_is_changed() {
    let disk = Disk::holding(&stored());
    let profile = disk.open();
    read_everything(&profile);
    assert_eq!(profile.roll(), ["Amel:11", "ليلى:1", "Zoé*:2"]);
    assert_eq!(playable_games(&profile).len(), 7);
    assert_eq!(joined(&profile).len(), 1);
    let uncounted = profile.records().into_iter().filter(|one| !profile.history().counts(one));
    assert_eq!(uncounted.count(), 1);
    assert_eq!(profile.phone(PHONE, []).state().entry.text(), "5");
    assert_eq!(profile.board(Slot::Daily(today())).tries_used(), 2);
    assert_eq!(programs::current_program(&profile, Exercise::Mystery).versions()[0].text, PROGRAM);

    let row = &class::table(&profile, lesson(1, "").challenge).rows[0];
    assert_eq!((row.line, row.saw_answers(), row.tally.won), (Some(1), true, 2));
    assert_eq!((disk.contents(), profile.faults()), (stored(), vec![]));
    assert_eq!(profile.export(), EXPORT);
}

#[test]
fn the_export_file_opens_whole() {
    let profile = fresh();
    assert_eq!(profile.import(EXPORT), Ok([RECORDS, 0, 0]));
    assert_eq!(everything(&profile), everything(&Disk::holding(&stored()).open()));
    assert_eq!(challenges::taught(&profile), [lesson(1, "4e B")]);
}

#[test]
#[ignore = "it writes tests/data/v4"]
fn write_the_sample() {
    let disk = Disk::default();
    let profile = disk.open();
    Language::French.choose(&profile);
    Theme::Dark.choose(&profile);
    let leila = profile.play_as("ليلى");
    profile.win_mystery(2);
    profile.play_as("Amel");
    claim(&profile, leila);
    unjoin(&profile, leila);
    play_alone(&profile);
    play_with_friends(&profile);
    play_challenges(&profile);
    play_on_a_second_device(&profile);
    teach_a_class(&profile);
    programs::replace_program(&profile, Exercise::Mystery, PROGRAM.to_owned());
    programs::mark_solved(&profile, Exercise::Mystery, &Exercise::Mystery.steps()[..1]);
    profile.phone(PHONE, [Input::Edit(Edit::Type('5')).into()]);
    backup::note_backup(&profile, Scope::Everyone);

    let mut table = "key\tvalue\n".to_owned();
    for (key, text) in disk.contents() {
        table += &format!("{key}\t{text}\n");
    }
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/v4");
    fs::write(folder.join("stored.tsv"), table).unwrap();
    fs::write(folder.join("export.json"), profile.export()).unwrap();
}

/// Gives the solution of the puzzle in `slot`, after one hint.
fn solve_puzzle(profile: &Profile, slot: Slot) {
    profile.act::<puzzle::State>(slot, [puzzle::Action::Hint]);
    let Some(AnyGame::Puzzle(played)) = profile.saved(slot) else { panic!("no puzzle") };
    profile.act::<puzzle::State>(slot, entered(played.game.puzzle().solution()));
}

fn play_alone(profile: &Profile) {
    profile.find(Slot::FirstGame, 2, today());
    profile.find(Slot::Daily(today()), 2, today());
    profile.win_run("Amel", Level::Medium, &[2]);
    profile.win_run("Amel", Level::Easy, &[1]);
    profile.win_round(2);
    profile.answer(Answer::Lower);
    solve_puzzle(profile, Slot::Puzzle(Id::of_day(today())));
    profile.act::<puzzle::State>(Slot::Puzzle(Id::FIRST.next()), vec![puzzle::Action::Hint; 3]);
}

/// Two friends send the same number.
fn play_with_friends(profile: &Profile) {
    let friend = called("Lina");
    friend.win_phone(Settings::default(), 2);
    let number = friend.records()[0].number_to_send().unwrap();
    friends::accept(profile, &number.sent_by(name("Lina"), friend.board(PHONE)));
    profile.find(Slot::Friend(number), 1, today());
    friends::accept(profile, &number.sent_by(name("Tom"), friend.board(PHONE)));
}

/// Leaves a phone game with a note and a match under way, and a solved puzzle.
fn play_challenges(profile: &Profile) {
    let [.., chosen_number] = phone_slots();
    profile.miss(chosen_number, 1, today());
    profile.phone(chosen_number, [phone::Action::Note(Cell { place: 0, digit: 7 })]);

    let draw =
        |settings| Challenge::draw(settings, 1, Dealing::SameForAll, &mut SplitMix64::new(4));
    let campaign = draw(games::Settings::Campaign(Level::Easy));
    challenges::note_numbers_shown(profile, campaign);
    profile.act::<campaign::State>(Slot::Challenge(campaign, 0), entered(50));
    let puzzles = draw(games::Settings::Puzzle(puzzle::Settings::default()));
    solve_puzzle(profile, Slot::Challenge(puzzles, 0));
    profile.win_mystery(3);
}

/// Leaves a join, a game that was finished twice, and two games on one page.
fn play_on_a_second_device(profile: &Profile) {
    let second = fresh();
    second.win_mystery(1);
    profile.miss(PHONE, 1, today());
    second.import(&backup::export(profile, Scope::Player(profile.player()))).unwrap();
    claim(&second, profile.player());
    for (tries, device) in [(1, profile), (2, &second)] {
        device.find(PHONE, tries, today());
        device.restart_phone(Settings::default());
        device.miss(PHONE, tries, today());
    }
    profile.import(&second.export()).unwrap();
}

fn teach_a_class(profile: &Profile) {
    let pupil = called("Zoé");
    let lesson = &lesson(1, "4e B");
    challenges::teach(&pupil, lesson);
    for index in 0..2 {
        pupil.play_round(lesson, index, 1, true);
    }
    challenges::teach(profile, lesson);
    challenges::collect(profile, lesson.challenge, vec![pupil.hand_in(lesson)]);
    class::set_list(profile, lesson.challenge, ClassList::new("Karim\nZoé Martin").unwrap());
    let table = class::table(profile, lesson.challenge);
    class::assign(profile, &table, &table.rows[0], Some(1));
}
