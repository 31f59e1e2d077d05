//! The computer's guesses, whose tiles are tapped to mark them or to correct a mark.

use yew::prelude::*;

use crate::{
    games::phone_computer::{Action, State},
    rules::phone::{ComputerStatus, Mark, Number},
    text::Language,
    ui::{
        components::entry_field,
        focus,
        hooks::{EntryHandle, GameHandle},
        pages::phone::{tile, tiles},
    },
};

pub(super) fn proposals(
    language: Language,
    state: &GameHandle<State>,
    entry: &EntryHandle,
) -> Html {
    let game = &state.game;
    let length = game.length();
    let blamed = state.blamed_rows();
    let slips = state.slips().unwrap_or_default();
    let draft = state.entry.draft(length);
    let proposal =
        if let ComputerStatus::Asking(number) = game.status() { Some(number) } else { None };

    let button = |row: usize, place: usize, digit: u8, mark: Option<Mark>| {
        let is_draft = row == game.rows().len();
        let action = if is_draft { Action::Tap(place) } else { Action::Correct { row, place } };
        let meaning = mark.map_or_else(|| language.unmarked(), |mark| language.mark(mark));
        let is_slip = slips.iter().any(|slip| (slip.row, slip.due.place) == (row, place));
        html! {
            <button
                type="button"
                data-testid={is_draft.then_some("tile")}
                data-digit={is_draft.then(|| mark.map(|mark| mark.numeral().to_string()).unwrap_or_default())}
                data-repeats=""
                data-slip={is_slip.then_some("")}
                aria-current={(is_draft && place == draft.cursor).then_some("true")}
                aria-label={language.tile_to_mark(place + 1, digit, &meaning)}
                onclick={state.on(action).reform(drop)}
            >
                { tile(digit, mark) }
            </button>
        }
    };
    let to_mark = |number: Number| {
        let marks = draft.tiles.iter().map(|numeral| numeral.and_then(Mark::from_numeral));
        let all = number.digits().iter().zip(marks).enumerate();
        tiles(
            length,
            all.map(|(place, (&digit, mark))| button(game.rows().len(), place, digit, mark)),
        )
    };

    html! {
        <div class="rows proposals" onmousedown={focus::keep_in_entry}>
            for (index, row) in game.rows().iter().enumerate() {
                <div
                    key={index}
                    class="row"
                    role="group"
                    aria-label={language.row_number(index + 1)}
                    data-testid="row"
                    data-guess={row.guess().to_string()}
                    data-clue={row.clue().to_string()}
                    data-found={row.clue().is_found().then_some("")}
                    data-open={(state.open_row == Some(index)).then_some("")}
                    data-blamed={blamed.contains(&index).then_some("")}
                >
                    <div
                        data-testid={row.clue().is_found().then_some("secret")}
                        data-value={row.clue().is_found().then(|| row.guess().to_string())}
                    >
                        { tiles(length, row.tiles().enumerate().map(|(place, (digit, mark))| button(index, place, digit, Some(mark)))) }
                    </div>
                </div>
            }
            if proposal.is_some() || state.is_thinking() {
                <div class="row draft">
                    { entry_field(entry, language.your_marks()) }
                    if let Some(number) = proposal {
                        <div data-testid="proposal" data-value={number.to_string()}>{ to_mark(number) }</div>
                    } else {
                        <div aria-hidden="true">{ tiles(length, std::iter::repeat_with(|| tile("", None))) }</div>
                    }
                </div>
            }
        </div>
    }
}
