//! The exercises' files, and the worker in which Python runs: see `web/python/`.

use gloo_events::EventListener;
use gloo_utils::{body, document};
use js_sys::Promise;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{MessageEvent, WorkerOptions, WorkerType};

use super::features::optional;
use crate::games::exercises::Event;

/// The address of a file of the exercises, such as `starters/phone.py`.
pub(crate) fn address_of(name: &str) -> String {
    let address = meta_content("python-page").unwrap_or_default() + name;
    // The one-file site holds each file in a `<meta>` that is named after it.
    meta_content(&address).unwrap_or(address)
}

/// Adds the script that defines `<program-editor>`, and gives `None` if it does not arrive. A
/// browser runs it once, however often it is added.
pub(crate) fn load_editor() -> impl Future<Output = Option<JsValue>> {
    let loading = JsFuture::from(Promise::new(&mut |resolve, reject| {
        let Ok(script) = document().create_element("script") else { return };
        // These calls fail only for an invalid name.
        let _ = script.set_attribute("type", "module");
        let _ = script.set_attribute("src", &address_of("editor.js"));
        let _ = script.add_event_listener_with_callback("load", &resolve);
        let _ = script.add_event_listener_with_callback("error", &reject);
        let _ = body().append_child(&script);
    }));
    async { loading.await.ok() }
}

/// A worker, which ends when this is dropped.
pub(crate) struct Worker {
    worker: web_sys::Worker,
    _listeners: [EventListener; 2],
}

impl Worker {
    /// There is none in a copy of the site that has no Python, or where workers are forbidden.
    pub(crate) fn start(on_event: impl Fn(Event) + Clone + 'static) -> Option<Self> {
        let runtime_folder = meta_content("python-runtime").filter(|folder| !folder.is_empty())?;
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        options.set_name(&runtime_folder);
        let worker = web_sys::Worker::new_with_options(&address_of("worker.js"), &options).ok()?;

        let on_failure = on_event.clone();
        let messages = EventListener::new(&worker, "message", move |message| {
            let text = message.unchecked_ref::<MessageEvent>().data().as_string();
            let event = text.and_then(|text| serde_json::from_str(&text).ok());
            on_event(event.unwrap_or(Event::Crashed));
        });
        // The worker reports its own errors. This one means that its script did not arrive or, if
        // it has a message, that this browser cannot run it.
        let errors = EventListener::new(&worker, "error", move |error| {
            let has_message = optional(error, "message").is_some();
            on_failure(if has_message { Event::Absent } else { Event::Offline });
        });
        Some(Self { worker, _listeners: [messages, errors] })
    }

    pub(crate) fn send(&self, message: &str) {
        // A string can always be sent.
        let _ = self.worker.post_message(&message.into());
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

fn meta_content(name: &str) -> Option<String> {
    document().query_selector(&format!("meta[name='{name}']")).ok()??.get_attribute("content")
}
