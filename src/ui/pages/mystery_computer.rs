//! The page on which the computer guesses the player's number.

use yew::prelude::*;

use super::{
    game::{Board, Ending, FocusGroup, GamePage, Host, HostProps, Restarting, computer_actions},
    mystery::{MysteryOptions, line_and_guesses, revealed},
};
use crate::{
    games::{
        Stage,
        mystery_computer::{ANSWER_KEYS, Action, State},
    },
    rules::mystery::{Answer, ComputerStatus},
    text::spaced,
    ui::{
        components::{Button, Look, Message},
        hooks::{use_game, use_keys, use_language},
    },
};

#[component]
pub(super) fn MysteryComputerPage(HostProps { host }: &HostProps) -> Html {
    let (language, state) = (use_language(), use_game::<State>(host.slot));
    use_keys(state.dispatch.reform(Action::Input));
    let (game, stage, range) = (&state.game, state.stage(), state.game.range());
    let onstep = state.dispatch.reform(Action::Restart);
    let restart = Restarting::new(&state.restart, &onstep, language.answers_are_dropped());
    let ontakeback = state.on(Action::TakeBack);
    let ending = |found: Option<i32>| Ending {
        result: found.map(revealed).unwrap_or_default(),
        actions: Some(computer_actions(
            language,
            found.is_some(),
            ontakeback.clone(),
            restart.onnew.clone(),
        )),
        ..Ending::default()
    };
    let (news, ending) = match game.status() {
        ComputerStatus::Setup => (language.press_enter(), None),
        ComputerStatus::Asking(guess) => (language.my_try(guess), None),
        ComputerStatus::Contradiction(conflict) => {
            (language.contradiction(conflict), Some(ending(None)))
        }
        ComputerStatus::Found(number) => {
            (language.computer_found(game.rows().len()), Some(ending(Some(number))))
        }
    };
    let controls = html! {
        <FocusGroup>
            if let ComputerStatus::Asking(guess) = game.status() {
                <p class="proposal" data-testid="proposal" data-value={guess.to_string()}>{ spaced(guess) }</p>
                <div class="answers">
                    for (shortcut, answer) in ANSWER_KEYS {
                        <Button label={language.answer(answer)} hook={hook(answer)} {shortcut} onpress={state.on(Action::Answer(answer))} />
                    }
                </div>
                <div class="actions">
                    <Button label={language.take_back()} hook="take-back" idle={game.rows().is_empty()} onpress={ontakeback} />
                </div>
            } else {
                <div class="actions">
                    <Button label={language.ready()} look={Look::Main} hook="start" onpress={state.on(Action::Start)} />
                </div>
            }
        </FocusGroup>
    };

    html! {
        <GamePage
            host={Host { title: Some(language.computer_guesses()), ..host.clone() }}
            {stage}
            settings={language.range(range)}
            help={html! { <p>{ language.mystery_computer_goal() }</p> }}
            {restart}
            options={html! { <MysteryOptions settings={state.settings()} has_limit=false {onstep} /> }}
            {controls}
            {ending}
        >
            <Board moves={game.rows().len()}>
                { line_and_guesses(language, range, game.rows(), state.blamed_rows()) }
            </Board>
            <Message>
                { news }
                if stage == Stage::Setup {
                    <small>{ format!(" {}", language.or_tap_ready()) }</small>
                }
            </Message>
        </GamePage>
    }
}

fn hook(answer: Answer) -> &'static str {
    match answer {
        Answer::Found => "answer-found",
        Answer::Lower => "answer-lower",
        Answer::Higher => "answer-higher",
    }
}
