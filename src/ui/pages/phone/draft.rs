//! The row being written, whose tiles are the entry.

use yew::prelude::*;

use super::{hint::finding_attribute, tile, tiles};
use crate::{
    games::{Draft, Edit, Input},
    rules::phone::Length,
    solver::Step,
    ui::{
        components::entry_field,
        focus,
        hooks::{EntryHandle, use_language},
    },
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) entry: EntryHandle,
    pub(crate) length: Length,
    pub(crate) draft: Draft,
    /// A hint's step to sketch on the blank tiles, when there are no notes to show it in.
    #[prop_or_default]
    pub(crate) step: Option<Step>,
    /// The place of a tile that the message says is wrong.
    #[prop_or_default]
    pub(crate) slip: Option<usize>,
}

#[component]
pub(crate) fn DraftRow(Props { entry, length, draft, step, slip }: &Props) -> Html {
    let language = use_language();
    let button = |place: usize| {
        let digit = draft.tiles[place];
        let written = digit.map(|digit| digit.to_string()).unwrap_or_default();
        let hinted = step.as_ref().and_then(|step| hinted_tile(step, place));
        html! {
            <button
                type="button"
                tabindex="-1"
                data-testid="tile"
                data-digit={written.clone()}
                data-known={draft.is_known[place].then_some("")}
                data-slip={(*slip == Some(place)).then_some("")}
                data-repeats=""
                aria-label={language.draft_tile(place, digit)}
                aria-current={(place == draft.cursor).then_some("true")}
                onclick={entry.send.reform(move |_| Input::Edit(Edit::GoTo(place)))}
            >
                { hinted.filter(|_| digit.is_none()).unwrap_or_else(|| tile(written, None)) }
            </button>
        }
    };

    html! {
        <div class="row draft" data-in-view="" data-overflows={draft.overflows.then_some("")}>
            { entry_field(entry, language.your_guess()) }
            <div onmousedown={focus::keep_in_entry}>{ tiles(*length, (0..draft.tiles.len()).map(button)) }</div>
        </div>
    }
}

/// A blank tile that shows the digit of `step` as proved or ruled out, if the step says so of `place`.
fn hinted_tile(step: &Step, place: usize) -> Option<Html> {
    let finding = finding_attribute(step.finding(place, step.digit)?);
    Some(
        html! { <span class="tile" data-hint={finding} data-hinted-digit={step.digit.to_string()} /> },
    )
}
