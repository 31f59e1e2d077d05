//! Counts, as bars.

use yew::prelude::*;

/// A bar for each label and its count, under `heading`. Nothing is drawn if all counts are 0.
/// `describe` puts one bar into words, for screen readers.
pub(crate) fn histogram(
    heading: Html,
    bars: &[(String, usize)],
    describe: impl Fn(&str, usize) -> String,
) -> Html {
    histogram_with_current(heading, bars, None, describe)
}

/// The same, with the bar at the index `current` highlighted.
pub(crate) fn histogram_with_current(
    heading: Html,
    bars: &[(String, usize)],
    current: Option<usize>,
    describe: impl Fn(&str, usize) -> String,
) -> Html {
    html! {
        if let Some(tallest @ 1..) = bars.iter().map(|&(_, count)| count).max() {
            { heading }
            <div class="histogram">
                for (index, &(ref label, count)) in bars.iter().enumerate() {
                    <div role="img" aria-label={describe(label, count)} aria-current={(current == Some(index)).then_some("true")}>
                        <b style={format!("--share:{}", 100 * count / tallest)}>{ (count > 0).then_some(count) }</b>
                        <small>{ label }</small>
                    </div>
                }
            </div>
        }
    }
}
