//! The cost of a guess: an estimate of how many more guesses will be needed after it.
//!
//! A guess sorts the possible secrets into *classes*, one for each clue that it can get. The
//! smaller the classes, the lower the cost.

use super::census::Census;
use super::logarithm::{BIT, log2};
use super::packed::Packed;
use super::pool::{self, Classes};

/// The cost of one more guess for one secret.
pub(super) const GUESS: u64 = BIT;

/// Works out the cost of guesses, against the numbers that fit or a sample of them.
pub(super) struct Evaluator {
    secrets: Vec<Packed>,
    classes: Classes,
    /// By the size of a class: what one more secret in it costs.
    surcharges: Box<[u64]>,
}

impl Evaluator {
    /// An evaluator for guesses made with `tries_left`, which tries them on at most `sample` secrets.
    pub(super) fn new(census: &Census, tries_left: usize, sample: usize) -> Self {
        let secrets = pool::sample(census, sample);
        let sampled = secrets.len() as u64;
        let mut surcharges = Vec::with_capacity(secrets.len());
        for size in 0..sampled {
            surcharges.push(match tries_left {
                // The last try wins for one secret of each class, whatever its size.
                2 => GUESS * size.min(1),
                _ => surcharge((2 * size + 1) * census.total() / (2 * sampled)),
            });
        }
        Self { classes: Classes::new(secrets.len()), secrets, surcharges: surcharges.into() }
    }

    pub(super) fn secrets(&self) -> &[Packed] {
        &self.secrets
    }

    /// The cost of `guess`, unless it is over `bound`. It is below [`GUESS`] when each secret
    /// gets a clue of its own, and 0 if the guess can also win.
    pub(super) fn cost(&mut self, guess: Packed, bound: u64) -> Option<u64> {
        self.classes.clear();
        let mut cost = 0;
        // A guess that cannot win costs extra. The extra is just under one guess, so that telling
        // two more secrets apart always matters more.
        let mut cannot_win = GUESS - 1;
        for &secret in &self.secrets {
            let signature = guess.signature(secret);
            if signature == 0 {
                cannot_win = 0;
            }
            cost += self.surcharges[self.classes.add(signature)];
            if cost > bound {
                return None;
            }
        }
        Some(cost + cannot_win).filter(|&cost| cost <= bound)
    }
}

/// What a secret costs for sharing its clue with `others`: a guess to tell it from the first of
/// them, and a little more each time that they double.
fn surcharge(others: u64) -> u64 {
    if others == 0 { 0 } else { GUESS + log2(others) / 8 }
}
