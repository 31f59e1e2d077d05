//! Handing a text to another app: Web Share on phones, else the clipboard.

use gloo_utils::window;
use wasm_bindgen_futures::JsFuture;
use web_sys::ShareData;

use super::features::{matches_media, optional};

/// What became of a text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Delivery {
    /// The system's share sheet has passed it on.
    Shared,
    /// The player closed the share sheet.
    Cancelled,
    Copied,
    Failed,
}

/// Shares or copies `text`. Call it in the handler of a press: Safari allows both only there, so
/// the browser is asked at once, and the future only waits for its answer.
pub(crate) fn deliver(text: &str) -> impl Future<Output = Delivery> + use<> {
    let sharing = start_sharing(text);
    let mut copying = if sharing.is_none() { start_copying(text) } else { None };
    let text = text.to_owned();
    async move {
        if let Some(sharing) = sharing {
            let Err(refusal) = sharing.await else { return Delivery::Shared };
            if optional(&refusal, "name").is_some_and(|name| name == "AbortError") {
                return Delivery::Cancelled;
            }
            copying = start_copying(&text);
        }
        let Some(copying) = copying else { return Delivery::Failed };
        if copying.await.is_ok() { Delivery::Copied } else { Delivery::Failed }
    }
}

/// Opens the share sheet, on a touch screen that has one.
fn start_sharing(text: &str) -> Option<JsFuture> {
    let navigator = window().navigator();
    if !matches_media("(pointer: coarse)") || optional(&navigator, "share").is_none() {
        return None;
    }
    let data = ShareData::new();
    data.set_text(text);
    Some(navigator.share_with_data(&data).into())
}

fn start_copying(text: &str) -> Option<JsFuture> {
    let navigator = window().navigator();
    optional(&navigator, "clipboard")?;
    Some(navigator.clipboard().write_text(text).into())
}
