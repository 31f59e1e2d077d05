//! Base-2 logarithms in whole numbers, so that every machine picks the same guess.

/// The logarithm of 2: one bit of information.
pub(super) const BIT: u64 = 1 << 16;

/// The logarithm of `value`, in units of 1 / [`BIT`], rounded down. That of 0 is 0.
pub(super) fn log2(value: u64) -> u64 {
    let whole = value.max(1).ilog2();
    let mut log = u64::from(whole);
    // From 1 to 2, with 31 bits after the point. Squaring it moves the logarithm one bit left.
    let mut mantissa = value << (63 - whole) >> 32;
    for _ in 0..BIT.ilog2() {
        mantissa = (mantissa * mantissa) >> 31;
        let carry = mantissa >> 32;
        mantissa >>= carry;
        log = log << 1 | carry;
    }
    log
}

/// The whole number, up to 2^40, that is nearest to having `log` for its logarithm.
pub(super) fn exp2(log: u64) -> u64 {
    let mut doubled = 0;
    for bit in (0..=40).rev() {
        if log2(doubled | 1 << bit) <= log + BIT {
            doubled |= 1 << bit;
        }
    }
    doubled.div_ceil(2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn logarithms_are_right_to_the_last_unit() {
        for value in (1..2000).chain([96_240, 100_000_000, 10_000_000_000]) {
            let exact = (value as f64).log2() * BIT as f64;
            assert!((log2(value) as f64 - exact).abs() < 1.01, "{value}");
        }
    }

    #[test]
    fn a_power_undoes_a_logarithm() {
        for value in 1..2000 {
            assert_eq!(exp2(log2(value)), value);
        }
    }
}
