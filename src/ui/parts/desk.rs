//! What a game's page holds beside the game: the keys, the entry, the last refusal and the focus.

use gloo_events::EventListener;
use yew::prelude::*;

use super::{Field, Focus, Key, listen};
use crate::text::Refusal;

pub(crate) struct Desk {
    pub(crate) entry: Field,
    pub(crate) focus: Focus,
    pub(crate) refusal: Option<Refusal>,
    /// How many there have been, which tells a refusal from the same one before it.
    pub(super) refusals: usize,
    on_key: Callback<Key>,
    _keyboard: EventListener,
}

impl Desk {
    pub(crate) fn new(on_key: Callback<Key>) -> Self {
        Self {
            entry: Field::default(),
            focus: Focus::default(),
            refusal: None,
            refusals: 0,
            _keyboard: listen(on_key.clone()),
            on_key,
        }
    }

    /// A callback that does what `key` does.
    pub(crate) fn press(&self, key: Key) -> Callback<()> {
        self.on_key.reform(move |()| key)
    }

    /// Takes note of a move from the entry, which is emptied unless the move was refused.
    pub(crate) fn submitted(&mut self, result: Result<(), Refusal>) {
        if result.is_ok() {
            self.entry.set("");
        }
        self.focus.reset();
        self.pressed(result);
    }

    /// Takes note of a move from a button, which keeps the focus.
    pub(crate) fn pressed(&mut self, result: Result<(), Refusal>) {
        self.refusal = result.err();
        self.refusals += usize::from(result.is_err());
    }
}
