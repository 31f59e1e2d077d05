//! The phone game's keypad: keys that show what is known, and the three aids.

use yew::prelude::*;

use crate::{
    games::phone::{Action, State},
    text::Language,
    ui::{
        components::{Button, Icon, Keypad, KnownKey},
        focus,
        hooks::{EntryHandle, GameHandle},
    },
};

/// The Fill in button appears with the first clue, since it has nothing to copy before.
pub(super) fn pad(language: Language, state: &GameHandle<State>, entry: &EntryHandle) -> Html {
    let game = &state.game;
    let known = |(value, digit)| {
        let mark = game.best_mark(value)?;
        Some(KnownKey { digit, mark: mark.numeral(), meaning: language.mark(mark) })
    };
    let known: Vec<_> = (0..).zip('0'..='9').filter_map(known).collect();

    html! {
        <Keypad oninput={&entry.send} {known} is_compact={state.shows_notes}>
            if game.settings().allows_hints() {
                <Button label={language.hint()} icon={Icon::Bulb} test_id="hint" onpress={state.on(Action::Hint)} />
            }
            if game.is_begun() {
                <Button label={language.hold()} icon={Icon::Down} test_id="hold" onpress={focus::then_to_entry(state.on(Action::Hold))} />
            }
            // It comes last, so that it stays under the thumb when the keypad shrinks for the notes.
            <Button label={language.notes()} icon={Icon::Pencil} test_id="notes" pressed={state.shows_notes} onpress={state.on(Action::ToggleNotes)} />
        </Keypad>
    }
}
