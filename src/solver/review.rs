//! Judging a guess after the game: what it could be expected to teach, and what luck added.

use std::cmp::Ordering;

use super::census::Census;
use super::knowledge::Knowledge;
use super::logarithm::{BIT, exp2, log2};
use super::packed::Packed;
use super::pool::{self, Classes};
use super::{count, suggest};
use crate::rules::phone::{Conflict, Number, Row, Rule, Settings};

/// Up to this many fitting numbers, a review is exact.
const SAMPLE: usize = 8000;
const _: () = assert!(SAMPLE <= pool::CAPACITY);

/// How good a guess was beside the solver's, whatever clue it then got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Quality {
    /// About as good as the solver's, or better.
    Best,
    /// It could be expected to teach most of what the solver's would.
    Good,
    /// It could be expected to teach more than half of that.
    Fair,
    /// It could be expected to teach little.
    Weak,
    /// It could not win, and either could teach nothing or came on the last try.
    Wasted,
}

/// How a clue compares with the others that the same guess could have got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Luck {
    /// Among the best quarter.
    Lucky,
    /// Neither lucky nor unlucky.
    Average,
    /// Among the worst quarter.
    Unlucky,
    /// Only one clue was possible.
    Certain,
}

/// What there is to say of one row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RowReview {
    before: u64,
    left: u64,
    typical_left: u64,
    solver_guess: Number,
    solver_typical_left: u64,
    quality: Quality,
    luck: Luck,
    ignored: Option<Conflict>,
}

impl RowReview {
    /// How many numbers fitted before the guess.
    pub fn before(&self) -> u64 {
        self.before
    }

    /// How many numbers fit after its clue.
    pub fn left(&self) -> u64 {
        self.left
    }

    /// How many numbers the guess typically leaves: the geometric mean over the secrets that
    /// fitted. It is exact for up to 8,000 of them, and estimated from a sample beyond.
    pub fn typical_left(&self) -> u64 {
        self.typical_left
    }

    /// What a hint would have suggested.
    pub fn solver_guess(&self) -> Number {
        self.solver_guess
    }

    /// The same as [`Self::typical_left`], for the solver's guess.
    pub fn solver_typical_left(&self) -> u64 {
        self.solver_typical_left
    }

    /// How good the guess was.
    pub fn quality(&self) -> Quality {
        self.quality
    }

    /// How lucky its clue was.
    pub fn luck(&self) -> Luck {
        self.luck
    }

    /// The first earlier clue that the guess did not fit. A good guess may ignore one on purpose.
    pub fn ignored(&self) -> Option<Conflict> {
        self.ignored
    }
}

/// Reviews the row at `index`, unless there is none or no number fits the rows up to it.
pub fn review(settings: Settings, rows: &[Row], index: usize) -> Option<RowReview> {
    let (rule, length) = (settings.rule(), settings.length());
    let (row, earlier) = (rows.get(index)?, &rows[..index]);
    let census = Census::new(Knowledge::new(rule, length, earlier))?;
    let (before, left) = (census.total(), count(rule, length, &rows[..=index]));
    if left == 0 {
        return None;
    }

    let solver_guess = suggest(settings, earlier)?;
    let secrets = pool::sample(&census, SAMPLE);
    let played = Prospects::new(rule, row.guess(), &secrets, before);
    let solver = Prospects::new(rule, solver_guess, &secrets, before);
    let ignored = Conflict::find(rule, earlier, row.guess());
    let could_win = ignored.is_none();
    let is_last_try = index + 1 >= settings.tries();
    // Every fitting number gives this clue, so no other was possible.
    let is_certain = left == before;

    let quality = match (is_last_try || is_certain, could_win) {
        (true, true) => Quality::Best,
        (true, false) => Quality::Wasted,
        (false, _) => Quality::of(played.information(), solver.information()),
    };
    let luck = match (row.clue().is_found(), is_last_try) {
        _ if is_certain => Luck::Certain,
        (true, _) => Luck::Lucky,
        // Only winning counts on the last try, and only an even chance makes a miss unlucky.
        (false, true) if could_win && before == 2 => Luck::Unlucky,
        (false, true) => Luck::Average,
        (false, false) => played.luck(left),
    };
    Some(RowReview {
        before,
        left,
        typical_left: played.typical_left(),
        solver_guess,
        solver_typical_left: solver.typical_left(),
        quality,
        luck,
        ignored,
    })
}

impl Quality {
    fn of(information: u64, solver_information: u64) -> Self {
        match (100 * information).checked_div(solver_information) {
            None | Some(95..) => Self::Best,
            Some(80..) => Self::Good,
            Some(55..) => Self::Fair,
            Some(_) => Self::Weak,
        }
    }
}

/// The clues that a guess could get, from a sample of the numbers that fit.
struct Prospects {
    classes: Classes,
    sampled: u64,
    total: u64,
}

impl Prospects {
    fn new(rule: Rule, guess: Number, secrets: &[Packed], total: u64) -> Self {
        let guess = Packed::new(rule, guess.digits());
        let mut classes = Classes::new(secrets.len());
        for &secret in secrets {
            classes.add(guess.signature(secret));
        }
        Self { classes, sampled: secrets.len() as u64, total }
    }

    /// How many numbers a clue leaves when `size` of the sample give it.
    fn left(&self, size: u64) -> u64 {
        // A small class is only seen when a member is drawn, which flatters it by half a member.
        let halves = 2 * size - u64::from(size < self.sampled);
        size + halves * (self.total - self.sampled) / (2 * self.sampled)
    }

    fn mean_log_left(&self) -> u64 {
        let sum: u64 = self.classes.iter().map(|(_, size)| size * log2(self.left(size))).sum();
        sum / self.sampled
    }

    fn typical_left(&self) -> u64 {
        let log = self.mean_log_left();
        // Logarithms keep five figures, and a guess that teaches nothing must leave every number.
        if log == log2(self.total) { self.total } else { exp2(log) }
    }

    /// What the guess teaches on average. A win counts for a bit more than only knowing the number.
    fn information(&self) -> u64 {
        let can_win = self.classes.iter().any(|(signature, _)| signature == 0);
        let taught = log2(self.total).saturating_sub(self.mean_log_left());
        taught + u64::from(can_win) * BIT / self.sampled
    }

    /// The luck of a clue that did not win and left `left` numbers.
    fn luck(&self, left: u64) -> Luck {
        // Two points for each secret that would have gone worse, and one for each tie.
        let mut points = 0;
        for (signature, size) in self.classes.iter() {
            points += match self.left(size).cmp(&left) {
                _ if signature == 0 => 0,
                Ordering::Greater => 2 * size,
                Ordering::Equal => size,
                Ordering::Less => 0,
            };
        }
        if 2 * points >= 3 * self.sampled {
            Luck::Lucky
        } else if 2 * points <= self.sampled {
            Luck::Unlucky
        } else {
            Luck::Average
        }
    }
}
