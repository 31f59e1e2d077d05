//! Saving a file, and reading one that the player chose.

use gloo_file::{Blob, File, FileList, ObjectUrl};
use gloo_timers::callback::Timeout;
use gloo_utils::document;
use js_sys::Uint8Array;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlElement, HtmlInputElement};

use crate::profile::file::{ImportError, MAX_FILE_BYTES};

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

/// The files chosen in `input`, which is emptied: choosing the same again is then a change too.
pub(crate) fn take_chosen(input: &HtmlInputElement) -> Vec<File> {
    let chosen = input.files().map(|files| FileList::from(files).to_vec()).unwrap_or_default();
    input.set_value("");
    chosen
}

/// The bytes of `file`. Reading starts at once; a file too large to import is never loaded.
pub(crate) fn read(file: &File) -> impl Future<Output = Result<Vec<u8>, ImportError>> + use<> {
    let reading =
        (file.size() <= MAX_FILE_BYTES).then(|| JsFuture::from(as_blob(file).array_buffer()));
    async move {
        let buffer = reading.ok_or(ImportError::TooLarge)?.await;
        buffer.map(|buffer| Uint8Array::new(&buffer).to_vec()).map_err(|_| ImportError::Unreadable)
    }
}

fn as_blob(file: &File) -> &web_sys::Blob {
    file.as_ref()
}
