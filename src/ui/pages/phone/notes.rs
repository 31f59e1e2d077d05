//! The player's own notes: a column of digits under each place, to cross out.

use yew::prelude::*;

use super::{hint::finding_attribute, tiles};
use crate::{
    games::{
        Cell, Notes,
        phone::{Action, State},
    },
    rules::phone::Length,
    solver::Step,
    ui::{
        focus,
        hooks::{GameHandle, use_language},
    },
};

#[derive(PartialEq, Properties)]
pub(crate) struct PhoneNotesProps {
    pub(super) state: GameHandle<State>,
    pub(super) step: Option<Step>,
}

/// The notes of a phone game, with its pencil marks if they are on.
#[component]
pub(crate) fn PhoneNotes(PhoneNotesProps { state, step }: &PhoneNotesProps) -> Html {
    let length = state.game.settings().length();
    let ontoggle =
        use_callback(state.dispatch.clone(), |cell, dispatch| dispatch.emit(Action::Note(cell)));
    html! { <NotesGrid {length} notes={state.notes} step={step.clone()} pencil={state.pencil_marks()} {ontoggle} /> }
}

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) length: Length,
    pub(crate) notes: Notes,
    /// The digit on each place's tile, in a puzzle, where the tiles hold the player's conclusions.
    #[prop_or_default]
    pub(crate) written: Vec<Option<u8>>,
    /// The step that the message explains. Its cells are lit as proved or as ruled out.
    #[prop_or_default]
    pub(crate) step: Option<Step>,
    /// A cell that the message says was crossed out by mistake.
    #[prop_or_default]
    pub(crate) slip: Option<Cell>,
    /// Pencil marks: the digits that each place can still hold. The others are hidden.
    #[prop_or_default]
    pub(crate) pencil: Option<Vec<Vec<u8>>>,
    pub(crate) ontoggle: Callback<Cell>,
}

/// The Tab key stops once in the grid, and the arrow keys move from cell to cell.
#[component]
pub(crate) fn NotesGrid(props: &Props) -> Html {
    let language = use_language();
    let column = |place: usize| {
        let cells = std::array::from_fn(|digit| look_of(props, Cell { place, digit: digit as u8 }));
        html! { <Column {place} {cells} ontoggle={&props.ontoggle} /> }
    };
    let must_show_whole = props.step.as_ref().is_some_and(Step::spans_digits);

    html! {
        <div
            class="notes"
            role="group"
            aria-label={language.your_notes()}
            data-whole={must_show_whole.then_some("")}
            onmousedown={focus::keep_in_entry}
        >
            { tiles(props.length, (0..).map(column)) }
        </div>
    }
}

/// How one cell is drawn.
#[derive(Clone, Copy, PartialEq)]
struct CellLook {
    is_crossed: bool,
    is_hidden: bool,
    /// Whether this digit is the one on the place's tile, or `None` if the tile is blank.
    is_written: Option<bool>,
    /// The value of `data-lit`, if the message speaks of the cell.
    lit: Option<&'static str>,
}

fn look_of(props: &Props, cell: Cell) -> CellLook {
    let Cell { place, digit } = cell;
    let on_tile = props.written.get(place).copied().flatten();
    let possible = props.pencil.as_ref().and_then(|places| places.get(place));
    let finding = props.step.as_ref().and_then(|step| step.finding(place, digit));
    CellLook {
        is_crossed: props.notes.is_crossed(cell),
        is_hidden: possible.is_some_and(|digits| !digits.contains(&digit)),
        is_written: on_tile.map(|written| written == digit),
        lit: if props.slip == Some(cell) { Some("slip") } else { finding.map(finding_attribute) },
    }
}

#[derive(PartialEq, Properties)]
struct ColumnProps {
    place: usize,
    cells: [CellLook; 10],
    ontoggle: Callback<Cell>,
}

/// A column is a component of its own, so that a tap draws ten cells again and not eighty.
#[component]
fn Column(&ColumnProps { place, ref cells, ref ontoggle }: &ColumnProps) -> Html {
    let language = use_language();
    let button = |(digit, look): (u8, &CellLook)| {
        let cell = Cell { place, digit };
        let label = if look.is_hidden {
            language.ruled_out(place + 1, digit)
        } else {
            language.cross_out(place + 1, digit)
        };
        html! {
            <button
                type="button"
                tabindex={if (place, digit) == (0, 0) { "0" } else { "-1" }}
                data-testid="note"
                data-place={place.to_string()}
                data-digit={digit.to_string()}
                data-lit={look.lit}
                data-in-view={look.lit.is_some().then_some("")}
                data-written={look.is_written.map(|is_written| is_written.to_string())}
                data-hidden={look.is_hidden.then_some("")}
                data-repeats=""
                aria-label={label}
                aria-pressed={look.is_crossed.to_string()}
                onclick={ontoggle.reform(move |_| cell)}
                onkeydown={move |event| move_focus(&event, cell)}
            >
                { digit }
            </button>
        }
    };
    html! { <div class="notes-column">{ for (0..).zip(cells).map(button) }</div> }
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
