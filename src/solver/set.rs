//! A set of digits, of places or of rows.

/// A set of values below 16, one bit each. It iterates in ascending order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Set(u16);

impl Set {
    pub(super) const EMPTY: Self = Self(0);

    pub(super) fn only(value: usize) -> Self {
        Self(1 << value)
    }

    pub(super) fn below(end: usize) -> Self {
        Self((1 << end) - 1)
    }

    pub(super) fn contains(self, value: usize) -> bool {
        self.0 >> value & 1 == 1
    }

    pub(super) fn size(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(super) fn insert(&mut self, value: usize) {
        self.0 |= 1 << value;
    }

    pub(super) fn remove(&mut self, value: usize) {
        self.0 &= !(1 << value);
    }

    pub(super) fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(super) fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub(super) fn difference(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub(super) fn to_vec(self) -> Vec<usize> {
        self.into_iter().collect()
    }

    /// The members, as the digits of a phone number.
    pub(super) fn to_digits(self) -> Vec<u8> {
        self.into_iter().map(|digit| digit as u8).collect()
    }
}

impl FromIterator<usize> for Set {
    fn from_iter<I: IntoIterator<Item = usize>>(values: I) -> Self {
        values.into_iter().map(Self::only).fold(Self::EMPTY, Self::union)
    }
}

impl IntoIterator for Set {
    type Item = usize;
    type IntoIter = Members;

    #[inline(always)]
    fn into_iter(self) -> Members {
        Members(self.0.into())
    }
}

/// The members of a [`Set`] that are still to come.
pub(super) struct Members(u32);

impl Iterator for Members {
    type Item = usize;

    // The release is optimised for size, and would otherwise make a call at each step of a loop.
    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        if self.0 == 0 {
            return None;
        }
        let lowest = self.0.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(lowest as usize)
    }
}
