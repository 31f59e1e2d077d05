//! The page on which the player guesses the mystery number.

use yew::prelude::*;

use super::{
    MysteryOptions, NumberPad, halving::Halving, line_and_guesses, news, revealed, tries_left,
};
use crate::{
    games::{
        Slot, Stage, Step,
        mystery::{Action, State},
    },
    ui::{
        components::{
            Board, Controls, Extras, GameFrame, HelpPanel, Message, Outcome, Title, more_below,
        },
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
    let help = html! { <p>{ language.mystery_goal_with(settings) }</p> };
    let can_restart = extras.way_on.is_none();

    html! {
        <GameFrame {stage}>
            <div class="play">
                <Title
                    title={extras.title.clone().unwrap_or_else(|| language.mystery())}
                    help={help.clone()}
                    onoptions={can_restart.then(|| onstep.reform(|()| Step::OpenOptions))}
                    onnew={(can_restart && !stage.is_an_end()).then(|| onnew.clone())}
                >
                    { language.mystery_settings(settings) }
                </Title>
                <div class="status">{ tries_left(game) }{ extras.lead.clone() }</div>
                <Board moves={game.rows().len()}>
                    { line_and_guesses(language, range, game.rows(), Vec::new()) }
                </Board>
                <Message entry={state.entry.clone()}>{ news(language, game) }</Message>
                <Controls {stage}>
                    if stage.is_an_end() {
                        <Outcome>
                            { revealed(game.secret()) }
                            <div class="actions">{ extras.way_on.clone().unwrap_or_else(|| new_game(language, onnew)) }</div>
                            { more_below(language.see_review()) }
                        </Outcome>
                    } else {
                        <NumberPad {entry} {range} />
                    }
                </Controls>
            </div>
            <div class="aside" tabindex="-1">
                if stage.is_an_end() {
                    <Halving game={game.clone()} />
                } else {
                    <HelpPanel>{ help }</HelpPanel>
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
