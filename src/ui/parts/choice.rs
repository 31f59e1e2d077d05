//! Radio buttons and check boxes.

use yew::prelude::*;

use super::{Nodes, block, element, isolated, remark, words};

/// A group of [`choice`]s.
pub(crate) fn choices(legend: String, options: impl Nodes) -> Html {
    element("fieldset", "", [words("legend", "", legend), block("choices", options)])
}

pub(crate) fn choice(
    group: &'static str,
    hook: Option<&'static str>,
    (label, detail): (String, Option<String>),
    checked: bool,
    on_choose: Callback<()>,
) -> Html {
    let onchange = on_change(on_choose);
    let input =
        html! { <input type="radio" name={group} data-testid={hook} {checked} {onchange} /> };
    let face = element("span", "", [isolated(label), detail.map(remark).unwrap_or_default()]);
    element("label", "choice", [input, face])
}

pub(crate) fn toggle(label: String, checked: bool, on_toggle: Callback<()>) -> Html {
    let input = html! { <input type="checkbox" {checked} onchange={on_change(on_toggle)} /> };
    element("label", "toggle", [input, label.into()])
}

fn on_change(callback: Callback<()>) -> Callback<Event> {
    callback.reform(drop)
}
