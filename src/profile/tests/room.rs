//! How many classes a teacher's browser holds, and what happens when it fills up.

use super::{
    class::{lesson, pupil},
    player::name,
    visits::fresh,
};
use crate::{
    challenge::{Challenge, ClassList, Dealing, HandIn, Title},
    games::{AnyGame, Settings, puzzle},
    profile::{
        backup::{Scope, export},
        challenges::{self, class, collect},
    },
    rules::{
        Chance, SplitMix64,
        phone::Number,
        puzzle::{Grade, Move},
    },
    store::{QUOTA, Storage, disk::Disk},
};

const PUPILS: u64 = 30;
const ROUNDS: usize = 5;
const CHALLENGES: usize = 150;
/// What an import or a hand-in always leaves free.
const ROOM_TO_PLAY: usize = 50_000;

/// Finishes `game` with all six tries, with seven guesses, or with the puzzle's solution.
fn finished(mut game: AnyGame, chance: &mut SplitMix64) -> AnyGame {
    match &mut game {
        AnyGame::Phone(played) => {
            while !played.game.status().is_over() {
                played.game.guess(Number::draw(played.game.secret().length(), chance)).unwrap();
            }
        }
        AnyGame::Mystery(game) => {
            let secret = game.secret();
            for guess in [secret % 100 + 1; 6].into_iter().chain([secret]) {
                game.guess(guess).unwrap();
            }
        }
        AnyGame::Puzzle(played) => {
            played.game.play(Move::Answer(played.game.puzzle().solution())).unwrap();
        }
        _ => panic!("not a game of five rounds"),
    }
    game
}

/// How many characters one challenge adds to a teacher's storage, with its class list and with
/// pupils who have never been seen before.
fn room_for_one_class(settings: Settings) -> usize {
    let chance = &mut SplitMix64::new(1);
    let challenge = Challenge::draw(settings, ROUNDS, Dealing::PerPupil, chance);
    let names = Vec::from_iter((1..=PUPILS).map(|number| format!("Mohamed Ben Salah {number:02}")));
    let mut hand_ins = Vec::new();
    for pupil in &names {
        let player = chance.next_u64();
        let deals = (0..ROUNDS).map(|index| challenge.deal(index, player));
        hand_ins.push(Ok(HandIn {
            challenge,
            title: Title::new("4e B, lundi matin").unwrap(),
            player,
            name: name(pupil),
            seconds: 1_798_200_000,
            saw_answers: false,
            games: deals.map(|deal| (deal, finished(deal.game(), chance))).collect(),
        }));
    }
    let disk = Disk::default();
    let teacher = disk.open();
    let before = disk.used();
    collect(&teacher, challenge, hand_ins);
    class::set_list(&teacher, challenge, ClassList::new(&names.join("\n")).unwrap());
    assert_eq!(disk.open().records().len(), PUPILS as usize * ROUNDS);
    disk.used() - before
}

/// Each challenge has keys of its own, so the room that they take adds up.
#[test]
fn a_hundred_and_fifty_challenges_of_five_rounds_and_thirty_pupils_fit() {
    let puzzles = Settings::Puzzle(puzzle::Settings { grade: Grade::Two, hints: true });
    for settings in [Settings::defaults()[0], Settings::defaults()[1], puzzles] {
        let characters = room_for_one_class(settings);
        let challenges = (QUOTA - ROOM_TO_PLAY) / characters;
        println!("{:?}: {characters} characters a challenge, so {challenges} fit", settings.kind());
        assert!(challenges >= CHALLENGES);
    }
}

#[test]
fn storage_is_nearly_full_from_four_fifths_on_whoever_has_filled_it() {
    for (percent, is_nearly_full) in [(0, false), (79, false), (81, true), (99, true)] {
        let disk = Disk::default();
        let profile = disk.open();
        disk.set("another-app", &"x".repeat(QUOTA * percent / 100)).unwrap();
        let used = disk.used();
        assert_eq!(profile.is_storage_nearly_full(), is_nearly_full);
        assert_eq!((disk.used(), profile.faults()), (used, vec![]));
    }
}

#[test]
fn of_a_class_file_that_does_not_fit_each_result_is_kept_whole_or_its_pupil_is_named() {
    let lesson = &lesson(1, "Monday");
    let names = ["A", "B", "C", "D"];
    let teacher = fresh();
    challenges::teach(&teacher, lesson);
    collect(&teacher, lesson.challenge, names.map(|one| pupil(one, lesson, 1)).into());
    let file = export(&teacher, Scope::Class(lesson.challenge));

    let mut rows_seen = Vec::new();
    for room in (0..2400).step_by(70) {
        let disk = Disk::default();
        let phone = disk.open();
        disk.leave_room(ROOM_TO_PLAY + room);
        let left_out = phone.import_all(&[&file]).merged.unwrap().pupils_left_out;

        let reloaded = disk.open();
        let rows = class::table(&reloaded, lesson.challenge).rows;
        assert!(rows.iter().all(|row| row.tally.won == 2), "room for {room}");
        assert_eq!(reloaded.roll().len(), 1 + rows.len(), "a pupil left out is not listed");
        let kept = rows.iter().map(|row| row.name());
        let mut everyone = Vec::from_iter(kept.chain(left_out.iter().map(|one| one.as_str())));
        everyone.sort_unstable();
        assert_eq!(everyone, names);
        rows_seen.push(rows.len());
    }
    rows_seen.dedup();
    assert_eq!(rows_seen, [0, 1, 2, 3, 4]);
}
