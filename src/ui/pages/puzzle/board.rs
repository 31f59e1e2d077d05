//! A puzzle's given rows, above the tiles to write on and the grid to cross out.

use yew::prelude::*;

use crate::{
    games::puzzle::{Action, News, State},
    text::Language,
    ui::{
        hooks::{EntryHandle, GameHandle},
        pages::{
            game::Board,
            phone::{DraftRow, NotesGrid, PlayedRow, tiles},
        },
    },
};

pub(super) fn board(language: Language, state: &GameHandle<State>, entry: EntryHandle) -> Html {
    let (length, is_open) = (state.length(), !state.status().is_over());
    let (draft, step) = (state.entry.draft(length), state.step());
    let lit = |index| match state.news {
        Some(News::Tile { row, place, .. }) if row == index => Some(vec![place]),
        _ => step.as_ref().and_then(|step| step.read_in(index)),
    };
    // The lesson reads the marks itself, and its task must stay on the screen.
    let ontap = (is_open && state.lesson().is_none())
        .then(|| state.dispatch.reform(|(row, place)| Action::Explain { row, place }));
    // Reasons name the places, which are hard to count at a glance.
    let heading = |rank| html! { <small>{ language.ordinal(rank) }</small> };

    html! {
        <Board moves={0}>
            <div class="places" aria-hidden="true">{ tiles(length, (1..).map(heading)) }</div>
            <div class="rows" data-noting={is_open.then_some("")}>
                for (index, &row) in state.game.puzzle().rows().iter().enumerate() {
                    <PlayedRow {row} is_blamed={state.blames(index)} lit={lit(index)} ontap={ontap.clone().map(|ontap| (index, ontap))} />
                }
                if is_open {
                    <DraftRow {entry} {length} draft={draft.clone()} />
                    <NotesGrid {length} notes={state.sheet.notes} written={draft.tiles} step={step.clone()} ontoggle={state.dispatch.reform(Action::Cross)} />
                }
            </div>
        </Board>
    }
}
