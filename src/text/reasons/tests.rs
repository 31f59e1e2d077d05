//! Each reason must follow from the rows that it names, and no hint may be given twice.

use crate::rules::phone::{Game, Length, Mark, Move, Number, Row, Rule, Settings};
use crate::rules::puzzle::{Grade, Id};
use crate::rules::{Chance, SplitMix64};
use crate::solver::{Hint, Step, hint, objection, pencil_marks, puzzle, solution_steps};
use crate::text::Language::{English, French};

/// The hint before each of `guesses` and after the last, with the rows that it was given on.
fn hints(rule: Rule, secret: Number, guesses: &[Number]) -> Vec<(Hint, Vec<Row>)> {
    let settings = Settings::default().with_rule(rule).with_length(secret.length());
    let mut game = Game::new(settings.with_tries(12).unwrap(), secret).unwrap();
    let mut given = Vec::new();
    let mut guesses = guesses.iter();
    while game.play(Move::Hint).is_ok() {
        given.push((hint(&game), game.rows()));
        if let Some(&guess) = guesses.next() {
            game.guess(guess).unwrap();
        }
    }
    given
}

fn steps(rule: Rule, secret: &str, guesses: &str) -> Vec<Step> {
    let guesses: Vec<Number> = guesses.split(' ').map(|guess| guess.parse().unwrap()).collect();
    let given = hints(rule, secret.parse().unwrap(), &guesses);
    given.iter().filter_map(|(hint, _)| hint.step().cloned()).collect()
}

/// Checks `step` against the rows that its sentences name, and no others.
fn assert_proved(step: &Step, rule: Rule, rows: &[Row]) {
    let said = English.step(step);
    let length = rows[0].guess().length();
    let mut named = Vec::new();
    for list in said.to_lowercase().split("row").skip(1) {
        let words = list.split([' ', ',']).filter(|word| !["", "s", "and"].contains(word));
        for word in words {
            let Ok(row) = word.trim_end_matches([')', '.', ':']).parse::<usize>() else { break };
            named.push(rows[row - 1]);
        }
    }
    let possible = pencil_marks(rule, length, &named);
    let is_proved = if step.fills() {
        possible[step.place] == [step.digit]
    } else {
        step.struck.contains(&(step.place, step.digit))
    };
    let are_struck = step.struck.iter().all(|(place, digit)| !possible[*place].contains(digit));
    assert!(is_proved && are_struck, "{said} {rows:?}");
}

#[test]
fn a_reason_names_its_rows_and_agrees_in_number() {
    let step = steps(Rule::Bac, "5094", "9938 0154").pop().unwrap();
    assert_eq!(
        [French, English].map(|language| language.step(&step)),
        [
            "D'après la ligne 1, il y a au moins un 9. Le 9 est exclu en 1re et 2e positions (ligne 1). La 4e position est prise (ligne 2). Le 9 est donc en 3e position.",
            "Row 1 shows at least one 9. The 9 is ruled out in the 1st and 2nd places (row 1). The 4th place is taken (row 2). The 9 must be in the 3rd place.",
        ]
    );
}

#[test]
fn copies_are_counted_in_words() {
    let step = &steps(Rule::Counted, "7855", "5512")[0];
    assert!(French.step(step).contains("au moins deux 5."));
    assert!(English.step(step).contains("at least two 5s."));
}

#[test]
fn a_step_that_stays_the_easiest_is_given_once() {
    let steps = steps(Rule::Counted, "24719852", "99659196 77967644 51238510 93964373");
    let mut digits: Vec<u8> = steps.iter().map(|step| step.digit).collect();
    digits.dedup();
    assert_eq!(digits.len(), 4, "{steps:?}");
}

#[test]
fn each_hint_of_a_game_is_new_and_follows_from_the_rows_that_it_names() {
    let mut chance = SplitMix64::new(20);
    for case in 0..280 {
        let rule = [Rule::Bac, Rule::Counted][case % 2];
        let length = Length::clamped(4 + (case % 7) as u8);
        // With few digits, they repeat and are soon found.
        let highest = [9, 9, 3][case % 3];
        let mut draw = |_| Number::from_fn(length, |_| chance.up_to(highest) as u8);
        let secret = draw(0);
        let guesses: Vec<Number> = (0..11).map(draw).collect();
        let mut said = Vec::new();
        let mut told = Vec::new();
        for (hint, rows) in hints(rule, secret, &guesses) {
            let sentence = match hint {
                Hint::Step(step) => {
                    assert_proved(&step, rule, &rows);
                    assert!(!told.contains(&(step.place, step.digit)), "{step:?}");
                    told.extend(&step.struck);
                    if step.fills() {
                        told.extend((0..10).map(|digit| (step.place, digit)));
                    }
                    English.step(&step)
                }
                Hint::Untried(digits) => English.untried(&digits),
                Hint::NothingNew => {
                    // In a place that has no mark 1, the hints must have named every impossible digit.
                    for (place, possible) in pencil_marks(rule, length, &rows).iter().enumerate() {
                        let is_shown = |row: &Row| row.clue().marks()[place] == Mark::Exact;
                        let is_told = |d| possible.contains(&d) || told.contains(&(place, d));
                        assert!(rows.iter().any(is_shown) || (0..10).all(is_told), "{rows:?}");
                    }
                    continue;
                }
            };
            assert!(!said.contains(&sentence), "{sentence}");
            said.push(sentence);
        }
    }
}

#[test]
fn each_step_of_a_puzzle_and_each_objection_follows_from_the_rows_that_it_names() {
    for (grade, number) in Grade::ALL.into_iter().flat_map(|grade| [1, 2].map(|n| (grade, n))) {
        let puzzle = puzzle(Id::new(grade, number).unwrap());
        let mut steps = solution_steps(&puzzle);
        for (place, digit) in puzzle.solution().digits().iter().enumerate() {
            let wrong = (0..10).filter(|other| other != digit);
            steps.extend(wrong.map(|other| objection(&puzzle, place, other, &|_| true).unwrap()));
        }
        for step in &steps {
            assert_proved(step, puzzle.rule(), puzzle.rows());
        }
    }
}

#[test]
fn a_wrong_digit_that_no_mark_bars_is_told_which_digit_has_its_place() {
    let puzzle = puzzle(Id::first_of(Grade::Two));
    let step = objection(&puzzle, 0, 1, &|_| true).unwrap();
    assert_eq!((step.place, step.digit, step.fills()), (0, 1, false));
    assert!(French.step(&step).ends_with("Le 9 est donc en 1re position."), "{step:?}");
}
