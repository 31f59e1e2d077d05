//! What the teacher reads: the table, the histogram and the spreadsheet.

use super::{PUPIL, same_for_all};
use crate::{
    challenge::{
        Bar, ClassList, Column, Order, Pupil, PupilGame, Table, csv, tab_separated, text_cell,
    },
    games::{AnyGame, Settings, phone::PhoneGame},
    rules::{
        Tables,
        campaign::Level,
        campaign::{Match, Move, Run},
        mystery, phone,
    },
};

/// A mystery game on the secret 37. A guess of 0 gives up.
fn mystery_game(guesses: &[i32]) -> AnyGame {
    let mut game = mystery::Game::new(mystery::Settings::default(), 37).unwrap();
    for &guess in guesses {
        if guess == 0 { game.give_up() } else { game.guess(guess).map(drop) }.unwrap();
    }
    game.into()
}

pub(super) type Played = (Pupil, Vec<PupilGame>);

/// A pupil whose id is also the time of their games.
fn pupil(id: u64, name: &str, games: impl IntoIterator<Item = AnyGame>) -> Played {
    let games = (0..).zip(games).map(|(index, game): (usize, AnyGame)| PupilGame {
        record: game.is_over().then(|| format!("{id}-{index}")),
        index,
        game,
        at: id,
    });
    (Pupil { id, name: name.to_owned(), ..Pupil::default() }, games.collect())
}

pub(super) fn guessing(id: u64, name: &str, rounds: &[&[i32]]) -> Played {
    pupil(id, name, rounds.iter().map(|guesses| mystery_game(guesses)))
}

/// The table of a mystery challenge.
pub(super) fn table(rounds: usize, played: impl Into<Vec<Played>>, list: &str) -> Table {
    let challenge = same_for_all(Settings::defaults()[1], rounds, 0);
    Table::new(challenge, played.into(), ClassList::new(list).unwrap(), &Tables)
}

fn names(table: &Table, order: Order) -> String {
    order.sorted(&table.rows, false).iter().map(|row| row.name()).collect()
}

#[test]
fn a_row_adds_up_its_rounds_and_notes_a_win_at_the_first_guess() {
    let table =
        table(2, [guessing(1, "A", &[&[50, 25, 37], &[1, 2, 0]]), guessing(2, "B", &[&[37]])], "");
    let figures = table.rows.iter().map(|row| {
        (row.tally.won, row.tally.guesses, row.is_finished, row.tally.won_at_first_guess)
    });
    assert_eq!(Vec::from_iter(figures), [(1, 5, true, false), (1, 1, false, true)]);
}

#[test]
fn method_is_the_share_of_guesses_that_halved_what_was_left() {
    let method = |guesses| table(1, [guessing(1, "A", &[guesses])], "").rows[0].tally.method();
    assert_eq!(method(&[50, 25, 37]), Some(100));
    assert_eq!(
        method(&[51, 25, 37]),
        Some(67),
        "either middle of 1 to 100 halves it, but 26 to 50 has one"
    );
    assert_eq!(method(&[10, 90, 37]), Some(0));
    assert_eq!(
        method(&[36, 38, 99, 37]),
        Some(25),
        "with one number left, only that one is reasoned"
    );
    assert_eq!(method(&[]), None);
}

/// A phone game on the secret 51784218. A guess that starts with `hint:` was suggested first.
fn phone_game(guesses: &[&str]) -> AnyGame {
    let secret = "51784218".parse().unwrap();
    let mut game = phone::Game::new(phone::Settings::default(), secret).unwrap();
    for text in guesses {
        let guess = text.trim_start_matches("hint:").parse().unwrap();
        if text.starts_with("hint:") {
            game.play(phone::Move::Hint).unwrap();
            game.play(phone::Move::Suggestion(guess)).unwrap();
        }
        game.guess(guess).unwrap();
    }
    PhoneGame::from(game).into()
}

#[test]
fn a_phone_games_method_leaves_out_the_first_guess_and_those_of_hints() {
    let method = |guesses| phone_game(guesses).method().percent();
    assert_eq!(method(&["00000000", "33333333", "99999990", "51784218"]), Some(67));
    assert_eq!(method(&["00000000", "hint:33333333", "99999990"]), Some(0));
    assert_eq!(method(&["00000000", "hint:99999990", "51784218"]), Some(100));
    assert_eq!(method(&["12345678"]), None);
    assert_eq!(method(&["12345678", "hint:51784218"]), None);
}

#[test]
fn a_row_with_no_method_comes_last_whichever_way_that_column_is_sorted() {
    let played = vec![
        pupil(1, "a", [phone_game(&["12345678"])]),
        pupil(2, "b", [phone_game(&["00000000", "99999990", "51784218"])]),
        pupil(3, "c", [phone_game(&["00000000", "99999990"])]),
    ];
    let challenge = same_for_all(Settings::defaults()[0], 1, 0);
    let table = Table::new(challenge, played, ClassList::default(), &Tables);
    let best_first = Order::default().by(Column::Method);
    assert_eq!(names(&table, best_first), "bca");
    assert_eq!(names(&table, best_first.by(Column::Method)), "cba");
}

