//! A folder or a file per page, with the components that only it uses.

mod any_game;
mod campaign;
mod challenge;
mod check;
mod class;
mod daily;
mod duels;
mod exercises;
mod exercises_part;
mod friend;
mod game;
mod home;
mod mystery;
mod mystery_computer;
mod phone;
mod phone_computer;
mod puzzle;
mod record;
mod scores;
mod second_part;
#[cfg(test)]
mod tests;

use yew::prelude::*;

pub(super) use self::{class::CollectHandIns, second_part::use_second_part};
use super::{components::Later, focus, route::Route};
use crate::{browser::navigation, games::Kind, profile::saves::Slot};

/// The pages that lead to a first guess are in the app's first part. Any other is in the second.
pub(super) fn page(route: Route) -> Html {
    match route {
        Route::Home => html! { <home::Home /> },
        Route::Play(Kind::Phone) => any_game::page(Slot::Free(Kind::Phone).into()),
        Route::FirstGame => any_game::page(Slot::FirstGame.into()),
        Route::Today => html! { <daily::Today /> },
        Route::Daily(date) => html! { <daily::DailyPage {date} /> },
        Route::Challenge(invitation) => html! { <challenge::ChallengePage {invitation} /> },
        route => html! { <Later><LaterPage {route} /></Later> },
    }
}

#[derive(PartialEq, Properties)]
struct LaterPageProps {
    route: Route,
}

#[component]
fn LaterPage(LaterPageProps { route }: &LaterPageProps) -> Html {
    // The root does this when the address changes, but the page may not have been there yet.
    use_effect_with((), |()| {
        navigation::restore_view();
        focus::to_page();
    });
    match route.clone() {
        Route::Home | Route::FirstGame | Route::Today | Route::Daily(_) | Route::Challenge(_) => {
            page(route.clone())
        }
        Route::Play(Kind::Puzzle) => html! { <puzzle::LadderPage /> },
        Route::Play(kind) => any_game::page(Slot::Free(kind).into()),
        Route::Puzzle(id) => any_game::page(Slot::Puzzle(id).into()),
        Route::TodaysPuzzle => html! { <puzzle::TodaysPuzzle /> },
        Route::Worksheet(first) => html! { <puzzle::Worksheet {first} /> },
        Route::Friend(link) => html! { <friend::FriendPage {link} /> },
        Route::Class(invitation) => html! { <class::ClassPage {invitation} /> },
        Route::HandIn(hand_in) => html! { <class::HandInPage {hand_in} /> },
        Route::NewChallenge => html! { <challenge::TeachersPage /> },
        Route::Exercises => html! { <exercises_part::ExercisesPart /> },
        Route::Exercise(exercise) => html! { <exercises_part::ExercisesPart {exercise} /> },
        Route::Check => html! { <check::CheckPage /> },
        Route::Scores => html! { <scores::ScoresPage /> },
        Route::Game(id) => html! { <record::RecordPage {id} /> },
    }
}
