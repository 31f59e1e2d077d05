//! A game that a pupil has not finished. It has no record, and so no page of its own.

use yew::prelude::*;

use crate::{
    games::AnyGame,
    ui::{
        components::{Button, Dialog},
        hooks::use_language,
        pages::any_game,
    },
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) number: usize,
    pub(super) title: AttrValue,
    pub(super) game: AnyGame,
}

#[component]
pub(super) fn UnfinishedGame(Props { number, title, game }: &Props) -> Html {
    let (language, is_open, round) = (use_language(), use_state(|| false), use_state(|| 0));
    let (open, close) = (is_open.setter(), is_open.setter());
    let onclose = Callback::from(move |()| close.set(false));
    html! {
        <>
            <button type="button" class="unfinished" aria-haspopup="dialog" aria-label={title} onclick={move |_| open.set(true)}>
                { *number }
            </button>
            if *is_open {
                <Dialog {title} onclose={&onclose}>
                    <p>{ language.moves_so_far(game.summary().map_or(0, |summary| summary.guesses())) }</p>
                    { any_game::replay(language, game, &round).moves }
                    <Button label={language.close()} onpress={onclose} />
                </Dialog>
            }
        </>
    }
}
