//! The row being written, whose tiles are the entry.

use yew::prelude::*;

use super::{tile, tiles};
use crate::{
    games::{Draft, Edit, Input},
    rules::phone::Length,
    ui::{
        components::EntryField,
        focus,
        hooks::{EntryHandle, use_language},
    },
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) entry: EntryHandle,
    pub(crate) length: Length,
    pub(crate) draft: Draft,
    /// The digits that each place can still hold, shown where it is blank.
    #[prop_or_default]
    pub(crate) pencil: Option<Vec<Vec<u8>>>,
}

#[component]
pub(crate) fn DraftRow(Props { entry, length, draft, pencil }: &Props) -> Html {
    let language = use_language();
    let button = |(place, &digit): (usize, &Option<u8>)| {
        let written = digit.map(|digit| digit.to_string()).unwrap_or_default();
        let candidates =
            pencil.as_ref().and_then(|places| places.get(place)).filter(|_| digit.is_none());
        let (face, label) = match candidates {
            Some(digits) => (
                html! { <span class="pencil">{ String::from_iter(digits.iter().map(u8::to_string)) }</span> },
                language.candidates(place, digits),
            ),
            None => (Html::from(&written), language.draft_tile(place, digit)),
        };
        html! {
            <button
                type="button"
                tabindex="-1"
                data-testid="tile"
                data-digit={written}
                data-repeats=""
                aria-label={label}
                aria-current={(place == draft.cursor).then_some("true")}
                onclick={entry.send.reform(move |_| Input::Edit(Edit::GoTo(place)))}
            >
                { tile(face, None) }
            </button>
        }
    };

    html! {
        <div
            class="row draft"
            data-pencilled={pencil.as_ref().map(|_| "")}
            data-overflows={draft.overflows.then_some("")}
        >
            <EntryField entry={entry.clone()} label={language.your_guess()} />
            <div onmousedown={focus::keep_in_entry}>{ tiles(*length, draft.tiles.iter().enumerate().map(button)) }</div>
        </div>
    }
}
