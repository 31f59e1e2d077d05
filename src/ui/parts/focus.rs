//! Where the focus goes after a change: into an open dialog, else to the `data-focus` element.

use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlDialogElement, HtmlElement, MouseEvent};

use super::State;
use crate::browser::{document, page};

/// Moves the focus when a game changes state or on request, and otherwise leaves it to the player.
#[derive(Default)]
pub(crate) struct Focus {
    is_settled: bool,
    state: Option<State>,
    /// What had the focus before a dialog opened.
    opener: Option<Element>,
}

impl Focus {
    pub(crate) fn reset(&mut self) {
        self.is_settled = false;
    }

    /// To be called once a page is drawn, with the state of its game if it has one.
    pub(crate) fn settle(&mut self, state: Option<State>) {
        if let Some(dialog) = find("dialog:not([open])") {
            self.opener = document().active_element();
            // It fails only on a dialog that is already open.
            let _ = dialog.unchecked_into::<HtmlDialogElement>().show_modal();
        } else if !self.is_settled || self.state != state {
            // A game goes on from its entry; any other page, from where the player was.
            let opener =
                self.opener.take().filter(|opener| state.is_none() && opener.is_connected());
            focus(opener.map(JsCast::unchecked_into).or_else(|| find("[data-focus]")));
            reveal_latest_row();
        }
        if state == Some(State::Playing) && self.state != state {
            page::scroll_to_top();
        }
        (self.is_settled, self.state) = (true, state);
    }
}

/// For `onmousedown`: a tapped key must not take the focus, or Enter would press it again.
pub(crate) fn keep_focus_in_entry(event: MouseEvent) {
    event.prevent_default();
    focus_entry();
}

pub(super) fn focus_entry() {
    focus(find("#entry"));
}

fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

fn focus(element: Option<HtmlElement>) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    if let Some(element) = element {
        // An element that cannot take the focus leaves it where it is.
        let _ = element.focus_with_options(&options);
    }
}

/// Scrolls a board that is too tall for the screen, but never the page.
fn reveal_latest_row() {
    if let (Some(board), Some(row)) = (find(".board"), find(".draft, .guesses li:last-child")) {
        const MARGIN: i32 = 4;
        board.set_scroll_top(
            row.offset_top() + row.offset_height() + MARGIN - board.client_height(),
        );
    }
}