#[test]
fn the_best_come_first_and_method_breaks_a_tie() {
    let halving: &[i32] = &[50, 25, 37];
    let table = table(
        2,
        [
            guessing(1, "a", &[&[37]]),
            guessing(2, "b", &[&[37], &[1, 0]]),
            guessing(3, "c", &[halving, &[1, 2, 3, 37]]),
            guessing(4, "d", &[halving, &[1, 2, 37]]),
            guessing(5, "f", &[halving, halving]),
            guessing(6, "e", &[halving, halving]),
        ],
        "",
    );
    assert_eq!(names(&table, Order::default()), "efdcba");
    assert_eq!(Vec::from_iter(table.rows.iter().map(|row| row.rank)), [6, 5, 4, 3, 1, 1]);
}

#[test]
fn a_campaign_ranks_by_score_and_has_a_column_per_round() {
    let run = |moves: &[Move]| {
        let mut played = Match::first(Level::Medium);
        moves.iter().for_each(|&next| assert!(played.play(next).is_ok()));
        [AnyGame::from(Run::resume(played))]
    };
    let challenge = same_for_all(Settings::Campaign(Level::Medium), 1, 0);
    let (draw, win, miss) = (Move::Draw(50), Move::Guess(50), Move::Guess(1));
    let played = vec![
        pupil(1, "a", run(&[draw, miss, win])),
        pupil(2, "b", run(&[draw, win, draw, miss, miss])),
    ];
    let table = Table::new(challenge, played, ClassList::default(), &Tables);
    assert_eq!(names(&table, Order::default()), "ba");
    assert_eq!(
        [0, 1, 2].map(|index| table.rows[1].round(index).map(|round| round.guesses)),
        [Some(1), Some(2), None]
    );
    let links = Column::of(challenge).into_iter().filter(|column| column.game(challenge).is_some());
    assert_eq!(Vec::from_iter(links), [Column::Score]);
}

#[test]
fn the_table_sorts_by_any_column_both_ways_and_breaks_ties_by_name() {
    let table = table(
        1,
        [
            guessing(1, "C", &[&[1, 2, 0]]),
            guessing(3, "a", &[&[1, 37]]),
            guessing(2, "B", &[&[50, 25, 37]]),
        ],
        "",
    );
    for (column, orders) in [
        (Column::Name, ["aBC", "CBa"]),
        (Column::Guesses, ["aCB", "BaC"]),
        (Column::Method, ["BaC", "aCB"]),
        (Column::Round(0), ["aBC", "CBa"]),
        (Column::When, ["CBa", "aBC"]),
    ] {
        let first = Order::default().by(column);
        assert_eq!(
            [first, first.by(column)].map(|order| names(&table, order)),
            orders,
            "{column:?}"
        );
    }
    let hidden = Order::default().by(Column::Name).sorted(&table.rows, true);
    assert_eq!(Vec::from_iter(hidden.iter().map(|row| row.number)), [1, 2, 3]);
}

#[test]
fn of_two_finishes_the_earlier_counts_but_a_copy_or_an_earlier_state_is_no_second_result() {
    let row = |states: &[(u64, &[i32])]| {
        let games = states.iter().flat_map(|&(at, guesses)| guessing(at, "A", &[guesses]).1);
        let row = table(1, [(Pupil::default(), games.collect())], "").rows[0].clone();
        (row.tally.guesses, row.games.len(), row.has_second_result)
    };
    assert_eq!(row(&[(20, &[37]), (10, &[1, 2, 37])]), (3, 2, true));
    assert_eq!(row(&[(5, &[1]), (10, &[1, 37]), (20, &[1, 37])]), (2, 1, false));
}

#[test]
fn the_histogram_counts_finished_rounds_by_their_guesses() {
    let rounds: [&[i32]; 5] = [&[1, 2, 37], &[37], &[1, 2, 37], &[1, 0], &[1]];
    let histogram = table(5, [guessing(PUPIL, "A", &rounds)], "").histogram();
    assert_eq!(histogram.won.iter().map(|bar| bar.rounds).collect::<Vec<_>>(), [1, 0, 2]);
    assert_eq!(histogram.lost, 1);
}

#[test]
fn one_very_long_game_widens_the_bars_instead_of_adding_more() {
    let long = [vec![1; 119], vec![37]].concat();
    let histogram = table(2, [guessing(PUPIL, "A", &[&[37], &long])], "").histogram();
    assert_eq!(histogram.won.len(), 12);
    assert_eq!(histogram.won[0], Bar { guesses: 1..=10, rounds: 1 });
    assert_eq!(histogram.won[11], Bar { guesses: 111..=120, rounds: 1 });
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let read_otherwise = "=1+1| @x|-y|#N/A|3e2|3E-2|007|7|4-2|1/2|12:30|5 %|1,5|2 €|(3)|3 mars|Dec 25|4 PM|4 A|VRAI|٠٠٧|2026-12-25T09:05";
    for name in read_otherwise.split('|') {
        assert_eq!(text_cell(name), format!("'{name}"));
    }
    for name in ["Zoé", "Mars", "4e", "4e B", "4A", "5e A, lundi 3", "Élève 12", "ليلى 2"] {
        assert_eq!(text_cell(name), name);
    }
    let rows = [["Zoé \"Z\"; a,=b", "3", ""].map(String::from).to_vec()];
    assert_eq!(csv(&rows, ";"), "\"Zoé \"\"Z\"\"; a,=b\";3;\r\n");
    assert_eq!(tab_separated(&rows), "\"Zoé \"\"Z\"\"; a,=b\"\t3\t\r\n");
}
