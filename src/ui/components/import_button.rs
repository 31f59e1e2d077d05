//! The button that chooses files to import.

use gloo_file::File;
use yew::prelude::*;

use crate::browser::files;

pub(crate) fn import_button(label: String, onchoose: &Callback<Vec<File>>) -> Html {
    let onchange =
        onchoose.reform(|event: Event| files::take_chosen(&event.target_unchecked_into()));
    html! {
        <label class="button file">
            { label }
            <input type="file" multiple=true accept=".json,.txt,application/json" data-testid="import" {onchange} />
        </label>
    }
}
