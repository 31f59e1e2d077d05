//! A drop-down list of many things to look at.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) label: AttrValue,
    pub(crate) options: Vec<String>,
    /// The `value` attribute of each option. By default it is the option's index.
    #[prop_or_default]
    pub(crate) values: Vec<String>,
    /// An index of `options`.
    pub(crate) picked: usize,
    pub(crate) onpick: Callback<usize>,
    #[prop_or_default]
    pub(crate) test_id: Option<&'static str>,
}

#[component]
pub(crate) fn Picker(props: &Props) -> Html {
    let node = use_node_ref();
    let picked = props.picked;
    // Once an option has been picked by hand, the list no longer follows `selected`.
    use_effect_with((node.clone(), picked, props.options.len()), |(node, picked, _)| {
        if let Some(list) = node.cast::<HtmlSelectElement>() {
            list.set_selected_index(*picked as i32);
        }
    });
    let onchange = props.onpick.reform(|event: Event| {
        event.target_unchecked_into::<HtmlSelectElement>().selected_index().max(0) as usize
    });
    let value =
        |index: usize| props.values.get(index).cloned().unwrap_or_else(|| index.to_string());
    html! {
        <label class="field picker">
            { &props.label }
            <select ref={node} data-testid={props.test_id} {onchange}>
                for (index, option) in props.options.iter().enumerate() {
                    <option value={value(index)} selected={index == picked}>{ option }</option>
                }
            </select>
        </label>
    }
}
