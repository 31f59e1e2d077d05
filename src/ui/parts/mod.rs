//! The parts that pages share.

mod button;
mod choice;
mod dialog;
mod field;
mod focus;
mod icon;
mod keyboard;
mod keypad;
mod layout;
mod markup;
mod player;

pub(super) use button::{Button, Look, link};
pub(super) use choice::{choice, choices, toggle};
pub(super) use dialog::{Dialog, ask, form, give_up, options};
pub(super) use field::Field;
pub(super) use focus::{Focus, keep_focus_in_entry};
pub(super) use icon::Icon;
pub(super) use keyboard::{Key, listen};
pub(super) use keypad::Keypad;
pub(super) use layout::{
    Layout, Message, State, computer_ending, outcome, secret, start, tries_left,
};
pub(super) use markup::*;
pub(super) use player::{PlayerField, read_name};

use yew::{html::Scope, prelude::*};

/// A callback that sends `action` to a page.
pub(super) fn act<Page: Component<Message: Clone>>(
    page: &Scope<Page>,
    action: Page::Message,
) -> Callback<()> {
    page.callback(move |()| action.clone())
}
