//! Pasting the class list.

use web_sys::{Element, HtmlTextAreaElement};
use yew::prelude::*;

use crate::{
    challenge::{Challenge, ClassList},
    profile::challenges::class,
    ui::{
        components::{Button, fold},
        hooks::{use_hidden_names, use_language, use_profile},
    },
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) challenge: Challenge,
    /// The one in use.
    pub(super) list: ClassList,
}

#[component]
pub(super) fn ListForm(&Props { challenge, ref list }: &Props) -> Html {
    let (language, profile, field) = (use_language(), use_profile(), use_node_ref());
    let outcome = use_state(|| None);
    let hides_names = use_hidden_names();
    // Left open, the list would show on the projector the names that the table hides.
    use_effect_with((hides_names, field.clone()), |(hides_names, field)| {
        let fold = field.cast::<Element>().and_then(|field| field.closest("details").ok()?);
        if let Some(fold) = fold.filter(|_| *hides_names) {
            _ = fold.remove_attribute("open");
        }
    });
    let offered = if list.is_empty() { class::latest_list(&profile) } else { list.clone() };
    let onpress = {
        let (field, outcome) = (field.clone(), outcome.setter());
        move |()| {
            let Some(field) = field.cast::<HtmlTextAreaElement>() else { return };
            let pasted = ClassList::new(&field.value());
            outcome.set(Some(pasted.map(|list| class::set_list(&profile, challenge, list))));
        }
    };
    let said = outcome.map(|outcome| match outcome {
        Ok(()) => language.listed_names(list.names().len()),
        Err(error) => language.list_error(error),
    });

    let form = html! {
        <>
            <label class="field">
                { language.class_list_label() }
                <textarea ref={field} rows="6" spellcheck="false" data-testid="roster" defaultvalue={offered.to_string()} />
            </label>
            <div class="actions">
                <Button label={language.use_class_list()} test_id="roster-apply" {onpress} />
            </div>
            <p class={classes!("announcement", (*outcome == Some(Ok(()))).then_some("sent"))} role="status">{ said }</p>
        </>
    };
    let is_offered = offered != *list;
    let summary = if is_offered {
        language.last_class_list(offered.names().len())
    } else {
        language.class_list()
    };
    fold(summary, form)
}
