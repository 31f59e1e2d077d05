//! The numbers that fit, or a fair sample of them, and how a guess splits them into classes.

use super::census::Census;
use super::packed::{Packed, SIGNATURE_BITS};
use crate::rules::{Chance, SplitMix64};

/// A slot of [`Classes`] holds a signature in its high bits, and the class's size in these low bits.
const SIZE_BITS: usize = 64 - SIGNATURE_BITS;
const SIZE_MASK: u64 = (1 << SIZE_BITS) - 1;
/// The most numbers that a pool can hold.
pub(super) const CAPACITY: usize = SIZE_MASK as usize;

/// Every number of `census` if there are at most `limit`. Otherwise the sorted numbers are cut into
/// `limit` equal stretches, and one number is drawn from each.
pub(super) fn sample(census: &Census, limit: usize) -> Vec<Packed> {
    let total = census.total();
    let size = total.min(limit as u64);
    let mut chance = SplitMix64::new(total);
    let mut numbers = Vec::with_capacity(size as usize);
    let mut start = 0;
    for stretch in 1..=size {
        let end = total * stretch / size;
        let number = census.nth(start + chance.next_u64() % (end - start));
        numbers.push(Packed::new(census.knowledge().rule, number.digits()));
        start = end;
    }
    numbers
}

/// Counts how many secrets give each clue, in a hash table with linear probing.
pub(super) struct Classes {
    // Not a `Vec`, whose indexing stays a call in a release that is optimised for size.
    slots: Box<[u64]>,
}

impl Classes {
    /// Room for the clues of `secrets` numbers, at most [`CAPACITY`].
    pub(super) fn new(secrets: usize) -> Self {
        Self { slots: vec![0; (4 * secrets).next_power_of_two()].into() }
    }

    pub(super) fn clear(&mut self) {
        self.slots.fill(0);
    }

    /// Adds a secret to the class of `signature`, and returns how many it held before.
    #[inline(always)]
    pub(super) fn add(&mut self, signature: u64) -> usize {
        let last = self.slots.len() - 1;
        let mut index = (signature.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 44) as usize;
        loop {
            let slot = &mut self.slots[index & last];
            let size = *slot & SIZE_MASK;
            if (size == 0) | (*slot >> SIZE_BITS == signature) {
                *slot = signature << SIZE_BITS | (size + 1);
                return size as usize;
            }
            index += 1;
        }
    }
}
