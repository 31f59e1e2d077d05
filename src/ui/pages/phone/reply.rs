//! What the phone game's message says.

use yew::prelude::*;

use crate::{
    games::phone::State,
    profile::saves::Slot,
    rules::{Status, phone::Number},
    text::{Language, spaced_phone},
};

/// The ending, a tapped tile's mark, a hint's `advice`, or the last clue.
pub(super) fn reply(language: Language, slot: Slot, state: &State, advice: Option<Html>) -> Html {
    let game = &state.game;
    let why = state.meaning().map(|meaning| language.why_tile(meaning));
    if state.has_replaced_digits {
        return language.digits_replaced().into();
    }
    let Some(row) = game.rows().pop() else {
        return advice.unwrap_or_else(|| match state.given_up {
            Some(secret) => language.last_number_was(&spaced_phone(secret)).into(),
            None => language.first_guess(game.settings().length().get()).into(),
        });
    };
    let in_words =
        html! { <span class="unseen">{ format!(" {}.", language.row_in_words(&row)) }</span> };
    // The first game explains its first clue by itself, so its tip waits for the second.
    let row_with_tip = if slot == Slot::FirstGame { 2 } else { 1 };
    match (game.status(), why) {
        (Status::Won, why) => html! { <>{ language.phone_won() }<small>{ why }</small></> },
        (Status::Lost, why) => {
            html! { <>{ lost(language, game.secret()) }{ in_words }<small>{ why }</small></> }
        }
        (Status::Playing, Some(why)) => why.into(),
        (Status::Playing, None) => advice.unwrap_or_else(|| {
            let summary = match state.ignored_clue() {
                _ if game.repeats_a_guess() => language.repeated(),
                Some(clue) => language.guess_ignored(clue),
                None => language.clue_summary(&row),
            };
            html! {
                <>
                    { summary }{ in_words }
                    if game.tries_used() == row_with_tip && !state.shows_notes {
                        <small>{ language.tap_for_why() }</small>
                    }
                </>
            }
        }),
    }
}

fn lost(language: Language, secret: Number) -> Html {
    let secret = secret.to_string();
    html! { <>{ language.phone_lost() }{ " " }<strong data-testid="secret" data-value={secret.clone()}>{ secret }</strong></> }
}
