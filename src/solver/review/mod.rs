//! Judging a guess after the game: what it could be expected to teach, and what luck added.

#[cfg(test)]
mod tests;

use std::cmp::Ordering;

use super::census::Census;
use super::count;
use super::knowledge::Knowledge;
use super::logarithm::{BIT, exp2, log2};
use super::split::split;
use super::strategy::choose;
use super::work::Pace;
use crate::rules::phone::{Conflict, Number, Row, Settings};

/// How good a guess was beside the solver's, whatever clue it then got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quality {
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
pub(crate) enum Luck {
    /// Among the best tenth.
    Lucky,
    /// Neither lucky nor unlucky.
    Average,
    /// Among the worst tenth.
    Unlucky,
    /// Only one clue was possible.
    Certain,
}

/// How a guess stands beside the solver's. A grade below the best comes with a difference.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Comparison {
    /// One number was left.
    OnlyNumber,
    /// Every number that fitted gave it the same clue.
    Foreseen,
    /// It was the solver's guess.
    SameGuess,
    /// It came on the last try, and could win as the solver's could.
    SameChance,
    /// Only the solver's guess could win.
    NoChance,
    /// How many numbers each guess usually leaves, to two figures.
    Usually { played: u64, solver: u64 },
    /// How many numbers each guess can leave at worst.
    AtWorst { played: u64, solver: u64 },
}

/// What there is to say of one row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RowReview {
    /// How many numbers fitted before the guess.
    pub(crate) before: u64,
    /// What a hint would have suggested.
    pub(crate) solver_guess: Number,
    pub(crate) comparison: Comparison,
    pub(crate) quality: Quality,
    pub(crate) luck: Luck,
    /// The first earlier clue that the guess did not fit. A good guess may ignore one on purpose.
    pub(crate) ignored: Option<Conflict>,
    /// The share of what the solver's guess would have taught that this one did not, in percent.
    pub(super) shortfall: u64,
}

impl RowReview {
    /// Whether the guess deserves a remark: it was a poor one, or it ignored a clue.
    pub(crate) fn stands_out(&self) -> bool {
        !self.quality.is_good() || self.ignored.is_some()
    }
}

/// Reviews the row at `index`, unless there is none or no number fits the rows up to it.
pub(super) async fn review_row(
    settings: Settings,
    rows: &[Row],
    index: usize,
    pace: &mut Pace,
) -> Option<RowReview> {
    let rule = settings.rule();
    let length = settings.length();
    let row = rows.get(index)?;
    let earlier = &rows[..index];
    let census = Census::new(Knowledge::new(rule, length, earlier))?;
    let before = census.total();
    let left = count(rule, length, &rows[..=index]);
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

    let mut percent = match (is_last_try || is_certain, played.can_win) {
        (true, true) => 100,
        (true, false) => 0,
        (false, _) => (100 * played.information()).checked_div(solver.information()).unwrap_or(100),
    };
    let usually = (rounded(played.typical_left()), rounded(solver.typical_left()));
    // A guess can rank below the solver's although it usually leaves no more numbers. The review
    // must then give another reason, or else it would show a poor grade beside two equal figures.
    let needs_a_cause = Quality::of(percent) != Quality::Best && usually.0 <= usually.1;
    let comparison = match (is_last_try, played.can_win) {
        _ if before == 1 => Comparison::OnlyNumber,
        _ if is_certain => Comparison::Foreseen,
        _ if row.guess() == solver_guess => Comparison::SameGuess,
        (true, true) => Comparison::SameChance,
        (true, false) => Comparison::NoChance,
        _ if needs_a_cause && played.most_left > solver.most_left => {
            Comparison::AtWorst { played: played.most_left, solver: solver.most_left }
        }
        (false, false) if needs_a_cause && solver.can_win => Comparison::NoChance,
        (false, _) => {
            // A difference too small to be shown costs no grade.
            percent = if needs_a_cause { 100 } else { percent };
            Comparison::Usually { played: usually.0, solver: usually.1 }
        }
    };
    let is_wasted = (is_last_try || is_certain) && !played.can_win;
    let luck = match (row.clue().is_found(), is_last_try) {
        _ if is_certain => Luck::Certain,
        // Winning on an even chance is not worth a remark.
        (true, _) if before > 2 => Luck::Lucky,
        (true, _) => Luck::Average,
        // Only winning counts on the last try, and only an even chance makes a miss unlucky.
        (false, true) if played.can_win && before == 2 => Luck::Unlucky,
        (false, true) => Luck::Average,
        (false, false) => played.luck(),
    };
    Some(RowReview {
        before,
        solver_guess,
        comparison,
        quality: if is_wasted { Quality::Wasted } else { Quality::of(percent) },
        luck,
        ignored: Conflict::find(rule, earlier, row.guess()),
        shortfall: 100_u64.saturating_sub(percent),
    })
}

/// `count` to two significant figures: more would pass an average off as a count.
fn rounded(count: u64) -> u64 {
    let unit = 10_u64.pow(count.max(10).ilog10() - 1);
    (count + unit / 2) / unit * unit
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
    most_left: u64,
    /// Two for each secret that would have left more numbers than were left, and one for a tie.
    /// The more points, the luckier the clue that the guess really got.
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
        let mut logs = 0;
        let mut points = 0;
        let mut most_left = 0;
        split(census, guess, pace, |size| {
            logs += size * log2(size);
            most_left = most_left.max(size);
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
        let total = census.total();
        Self { total, can_win, mean_log_left: logs / total, most_left, points }
    }

    /// The geometric mean, over the numbers that fit, of how many are left.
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
        // The points run from 0 to twice the total.
        if 5 * self.points >= 9 * self.total {
            Luck::Lucky
        } else if 5 * self.points <= self.total {
            Luck::Unlucky
        } else {
            Luck::Average
        }
    }
}
