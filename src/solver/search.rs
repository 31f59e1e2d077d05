//! Looking for the guess that splits the fitting numbers best.

use super::PLACES;
use super::census::{Census, candidates};
use super::cost::{Evaluator, GUESS};
use super::packed::Packed;
use super::pool;
use super::set::Set;
use super::work::Pace;
use crate::rules::phone::{Number, Rule};
use crate::rules::{Chance, SplitMix64};

/// The most steps in a walk. Several short walks find better guesses than a long one.
const WALK: usize = 600;
/// The effort of drawing one secret of the sample, in clues.
const DRAW: usize = 40;
/// The effort of making up a guess and clearing the evaluator for it, in clues.
const TRIAL: usize = 20;

/// How hard to look. It is counted in work, not in time, so every machine finds the same guess.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    /// The most secrets that a guess is tried on.
    pub(super) sample: usize,
    /// The most guesses that are tried.
    pub(super) guesses: usize,
    /// The most clues that are worked out, for all guesses and secrets together.
    pub(super) clues: usize,
}

impl Effort {
    /// As much as a page can do without a visible pause. More effort wins hardly any more games.
    pub(super) const LIVE: Self = Self { sample: 2000, guesses: 1800, clues: 1_000_000 };
}

/// The cheapest guess that `effort` finds. If `must_fit`, it is a fitting number.
pub(super) async fn best_split(
    census: &Census,
    tries_left: usize,
    must_fit: bool,
    effort: Effort,
    pace: &mut Pace,
) -> Number {
    let mut evaluator = Evaluator::new(census, tries_left, effort.sample.min(pool::CAPACITY));
    pace.spend(evaluator.secrets().len() * DRAW).await;
    let trials = effort.guesses.min(effort.clues / evaluator.secrets().len());
    let mut best =
        best_fitting(&mut evaluator, if must_fit { trials } else { trials / 8 }, pace).await;
    if !must_fit {
        let mut walker = Walker::new(census, evaluator);
        let start = best;
        let walks = trials.div_ceil(WALK);
        for _ in 0..walks {
            walker.walk(start, trials / walks, &mut best, pace).await;
        }
    }
    Number::from_fn(census.knowledge().length, |place| best.guess.digit(place))
}

#[derive(Clone, Copy)]
struct Priced {
    guess: Packed,
    cost: u64,
}

/// The cheapest of at most `trials` secrets, evenly spaced.
async fn best_fitting(evaluator: &mut Evaluator, trials: usize, pace: &mut Pace) -> Priced {
    let secrets = evaluator.secrets().len();
    let mut best = Priced { guess: evaluator.secrets()[0], cost: u64::MAX };
    for index in (0..secrets).step_by(secrets.div_ceil(trials)) {
        let guess = evaluator.secrets()[index];
        if let Some(cost) = evaluator.cost(guess, best.cost) {
            best = Priced { guess, cost };
        }
        pace.spend(secrets + TRIAL).await;
    }
    best
}

/// Simulated annealing. It walks from guess to guess, fitting or not, by changing one digit or
/// swapping two.
struct Walker {
    evaluator: Evaluator,
    rule: Rule,
    length: usize,
    /// The digits that some fitting number holds. The others teach nothing.
    useful: Vec<u8>,
    chance: SplitMix64,
}

impl Walker {
    fn new(census: &Census, evaluator: Evaluator) -> Self {
        let useful = candidates(&census.shares()).into_iter().fold(Set::EMPTY, Set::union);
        Self {
            evaluator,
            rule: census.knowledge().rule,
            length: census.knowledge().length.get(),
            useful: useful.to_digits(),
            chance: SplitMix64::new(census.total()),
        }
    }

    /// Takes `steps` from `start`, and keeps `best` up to date. A step may raise the cost a little,
    /// which gets the walk out of dead ends. The rise that is allowed shrinks to 0 by the last step.
    async fn walk(&mut self, start: Priced, steps: usize, best: &mut Priced, pace: &mut Pace) {
        let leeway = GUESS + GUESS * self.evaluator.secrets().len() as u64 / 40;
        let mut current = start;
        for steps_left in (0..steps as u64).rev() {
            // Each secret has a clue of its own: only a fitting guess could do better.
            if best.cost < GUESS {
                return;
            }
            let guess = self.neighbour(current.guess);
            let bound = current.cost + leeway * steps_left / steps as u64;
            if guess != current.guess
                && let Some(cost) = self.evaluator.cost(guess, bound)
            {
                current = Priced { guess, cost };
                if cost < best.cost {
                    *best = current;
                }
            }
            pace.spend(self.evaluator.secrets().len() + TRIAL).await;
        }
    }

    fn neighbour(&mut self, guess: Packed) -> Packed {
        let mut digits: [u8; PLACES] = std::array::from_fn(|place| guess.digit(place));
        let place = self.below(self.length);
        let change = self.below(self.useful.len() + self.length);
        match self.useful.get(change) {
            Some(&digit) => digits[place] = digit,
            None => digits.swap(place, change - self.useful.len()),
        }
        Packed::new(self.rule, &digits[..self.length])
    }

    fn below(&mut self, end: usize) -> usize {
        self.chance.up_to(end as u64 - 1) as usize
    }
}
