//! The page on which the computer guesses the player's phone number.

use yew::prelude::*;

use super::{
    phone::{Fields, Help, PhoneOptions, PlayedRow, numbers_left, tile, tiles},
    restart::{computer_ending, give_up},
};
use crate::{
    games::{
        Input, Slot, Stage, Step,
        phone_computer::{Action, State},
    },
    rules::phone::{ComputerStatus, Number},
    text::{Language, spaced_phone},
    ui::{
        components::{
            Board, Button, Controls, GameFrame, Keypad, Look, Message, Outcome, Title, secret,
        },
        focus,
        hooks::{GameHandle, use_entry, use_game, use_language},
    },
};

#[component]
pub(super) fn PhoneComputerPage() -> Html {
    let language = use_language();
    let state = use_game::<State, _>(Slot::PhoneComputer, |_| ());
    let entry = use_entry(&state.entry, state.dispatch.reform(Action::Input));
    let (game, stage, blamed) = (&state.game, state.stage(), state.blamed_rows());
    let onstep = state.dispatch.reform(Action::Restart);
    let (onnew, ontakeback) = (onstep.reform(|()| Step::NewGame), state.on(Action::TakeBack));

    let (news, controls) = match game.status() {
        ComputerStatus::Setup => (
            language.think_of_a_phone(game.length().get()),
            html! {
                <Outcome>
                    <div class="actions">
                        <Button label={language.ready()} look={Look::Main} hook="start" onpress={state.on(Action::Input(Input::Enter))} />
                    </div>
                </Outcome>
            },
        ),
        ComputerStatus::Asking(proposal) => (
            language.phone_proposal(proposal),
            html! {
                <Keypad {entry} label={language.your_marks()} digits="12">
                    <Button label={language.thats_it()} hook="answer-found" onpress={state.on(Action::Found)} />
                    if !game.rows().is_empty() {
                        <Button label={language.take_back()} hook="take-back" onpress={ontakeback} />
                    }
                </Keypad>
            },
        ),
        ComputerStatus::Stuck => (
            language.contradictory_rows(&blamed),
            html! { <Outcome>{ computer_ending(language, false, ontakeback, onnew.clone()) }</Outcome> },
        ),
        ComputerStatus::Found(number) => (
            language.computer_found(game.rows().len())
                + &blamed
                    .first()
                    .map(|row| format!(" {}", language.mismarked(row + 1)))
                    .unwrap_or_default(),
            html! {
                <Outcome>
                    { secret(number.to_string(), spaced_phone(number)) }
                    { computer_ending(language, true, ontakeback, onnew.clone()) }
                </Outcome>
            },
        ),
    };

    html! {
        <GameFrame {stage}>
            <div class="play">
                <Title
                    title={language.computer_guesses()}
                    onoptions={onstep.reform(|()| Step::OpenOptions)}
                    onnew={(!stage.is_an_end()).then_some(onnew)}
                >
                    { language.phone_settings(state.settings()) }
                </Title>
                <div class="status">{ numbers_left(language, state.numbers_left()) }</div>
                <Board moves={game.rows().len()}>
                    if stage == Stage::Setup {
                        <div class="unknown" aria-hidden="true">
                            { tiles(game.length(), std::iter::repeat_with(|| tile("?", None))) }
                        </div>
                    } else {
                        <div class="rows numbered">
                            for (index, &row) in game.rows().iter().enumerate() {
                                <PlayedRow {row} is_blamed={blamed.contains(&index)} />
                            }
                            if let ComputerStatus::Asking(number) = game.status() {
                                { proposal(language, &state, number) }
                            }
                        </div>
                    }
                </Board>
                <Message entry={state.entry.clone()}>{ news }</Message>
                <Controls {stage}>{ controls }</Controls>
            </div>
            <div class="aside"><Help rule={game.rule()} goal={language.phone_computer_goal()} /></div>
            if state.restart.shows_options() {
                <PhoneOptions settings={state.settings()} fields={Fields::Length} onstep={&onstep} />
            }
            if state.restart.is_asking() {
                { give_up(language, language.answers_are_dropped(), &onstep) }
            }
        </GameFrame>
    }
}

/// The computer's guess, whose tiles are tapped to mark them.
fn proposal(language: Language, state: &GameHandle<State>, number: Number) -> Html {
    let button = |(place, &digit): (usize, &u8)| {
        let mark = state.typed_mark(place);
        let meaning = mark.map_or_else(|| language.unmarked(), |mark| language.mark(mark));
        html! {
            <button
                type="button"
                data-repeats=""
                aria-label={language.tile_to_mark(place + 1, digit, &meaning)}
                onclick={state.on(Action::Tap(place)).reform(drop)}
            >
                { tile(digit, mark) }
            </button>
        }
    };
    html! {
        <div class="row draft" onmousedown={focus::keep_in_entry}>
            <div data-testid="proposal" data-value={number.to_string()}>
                { tiles(number.length(), number.digits().iter().enumerate().map(button)) }
            </div>
        </div>
    }
}
