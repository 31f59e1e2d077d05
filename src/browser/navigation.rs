//! Back and Forward: a page comes back as it was left, and Back closes a dialog.
//!
//! Opening a dialog adds an entry to the browser's history, so that Back has something to leave.
//! When a button closes the dialog, that entry stays, and Back and Forward later skip it. Removing
//! it would be asynchronous, and would undo a link that the player followed in the meantime.

use std::{any::Any, cell::RefCell, rc::Rc};

use gloo_events::EventListener;
use gloo_utils::{document, history, window};
use js_sys::{Math, Reflect};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

use super::location;

/// How many pages keep their state. Browsers themselves go no further back.
const MAX_PAGES: usize = 100;

thread_local! {
    static PAGES: RefCell<Pages> = RefCell::default();
}

#[derive(Default)]
struct Pages {
    entry: HistoryState,
    /// Whether a link made that entry, rather than Back, Forward or a reload returning to it.
    is_new: bool,
    shown: PageState,
    /// The pages that were left, oldest first, each with its [`HistoryState::page`].
    left: Vec<(u32, PageState)>,
}

#[derive(Default)]
struct PageState {
    fragment: String,
    /// The fragment of the page that Back leads to, if that is one of the site's.
    opened_from: Option<String>,
    scroll: f64,
    /// Whether each `<details>` was open.
    folds: Vec<bool>,
    values: Vec<(&'static str, Rc<dyn Any>)>,
}

/// What `history.state` holds.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct HistoryState {
    page: u32,
    is_for_dialog: bool,
}

impl HistoryState {
    /// The browser's current entry, which is numbered if it is new.
    fn current() -> Self {
        Self::read().unwrap_or_else(|| {
            // The history survives a reload. A counter would start again and repeat a number.
            let page = (Math::random() * f64::from(u32::MAX)) as u32;
            let entry = Self { page, is_for_dialog: false };
            // Only a sandboxed frame can refuse, and its pages then always open afresh.
            let _ = history().replace_state(&entry.written().into(), "");
            entry
        })
    }

    fn read() -> Option<Self> {
        let state = history().state().ok()?.as_string()?;
        let (page, is_for_dialog) = state.split_once(' ')?;
        Some(Self { page: page.parse().ok()?, is_for_dialog: is_for_dialog.parse().ok()? })
    }

    fn written(self) -> String {
        format!("{} {}", self.page, self.is_for_dialog)
    }
}

/// Follows the history for as long as the listener is kept.
pub(crate) fn watch() -> EventListener {
    // The browser would scroll before the page is drawn, and so not far enough.
    let _ = Reflect::set(&history(), &"scrollRestoration".into(), &"manual".into());
    PAGES.with_borrow_mut(|pages| {
        pages.is_new = HistoryState::read().is_none();
        pages.entry = HistoryState::current();
    });
    EventListener::new(&window(), "popstate", |_| {
        let is_new = HistoryState::read().is_none();
        let to = HistoryState::current();
        let from = PAGES.with_borrow_mut(|pages| pages.move_to(to, is_new));
        if from.page == to.page && from != to {
            step_over_dialogs(to);
        }
    })
}

/// Closes the open dialogs as Escape would. If none is open, the player wanted another page, so
/// this goes one step further in the same direction.
fn step_over_dialogs(to: HistoryState) {
    let open = elements("dialog[open]");
    if open.is_empty() {
        let _ = if to.is_for_dialog { history().forward() } else { history().back() };
    }
    for dialog in open.iter().rev() {
        // Only an invalid name is ever refused.
        let _ = Event::new("cancel").and_then(|event| dialog.dispatch_event(&event));
    }
}

impl Pages {
    /// Keeps the state of the page that is being left, and returns its history entry.
    fn move_to(&mut self, to: HistoryState, is_new: bool) -> HistoryState {
        self.is_new = is_new;
        let from = std::mem::replace(&mut self.entry, to);
        if from.page != to.page {
            let known = self.left.iter().position(|&(page, _)| page == to.page);
            let mut next = known.map(|index| self.left.remove(index).1).unwrap_or_default();
            if is_new {
                next.opened_from = Some(self.shown.fragment.clone());
            }
            let mut state = std::mem::replace(&mut self.shown, next);
            state.scroll = window().scroll_y().unwrap_or_default();
            state.folds = folds().iter().map(|fold| fold.has_attribute("open")).collect();
            self.left.push((from.page, state));
            if self.left.len() > MAX_PAGES {
                self.left.remove(0);
            }
        }
        from
    }
}

/// Whether the player has just followed a link to this page. It is false after Back, Forward or
/// a reload.
pub(crate) fn came_by_link() -> bool {
    PAGES.with_borrow(|pages| pages.is_new)
}

/// Goes Back if that leads to a page whose fragment starts with `fragment`, which is then found
/// as it was left. Returns whether it did.
pub(crate) fn go_back_to(fragment: &str) -> bool {
    let opened_from = PAGES.with_borrow(|pages| pages.shown.opened_from.clone());
    opened_from.is_some_and(|previous| previous.starts_with(fragment)) && history().back().is_ok()
}

/// Adds a history entry for a dialog that opens, so that Back closes the dialog.
pub(crate) fn add_dialog_entry() {
    let below = HistoryState::current();
    let above = HistoryState { is_for_dialog: true, ..below };
    if below != above && history().push_state(&above.written().into(), "").is_ok() {
        PAGES.with_borrow_mut(|pages| pages.entry = above);
    }
}

/// Unfolds and scrolls the page just drawn as it was left. A new one starts at its top.
pub(crate) fn restore_view() {
    PAGES.with_borrow_mut(|Pages { shown, .. }| {
        shown.fragment = location::fragment();
        for (fold, &is_open) in folds().iter().zip(&shown.folds) {
            let _ = fold.toggle_attribute_with_force("open", is_open);
        }
        window().scroll_to_with_x_and_y(0.0, shown.scroll);
    });
}

/// Keeps `value` with the page that is shown.
pub(crate) fn remember(name: &'static str, value: Rc<dyn Any>) {
    PAGES.with_borrow_mut(|Pages { shown, .. }| {
        shown.values.retain(|&(other, _)| other != name);
        shown.values.push((name, value));
    });
}

/// What that page last kept under `name`. It needs no browser, so a page may ask as it is drawn.
pub(crate) fn recall(name: &str) -> Option<Rc<dyn Any>> {
    PAGES.with_borrow(|Pages { shown, .. }| {
        shown.values.iter().find(|&&(other, _)| other == name).map(|(_, value)| value.clone())
    })
}

fn folds() -> Vec<Element> {
    elements("#app main details")
}

fn elements(selector: &str) -> Vec<Element> {
    let Ok(found) = document().query_selector_all(selector) else { return Vec::new() };
    (0..found.length()).filter_map(|index| found.item(index)?.dyn_into().ok()).collect()
}
