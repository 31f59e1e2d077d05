//! The two tabs of a game: the player guesses, or the computer does.

use yew::prelude::*;

use crate::{games::Kind, profile::saves::Slot, text::Language, ui::route::Route};

/// The tabs for the game in `slot`. A day's game, a friend's or a class's has none.
pub(super) fn modes(language: Language, slot: Slot) -> Option<Html> {
    let Slot::Free(kind) = slot else { return None };
    let (player_guesses, computer_guesses) = match kind {
        Kind::Phone | Kind::PhoneComputer => (Kind::Phone, Kind::PhoneComputer),
        Kind::Mystery | Kind::MysteryComputer => (Kind::Mystery, Kind::MysteryComputer),
        Kind::Campaign | Kind::Puzzle => return None,
    };
    // The mystery number's exercise has its own names for the modes, shown where there is room.
    let has_exercise_words = player_guesses == Kind::Mystery;
    let tab = |mode: Kind, name: String, exercise_words: String| {
        html! {
            <a href={Route::Play(mode)} aria-current={(mode == kind).then_some("page")}>
                { name }
                if has_exercise_words {
                    { " " }<small>{ exercise_words }</small>
                }
            </a>
        }
    };
    Some(html! {
        <nav class="modes" aria-label={language.which_mode()}>
            if has_exercise_words {
                <small aria-hidden="true">{ language.which_mode() }</small>
            }
            { tab(player_guesses, language.i_guess(), language.computer_chooses()) }
            { tab(computer_guesses, language.computer_guesses(), language.player_chooses()) }
        </nav>
    })
}
