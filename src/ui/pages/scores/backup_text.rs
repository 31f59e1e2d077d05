//! A backup as a text to share, copy or paste, for browsers that forbid downloads.

use gloo_file::File;
use web_sys::HtmlTextAreaElement;
use yew::{platform::spawn_local, prelude::*};

use crate::{
    browser::share::{Delivery, deliver},
    profile::backup::{self, Scope},
    ui::{
        components::{Button, fold},
        hooks::{use_language, use_profile},
    },
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) onpaste: Callback<Vec<File>>,
}

/// It is always offered, because a page cannot find out that downloads are forbidden.
#[component]
pub(super) fn BackupAsText(Props { onpaste }: &Props) -> Html {
    let language = use_language();
    let profile = use_profile();
    let field = use_node_ref();
    let delivery = use_state(|| None);

    let send = {
        let field = field.clone();
        let set_delivery = delivery.setter();
        move |()| {
            let profile = profile.clone();
            let field = field.clone();
            let set_delivery = set_delivery.clone();
            let text = backup::export(&profile, Scope::Everyone);
            // Browsers share and copy only during a press, so this must start before any `await`.
            let sending = deliver(&text);
            spawn_local(async move {
                let delivery = sending.await;
                match delivery {
                    Delivery::Shared | Delivery::Copied => {
                        backup::note_backup(&profile, Scope::Everyone);
                    }
                    Delivery::Failed => show_selected(&field, &text),
                    Delivery::Cancelled => {}
                }
                set_delivery.set(Some(delivery));
            });
        }
    };
    let import = {
        let field = field.clone();
        onpaste.reform(move |()| {
            let text = field.cast::<HtmlTextAreaElement>().map(|area| area.value());
            vec![File::new(&language.pasted_text(), text.unwrap_or_default().as_str())]
        })
    };
    let status = match *delivery {
        Some(Delivery::Copied) => Some(language.copied()),
        Some(Delivery::Failed) => Some(language.copy_by_hand()),
        Some(Delivery::Shared | Delivery::Cancelled) | None => None,
    };

    let content = html! {
        <>
            <Button label={language.send_backup()} onpress={send} />
            <p role="status">{ status }</p>
            <label class="field">
                { language.backup_text() }
                <textarea ref={field} rows="4" spellcheck="false" />
            </label>
            <Button label={language.import_text()} onpress={import} />
        </>
    };
    fold(language.no_download(), content)
}

/// Puts `text` in the field, ready to be copied by hand.
fn show_selected(field: &NodeRef, text: &str) {
    let Some(area) = field.cast::<HtmlTextAreaElement>() else { return };
    area.set_value(text);
    // An element that cannot take the focus leaves it where it is.
    let _ = area.focus();
    area.select();
}
