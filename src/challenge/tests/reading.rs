//! What the teacher reads: the table, the histogram, and the spreadsheet.

use std::rc::Rc;

use super::{PUPIL, same_for_all};
use crate::{
    challenge::{Bar, ClassRow, Column, Histogram, Order, PupilGame, Tally, csv},
    games::{AnyGame, Settings, Summary},
};

/// A mystery game of `guesses` guesses, the last of which wins, or is followed by giving up.
fn mystery_game(guesses: usize, won: bool) -> AnyGame {
    let challenge = same_for_all(Settings::defaults()[1], 1, 0);
    let AnyGame::Mystery(mut game) = challenge.deal(0, PUPIL).game() else {
        panic!("not a mystery game")
    };
    for _ in usize::from(won)..guesses {
        game.guess(game.secret() % 100 + 1).unwrap();
    }
    if won { game.guess(game.secret()).map(drop) } else { game.give_up() }.unwrap();
    AnyGame::Mystery(game)
}

fn summary(game: AnyGame) -> Summary {
    game.summary().unwrap()
}

#[test]
fn a_tally_adds_up_the_rounds_and_notes_a_win_at_the_first_guess() {
    let tally = Tally::of(&[mystery_game(3, true), mystery_game(2, false)].map(summary));
    assert_eq!((tally.won, tally.guesses, tally.games_over), (1, 5, 2));
    assert!(!tally.won_at_first_guess);
    assert!(!Tally::of(&[mystery_game(1, false)].map(summary)).won_at_first_guess);
    assert!(Tally::of(&[mystery_game(1, true)].map(summary)).won_at_first_guess);
}

#[test]
fn the_histogram_counts_finished_rounds_by_their_guesses() {
    let unfinished = same_for_all(Settings::defaults()[1], 1, 0).deal(0, PUPIL).game();
    let games = [(3, true), (1, true), (3, true), (9, false)].map(|(n, won)| mystery_game(n, won));
    let histogram = Histogram::of(games.into_iter().chain([unfinished]).map(summary));
    assert_eq!(histogram.won.iter().map(|bar| bar.rounds).collect::<Vec<_>>(), [1, 0, 2]);
    assert_eq!(histogram.lost, 1);
}

#[test]
fn one_very_long_game_widens_the_bars_instead_of_adding_more() {
    let histogram =
        Histogram::of([mystery_game(7, true), mystery_game(120, true)].into_iter().map(summary));
    assert_eq!(histogram.won.len(), 12);
    assert_eq!(histogram.won[0], Bar { guesses: 1..=10, rounds: 1 });
    assert_eq!(histogram.won[11], Bar { guesses: 111..=120, rounds: 1 });
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let rows = [["=1+1", "3"], ["Zoé \"Z\"; a,=b", ""], [" @x", "-y"]];
    assert_eq!(
        csv(&rows.map(|row| row.map(String::from).to_vec()), ";"),
        "\u{FEFF}\"'=1+1\";3\r\n\"Zoé \"\"Z\"\"; a,=b\";\"\"\r\n\"' @x\";\"'-y\"\r\n"
    );
}

/// A won game, which ended at `at`.
fn entry(player: u64, name: &str, guesses: usize, at: u64) -> PupilGame {
    let (name, game) = (name.to_owned(), mystery_game(guesses, true));
    PupilGame { player, name, index: 0, game, record: Some(at.to_string()), at }
}

fn rows(entries: &[PupilGame]) -> Vec<Rc<ClassRow>> {
    ClassRow::all(entries.to_vec(), &|one, other| one.to_lowercase().cmp(&other.to_lowercase()))
}

#[test]
fn the_table_sorts_by_any_column_both_ways_and_breaks_ties_by_name() {
    let rows = rows(&[entry(1, "C", 5, 10), entry(2, "a", 5, 30), entry(3, "B", 2, 20)]);
    let sorted = |order: Order, hides_names| -> String {
        order.sorted(&rows, hides_names).iter().map(|row| &*row.name).collect()
    };
    let names = |order| sorted(order, false);
    let by_name = Order::default();
    assert_eq!([by_name, by_name.by(Column::Name)].map(names), ["aBC", "CBa"]);
    let by_guesses = by_name.by(Column::Guesses);
    assert_eq!([by_guesses, by_guesses.by(Column::Guesses)].map(names), ["BaC", "aCB"]);
    assert_eq!([names(by_name.by(Column::When)), sorted(by_name, true)], ["CBa"; 2]);
    assert!(by_name.by(Column::Won).descending);
}

#[test]
fn namesakes_keep_a_row_each_and_are_pointed_out() {
    let names = ["Lina", "lina", "Sami", "", ""];
    let entries: Vec<_> = (0..).zip(names).map(|(id, name)| entry(id, name, 2, id)).collect();
    let flags: Vec<_> = rows(&entries).iter().map(|row| row.has_second_result).collect();
    assert_eq!(flags, [false, false, true, true, false]);
}

#[test]
fn of_two_results_of_one_player_the_earlier_counts_and_both_are_shown() {
    let [row] = &rows(&[entry(1, "A", 1, 20), entry(1, "A", 4, 10)])[..] else { panic!("one row") };
    assert_eq!((row.tally.guesses, row.entries.len(), row.has_second_result), (4, 2, true));
}

#[test]
fn a_copy_or_an_earlier_state_of_a_game_is_no_second_result() {
    let begun = same_for_all(Settings::defaults()[1], 1, 0).deal(0, PUPIL).game();
    let begun = PupilGame { game: begun, record: None, ..entry(1, "A", 4, 5) };
    let rows = rows(&[begun, entry(1, "A", 4, 10), entry(1, "A", 4, 20)]);
    assert_eq!(
        (rows[0].tally.won, rows[0].entries.len(), rows[0].has_second_result),
        (1, 1, false)
    );
}
