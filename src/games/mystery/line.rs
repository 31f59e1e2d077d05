//! The number line: what is still possible is a band, guesses are ticks, and the view zooms in.

use std::ops;

use crate::rules::mystery::{Answer, Range, Row};

/// The view zooms in when the band is narrower than this share of it.
const NARROWEST_SHARE: i64 = 10;

/// What the line shows. Positions are in thousandths of its length.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    /// The first and the last number in view.
    pub(crate) ends: [i32; 2],
    pub(crate) is_zoomed: bool,
    pub(crate) band: ops::Range<i64>,
    /// Where each guess stands, if it is in view.
    pub(crate) ticks: Vec<Option<i64>>,
    /// The guesses that bound the band, if any do: just below it, on it, and just above it.
    pub(crate) bounds: [Option<i32>; 3],
}

impl Line {
    pub(crate) fn new(range: Range, rows: &[Row]) -> Self {
        let view = View::after(range, rows);
        let (from, to) = match range.narrowed(rows) {
            Some(band) => (band.lowest(), band.highest() + 1),
            None => rows.last().map_or((0, 0), |row| (row.guess(), row.guess())),
        };
        let bound = |(answer, number)| {
            rows.iter().any(|row| (row.answer(), row.guess()) == (answer, number)).then_some(number)
        };
        Self {
            ends: [view.first, view.first + view.cells - 1].map(|end| end as i32),
            is_zoomed: view.cells < range.count().into(),
            band: view.start(from.into())..view.start(to.into()),
            ticks: rows.iter().map(|row| view.middle(row.guess().into())).collect(),
            bounds: [(Answer::Higher, from - 1), (Answer::Found, from), (Answer::Lower, to)]
                .map(bound),
        }
    }
}

/// The numbers in view. Each takes one cell of the line.
#[derive(Clone, Copy)]
struct View {
    first: i64,
    cells: i64,
}

impl View {
    /// It moves only when it must, so that most guesses visibly shrink the band.
    fn after(range: Range, rows: &[Row]) -> Self {
        let bands = rows.iter().scan(range, |band, row| {
            *band = band.narrowed(&[*row])?;
            Some(*band)
        });
        bands.fold(Self::around(range, range, 0), |view, band| {
            let count = i64::from(band.count());
            let is_too_narrow = count * NARROWEST_SHARE < view.cells;
            if is_too_narrow { Self::around(band, range, count / 2 + 2) } else { view }
        })
    }

    fn around(band: Range, range: Range, margin: i64) -> Self {
        let first = (i64::from(band.lowest()) - margin).max(range.lowest().into());
        let last = (i64::from(band.highest()) + margin).min(range.highest().into());
        Self { first, cells: last - first + 1 }
    }

    /// Where the cell of `number` starts.
    fn start(self, number: i64) -> i64 {
        (number - self.first) * 1000 / self.cells
    }

    /// The middle of its cell, if that is in view.
    fn middle(self, number: i64) -> Option<i64> {
        let is_in_view = (0..self.cells).contains(&(number - self.first));
        is_in_view.then(|| (self.start(number) + self.start(number + 1)) / 2)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_band_is_always_in_view_and_wide_enough_to_see() {
        let range = Range::new(-1_000_000_000, 1_000_000_000).unwrap();
        for secret in [-1_000_000_000, -1, 123_456_789, 1_000_000_000] {
            let rows = range.halving(secret);
            for played in 0..=rows.len() {
                let ops::Range { start, end } = Line::new(range, &rows[..played]).band;
                assert!(0 <= start && start + 99 <= end && end <= 1000, "{start}..{end}");
            }
        }
    }

    #[test]
    fn the_view_holds_still_while_the_band_is_wide() {
        let range = Range::default();
        let line = Line::new(range, &range.halving(37)[..2]);
        assert_eq!((line.ends, line.is_zoomed), ([1, 100], false));
        assert_eq!(line.bounds, [Some(25), None, Some(50)]);
    }
}
