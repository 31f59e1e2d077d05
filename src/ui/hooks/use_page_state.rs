//! State that Back and Forward bring back, such as the page and the order of a list.

use std::rc::Rc;

use yew::prelude::*;

use crate::browser::navigation;

/// Like `use_state`, but kept with the page's place in the history, under a `name` of its own.
#[hook]
pub(crate) fn use_page_state<T, F>(name: &'static str, initial: F) -> UseStateHandle<T>
where
    T: Clone + 'static,
    F: FnOnce() -> T,
{
    let state = use_state(|| {
        let recalled = navigation::recall(name).and_then(|value| value.downcast_ref().cloned());
        recalled.unwrap_or_else(initial)
    });
    let value: T = (*state).clone();
    use_effect(move || navigation::remember(name, Rc::new(value)));
    state
}
