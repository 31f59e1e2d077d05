//! The phone game's keypad: keys that show what is known, and the player's tools.

use yew::prelude::*;

use crate::{
    games::phone::{Action, State},
    profile::preferences::Pencil,
    ui::{
        components::{Button, Icon, Keypad, KnownKey},
        focus,
        hooks::{EntryHandle, GameHandle, use_language, use_profile},
    },
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) state: GameHandle<State>,
    pub(super) entry: EntryHandle,
}

/// The tools that need a clue to work from come with the first one.
#[component]
pub(super) fn PhonePad(Props { state, entry }: &Props) -> Html {
    let (language, profile) = (use_language(), use_profile());
    let (game, allows_hints) = (&state.game, state.game.settings().allows_hints());
    let known = |(value, digit)| {
        let mark = game.best_mark(value)?;
        Some(KnownKey { digit, mark: mark.numeral(), meaning: language.mark(mark) })
    };
    let known: Vec<_> = (0..).zip('0'..='9').filter_map(known).collect();
    let pencil = if state.shows_pencil() { Pencil::Off } else { Pencil::On };
    let onpencil = state.on(Action::TogglePencil).reform(move |()| pencil.choose(&profile));

    html! {
        <Keypad oninput={&entry.send} {known}>
            if allows_hints {
                <Button label={language.hint()} icon={Icon::Bulb} hook="hint" repeats=true onpress={state.on(Action::Hint)} />
            }
            if allows_hints && (game.is_begun() || state.shows_pencil()) {
                <Button label={language.pencil()} icon={Icon::Pencil} pressed={state.shows_pencil()} onpress={onpencil} />
            }
            <Button label={language.notes()} icon={Icon::Grid} hook="notes" pressed={state.shows_notes} onpress={state.on(Action::ToggleNotes)} />
            if game.is_begun() {
                <Button label={language.hold()} icon={Icon::Down} hook="hold" idle={!state.has_found_a_digit()} onpress={focus::then_to_entry(state.on(Action::Hold))} />
            }
        </Keypad>
    }
}
