//! The button that chooses files to import.

use gloo_file::File;
use yew::prelude::*;

use crate::browser::files;

/// Older Android knows no type for `.json`, and greys such a file out unless any bytes will do.
const ACCEPTED: &str = ".json,.txt,application/json,text/plain,application/octet-stream";

pub(crate) fn import_button(label: String, onchoose: &Callback<Vec<File>>) -> Html {
    let onchange =
        onchoose.reform(|event: Event| files::take_chosen(&event.target_unchecked_into()));
    html! {
        <label class="button file">
            { label }
            <input type="file" multiple=true accept={ACCEPTED} data-testid="import" {onchange} />
        </label>
    }
}
