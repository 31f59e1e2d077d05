//! Counts, as bars.

use yew::prelude::*;

/// A bar for each label and its count, under `heading`, unless all are empty. `describe` puts one
/// into words.
pub(crate) fn histogram(
    heading: Html,
    bars: &[(String, usize)],
    describe: impl Fn(&str, usize) -> String,
) -> Html {
    html! {
        if let Some(tallest @ 1..) = bars.iter().map(|&(_, count)| count).max() {
            { heading }
            <div class="histogram">
                for &(ref label, count) in bars {
                    <div role="img" aria-label={describe(label, count)}>
                        <b style={format!("--share:{}", 100 * count / tallest)}>{ (count > 0).then_some(count) }</b>
                        <small>{ label }</small>
                    </div>
                }
            </div>
        }
    }
}
