//! The parts that pages share.

mod button;
mod choice;
mod desk;
mod dialog;
mod field;
mod focus;
mod icon;
mod keyboard;
mod keypad;
mod layout;
mod markup;
mod player;
mod restart;

pub(super) use button::{Button, Look, link};
pub(super) use choice::{choice, choices, toggle};
pub(super) use desk::Desk;
pub(super) use dialog::{ask, form};
pub(super) use field::Field;
pub(super) use focus::{Focus, keep_focus_in_entry};
pub(super) use icon::Icon;
pub(super) use keyboard::{Key, listen};
pub(super) use keypad::Keypad;
pub(super) use layout::{
    Layout, State, computer_ending, outcome, secret, signed, start, tries_left,
};
pub(super) use markup::*;
pub(super) use player::{PlayerField, read_name};
pub(super) use restart::{Restart, Step};

use yew::{html::Scope, prelude::*};

/// A callback that sends `action` to a page.
pub(super) fn act<Page: Component<Message: Clone>>(
    page: &Scope<Page>,
    action: Page::Message,
) -> Callback<()> {
    page.callback(move |()| action.clone())
}
