//! The page on which the computer guesses the player's number.

use yew::prelude::*;

use super::{
    mystery::{MysteryOptions, line_and_guesses, revealed},
    restart::{computer_ending, give_up},
};
use crate::{
    games::{
        Slot, Stage, Step,
        mystery_computer::{ANSWER_KEYS, Action, State},
    },
    rules::mystery::{Answer, ComputerStatus},
    text::spaced,
    ui::{
        components::{
            Board, Button, Controls, GameFrame, HelpPanel, Look, Message, Outcome, Title,
        },
        hooks::{use_game, use_keys, use_language},
    },
};

#[component]
pub(super) fn MysteryComputerPage() -> Html {
    let language = use_language();
    let state = use_game::<State, _>(Slot::MysteryComputer, |_| ());
    use_keys(state.dispatch.reform(Action::Input));
    let (game, stage, range) = (&state.game, state.stage(), state.game.range());
    let onstep = state.dispatch.reform(Action::Restart);
    let (onnew, ontakeback) = (onstep.reform(|()| Step::NewGame), state.on(Action::TakeBack));
    let help = html! { <p>{ language.mystery_computer_goal() }</p> };

    let (news, controls) = match game.status() {
        ComputerStatus::Setup => (
            language.press_enter(),
            html! {
                <div class="actions">
                    <Button label={language.ready()} look={Look::Main} hook="start" onpress={state.on(Action::Start)} />
                </div>
            },
        ),
        ComputerStatus::Asking(guess) => (
            language.my_try(guess),
            html! {
                <>
                    <p class="proposal" data-testid="proposal" data-value={guess.to_string()}>{ spaced(guess) }</p>
                    <div class="answers">
                        for (shortcut, answer) in ANSWER_KEYS {
                            <Button
                                label={language.answer(answer)}
                                hook={hook(answer)}
                                {shortcut}
                                onpress={state.on(Action::Answer(answer))}
                            />
                        }
                    </div>
                    <div class="actions">
                        <Button label={language.take_back()} hook="take-back" idle={game.rows().is_empty()} onpress={ontakeback} />
                    </div>
                </>
            },
        ),
        ComputerStatus::Contradiction(contradiction) => (
            language.contradiction(contradiction),
            computer_ending(language, false, ontakeback, onnew.clone()),
        ),
        ComputerStatus::Found(number) => (
            language.computer_found(game.rows().len()),
            html! { <>{ revealed(number) }{ computer_ending(language, true, ontakeback, onnew.clone()) }</> },
        ),
    };

    html! {
        <GameFrame {stage}>
            <div class="play">
                <Title
                    title={language.computer_guesses()}
                    help={help.clone()}
                    onoptions={onstep.reform(|()| Step::OpenOptions)}
                    onnew={(!stage.is_an_end()).then_some(onnew)}
                >
                    { language.range(range) }
                </Title>
                <div class="status" />
                <Board moves={game.rows().len()}>
                    { line_and_guesses(language, range, game.rows(), state.blamed_rows()) }
                </Board>
                <Message>
                    { news }
                    if stage == Stage::Setup {
                        <small>{ format!(" {}", language.or_tap_ready()) }</small>
                    }
                </Message>
                <Controls {stage}><Outcome>{ controls }</Outcome></Controls>
            </div>
            <div class="aside">
                <HelpPanel>{ help }</HelpPanel>
            </div>
            if state.restart.shows_options() {
                <MysteryOptions settings={state.settings()} has_limit=false onstep={&onstep} />
            }
            if state.restart.is_asking() {
                { give_up(language, language.answers_are_dropped(), &onstep) }
            }
        </GameFrame>
    }
}

fn hook(answer: Answer) -> &'static str {
    match answer {
        Answer::Found => "answer-found",
        Answer::Lower => "answer-lower",
        Answer::Higher => "answer-higher",
    }
}
