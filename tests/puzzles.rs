//! The puzzles: what the generator promises, and how one is played.

#![cfg(test)]
#![cfg(not(target_arch = "wasm32"))]

use devinettes::rules::Status;
use devinettes::rules::phone::{Mark, Number, Row};
use devinettes::rules::puzzle::{Game, Grade, Id, IdError, Move, MoveError, Puzzle};
use devinettes::solver::{count, puzzle};

/// Each line of the pinned file: its id, then its rows and its solution as they are written there.
fn pinned() -> impl Iterator<Item = (Id, &'static str, &'static str)> {
    include_str!("data/numbered-puzzles.tsv").lines().skip(1).map(|line| {
        let [grade, number, rows, solution] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("not four columns: {line}");
        };
        let grade = Grade::new(grade.parse().unwrap()).unwrap();
        (Id::new(grade, number.parse().unwrap()).unwrap(), rows, solution)
    })
}

#[test]
fn a_numbered_puzzle_never_changes() {
    for (id, rows, solution) in pinned() {
        let puzzle = puzzle(id);
        let written = puzzle.rows().iter().map(|row| format!("{}:{}", row.guess(), row.clue()));
        assert_eq!(written.collect::<Vec<_>>().join(" "), rows, "{id:?}");
        assert_eq!(puzzle.solution().to_string(), solution, "{id:?}");
    }
}

#[test]
fn a_puzzle_leaves_one_number_and_needs_every_row() {
    for (id, rows, solution) in pinned() {
        let (grade, solution) = (id.grade(), solution.parse().unwrap());
        let guess = |row: &str| row.split_once(':').unwrap().0.parse().unwrap();
        let guesses: Vec<Number> = rows.split(' ').map(guess).collect();
        let puzzle = Puzzle::new(id, solution, &guesses).unwrap();
        let rows = puzzle.rows();
        assert_eq!(count(grade.rule(), grade.length(), rows), 1, "{id:?}");
        for spared in 0..rows.len() {
            let others = [&rows[..spared], &rows[spared + 1..]].concat();
            assert!(count(grade.rule(), grade.length(), &others) > 1, "{id:?}");
        }
        let given = rows.iter().flat_map(Row::tiles).filter(|tile| tile.1 == Mark::Exact);
        assert_eq!(given.count(), usize::from(grade == Grade::One), "{id:?}");
    }
}

#[test]
fn there_are_six_grades_and_numbers_start_at_one() {
    assert_eq!([0, 7].map(Grade::new), [Err(IdError::Grade); 2]);
    assert_eq!((Grade::One.next(), Grade::Six.next()), (Some(Grade::Two), None));
    assert_eq!(Id::new(Grade::One, 0), Err(IdError::Number));
    assert_eq!(Id::new(Grade::One, u32::MAX).map(Id::next), Ok(Id::FIRST));
}

fn example() -> Puzzle {
    let guesses = ["9938", "0154"].map(|guess| guess.parse().unwrap());
    Puzzle::new(Id::FIRST, "5094".parse().unwrap(), &guesses).unwrap()
}

fn answer(number: &str) -> Move {
    Move::Answer(number.parse().unwrap())
}

#[test]
fn every_wrong_answer_breaks_a_row_and_the_solution_none() {
    let puzzle = example();
    for value in 0..10_000 {
        let answer: Number = format!("{value:04}").parse().unwrap();
        match puzzle.broken_by(answer) {
            Some(conflict) => assert!(!puzzle.rows()[conflict.row()].fits(puzzle.rule(), answer)),
            None => assert_eq!(answer, puzzle.solution()),
        }
    }
}

#[test]
fn a_puzzle_has_no_limit_of_tries() {
    let mut game = Game::new(example());
    for _ in 0..100 {
        assert_eq!(game.play(answer("0000")), Ok(Status::Playing));
    }
    assert_eq!(game.play(Move::Hint), Ok(Status::Playing));
    assert_eq!(game.play(answer("5094")), Ok(Status::Won));
    assert_eq!((game.answers().count(), game.hints_used()), (101, 1));
    assert_eq!(game.play(Move::GiveUp), Err(MoveError::Over));
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut game = Game::without_hints(example());
    assert_eq!(game.play(answer("50940")), Err(MoveError::WrongSize));
    assert_eq!(game.play(Move::Hint), Err(MoveError::NoHints));
    assert_eq!(game, Game::without_hints(example()));
    assert_eq!(game.play(Move::GiveUp), Ok(Status::Lost));
}

#[test]
fn a_puzzle_has_the_size_of_its_grade() {
    let (short, long): (Number, Number) = ("5094".parse().unwrap(), "50940".parse().unwrap());
    for (solution, guesses) in [(short, &[short][..]), (short, &[short, long]), (long, &[short; 2])]
    {
        assert_eq!(Puzzle::new(Id::FIRST, solution, guesses), Err(MoveError::WrongSize));
    }
}
