//! The puzzle of the day.

use std::cell::Cell;

use yew::prelude::*;

use super::PuzzlePage;
use crate::{
    profile::saves::{Slot, resumable_slots},
    rules::puzzle::Id,
    ui::{
        hooks::{use_day, use_profile},
        pages::game::Host,
    },
};

/// Midnight brings the next day's puzzle, unless the one on screen is under way.
#[component]
pub(crate) fn TodaysPuzzle() -> Html {
    let (profile, today) = (use_profile(), use_day().today);
    let shown = use_memo((), |()| Cell::new(None));
    let slot = *use_memo(today, |&today| {
        let under_way = shown.get().filter(|slot| resumable_slots(&profile).contains(slot));
        under_way.unwrap_or(Slot::Puzzle(Id::of_day(today)))
    });
    use_effect(move || shown.set(Some(slot)));
    html! { <PuzzlePage host={Host::from(slot)} /> }
}
