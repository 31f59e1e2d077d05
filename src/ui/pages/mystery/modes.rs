//! The switch between the two modes, each of which has its own page.

use yew::prelude::*;

use crate::{games::Kind, profile::saves::Slot, text::Language, ui::route::Route};

/// Nothing in a game that someone else has set.
pub(crate) fn modes(language: Language, slot: Slot) -> Html {
    let mode = |kind, name: String, in_the_exercise: String| {
        html! {
            <a href={Route::Play(kind)} aria-current={(slot.kind() == kind).then_some("page")}>
                { name }{ " " }<small>{ in_the_exercise }</small>
            </a>
        }
    };
    html! {
        if !slot.is_played_once() {
            <nav class="modes" aria-labelledby="which-mode">
                <small id="which-mode">{ language.which_mode() }</small>
                { mode(Kind::Mystery, language.i_guess(), language.computer_chooses()) }
                { mode(Kind::MysteryComputer, language.computer_guesses(), language.player_chooses()) }
            </nav>
        }
    }
}
