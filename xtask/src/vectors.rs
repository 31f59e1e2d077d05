//! Regenerates the answers in `tests/data/phone-clues.tsv` and `phone-counts.tsv`, by brute force.
//!
//! It shares no code with the game, since those files are used to check the game. To add a case,
//! add a line with its first two columns, and run `cargo xtask vectors` to fill in the rest.

use anyhow::{Context, Result, bail, ensure};

use crate::regenerate;

const LENGTH: usize = 8;
const ABSENT: u8 = 0;
const IN_PLACE: u8 = 1;
const ELSEWHERE: u8 = 2;

/// A number's digits, or a clue's marks.
type Digits = [u8; LENGTH];
/// The clue that a secret gives to a guess.
type Rule = fn(&Digits, &Digits) -> Digits;

fn bac(secret: &Digits, guess: &Digits) -> Digits {
    std::array::from_fn(|place| match guess[place] {
        digit if digit == secret[place] => IN_PLACE,
        digit if secret.contains(&digit) => ELSEWHERE,
        _ => ABSENT,
    })
}

fn counted(secret: &Digits, guess: &Digits) -> Digits {
    let mut marks = [IN_PLACE; LENGTH];
    let misses = || (0..LENGTH).filter(|&place| secret[place] != guess[place]);
    let mut unmatched = [0_u8; 10];
    for place in misses() {
        unmatched[usize::from(secret[place])] += 1;
    }
    for place in misses() {
        let copies = &mut unmatched[usize::from(guess[place])];
        marks[place] = if *copies > 0 { ELSEWHERE } else { ABSENT };
        *copies = copies.saturating_sub(1);
    }
    marks
}

fn every_number() -> impl Iterator<Item = Digits> {
    std::iter::successors(Some([0; LENGTH]), |&number| next(number))
}

fn next(mut number: Digits) -> Option<Digits> {
    let place = number.iter().rposition(|&digit| digit < 9)?;
    number[place] += 1;
    number[place + 1..].fill(0);
    Some(number)
}

fn parse(text: &str) -> Result<Digits> {
    let is_number = text.len() == LENGTH && text.bytes().all(|byte| byte.is_ascii_digit());
    ensure!(is_number, "`{text}` is not {LENGTH} digits");
    Ok(std::array::from_fn(|place| text.as_bytes()[place] - b'0'))
}

fn parse_row(row: &str) -> Result<(Digits, Digits)> {
    let (guess, clue) = row.split_once(':').with_context(|| format!("`{row}` has no clue"))?;
    Ok((parse(guess)?, parse(clue)?))
}

fn clues(secret: &str, guess: &str) -> Result<String> {
    let secret = parse(secret)?;
    let guess = parse(guess)?;
    let clue = |rule: Rule| rule(&secret, &guess).map(|mark| mark.to_string()).concat();
    Ok(format!("{}\t{}", clue(bac), clue(counted)))
}

/// Counts the numbers that fit some rows. A game's lines share their first row, so the numbers that
/// fit it are kept from one line to the next.
#[derive(Default)]
struct Counter {
    opening: String,
    candidates: Vec<Digits>,
}

impl Counter {
    fn count(&mut self, rule_name: &str, rows: &str) -> Result<String> {
        let rule = match rule_name {
            "bac" => bac,
            "counted" => counted,
            other => bail!("`{other}` is not a rule"),
        };
        let rows = rows.split(' ').map(parse_row).collect::<Result<Vec<_>>>()?;
        let fits = |secret: &Digits, (guess, clue): &(Digits, Digits)| rule(secret, guess) == *clue;

        let opening = format!("{rule_name} {:?}", rows[0]);
        if opening != self.opening {
            self.candidates = every_number().filter(|secret| fits(secret, &rows[0])).collect();
            self.opening = opening;
        }
        let left = self.candidates.iter().filter(|secret| rows.iter().all(|row| fits(secret, row)));
        Ok(left.count().to_string())
    }
}

/// The same table, with `answer` after the first two columns of each line below the heading.
fn answered(table: &str, mut answer: impl FnMut(&str, &str) -> Result<String>) -> Result<String> {
    let mut lines = table.lines();
    let mut output = format!("{}\n", lines.next().context("the file is empty")?);
    for line in lines {
        let [first, second, ..] = line.split('\t').collect::<Vec<_>>()[..] else {
            bail!("`{line}` has fewer than two columns");
        };
        output += &format!("{first}\t{second}\t{}\n", answer(first, second)?);
    }
    Ok(output)
}

pub(crate) fn run() -> Result<()> {
    regenerate("tests/data/phone-clues.tsv", |table| answered(table, clues))?;
    let mut counter = Counter::default();
    regenerate("tests/data/phone-counts.tsv", |table| {
        answered(table, |rule, rows| counter.count(rule, rows))
    })
}

#[cfg(test)]
mod tests {
    use super::{Counter, answered, clues};

    #[test]
    fn the_clues_on_file_are_this_programs() {
        let table = include_str!("../../tests/data/phone-clues.tsv");
        assert_eq!(answered(table, clues).unwrap(), table);
    }

    #[test]
    fn a_question_that_cannot_be_read_is_named() {
        for (line, fault) in [
            ("bac", "`bac`"),
            ("exam\t01234567:00000000", "`exam`"),
            ("bac\t01234567", "`01234567`"),
            ("bac\t0123456x:00000000", "`0123456x`"),
        ] {
            let count = |rule: &str, rows: &str| Counter::default().count(rule, rows);
            let error = answered(&format!("heading\n{line}"), count).unwrap_err();
            assert!(error.to_string().starts_with(fault), "{error}");
        }
    }
}
