//! A puzzle's given rows, above the tiles to write on and the grid to cross out.

use yew::prelude::*;

use crate::{
    games::puzzle::{Action, Mistake, Reply, State},
    rules::{Status, phone::Row},
    text::spaced_phone,
    ui::{
        hooks::{EntryHandle, GameHandle, use_language},
        pages::{
            game::Board,
            phone::{DraftRow, NotesGrid, PlayedRow, tile, tiles},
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
    // These callbacks last, so that a key draws neither the rows nor the whole grid again.
    let oncross =
        use_callback(state.dispatch.clone(), |cell, dispatch| dispatch.emit(Action::Cross(cell)));
    let onexplain = use_callback(state.dispatch.clone(), |(row, place), dispatch| {
        dispatch.emit(Action::Explain { row, place });
    });
    let length = state.length();
    let rows = state.game.puzzle().rows();
    let is_open = !state.status().is_over();
    let draft = state.entry.draft(length);
    let step = state.step();
    let mistake = state.mistake();
    let wrong_tile = mistake.as_ref().and_then(Mistake::tile);
    let wrong_cell = mistake.filter(|_| wrong_tile.is_none()).map(|mistake| mistake.cell());
    let lit = |index| match state.reply {
        Some(Reply::Tile { row, place, .. }) if row == index => Some(vec![place]),
        _ => step.as_ref().and_then(|step| step.read_in(index)),
    };
    // The lesson explains the marks itself, and its task must stay on the screen.
    let explains_tiles = is_open && state.lesson().is_none();
    // Reasons name the places, which are hard to count at a glance.
    let heading = |rank| html! { <small>{ language.ordinal(rank) }</small> };

    html! {
        <Board moves={0}>
            if is_open {
                <div class="places" aria-hidden="true">{ tiles(length, (1..).map(heading)) }</div>
            }
            <div class="rows" data-noting={is_open.then_some(if rows.len() <= 2 { "roomy" } else { "" })}>
                for (index, &row) in rows.iter().enumerate() {
                    <PlayedRow
                        {row}
                        is_blamed={state.blames(index)}
                        lit={lit(index)}
                        ontap={explains_tiles.then(|| (index, onexplain.clone()))}
                    />
                }
                if is_open {
                    <DraftRow entry={entry.clone()} {length} draft={draft.clone()} slip={wrong_tile} />
                    <NotesGrid {length} notes={state.sheet.notes} written={draft.tiles} step={step.clone()} slip={wrong_cell} ontoggle={oncross} />
                } else {
                    { answer_row(state) }
                }
            </div>
        </Board>
    }
}

/// The number, under the rows of a finished puzzle. It is green only if the player found it.
fn answer_row(state: &State) -> Html {
    let puzzle = state.game.puzzle();
    let number = puzzle.solution();
    let is_found = state.status() == Status::Won;
    let row = Row::marked(puzzle.rule(), number, number);
    let digits = row.tiles().map(|(digit, mark)| tile(digit, is_found.then_some(mark)));
    html! {
        <div class="row" data-in-view="" data-found={is_found.then_some("")}>
            <div role="img" aria-label={spaced_phone(number)} data-testid="secret" data-value={number.to_string()}>
                { tiles(number.length(), digits) }
            </div>
        </div>
    }
}
