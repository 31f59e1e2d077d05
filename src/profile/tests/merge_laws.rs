//! The merge of every stored type is commutative, associative and idempotent.
//!
//! Each test makes a few versions of one value, with many ties between them, and tries every triple.

use std::fmt::Debug;

use super::{class::lesson, player::name};
use crate::{
    challenge::{Assignment, ClassList},
    games::{Cell, phone::PhoneGame, testing::today},
    profile::data::{
        AssignedRow, Endings, Id, Identity, Join, Joins, Mergeable, Origin, PlayerId, Record,
        SavedGame, SeenNumbers, SlotGames, StoredChallenge,
    },
    rules::{
        Chance, SplitMix64,
        phone::{self, Move},
    },
};

const VERSIONS: usize = 14;

/// Draws the parts of a value from short lists, so that two versions often share some.
pub(super) struct Picker(SplitMix64);

impl Picker {
    pub(super) fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.0.up_to(choices.len() as u64 - 1) as usize].clone()
    }

    pub(super) fn time(&mut self) -> u64 {
        self.pick(&[0, 1, 2])
    }

    fn player(&mut self) -> PlayerId {
        self.pick(&[1, 2, 3]).into()
    }

    fn game_id(&mut self) -> Id {
        self.pick(&[Id::new(1, 0), Id::new(2, 0), Id::derived(1.into(), "")])
    }

    /// Up to three values that `make` gives.
    fn some<T>(&mut self, make: fn(&mut Self) -> T) -> Vec<T> {
        (0..self.pick(&[0, 1, 2, 3])).map(|_| make(self)).collect()
    }
}

#[track_caller]
pub(super) fn assert_laws<T: Mergeable + Debug>(make: impl Fn(&mut Picker) -> T) {
    let picker = &mut Picker(SplitMix64::new(2027));
    let versions: Vec<T> = (0..VERSIONS).map(|_| make(picker)).collect();
    assert!(versions.iter().any(|version| *version != versions[0]));
    let merged = |one: &T, other: &T| one.clone().merge(other.clone());
    for a in &versions {
        assert_eq!(merged(a, a), *a, "idempotent");
        for b in &versions {
            let a_and_b = merged(a, b);
            assert_eq!(a_and_b, merged(b, a), "commutative");
            for c in &versions {
                assert_eq!(merged(&a_and_b, c), merged(a, &merged(b, c)), "associative");
            }
        }
    }
}

/// Today's number, with a few moves and perhaps a note.
fn daily_game(picker: &mut Picker) -> PhoneGame {
    let mut played = PhoneGame::from(phone::Game::daily(today()));
    for _ in 0..picker.pick(&[1, 2]) {
        let guess = picker.pick(&["00000000", "11111111"]).parse().unwrap();
        played.game.play(Move::Guess(guess)).unwrap();
    }
    if picker.pick(&[true, false]) {
        played.notes.toggle(Cell { place: 0, digit: 7 });
    }
    played
}

fn daily_origin(picker: &mut Picker) -> Origin {
    Origin::Daily { date: today(), on_time: picker.pick(&[true, false]) }
}

#[test]
fn identities_obey_the_laws() {
    assert_laws(|picker| {
        let given = name(picker.pick(&["", "Amel", "Zoé"]));
        let is_imported = picker.pick(&[true, false]);
        Identity { is_imported, ..Identity::new(1.into(), given, picker.time()) }
    });
}

#[test]
fn joins_obey_the_laws() {
    assert_laws(|picker| {
        Joins::from(picker.some(|picker| Join {
            ids: [picker.player(), picker.player()],
            at: picker.time(),
            undone: picker.pick(&[true, false]),
        }))
    });
}

#[test]
fn endings_obey_the_laws() {
    assert_laws(|picker| Endings::new(picker.some(|picker| (picker.player(), picker.game_id()))));
}

#[test]
fn the_games_of_a_days_slot_obey_the_laws() {
    assert_laws(|picker| {
        SlotGames::new(picker.some(|picker| SavedGame {
            id: picker.game_id(),
            by: 1.into(),
            moved: picker.time(),
            origin: daily_origin(picker),
            game: daily_game(picker).into(),
        }))
    });
}

#[test]
fn the_games_of_a_challenges_slot_obey_the_laws() {
    assert_laws(|picker| {
        SlotGames::new(picker.some(|picker| {
            let deal = lesson(1, "").challenge.deal(0, picker.player().into());
            let origin = Origin::Challenge(deal);
            let moved = picker.time();
            SavedGame { id: picker.game_id(), by: 1.into(), moved, origin, game: deal.game() }
        }))
    });
}

#[test]
fn records_obey_the_laws() {
    assert_laws(|picker| {
        let mut played = daily_game(picker);
        played.game.play(Move::GiveUp).unwrap();
        let origin = daily_origin(picker);
        Record::new(Id::new(1, 0), picker.player(), picker.time(), None, origin, played.into())
            .unwrap()
    });
}

#[test]
fn stored_challenges_obey_the_laws() {
    assert_laws(|picker| {
        let invitation = lesson(1, picker.pick(&["", "Lundi", "Mardi"]));
        let mut stored = StoredChallenge::new(invitation, picker.time());
        stored.titled_at = picker.time();
        stored.is_teachers = picker.pick(&[false, true]);
        stored.list = ClassList::new(picker.pick(&["Amel", "Amel\nZoé"])).unwrap();
        stored.list_pasted_at = picker.time();
        stored.assignments = picker.some(|picker| AssignedRow {
            player: picker.player(),
            at: picker.time(),
            assignment: match picker.pick(&[None, Some(0), Some(1), Some(2)]) {
                None => Assignment::Nobody,
                Some(2) => Assignment::Name("Amel".to_owned()),
                Some(earlier_namesakes) => {
                    Assignment::Line { name: "Amel".to_owned(), earlier_namesakes }
                }
            },
        });
        stored.saw_answers = picker.some(Picker::player);
        stored.normalized()
    });
}

#[test]
fn seen_numbers_obey_the_laws() {
    assert_laws(|picker| {
        let deals = picker.some(|picker| {
            lesson(1, "").challenge.deal(picker.pick(&[0, 1]), picker.player().into())
        });
        SeenNumbers::new(lesson(1, "").challenge, deals)
    });
}
