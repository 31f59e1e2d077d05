//! A folder or a file per page, with the components that only it uses.

mod campaign;
mod challenge;
mod check;
mod class;
mod daily;
mod home;
mod mystery;
mod mystery_computer;
mod phone;
mod phone_computer;
mod puzzle;
mod record;
mod restart;
mod scores;
#[cfg(test)]
mod tests;

use yew::prelude::*;

use super::route::Route;

pub(super) fn page(route: Route) -> Html {
    match route {
        Route::Home => html! { <home::Home /> },
        Route::Phone => html! { <phone::PhonePage /> },
        Route::Today => html! { <daily::Today /> },
        Route::Daily(date) => html! { <daily::DailyPage {date} /> },
        Route::Challenge(invitation) => html! { <challenge::ChallengePage {invitation} /> },
        Route::Class(invitation) => html! { <class::ClassPage {invitation} /> },
        // The root collects it, and goes on to its class.
        Route::HandIn(_) => Html::default(),
        Route::NewChallenge => html! { <challenge::NewChallenge /> },
        Route::PhoneComputer => html! { <phone_computer::PhoneComputerPage /> },
        Route::Check => html! { <check::CheckPage /> },
        Route::Mystery => html! { <mystery::MysteryPage /> },
        Route::MysteryComputer => html! { <mystery_computer::MysteryComputerPage /> },
        Route::Campaign => html! { <campaign::CampaignPage /> },
        Route::Puzzles => html! { <puzzle::LadderPage /> },
        Route::Puzzle(id) => html! { <puzzle::PuzzlePage {id} /> },
        Route::Scores => html! { <scores::ScoresPage /> },
        Route::Game(id) => html! { <record::RecordPage {id} /> },
    }
}
