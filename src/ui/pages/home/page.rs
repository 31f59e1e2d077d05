//! The home page: today's games, the three games, ways to learn, and whatever is under way.

use yew::prelude::*;

use super::{
    card::{first_game_card, game_card, python_card},
    today::TodaysGames,
};
use crate::{
    games::Kind,
    profile::saves::{Slot, resumable_slots},
    ui::{
        components::{Later, fold},
        hooks::{use_history, use_language, use_player, use_stored},
        pages::challenge::{Join, Played},
        route::Route,
    },
};

/// Any more games under way are folded.
const RESUMES_SHOWN: usize = 4;

#[component]
pub(crate) fn Home() -> Html {
    let language = use_language();
    let player = use_player().id;
    let is_newcomer = *use_history(player, |history, &player| history.of(player).next().is_none());

    html! {
        <div class="home">
            <h1 tabindex="-1" data-focus="">{ language.tagline() }</h1>
            if is_newcomer {
                { first_game_card(language) }
            }
            <TodaysGames has_main_button={!is_newcomer} />
            <div class="games">
                for kind in [Kind::Phone, Kind::Mystery, Kind::Campaign] {
                    { game_card(language, kind) }
                }
            </div>
            <Later silent=true><Resume /></Later>
            <section class="learning">
                <h2>{ language.to_learn() }</h2>
                { game_card(language, Kind::Puzzle) }
                { python_card(language) }
            </section>
            <section class="in-class">
                <h2>{ language.in_class() }</h2>
                <div class="codes"><Join /><Later silent=true><Played /></Later></div>
                <a class="teachers-door" href={Route::NewChallenge}>
                    <b>{ language.for_teachers() }</b>{ " " }<small>{ language.teachers_pitch() }</small>
                </a>
            </section>
        </div>
    }
}

/// A link to each game under way.
#[component]
pub(crate) fn Resume() -> Html {
    let language = use_language();
    let slots = use_stored((), |profile, ()| resumable_slots(profile));
    let link = |&slot: &Slot| {
        html! { <a class="button" href={Route::from(slot)} data-testid="resume">{ language.slot(slot) }</a> }
    };
    let (latest, older) = slots.split_at(slots.len().min(RESUMES_SHOWN));
    html! {
        if !latest.is_empty() {
            <section class="resume">
                <h2>{ language.resume() }</h2>
                { for latest.iter().map(link) }
                if !older.is_empty() {
                    { fold(language.more_under_way(older.len()), older.iter().map(link).collect()) }
                }
            </section>
        }
    }
}
