//! One of the site's Python files, to download or, where downloads are dropped, to copy.

use yew::{platform::spawn_local, prelude::*};

use crate::{
    browser::{files, python},
    ui::{
        components::Icon,
        hooks::{use_language, use_sending},
    },
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) folder: &'static str,
    pub(super) name: AttrValue,
    #[prop_or_default]
    pub(super) test_id: Option<&'static str>,
}

#[component]
pub(super) fn PythonFile(&Props { folder, ref name, test_id }: &Props) -> Html {
    let language = use_language();
    let (send, sent) = use_sending();
    let address = use_state(String::new);
    let has_failed = use_state(|| false);
    // Safari copies only during the press itself, so the text is fetched beforehand.
    let text = use_mut_ref(|| None::<String>);
    use_effect_with((), {
        let path = format!("{folder}{name}");
        let set_address = address.setter();
        let text = text.clone();
        move |()| {
            let address = python::address_of(&path);
            set_address.set(address.clone());
            spawn_local(async move { _ = text.replace(files::fetch(&address).await) });
        }
    });

    let on_click = |deliver: Callback<String>| {
        let address = (*address).clone();
        let text = text.clone();
        let set_failed = has_failed.setter();
        Callback::from(move |event: MouseEvent| {
            // Chromium would follow the link past the service worker, and so fail offline.
            event.prevent_default();
            if let Some(text) = text.borrow().clone() {
                return deliver.emit(text);
            }
            let address = address.clone();
            let deliver = deliver.clone();
            let set_failed = set_failed.clone();
            spawn_local(async move {
                let text = files::fetch(&address).await;
                set_failed.set(text.is_none());
                if let Some(text) = text {
                    deliver.emit(text);
                }
            });
        })
    };
    let save = {
        let name = name.clone();
        Callback::from(move |text: String| download(&name, &text))
    };

    html! {
        <div class="python-file">
            <a
                class="button"
                href={(*address).clone()}
                download={name}
                aria-label={language.download_file(name)}
                data-testid={test_id}
                onclick={on_click(save)}
            >
                { Icon::Down.view() }
                { name }
            </a>
            <button type="button" class="button" aria-label={language.copy_file(name)} onclick={on_click(send)}>
                { language.copy_text() }
            </button>
            if *has_failed {
                <p role="alert">{ language.file_unavailable() }</p>
            } else {
                { sent }
            }
        </div>
    }
}

pub(super) fn download(name: &str, program: &str) {
    // A browser that refuses a download says so itself.
    let _ = files::download(name, "text/x-python", program);
}
