//! A puzzle's given rows, above the tiles to write on and the grid to cross out.

use yew::prelude::*;

use crate::{
    games::puzzle::{Action, State},
    ui::{
        hooks::{EntryHandle, GameHandle, use_language},
        pages::{
            game::Board,
            phone::{DraftRow, NotesGrid, PlayedRow, tiles},
        },
    },
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) state: GameHandle<State>,
    pub(super) entry: EntryHandle,
}

#[component]
pub(super) fn PuzzleBoard(Props { state, entry }: &Props) -> Html {
    let language = use_language();
    let ontoggle =
        use_callback(state.dispatch.clone(), |cell, dispatch| dispatch.emit(Action::Cross(cell)));
    let (length, is_open) = (state.length(), !state.game.status().is_over());
    let (draft, step) = (state.entry.draft(length), state.step().filter(|_| is_open));
    // Reasons name the places, which are hard to count at a glance.
    let heading = |rank| html! { <small>{ language.ordinal(rank) }</small> };

    html! {
        <Board moves={0}>
            <div class="places" aria-hidden="true">{ tiles(length, (1..).map(heading)) }</div>
            <div class="rows" data-noting="">
                for (index, &row) in state.game.puzzle().rows().iter().enumerate() {
                    <PlayedRow {row} is_blamed={state.blames(index)} lit={step.map(|step| step.read_in(index)).unwrap_or_default()} />
                }
                if is_open {
                    <DraftRow entry={entry.clone()} {length} draft={draft.clone()} />
                }
            </div>
            if is_open {
                <NotesGrid {length} notes={state.sheet.notes} written={draft.tiles} step={step.cloned()} {ontoggle} />
            }
        </Board>
    }
}
