//! The page on which the player guesses the mystery number.

use yew::prelude::*;

use super::{
    Guesses, MysteryOptions, NumberLine, NumberPad, halving::Halving, news, revealed,
    still_possible, tries_left,
};
use crate::{
    games::{
        Slot, Stage, Step,
        mystery::{Action, State},
    },
    ui::{
        components::{Board, Controls, Extras, GameFrame, Message, Outcome, Title},
        hooks::{GameHandle, use_entry, use_game, use_language},
        pages::restart::{give_up, new_game},
    },
};

#[component]
pub(crate) fn MysteryPage() -> Html {
    let state = use_game::<State, _>(Slot::Mystery, |_| ());
    html! { <MysteryGame {state} /> }
}

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) state: GameHandle<State>,
    #[prop_or_default]
    pub(crate) extras: Extras,
}

#[component]
pub(crate) fn MysteryGame(Props { state, extras }: &Props) -> Html {
    let language = use_language();
    let entry = use_entry(&state.entry, state.dispatch.reform(Action::Input));
    let (game, settings) = (&state.game, state.game.settings());
    let (stage, range) = (Stage::from(game.status()), settings.range());
    let onstep = state.dispatch.reform(Action::Restart);
    let onnew = onstep.reform(|()| Step::NewGame);
    let can_restart = extras.way_on.is_none();

    html! {
        <GameFrame {stage}>
            <div class="play">
                <Title
                    title={extras.title.clone().unwrap_or_else(|| language.mystery())}
                    onoptions={can_restart.then(|| onstep.reform(|()| Step::OpenOptions))}
                    onnew={(can_restart && !stage.is_an_end()).then(|| onnew.clone())}
                >
                    { language.mystery_settings(settings) }
                </Title>
                <div class="status">{ tries_left(game) }{ extras.lead.clone() }</div>
                <Board moves={game.rows().len()}>
                    <div class="hunt">
                        <NumberLine {range} rows={game.rows().to_vec()} />
                        { still_possible(language, range, game.rows()) }
                        <Guesses rows={game.rows().to_vec()} />
                    </div>
                </Board>
                <Message entry={state.entry.clone()}>{ news(language, game) }</Message>
                <Controls {stage}>
                    if stage.is_an_end() {
                        <Outcome>
                            { revealed(game.secret()) }
                            <div class="actions">{ extras.way_on.clone().unwrap_or_else(|| new_game(language, onnew)) }</div>
                        </Outcome>
                    } else {
                        <NumberPad {entry} {range} />
                    }
                </Controls>
            </div>
            <div class="aside">
                if stage.is_an_end() {
                    <Halving game={game.clone()} />
                } else {
                    <section class="panel">
                        <h2>{ language.how_to_play() }</h2>
                        <p>{ language.mystery_goal_with(settings) }</p>
                    </section>
                }
                { extras.aside.clone() }
            </div>
            if state.restart.shows_options() {
                <MysteryOptions {settings} has_limit=true onstep={&onstep} />
            }
            if state.restart.is_asking() {
                { give_up(language, language.counts_as_lost(), &onstep) }
            }
        </GameFrame>
    }
}
