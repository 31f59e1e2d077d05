//! Radio buttons and check boxes.

use yew::prelude::*;

use super::remark;

/// A group of [`choice`]s.
pub(crate) fn choices(legend: String, options: Vec<Html>) -> Html {
    html! { <fieldset><legend>{ legend }</legend><div class="choices">{ options }</div></fieldset> }
}

pub(crate) fn choice(
    group: &'static str,
    hook: Option<&'static str>,
    (label, detail): (String, Option<String>),
    checked: bool,
    on_choose: Callback<()>,
) -> Html {
    html! {
        <label class="choice">
            <input
                type="radio"
                name={group}
                data-testid={hook}
                {checked}
                onchange={on_change(on_choose)}
            />
            <span><bdi>{ label }</bdi>{ " " }{ detail.map(remark) }</span>
        </label>
    }
}

pub(crate) fn toggle(label: String, checked: bool, on_toggle: Callback<()>) -> Html {
    html! {
        <label class="toggle">
            <input type="checkbox" {checked} onchange={on_change(on_toggle)} />{ label }
        </label>
    }
}

fn on_change(callback: Callback<()>) -> Callback<Event> {
    callback.reform(drop)
}
