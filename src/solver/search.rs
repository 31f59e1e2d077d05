//! Looking for the guess that splits the fitting numbers best.

use super::census::Census;
use super::logarithm::{BIT, log2};
use super::packed::Packed;
use super::pool::{Classes, sample};
use super::{DIGITS, PLACES};
use crate::rules::phone::Number;
use crate::rules::{Chance, SplitMix64};

const SAMPLE: usize = 2000;
const BUDGET: usize = 1_000_000;

pub(super) fn best_split(census: &Census, tries_left: usize, strict: bool) -> Number {
    let knowledge = census.knowledge();
    let length = knowledge.length.get();
    let secrets = sample(census, SAMPLE);
    let n = secrets.len();
    let mut classes = Classes::new(n);
    let steps: Vec<u64> = (0..n as u64)
        .map(|size| match size {
            0 => 0,
            _ if tries_left == 2 => BIT,
            _ => BIT + log2(size) / 4,
        })
        .collect();
    let mut cost = |digits: &[u8; PLACES], bound: u64| {
        let guess = Packed::new(knowledge.rule, &digits[..length]);
        classes.clear();
        let (mut cost, mut miss) = (0, BIT - 1);
        for &secret in &secrets {
            let signature = guess.signature(secret);
            if signature == 0 {
                miss = 0;
            }
            cost += steps[classes.add(signature)];
            if cost > bound {
                break;
            }
        }
        cost + miss
    };
    let mut chance = SplitMix64::new(census.total());
    let mut best = ([0; PLACES], u64::MAX);
    let trials = (BUDGET / n).min(3000);
    let fitting = n.min(if strict { trials } else { trials / 4 });
    for index in 0..fitting {
        let digits = std::array::from_fn(|place| secrets[index * n / fitting].digit(place));
        let cost = cost(&digits, best.1);
        if cost < best.1 {
            best = (digits, cost);
        }
    }
    for _ in fitting..trials {
        if strict || best.1 < BIT {
            break;
        }
        let mut digits = best.0;
        let place = chance.up_to(length as u64 - 1) as usize;
        match chance.up_to((DIGITS + length) as u64 - 1) as usize {
            digit @ 0..DIGITS => digits[place] = digit as u8,
            other => digits.swap(place, other - DIGITS),
        }
        let cost = cost(&digits, best.1);
        if cost <= best.1 {
            best = (digits, cost);
        }
    }
    Number::from_fn(knowledge.length, |place| best.0[place])
}
