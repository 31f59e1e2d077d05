//! Numbers of any width, packed end to end into symbols of a few bits. High bits come first.
//!
//! For example, 5 in three bits and then 1 in two bits make `101 01`. As symbols of four bits, that
//! is `1010` and `1000`, since the last symbol is completed with zeros.

#[derive(Default)]
pub(crate) struct Writer {
    bits: Vec<bool>,
}

impl Writer {
    /// Appends the low `width` bits of `number`.
    pub(crate) fn push(&mut self, number: u64, width: u32) {
        self.bits.extend((0..width).rev().map(|bit| number >> bit & 1 == 1));
    }

    /// Appends `items`, of `width` bits each, after their count.
    pub(crate) fn push_list(&mut self, items: &[u8], width: u32) {
        self.push_count(items.len() as u64);
        for &item in items {
            self.push(item.into(), width);
        }
    }

    /// Appends a number that is usually small: three bits at a time from the low end, each
    /// after a bit that says whether more follow.
    pub(crate) fn push_count(&mut self, count: u64) {
        let rest = count >> 3;
        self.push((rest > 0).into(), 1);
        self.push(count, 3);
        if rest > 0 {
            self.push_count(rest);
        }
    }

    /// The bits in symbols of `width`, the last one completed with zeros.
    pub(crate) fn symbols(&self, width: usize) -> Vec<u8> {
        let symbol = |bits: &[bool]| {
            (0..width).fold(0, |symbol, bit| symbol << 1 | u8::from(bits.get(bit) == Some(&true)))
        };
        self.bits.chunks(width).map(symbol).collect()
    }
}

/// Reads what a [`Writer`] wrote. Each method gives `None` past the end.
pub(crate) struct Reader<'a> {
    symbols: &'a [u8],
    width: usize,
    position: usize,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(symbols: &'a [u8], width: usize) -> Self {
        Self { symbols, width, position: 0 }
    }

    pub(crate) fn take(&mut self, width: u32) -> Option<u64> {
        (0..width).try_fold(0, |number, _| Some(number << 1 | u64::from(self.flag()?)))
    }

    pub(crate) fn flag(&mut self) -> Option<bool> {
        let symbol = self.symbols.get(self.position / self.width)?;
        let shift = self.width - 1 - self.position % self.width;
        self.position += 1;
        Some(symbol >> shift & 1 == 1)
    }

    pub(crate) fn list(&mut self, width: u32) -> Option<Vec<u8>> {
        (0..self.count()?).map(|_| Some(self.take(width)? as u8)).collect()
    }

    pub(crate) fn count(&mut self) -> Option<u64> {
        let mut count = 0;
        for shift in (0..u64::BITS).step_by(3) {
            let more = self.flag()?;
            count |= self.take(3)? << shift;
            if !more {
                return Some(count);
            }
        }
        None
    }
}

/// How many bits tell `count` values apart.
pub(crate) fn width_for(count: u64) -> u32 {
    count.next_power_of_two().ilog2()
}
