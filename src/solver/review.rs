//! Judging a guess after the game: what it could be expected to teach, and what luck added.

use std::cmp::Ordering;

use super::census::Census;
use super::count;
use super::knowledge::Knowledge;
use super::logarithm::{BIT, exp2, log2};
use super::split::split;
use super::strategy::choose;
use super::work::{Pace, Work};
use crate::rules::phone::{Conflict, Number, Row, Settings};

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
    shortfall: u64,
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
    /// fitted, taken over every clue that it could get.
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

    /// The share of what the solver's guess would have taught that this one did not, in percent.
    pub(super) fn shortfall(&self) -> u64 {
        self.shortfall
    }
}

/// Reviews the row at `index`, unless there is none or no number fits the rows up to it.
pub fn review(settings: Settings, rows: &[Row], index: usize) -> Option<RowReview> {
    let rows = rows.to_vec();
    Work::new(async move |pace| review_row(settings, &rows, index, pace).await).finish()
}

pub(super) async fn review_row(
    settings: Settings,
    rows: &[Row],
    index: usize,
    pace: &mut Pace,
) -> Option<RowReview> {
    let (rule, length) = (settings.rule(), settings.length());
    let (row, earlier) = (rows.get(index)?, &rows[..index]);
    let census = Census::new(Knowledge::new(rule, length, earlier))?;
    let (before, left) = (census.total(), count(rule, length, &rows[..=index]));
    if left == 0 {
        return None;
    }
    pace.spend(2 * census.effort()).await;

    let solver_guess = choose(settings, earlier, pace).await?;
    let played = Prospects::of(row.guess(), &census, earlier, left, pace).await;
    let solver = Prospects::of(solver_guess, &census, earlier, left, pace).await;
    let is_last_try = index + 1 >= settings.tries();
    // Every fitting number gives this clue, so no other was possible.
    let is_certain = left == before;

    let (quality, shortfall) = match (is_last_try || is_certain, played.can_win) {
        (true, true) => (Quality::Best, 0),
        (true, false) => (Quality::Wasted, 100),
        (false, _) => {
            let percent = (100 * played.information()).checked_div(solver.information());
            let percent = percent.unwrap_or(100);
            (Quality::of(percent), 100_u64.saturating_sub(percent))
        }
    };
    let luck = match (row.clue().is_found(), is_last_try) {
        _ if is_certain => Luck::Certain,
        (true, _) => Luck::Lucky,
        // Only winning counts on the last try, and only an even chance makes a miss unlucky.
        (false, true) if played.can_win && before == 2 => Luck::Unlucky,
        (false, true) => Luck::Average,
        (false, false) => played.luck(),
    };
    Some(RowReview {
        before,
        left,
        typical_left: played.typical_left(),
        solver_guess,
        solver_typical_left: solver.typical_left(),
        quality,
        luck,
        ignored: Conflict::find(rule, earlier, row.guess()),
        shortfall,
    })
}

impl Quality {
    /// The grade of a guess that teaches `percent` of what the solver's does.
    fn of(percent: u64) -> Self {
        match percent {
            95.. => Self::Best,
            80.. => Self::Good,
            55.. => Self::Fair,
            _ => Self::Weak,
        }
    }

    /// Whether there is nothing to learn from the solver's guess.
    pub(crate) fn is_good(self) -> bool {
        matches!(self, Self::Best | Self::Good)
    }
}

/// The clues that a guess could get, summed up over all the numbers that fit.
struct Prospects {
    total: u64,
    can_win: bool,
    /// The mean logarithm of how many numbers are left.
    mean_log_left: u64,
    /// Two for each secret that would have left more numbers than were left, and one for a tie.
    points: u64,
}

impl Prospects {
    /// The prospects of `guess` after the `earlier` rows, beside a miss that left `left` numbers.
    async fn of(
        guess: Number,
        census: &Census,
        earlier: &[Row],
        left: u64,
        pace: &mut Pace,
    ) -> Self {
        let (mut logs, mut points) = (0, 0);
        split(census, guess, pace, |size| {
            logs += size * log2(size);
            points += match size.cmp(&left) {
                Ordering::Greater => 2 * size,
                Ordering::Equal => size,
                Ordering::Less => 0,
            };
        })
        .await;
        let can_win = earlier.iter().all(|row| row.fits(census.knowledge().rule, guess));
        // A win leaves one number too, but is no tie.
        points -= u64::from(can_win && left == 1);
        Self { total: census.total(), can_win, mean_log_left: logs / census.total(), points }
    }

    fn typical_left(&self) -> u64 {
        // Logarithms keep five figures, and a guess that teaches nothing must leave every number.
        if self.mean_log_left == log2(self.total) { self.total } else { exp2(self.mean_log_left) }
    }

    /// What the guess teaches on average. A win counts for a bit more than only knowing the number.
    fn information(&self) -> u64 {
        let taught = log2(self.total).saturating_sub(self.mean_log_left);
        taught + u64::from(self.can_win) * BIT / self.total
    }

    fn luck(&self) -> Luck {
        if 2 * self.points >= 3 * self.total {
            Luck::Lucky
        } else if 2 * self.points <= self.total {
            Luck::Unlucky
        } else {
            Luck::Average
        }
    }
}
