//! Drawing a number, without bias, from a source that is handed in.

/// A source of uniform random bits.
pub trait Chance {
    /// The next 64 bits.
    fn next_u64(&mut self) -> u64;

    /// A uniform draw from 0 to `max` inclusive.
    fn up_to(&mut self, max: u64) -> u64 {
        let Some(count) = max.checked_add(1) else {
            return self.next_u64();
        };
        // 2^64 is seldom a multiple of `count`. The few values left over at the top would make
        // small results likelier, so they are thrown away and drawn again.
        let last_fair = u64::MAX - count.wrapping_neg() % count;
        loop {
            let bits = self.next_u64();
            if bits <= last_fair {
                return bits % count;
            }
        }
    }
}

/// The SplitMix64 generator of Steele, Lea and Flood.
///
/// Daily numbers and challenge links depend on its exact output. It is written here, and not taken
/// from a library, so that no upgrade can change it.
///
/// ```
/// use devinettes::rules::{Chance, SplitMix64};
///
/// assert_eq!(SplitMix64::new(0).next_u64(), 0xE220_A839_7B1D_CDAF);
/// ```
#[derive(Clone, Debug)]
pub struct SplitMix64 {
    state: u64,
}

impl SplitMix64 {
    /// A generator whose whole output follows from `seed`.
    pub fn new(seed: u64) -> Self {
        Self { state: seed }
    }
}

impl Chance for SplitMix64 {
    fn next_u64(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mut bits = self.state;
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        bits ^ (bits >> 31)
    }
}
