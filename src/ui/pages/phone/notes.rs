//! The player's own notes: a column of digits under each place, to cross out.

use yew::prelude::*;

use super::tiles;
use crate::{
    games::{Cell, Notes},
    rules::phone::Length,
    solver::Step,
    ui::{focus, hooks::use_language},
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) length: Length,
    pub(crate) notes: Notes,
    /// The digit on each place's tile, where the tiles hold conclusions and not a guess.
    #[prop_or_default]
    pub(crate) written: Vec<Option<u8>>,
    /// The step that a hint explains, whose cells are lit.
    #[prop_or_default]
    pub(crate) step: Option<Step>,
    /// Pencil marks: the digits that each place can still hold. The others are rubbed out.
    #[prop_or_default]
    pub(crate) pencil: Option<Vec<Vec<u8>>>,
    pub(crate) ontoggle: Callback<Cell>,
}

/// Tab stops once in it, and the arrow keys move from cell to cell.
#[component]
pub(crate) fn NotesGrid(Props { length, notes, written, step, pencil, ontoggle }: &Props) -> Html {
    let language = use_language();
    let button = |cell @ Cell { place, digit }| {
        let lit = step.as_ref().and_then(|step| {
            let grounds = step.struck.contains(&(place, digit)).then_some("grounds");
            ((step.place, step.digit) == (place, digit)).then_some("subject").or(grounds)
        });
        let on_tile = written.get(place).copied().flatten();
        let possible = pencil.as_ref().and_then(|places| places.get(place));
        let is_ruled_out = possible.is_some_and(|digits| !digits.contains(&digit));
        html! {
            <button
                type="button"
                tabindex={if (place, digit) == (0, 0) { "0" } else { "-1" }}
                data-testid="note"
                data-place={place.to_string()}
                data-digit={digit.to_string()}
                data-lit={lit}
                data-written={on_tile.map(|written| (written == digit).to_string())}
                data-ruled-out={is_ruled_out.then_some("")}
                data-repeats=""
                aria-label={if is_ruled_out { language.ruled_out(place + 1, digit) } else { language.note(place + 1, digit) }}
                aria-pressed={notes.is_crossed(cell).to_string()}
                onclick={ontoggle.reform(move |_| cell)}
                onkeydown={move |event| move_focus(&event, cell)}
            >
                { digit }
                if lit == Some("subject") {
                    <span data-in-view="" />
                }
            </button>
        }
    };
    let column =
        |place| html! { <div>{ for (0..10).map(|digit| button(Cell { place, digit })) }</div> };

    html! {
        <div class="notes" role="group" aria-label={language.your_notes()} onmousedown={focus::keep_in_entry}>
            { tiles(*length, (0..).map(column)) }
        </div>
    }
}

fn move_focus(event: &KeyboardEvent, Cell { place, digit }: Cell) {
    let (place, digit) = match event.key().as_str() {
        "ArrowLeft" => (place.saturating_sub(1), digit),
        "ArrowRight" => (place + 1, digit),
        "ArrowUp" => (place, digit.saturating_sub(1)),
        "ArrowDown" => (place, digit + 1),
        _ => return,
    };
    event.prevent_default();
    focus::into_view(&format!(".notes [data-place='{place}'][data-digit='{digit}']"));
}
