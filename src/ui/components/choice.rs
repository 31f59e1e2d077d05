//! Radio buttons and check boxes.

use yew::prelude::*;

/// One of several [`Choices`].
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Choice {
    pub(crate) label: String,
    pub(crate) detail: Option<String>,
    pub(crate) test_id: Option<&'static str>,
    pub(crate) checked: bool,
    pub(crate) onchoose: Callback<()>,
}

#[derive(PartialEq, Properties)]
pub(crate) struct ChoicesProps {
    pub(crate) name: &'static str,
    pub(crate) legend: AttrValue,
    pub(crate) choices: Vec<Choice>,
}

#[component]
pub(crate) fn Choices(ChoicesProps { name, legend, choices }: &ChoicesProps) -> Html {
    html! {
        <fieldset>
            <legend>{ legend }</legend>
            <div class="choices" data-name={*name}>
                for choice in choices {
                    <label class="choice">
                        <input
                            type="radio"
                            name={*name}
                            data-testid={choice.test_id}
                            checked={choice.checked}
                            onchange={choice.onchoose.reform(drop)}
                        />
                        <span>
                            <bdi>{ &choice.label }</bdi>
                            if let Some(detail) = &choice.detail {
                                <small>{ detail }</small>
                            }
                        </span>
                    </label>
                }
            </div>
        </fieldset>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct ToggleProps {
    pub(crate) label: AttrValue,
    pub(crate) checked: bool,
    /// Is given the new state.
    pub(crate) ontoggle: Callback<bool>,
    #[prop_or_default]
    pub(crate) test_id: Option<&'static str>,
}

#[component]
pub(crate) fn Toggle(props: &ToggleProps) -> Html {
    let checked = props.checked;
    let onchange = props.ontoggle.reform(move |_| !checked);
    html! {
        <label class="toggle">
            <input type="checkbox" data-testid={props.test_id} {checked} {onchange} />
            { &props.label }
        </label>
    }
}
