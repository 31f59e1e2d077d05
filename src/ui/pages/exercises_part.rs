//! The Python exercises' pages, as a part of the app that only their own visitors download.

#[cfg(feature = "two-parts")]
use wasm_split_helpers::{SplitLoaderError, wasm_split};
use yew::prelude::*;

use super::exercises::{ExercisePage, ExercisesPage};
use crate::{
    browser::navigation,
    games::exercises::Exercise,
    ui::{
        components::waiting,
        focus,
        hooks::{Download, use_language},
    },
};

type DrawPage = fn(Option<Exercise>) -> Html;

fn draw_page(exercise: Option<Exercise>) -> Html {
    match exercise {
        Some(exercise) => html! { <ExercisePage {exercise} /> },
        None => html! { <ExercisesPage /> },
    }
}

/// All that can be reached only from this function's body goes in the exercises' part.
#[cfg(feature = "two-parts")]
#[wasm_split(exercises, fallible)]
fn download() -> Result<DrawPage, SplitLoaderError> {
    Ok(draw_page)
}

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    /// With none, the list of exercises is shown.
    #[prop_or_default]
    pub(super) exercise: Option<Exercise>,
}

#[component]
pub(super) fn ExercisesPart(&Props { exercise }: &Props) -> Html {
    let language = use_language();
    #[cfg(feature = "two-parts")]
    let part = crate::ui::hooks::use_download(download);
    #[cfg(not(feature = "two-parts"))]
    let part = Download::<DrawPage>::Done(draw_page);
    use_effect_with(matches!(part, Download::Done(_)), |_| {
        navigation::restore_view();
        focus::to_page();
    });
    match part {
        Download::Done(draw) => draw(exercise),
        Download::UnderWay | Download::Failed => waiting(language, part == Download::Failed),
    }
}
