//! Saving a file, and reading one of the site's or one that the player chose.

use gloo_events::{EventListener, EventListenerOptions};
use gloo_file::{Blob, File, FileList, ObjectUrl, futures::read_as_bytes};
use gloo_timers::callback::Timeout;
use gloo_utils::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{DragEvent, HtmlElement, HtmlInputElement, Response};

use crate::profile::backup::{FileText, ImportError, MAX_FILE_BYTES};

pub(crate) fn download(name: &str, media_type: &str, text: &str) -> Result<(), JsValue> {
    const TIME_TO_SAVE_MS: u32 = 60_000;
    let address = ObjectUrl::from(Blob::new_with_options(text, Some(media_type)));
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", &address)?;
    link.set_attribute("download", name)?;
    link.click();
    Timeout::new(TIME_TO_SAVE_MS, move || drop(address)).forget();
    Ok(())
}

/// The text of the site's file at `address`, if it can be had. Fetching starts at once.
pub(crate) fn fetch(address: &str) -> impl Future<Output = Option<String>> + use<> {
    let request = JsFuture::from(window().fetch_with_str(address));
    async move {
        let response =
            Some(request.await.ok()?.unchecked_into::<Response>()).filter(Response::ok)?;
        JsFuture::from(response.text().ok()?).await.ok()?.as_string()
    }
}

/// The files chosen in `input`, which is emptied: choosing the same again is then a change too.
pub(crate) fn take_chosen(input: &HtmlInputElement) -> Vec<File> {
    let chosen = input.files().map(|files| FileList::from(files).to_vec()).unwrap_or_default();
    input.set_value("");
    chosen
}

/// Whether what is dragged over the page is files, and not some text or a link.
pub(crate) fn is_dragging_files(event: &DragEvent) -> bool {
    event.data_transfer().is_some_and(|dragged| dragged.types().includes(&"Files".into(), 0))
}

/// The files that `event` has dropped.
pub(crate) fn dropped(event: &DragEvent) -> Vec<File> {
    let files = event.data_transfer().and_then(|dropped| dropped.files());
    files.map(|files| FileList::from(files).to_vec()).unwrap_or_default()
}

/// Gives `on_drop` the files that are dropped on the page, which the browser would otherwise open.
pub(crate) fn accept_drops(on_drop: impl Fn(Vec<File>) + 'static) -> [EventListener; 2] {
    let options = EventListenerOptions::enable_prevent_default();
    let drags = EventListener::new_with_options(&document(), "dragover", options, |event| {
        if is_dragging_files(event.unchecked_ref()) {
            event.prevent_default();
        }
    });
    let drops = EventListener::new_with_options(&document(), "drop", options, move |event| {
        let files = dropped(event.unchecked_ref());
        if !files.is_empty() {
            event.prevent_default();
            on_drop(files);
        }
    });
    [drags, drops]
}

/// The text of `file`. Reading starts at once; a file too large to import is never loaded.
pub(crate) fn read(file: &File) -> impl Future<Output = Result<FileText, ImportError>> + use<> {
    let reading = (file.size() <= MAX_FILE_BYTES).then(|| read_as_bytes(file));
    async move {
        let bytes = reading.ok_or(ImportError::TooLarge)?.await;
        bytes.map(|bytes| FileText::decode(&bytes)).map_err(|_| ImportError::Unreadable)
    }
}
