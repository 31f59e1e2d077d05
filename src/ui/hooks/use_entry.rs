//! Keeping the entry's `<input>` in step with a game's [`Entry`].

use std::ops::Range;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::use_keys;
use crate::games::{Edit, Entry, Input};

/// What the field and the keypad need.
#[derive(Clone, PartialEq)]
pub(crate) struct EntryHandle {
    pub(crate) node: NodeRef,
    pub(crate) is_refused: bool,
    pub(crate) send: Callback<Input>,
    pub(crate) oninput: Callback<InputEvent>,
}

/// Sends the keyboard's keys to `on_input`, and shows `entry` in the field.
#[hook]
pub(crate) fn use_entry(entry: &Entry, on_input: Callback<Input>) -> EntryHandle {
    let node = use_node_ref();
    let redraw = use_force_update();
    // The last selection that the game knows of. If the field has another, the player has moved it.
    let known = use_mut_ref(|| 0..0);

    // The callbacks stay the same from one drawing to the next, so the keypad, which receives them,
    // is not drawn again at each key. They reach the newest `on_input` through `latest`.
    let latest = use_mut_ref(Callback::noop);
    latest.replace(on_input);
    let send = use_callback((), {
        let node = node.clone();
        let known = known.clone();
        let latest = latest.clone();
        move |input, ()| {
            let on_input = latest.borrow().clone();
            if let Some(now) = node.cast().as_ref().and_then(selection)
                && known.replace(now.clone()) != now
            {
                on_input.emit(Input::Edit(Edit::Select(now)));
            }
            on_input.emit(input);
        }
    });
    let oninput = use_callback((), {
        let known = known.clone();
        move |event: InputEvent, ()| {
            let field: HtmlInputElement = event.target_unchecked_into();
            let caret = selection(&field).unwrap_or_default().end;
            known.replace(caret..caret);
            latest.borrow().clone().emit(Input::Edit(Edit::Replace { text: field.value(), caret }));
            // The field has changed, even if the state ends up as it was.
            redraw.force_update();
        }
    });
    use_keys(send.clone());

    let shown = use_mut_ref(|| 0..0);
    let field = node.clone();
    let text = entry.text();
    let wanted = entry.selection();
    use_effect(move || {
        let Some(field) = field.cast::<HtmlInputElement>() else { return };
        let has_moved = shown.replace(wanted.clone()) != wanted;
        if field.value() != text {
            field.set_value(&text);
        } else if !has_moved {
            return;
        }
        // It fails only on a kind of input that has no selection.
        let _ = field.set_selection_range(wanted.start as u32, wanted.end as u32);
        known.replace(wanted);
    });
    EntryHandle { node, is_refused: entry.refusal().is_some(), send, oninput }
}

fn selection(field: &HtmlInputElement) -> Option<Range<usize>> {
    Some(field.selection_start().ok()?? as usize..field.selection_end().ok()?? as usize)
}
