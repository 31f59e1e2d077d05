//! The options of both mystery games.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::board::sign_key;
use crate::{
    games::{
        RestartStep,
        mystery::{Field, Options, OptionsError},
    },
    rules::{entry::with_opposite_sign, mystery::Settings},
    ui::{
        components::{Dialog, Form, NumberField, Toggle, text_of},
        hooks::use_language,
    },
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) settings: Settings,
    pub(crate) has_limit: bool,
    pub(crate) onstep: Callback<RestartStep<Settings>>,
}

#[component]
pub(crate) fn MysteryOptions(Props { settings, has_limit, onstep }: &Props) -> Html {
    let language = use_language();
    let [min, max, limit] = [use_node_ref(), use_node_ref(), use_node_ref()];
    let error = use_state(|| None::<OptionsError>);
    let initial = Options::from(*settings);
    let has_dodger = use_state(|| initial.has_dodger);
    let label = move |field| match field {
        Field::Min => language.minimum(),
        Field::Max => language.maximum(),
        Field::Limit => language.limit(),
    };
    let onsubmit = {
        let nodes = [&min, &max, &limit].map(NodeRef::clone);
        let error = error.clone();
        let onstep = onstep.clone();
        let has_dodger = *has_dodger;
        move |()| {
            let [min, max, limit] = nodes.each_ref().map(text_of);
            let read = Options { min, max, limit, has_dodger }.settings();
            error.set(read.err());
            match read {
                Ok(settings) => onstep.emit(RestartStep::Apply(settings)),
                Err(error) => edit(&nodes[error.field as usize], str::to_owned),
            }
        }
    };
    let sign = |field, node: &NodeRef| {
        let node = node.clone();
        let label = format!("{} ({})", language.change_sign(), label(field));
        sign_key(label, Callback::from(move |()| edit(&node, with_opposite_sign)))
    };
    let oncancel = onstep.reform(|()| RestartStep::Cancel);

    html! {
        <Dialog title={language.options()} onclose={&oncancel}>
            <Form submit={language.apply()} test_id="apply" {onsubmit} {oncancel}>
                <div class="signed">
                    <NumberField node={&min} label={label(Field::Min)} test_id="min" signed=true initial={initial.min} />
                    { sign(Field::Min, &min) }
                </div>
                <div class="signed">
                    <NumberField node={&max} label={label(Field::Max)} test_id="max" signed=true initial={initial.max} />
                    { sign(Field::Max, &max) }
                </div>
                if *has_limit {
                    <NumberField
                        node={limit}
                        label={label(Field::Limit)}
                        test_id="limit"
                        initial={initial.limit}
                        placeholder={language.no_limit()}
                    />
                    <Toggle label={language.dodger_option()} test_id="dodge" checked={*has_dodger} ontoggle={has_dodger.setter()} />
                    // On a short screen, a refusal needs this text's room to be read whole.
                    <small hidden={error.is_some()}>{ language.dodger_meaning() }</small>
                }
                <p class="announcement" role="status">
                    { error.map(|error| language.field_refusal(&label(error.field), error.refusal)) }
                </p>
            </Form>
        </Dialog>
    }
}

/// Rewrites a field, and gives it the focus.
fn edit(node: &NodeRef, rewrite: fn(&str) -> String) {
    if let Some(field) = node.cast::<HtmlInputElement>() {
        field.set_value(&rewrite(&field.value()));
        // An element that cannot take the focus leaves it where it is.
        let _ = field.focus();
    }
}
