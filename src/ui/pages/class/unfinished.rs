//! A game that a pupil has not finished. It has no record, and so no page of its own.

use yew::prelude::*;

use crate::{
    challenge::Game,
    text::spaced_phone,
    ui::{
        components::{Button, Dialog},
        hooks::use_language,
        pages::{mystery::Guesses, phone::played_rows},
    },
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) number: usize,
    pub(super) title: AttrValue,
    pub(super) game: Game,
}

#[component]
pub(super) fn UnfinishedGame(Props { number, title, game }: &Props) -> Html {
    let (language, is_open) = (use_language(), use_state(|| false));
    let (open, close) = (is_open.setter(), is_open.setter());
    let onclose = Callback::from(move |()| close.set(false));
    html! {
        <>
            <button type="button" class="unfinished" aria-haspopup="dialog" aria-label={title} onclick={move |_| open.set(true)}>
                { *number }
            </button>
            if *is_open {
                <Dialog {title} onclose={&onclose}>
                    <p>{ language.moves_so_far(game.rounds().iter().map(|round| round.guesses).sum()) }</p>
                    { moves(game) }
                    <Button label={language.close()} onpress={onclose} />
                </Dialog>
            }
        </>
    }
}

fn moves(game: &Game) -> Html {
    match game {
        Game::Phone(game) => played_rows(&game.rows()),
        Game::Mystery(game) => html! { <Guesses rows={game.rows().to_vec()} /> },
        Game::Match(played) => html! {
            for round in played.rounds() {
                <Guesses rows={round.game().rows().to_vec()} />
            }
        },
        Game::Puzzle(game) => html! {
            for answer in game.answers() {
                <p>{ spaced_phone(answer) }</p>
            }
        },
    }
}
