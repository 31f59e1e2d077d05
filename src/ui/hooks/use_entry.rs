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
    let (node, redraw) = (use_node_ref(), use_force_update());
    // The selection that the field was last known to have: any other is the player's doing.
    let known = use_mut_ref(|| 0..0);

    // The callbacks outlive a drawing, so that what is handed them is not drawn again at each key.
    let latest = use_mut_ref(Callback::noop);
    latest.replace(on_input);
    let send = use_callback((), {
        let (node, known, latest) = (node.clone(), known.clone(), latest.clone());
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
    let (field, text, wanted) = (node.clone(), entry.text(), entry.selection());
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
