//! The number line: what is still possible is a band, guesses are ticks, and the view zooms in.

use yew::prelude::*;

use crate::{
    rules::mystery::{Answer, Range, Row},
    text::{Language, spaced},
    ui::parts::*,
};

/// The view zooms in when the band is narrower than this share of it.
const NARROWEST_SHARE: i64 = 10;

/// The numbers in view. Each takes one cell of the line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Window {
    first: i64,
    cells: i64,
}

impl Window {
    /// It moves only when it must, so that most guesses visibly shrink the band.
    fn after(range: Range, rows: &[Row]) -> Self {
        let whole = Self::around(range, range, 0);
        let bands = (1..=rows.len()).filter_map(|played| range.narrowed(&rows[..played]));
        bands.fold(whole, |window, band| {
            let count = i64::from(band.count());
            let is_too_narrow = count * NARROWEST_SHARE < window.cells;
            if is_too_narrow { Self::around(band, range, count / 2 + 2) } else { window }
        })
    }

    fn around(band: Range, range: Range, margin: i64) -> Self {
        let first = (i64::from(band.lowest()) - margin).max(range.lowest().into());
        let last = (i64::from(band.highest()) + margin).min(range.highest().into());
        Self { first, cells: last - first + 1 }
    }

    /// How far along the line the cell of `number` starts, in thousandths.
    fn start(self, number: i64) -> i64 {
        (number - self.first) * 1000 / self.cells
    }

    /// The same for the middle of its cell, if that is in view.
    fn middle(self, number: i64) -> Option<i64> {
        let is_in_view = (0..self.cells).contains(&(number - self.first));
        is_in_view.then(|| (self.start(number) + self.start(number + 1)) / 2)
    }
}

pub(crate) fn number_line(language: Language, range: Range, rows: &[Row]) -> Html {
    let (window, band) = (Window::after(range, rows), range.narrowed(rows));
    let (from, to) = match band {
        Some(band) => (band.lowest().into(), i64::from(band.highest()) + 1),
        None => rows.last().map_or((0, 0), |row| (row.guess().into(), row.guess().into())),
    };
    let tick = |row: &Row| {
        let at = window.middle(row.guess().into());
        html! { <i hidden={at.is_none()} style={format!("--at:{}", at.unwrap_or_default())} /> }
    };
    // The guess on either side of the band is the one that bounds it.
    let label = |answer, beside: i64| {
        let bounds = |row: &&Row| row.answer() == answer && beside == i64::from(row.guess());
        let text = rows.iter().find(bounds).map(|row| spaced(row.guess()));
        bold(text.unwrap_or_default())
    };
    let end = |number: i64| words("span", "", spaced(number as i32));
    let is_zoomed = window.cells < range.count().into();
    let zoom = words("em", "", if is_zoomed { language.zoomed() } else { String::new() });
    let labels =
        [label(Answer::Higher, from - 1), label(Answer::Found, from), label(Answer::Lower, to)];
    let parts = [
        block("labels", labels),
        block("track", rows.iter().map(tick)),
        block("ends", [end(window.first), zoom, end(window.first + window.cells - 1)]),
    ];
    let style = format!("--from:{};--to:{}", window.start(from), window.start(to));
    html! { <div aria-hidden="true" {style}>{ group(parts) }</div> }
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
                let window = Window::after(range, &rows[..played]);
                let band = range.narrowed(&rows[..played]).unwrap();
                let from = window.start(band.lowest().into());
                let to = window.start(i64::from(band.highest()) + 1);
                assert!(0 <= from && from + 99 <= to && to <= 1000, "{from}..{to}");
            }
        }
    }

    #[test]
    fn the_view_holds_still_while_the_band_is_wide() {
        let range = Range::default();
        assert_eq!(Window::after(range, &range.halving(1)[..3]), Window { first: 1, cells: 100 });
    }
}
