//! The row being written, whose tiles are the entry.

use yew::prelude::*;

use super::{tile, tiles};
use crate::{
    games::{Draft, Edit, Input},
    rules::phone::Length,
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
    /// Whether the board scrolls to it.
    #[prop_or_default]
    pub(crate) in_view: bool,
}

#[component]
pub(crate) fn DraftRow(Props { entry, length, draft, in_view }: &Props) -> Html {
    let language = use_language();
    let button = |(place, (&digit, &is_known)): (usize, (&Option<u8>, &bool))| {
        let written = digit.map(|digit| digit.to_string()).unwrap_or_default();
        html! {
            <button
                type="button"
                tabindex="-1"
                data-testid="tile"
                data-digit={written.clone()}
                data-known={is_known.then_some("")}
                data-repeats=""
                aria-label={language.draft_tile(place, digit)}
                aria-current={(place == draft.cursor).then_some("true")}
                onclick={entry.send.reform(move |_| Input::Edit(Edit::GoTo(place)))}
            >
                { tile(written, None) }
            </button>
        }
    };
    let buttons = draft.tiles.iter().zip(&draft.is_known).enumerate().map(button);

    html! {
        <div class="row draft" data-in-view={in_view.then_some("")} data-overflows={draft.overflows.then_some("")}>
            { entry_field(entry, language.your_guess()) }
            <div onmousedown={focus::keep_in_entry}>{ tiles(*length, buttons) }</div>
        </div>
    }
}
