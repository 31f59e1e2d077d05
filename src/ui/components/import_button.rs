//! The button that chooses files to import.

use gloo_file::File;
use yew::prelude::*;

use crate::browser::files;

/// It offers files of every type. A file that is refused gets a message with the cause, whereas one
/// that the browser greys out, such as a zipped chat, would get none.
pub(crate) fn import_button(label: String, onchoose: &Callback<Vec<File>>) -> Html {
    let onchange =
        onchoose.reform(|event: Event| files::take_chosen(&event.target_unchecked_into()));
    html! {
        <label class="button file">
            { label }
            <input type="file" multiple=true data-testid="import" {onchange} />
        </label>
    }
}
