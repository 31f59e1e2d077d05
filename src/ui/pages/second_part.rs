//! The list of the components in the app's second part. [`Later`] explains the two parts.
//!
//! [`Later`]: crate::ui::components::Later

use std::any::Any;

use yew::{prelude::*, virtual_dom::VChild};

use crate::ui::{
    components::{self, InSecondPart},
    notices, pages, players,
};

/// Lets each of these components be the child of a `Later`, and writes the function that draws it.
macro_rules! second_part {
    ($($component:ty,)*) => {
        $(impl InSecondPart for $component {})*

        pub(crate) fn draw_child(child: &dyn Any) -> Html {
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
