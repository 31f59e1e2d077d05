//! The list of the components in the app's second part. [`Later`] explains the two parts.
//!
//! [`Later`]: crate::ui::components::Later

use std::any::Any;

#[cfg(feature = "two-parts")]
use wasm_split_helpers::{SplitLoaderError, wasm_split};
use yew::{prelude::*, virtual_dom::VChild};

use crate::ui::{
    components::{self, InSecondPart, SecondPart},
    notices, pages, players,
};

/// Lets each of these components be the child of a `Later`, and writes the function that draws it.
macro_rules! second_part {
    ($($component:ty,)*) => {
        $(impl InSecondPart for $component {})*

        fn draw_child(child: &dyn Any) -> Html {
            $(if let Some(child) = child.downcast_ref::<VChild<$component>>() {
                return child.clone().into();
            })*
            Html::default()
        }
    };
}

second_part! {
    components::Dialog,
    components::Question,
    notices::NoticeBox,
    pages::LaterPage,
    pages::any_game::AnyGamePage,
    pages::challenge::HandInSheet,
    pages::challenge::Played,
    pages::challenge::NameQuestion,
    pages::challenge::RoundsPlayed,
    pages::class::CollectHandIns,
    pages::daily::Calendar,
    pages::home::Resume,
    pages::phone::Advice,
    pages::phone::FirstClue,
    pages::phone::PhoneCard,
    pages::phone::PhoneHelp,
    pages::phone::PhoneNotes,
    pages::phone::PhoneOptions,
    pages::phone::Review,
    pages::phone::SuggestionSearch,
    players::PlayerList,
}

/// The release step puts in the second part all that can be reached only from this function's body.
/// The macro makes it `async`: a call first waits for `web/later-parts.js` to load that part.
#[cfg(feature = "two-parts")]
#[wasm_split(second_part, fallible)]
fn download() -> Result<fn(&dyn Any) -> Html, SplitLoaderError> {
    Ok(draw_child)
}

#[cfg(feature = "two-parts")]
#[hook]
pub(crate) fn use_second_part() -> SecondPart {
    crate::ui::hooks::use_download(download)
}

/// An app that is built in one part has nothing to download.
#[cfg(not(feature = "two-parts"))]
#[hook]
pub(crate) fn use_second_part() -> SecondPart {
    SecondPart::Done(draw_child)
}
