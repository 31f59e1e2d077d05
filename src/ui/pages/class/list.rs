//! Pasting the class list.

use web_sys::{Element, HtmlTextAreaElement};
use yew::prelude::*;

use crate::{
    browser::page,
    challenge::{Challenge, ClassList, ListError, PastedList},
    profile::challenges::class,
    ui::{
        components::{Button, fold},
        hooks::{use_hidden_names, use_language, use_profile},
    },
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) challenge: Challenge,
    /// The list that is in use.
    pub(super) list: ClassList,
}

#[component]
pub(super) fn ListForm(&Props { challenge, ref list }: &Props) -> Html {
    let language = use_language();
    let profile = use_profile();
    let field = use_node_ref();
    let outcome = use_state(|| None::<Result<PastedList, ListError>>);
    let hides_names = use_hidden_names();
    // Left open, the list would show on the projector the names that the table hides.
    use_effect_with((hides_names, field.clone()), |(hides_names, field)| {
        let fold = field.cast::<Element>().and_then(|field| field.closest("details").ok()?);
        if *hides_names && let Some(fold) = fold {
            _ = fold.remove_attribute("open");
        }
    });
    // The first list makes the results appear above, which pushes this form off the screen.
    use_effect_with((list.is_empty(), field.clone()), |(_, field)| {
        if let Some(field) = field.cast::<Element>()
            && let Ok(Some(fold)) = field.closest("details:focus-within")
        {
            page::reveal(&fold);
        }
    });
    let offered = if list.is_empty() { class::latest_list(&profile) } else { list.clone() };
    let onpress = {
        let field = field.clone();
        let outcome = outcome.setter();
        move |()| {
            let Some(field) = field.cast::<HtmlTextAreaElement>() else { return };
            let pasted = PastedList::read(&field.value(), &*profile.alphabet);
            if let Ok(PastedList { list, .. }) = &pasted {
                // The teacher sees the names that were read, and can correct them there.
                field.set_value(&list.to_string());
                class::set_list(&profile, challenge, list.clone());
            }
            outcome.set(Some(pasted));
        }
    };

    let form = html! {
        <>
            <label class="field">
                { language.class_list_label() }
                <textarea ref={field} rows="8" spellcheck="false" data-testid="roster" defaultvalue={offered.to_string()} />
            </label>
            <div class="actions">
                <Button label={language.use_class_list()} test_id="roster-apply" {onpress} />
            </div>
            <div role="status">
                if let Some(Ok(pasted)) = &*outcome {
                    <p class="announcement sent">{ language.listed_names(pasted.list.names().len()) }</p>
                    if !pasted.left_out.is_empty() && !hides_names {
                        <small class="left-out">{ language.lines_left_out(&pasted.left_out) }</small>
                    }
                } else if let Some(Err(error)) = *outcome {
                    <p class="announcement">{ language.list_error(error) }</p>
                }
            </div>
        </>
    };
    let summary = if offered == *list {
        language.class_list()
    } else {
        language.last_class_list(offered.names().len())
    };
    fold(summary, form)
}
