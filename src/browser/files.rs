//! Saving a file, and reading one that the player chose.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, HtmlElement, HtmlInputElement, Url};

use super::document;
use crate::profile::{ImportError, MAX_FILE_BYTES};

pub(crate) fn download_json(name: &str, json: &str) -> Result<(), JsValue> {
    const TIME_TO_SAVE_MS: u32 = 60_000;
    let options = BlobPropertyBag::new();
    options.set_type("application/json");
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&json.into()), &options)?;
    let address = Url::create_object_url_with_blob(&blob)?;
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", &address)?;
    link.set_attribute("download", name)?;
    link.click();
    Timeout::new(TIME_TO_SAVE_MS, move || drop(Url::revoke_object_url(&address))).forget();
    Ok(())
}

/// The files chosen in `input`, which is emptied: choosing the same again is then a change too.
pub(crate) fn take_chosen(input: &HtmlInputElement) -> Vec<File> {
    let chosen = (0..).map_while(|index| input.files()?.get(index)).collect();
    input.set_value("");
    chosen
}

/// The bytes of `file`. One that is too large to import is never loaded.
pub(crate) async fn read(file: &File) -> Result<Vec<u8>, ImportError> {
    if file.size() > MAX_FILE_BYTES as f64 {
        return Err(ImportError::TooLarge);
    }
    let buffer = JsFuture::from(file.array_buffer()).await.map_err(|_| ImportError::Unreadable)?;
    Ok(Uint8Array::new(&buffer).to_vec())
}
