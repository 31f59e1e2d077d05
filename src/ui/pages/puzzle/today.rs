//! The puzzle of the day.

use std::cell::Cell;

use yew::prelude::*;

use super::PuzzlePage;
use crate::{
    profile::saves::{Slot, resumable_slots},
    rules::puzzle::Id,
    ui::{
        hooks::{use_day, use_language, use_profile},
        pages::game::Host,
    },
};

/// Midnight brings the next day's puzzle, unless the one on screen is under way.
#[component]
pub(crate) fn TodaysPuzzle() -> Html {
    let language = use_language();
    let profile = use_profile();
    let todays = Slot::Puzzle(Id::of_day(use_day().today));
    let shown = use_memo((), |()| Cell::new(None));
    let slot = *use_memo(todays, |&todays| {
        let under_way = shown.get().filter(|slot| resumable_slots(&profile).contains(slot));
        under_way.unwrap_or(todays)
    });
    use_effect(move || shown.set(Some(slot)));
    let title = (slot == todays).then(|| language.todays_puzzle());
    html! { <PuzzlePage host={Host { title, ..slot.into() }} /> }
}
