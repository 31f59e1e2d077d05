//! Drawing secrets: every one can occur, and none is favoured.

#![cfg(test)]

use devinettes::rules::campaign::{Level, Run};
use devinettes::rules::mystery::Range;
use devinettes::rules::phone::{Length, Number};
use devinettes::rules::{Chance, SplitMix64};

struct Scripted<const N: usize>(std::array::IntoIter<u64, N>);

impl<const N: usize> Chance for Scripted<N> {
    fn next_u64(&mut self) -> u64 {
        self.0.next().unwrap()
    }
}

fn scripted<const N: usize>(bits: [u64; N]) -> Scripted<N> {
    Scripted(bits.into_iter())
}

/// Checks that `draw` gives each of `0..values` a thousand times, within five standard deviations.
#[track_caller]
fn assert_uniform(values: usize, draw: impl Fn(&mut SplitMix64) -> i32) {
    let (mut counts, mut chance) = (vec![0; values], SplitMix64::new(2026));
    for _ in 0..1000 * values {
        counts[usize::try_from(draw(&mut chance)).unwrap()] += 1;
    }
    assert!(counts.iter().all(|count| (842..=1158).contains(count)), "{counts:?}");
}

#[test]
fn the_generator_is_splitmix64() {
    let mut chance = SplitMix64::new(0);
    let expected = [0xE220_A839_7B1D_CDAF, 0x6E78_9E6A_A1B9_65F4, 0x06C4_5D18_8009_454F];
    assert_eq!(expected.map(|_| chance.next_u64()), expected);
}

#[test]
fn every_digit_is_as_likely_in_every_place_nines_and_leading_zeros_included() {
    for place in 0..8 {
        assert_uniform(10, |chance| Number::draw(Length::STANDARD, chance).digits()[place].into());
    }
}

#[test]
fn a_mystery_number_is_uniform_from_bound_to_bound() {
    assert_uniform(100, |chance| Range::default().draw(chance) - 1);
    assert_uniform(7, |chance| Range::new(-3, 3).unwrap().draw(chance) + 3);
}

#[test]
fn a_round_draws_from_0_to_n_max_inclusive() {
    assert_uniform(101, |chance| {
        let mut run = Run::new(Level::Easy);
        run.next_round(chance).unwrap();
        run.current().rounds()[0].game().secret()
    });
}

#[test]
fn the_widest_range_reaches_both_bounds() {
    let widest = Range::new(-1_000_000_000, 1_000_000_000).unwrap();
    let drawn = [0, 2_000_000_000].map(|bits| widest.draw(&mut scripted([bits])));
    assert_eq!(drawn, [widest.lowest(), widest.highest()]);
}

#[test]
fn bits_that_would_bias_a_draw_are_drawn_again() {
    // 2^64 ends in 6, so its last six values would favour the digits 0 to 5.
    assert_eq!(scripted([u64::MAX, u64::MAX - 5, 17]).up_to(9), 7);
    assert_eq!(scripted([u64::MAX - 6]).up_to(9), 9);
    for max in [0, 15, u64::MAX] {
        assert_eq!(scripted([u64::MAX]).up_to(max), max);
    }
}
