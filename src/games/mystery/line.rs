//! The number line: what is still possible is a band, guesses are ticks, and the view zooms in.

use std::ops;

use crate::{
    rules::mystery::{Answer, Range, Row},
    solver::Cut,
};

/// The view zooms in when it is more than this many times as wide as the band.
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
    /// The guess just below the band and the guess just above it, if they were played. Once
    /// the number is found there are none, since a label beside it would be taken for the answer.
    pub(crate) bounds: [Option<i32>; 2],
    pub(crate) found: Option<i32>,
}

impl Line {
    pub(crate) fn new(range: Range, rows: &[Row]) -> Self {
        // Once the number is found, the view steps back to show all the guesses closing in on it.
        let found = rows.last().filter(|row| row.answer() == Answer::Found).map(|row| row.guess());
        let is_found = found.is_some();
        let view = if is_found { View::around(range, range, 0) } else { View::after(range, rows) };
        let (from, to) = match range.narrowed(rows) {
            Some(band) => (band.lowest(), band.highest() + 1),
            None => rows.last().map_or((0, 0), |row| (row.guess(), row.guess())),
        };
        let bound = |(answer, number)| {
            let was_played = rows.iter().any(|row| (row.answer(), row.guess()) == (answer, number));
            (was_played && !is_found).then_some(number)
        };
        Self {
            ends: [view.first, view.first + view.cells - 1].map(|end| end as i32),
            is_zoomed: view.cells < range.count().into(),
            band: view.start(from.into())..view.start(to.into()),
            ticks: rows.iter().map(|row| view.middle(row.guess().into())).collect(),
            bounds: [(Answer::Higher, from - 1), (Answer::Lower, to)].map(bound),
            found,
        }
    }
}

/// One guess of a review, on the line as it was before that guess. Positions are in thousandths.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bar {
    /// The numbers that were possible.
    pub(crate) band: ops::Range<i64>,
    /// Those that the guess could have left at worst.
    pub(crate) worst: ops::Range<i64>,
    /// Where the guess stands, if it is in view.
    pub(crate) tick: Option<i64>,
    /// Whether the view is closer than for the guess before.
    pub(crate) zooms_in: bool,
}

/// A bar for each of `cuts`, which are the guesses of a game on `range`.
pub(crate) fn bars(range: Range, cuts: &[Cut]) -> Vec<Bar> {
    let mut view = View::around(range, range, 0);
    let mut bars = Vec::new();
    for cut in cuts {
        let earlier = view;
        view = view.following(cut.before, range);
        let from = i64::from(cut.before.lowest());
        let to = i64::from(cut.before.highest()) + 1;
        let (below, above) = cut.sides();
        let worst =
            if below > above { from..from + i64::from(below) } else { to - i64::from(above)..to };
        bars.push(Bar {
            band: view.start(from)..view.start(to),
            worst: view.start(worst.start)..view.start(worst.end),
            tick: view.middle(cut.row.guess().into()),
            zooms_in: view.cells < earlier.cells,
        });
    }
    bars
}

/// The numbers in view. Each takes one cell of the line.
#[derive(Clone, Copy)]
struct View {
    first: i64,
    cells: i64,
}

impl View {
    fn after(range: Range, rows: &[Row]) -> Self {
        let mut view = Self::around(range, range, 0);
        let mut band = range;
        for &row in rows {
            let Some(narrower) = band.narrowed(&[row]) else { break };
            band = narrower;
            view = view.following(band, range);
        }
        view
    }

    /// The view once the band has shrunk to `band`. It zooms in only when the band gets too narrow
    /// to see, so that most guesses visibly shrink it.
    fn following(self, band: Range, range: Range) -> Self {
        let count = i64::from(band.count());
        let is_too_narrow = count * NARROWEST_SHARE < self.cells;
        if is_too_narrow { Self::around(band, range, count / 2 + 2) } else { self }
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
    use crate::{
        rules::mystery::{Game, Settings},
        solver::cuts,
    };

    #[test]
    fn until_the_end_the_band_is_in_view_and_wide_enough_to_see() {
        let range = Range::new(-1_000_000_000, 1_000_000_000).unwrap();
        for secret in [-1_000_000_000, -1, 123_456_789, 1_000_000_000] {
            let rows = range.halving(secret);
            for played in 0..rows.len() {
                let ops::Range { start, end } = Line::new(range, &rows[..played]).band;
                assert!(0 <= start && start + 99 <= end && end <= 1000, "{start}..{end}");
            }
        }
    }

    #[test]
    fn a_found_number_is_shown_on_the_whole_range_with_every_guess() {
        let range = Range::default();
        let line = Line::new(range, &range.halving(37));
        assert_eq!((line.ends, line.is_zoomed), ([1, 100], false));
        assert_eq!(line.ticks, [Some(495), Some(245), Some(365)]);
    }

    #[test]
    fn a_found_number_is_labelled_and_its_neighbour_is_not() {
        // Halving plays 59 just before it finds 60.
        let line = Line::new(Range::default(), &Range::default().halving(60));
        assert_eq!((line.found, line.bounds), (Some(60), [None, None]));
    }

    #[test]
    fn a_bar_shades_the_larger_side_of_its_guess() {
        let mut game = Game::new(Settings::default(), 3).unwrap();
        for guess in [80, 6, 90] {
            game.guess(guess).unwrap();
        }
        let bar = |band, worst, tick, zooms_in| Bar { band, worst, tick, zooms_in };
        assert_eq!(
            bars(Range::default(), &cuts(&game)),
            [
                bar(0..1000, 0..790, Some(795), false),
                bar(0..790, 60..790, Some(55), false),
                bar(0..555, 0..555, None, true),
            ]
        );
    }

    #[test]
    fn the_view_holds_still_while_the_band_is_wide() {
        let range = Range::default();
        let line = Line::new(range, &range.halving(37)[..2]);
        assert_eq!((line.ends, line.is_zoomed), ([1, 100], false));
        assert_eq!(line.bounds, [Some(25), Some(50)]);
    }
}
