//! `localStorage`, where the browser allows it.

use gloo_events::EventListener;
use gloo_storage::{LocalStorage, Storage as _};
use gloo_utils::window;
use js_sys::Promise;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{StorageEvent, StorageManager};

use super::features::optional;
use crate::store::{Full, Storage};

/// The store needs each value's exact text, so that it can keep a damaged one. gloo's typed calls
/// would parse the text and throw it away.
struct Local(web_sys::Storage);

pub(crate) fn open() -> Option<Box<dyn Storage>> {
    // When storage is blocked, gloo throws an exception that Rust cannot catch. So check first.
    window().local_storage().ok()??.length().ok()?;
    Some(Box::new(Local(LocalStorage::raw())))
}

/// Asks the browser never to clear the site's data by itself. [`is_persistent`] has its answer.
pub(crate) async fn persist() {
    ask(StorageManager::persist).await;
}

pub(crate) async fn is_persistent() -> bool {
    ask(StorageManager::persisted).await.unwrap_or(false)
}

async fn ask(question: fn(&StorageManager) -> Result<Promise, JsValue>) -> Option<bool> {
    // Plain http has no storage manager.
    let manager = optional(&window().navigator(), "storage")?;
    JsFuture::from(question(manager.unchecked_ref()).ok()?).await.ok()?.as_bool()
}

/// Reports the key that another tab writes, or no key when anything may have changed.
pub(crate) fn watch(on_change: impl Fn(Option<String>) + Clone + 'static) -> [EventListener; 2] {
    let on_return = on_change.clone();
    [
        EventListener::new(&window(), "storage", move |event| {
            on_change(event.unchecked_ref::<StorageEvent>().key());
        }),
        // A page that comes back from the browser's cache has missed the events in between.
        EventListener::new(&window(), "pageshow", move |event| {
            if optional(event, "persisted").is_some() {
                on_return(None);
            }
        }),
    ]
}

impl Storage for Local {
    fn keys(&self) -> Vec<String> {
        keys(&self.0)
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Full> {
        self.0.set_item(key, text).map_err(|_| Full)
    }

    fn remove(&self, key: &str) {
        // Only blocked storage refuses a removal, and the next write reports that.
        let _ = self.0.remove_item(key);
    }
}

pub(super) fn keys(storage: &web_sys::Storage) -> Vec<String> {
    js_sys::Object::keys(storage).iter().filter_map(|key| key.as_string()).collect()
}
