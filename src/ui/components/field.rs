//! A form's field for a number. The element holds the text, so no redraw can drop a key.

use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    /// For the form to read the field by, with [`text_of`].
    pub(crate) node: NodeRef,
    pub(crate) label: AttrValue,
    #[prop_or_default]
    pub(crate) initial: AttrValue,
    #[prop_or_default]
    pub(crate) placeholder: Option<AttrValue>,
    #[prop_or_default]
    pub(crate) test_id: Option<&'static str>,
    /// Whether the number may be negative.
    #[prop_or_default]
    pub(crate) signed: bool,
}

#[component]
pub(crate) fn NumberField(props: &Props) -> Html {
    html! {
        <label class="field">
            { &props.label }
            <input
                ref={&props.node}
                type="text"
                inputmode="numeric"
                autocomplete="off"
                data-testid={props.test_id}
                data-signed={props.signed.then_some("")}
                placeholder={&props.placeholder}
                ~defaultValue={props.initial.to_string()}
            />
        </label>
    }
}

/// What the `<input>` at `node` holds.
pub(crate) fn text_of(node: &NodeRef) -> String {
    node.cast::<HtmlInputElement>().map(|input| input.value()).unwrap_or_default()
}
