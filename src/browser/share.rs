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

pub(crate) async fn deliver(text: &str) -> Delivery {
    let navigator = window().navigator();
    if matches_media("(pointer: coarse)") && optional(&navigator, "share").is_some() {
        let data = ShareData::new();
        data.set_text(text);
        let refusal = JsFuture::from(navigator.share_with_data(&data)).await.err();
        let Some(refusal) = refusal else { return Delivery::Shared };
        if optional(&refusal, "name").is_some_and(|name| name == "AbortError") {
            return Delivery::Cancelled;
        }
    }
    let has_clipboard = optional(&navigator, "clipboard").is_some();
    if has_clipboard && JsFuture::from(navigator.clipboard().write_text(text)).await.is_ok() {
        Delivery::Copied
    } else {
        Delivery::Failed
    }
}
