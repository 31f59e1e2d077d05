//! The home page's cards: a small drawing, a name and a line about the game.

use yew::prelude::*;

use crate::{
    games::Kind,
    rules::phone::Mark,
    text::Language,
    ui::{
        components::{Icon, hearts},
        pages::phone::tile,
        route::Route,
    },
};

/// The card of a game. One where the computer guesses has none: it is a tab of its game.
pub(super) fn game_card(language: Language, kind: Kind) -> Html {
    let (pitch, drawing) = match kind {
        Kind::Phone => (language.phone_pitch(), drawn_tiles()),
        Kind::Mystery => (language.mystery_pitch(), html! { <b class="drawn-line">{ "?" }</b> }),
        Kind::Campaign => {
            (language.campaign_pitch(), html! { <em>{ hearts(3, 1) }{ "+300" }</em> })
        }
        Kind::Puzzle => (
            language.ladder_pitch(),
            html! { <span class="drawn-steps"><i /><i /><i /><i /></span> },
        ),
        Kind::PhoneComputer | Kind::MysteryComputer => return Html::default(),
    };
    card(Route::Play(kind), drawing, language.game(kind), pitch)
}

pub(super) fn python_card(language: Language) -> Html {
    let drawing = html! { <code class="drawn-code" translate="no">{ ">>>" }</code> };
    card(Route::Exercises, drawing, language.exercises(), language.python_pitch())
}

/// The main button of a player who has nothing on record.
pub(super) fn first_game_card(language: Language) -> Html {
    html! {
        <a class="game-card first-game" href={Route::FirstGame} data-testid="first-game" data-main="">
            <span class="card-words">
                <b>{ language.first_game_offer() }</b>{ " " }<small>{ language.first_game_pitch() }</small>
            </span>
            { Icon::Right.view() }
        </a>
    }
}

fn card(route: Route, drawing: Html, name: String, pitch: String) -> Html {
    html! {
        <a class="game-card" href={route}>
            <span class="drawing" aria-hidden="true">{ drawing }</span>
            <span class="card-words"><b>{ name }</b>{ " " }<small>{ pitch }</small></span>
        </a>
    }
}

fn drawn_tiles() -> Html {
    html! {
        <span class="drawn-tiles">
            { tile(5, Some(Mark::Exact)) }{ tile(8, Some(Mark::Misplaced)) }{ tile(3, Some(Mark::Absent)) }
        </span>
    }
}
