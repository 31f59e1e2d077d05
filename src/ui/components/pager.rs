//! A long list, a page at a time.

use yew::prelude::*;

use super::{Button, Icon};
use crate::text::Language;

/// The `items` of page `page`, from 0. A list that has shrunk shows its last page.
pub(crate) fn page_of<T>(items: &[T], length: usize, page: usize) -> &[T] {
    items.chunks(length).take(page + 1).next_back().unwrap_or_default()
}

/// The Previous and Next buttons for a list of `items` items, with `length` on each page. A list
/// that fits on one page gets none.
pub(crate) fn pager(
    language: Language,
    items: usize,
    length: usize,
    page: usize,
    onturn: &Callback<usize>,
) -> Html {
    let last = items.saturating_sub(1) / length;
    let page = page.min(last);
    // At either end the button stays, doing nothing, so that it keeps the focus.
    let turn = |to: usize, label: String, icon: Icon| {
        html! { <Button {label} icon_only={icon} disabled={to == page} repeats=true onpress={onturn.reform(move |()| to)} /> }
    };
    html! {
        if last > 0 {
            <div class="pager">
                { turn(page.saturating_sub(1), language.previous_page(), Icon::Left) }
                <p role="status">{ language.page_number(page + 1, last + 1) }</p>
                { turn(last.min(page + 1), language.next_page(), Icon::Right) }
            </div>
        }
    }
}
