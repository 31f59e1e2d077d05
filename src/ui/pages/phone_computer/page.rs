//! The page on which the computer guesses the player's phone number.

use yew::prelude::*;

use super::{board::Proposals, check::CheckMarks};
use crate::{
    games::{
        Input, Slot, Stage, Step,
        phone_computer::{Action, State, next_proposal},
    },
    rules::phone::ComputerStatus,
    text::{Language, spaced_phone},
    ui::{
        components::{
            Board, Button, Controls, GameFrame, HelpPanel, Keypad, Look, Message, Outcome, Title,
            secret,
        },
        focus,
        hooks::{use_entry, use_game, use_language, use_solver},
        pages::{
            phone::{Fields, PhoneOptions, marks_help, numbers_left, rule_name, tile, tiles},
            restart::{computer_ending, give_up},
        },
    },
};

#[component]
pub(crate) fn PhoneComputerPage() -> Html {
    let language = use_language();
    let state = use_game::<State, _>(Slot::PhoneComputer, |_| ());
    let entry = use_entry(&state.entry, state.dispatch.reform(Action::Input));
    use_solver(
        state.is_thinking().then(|| state.game.clone()),
        |game| game.as_ref().map(next_proposal),
        state.dispatch.reform(Action::Propose),
    );
    let is_checking = use_state(|| false);
    let (game, stage) = (&state.game, state.stage());
    let onstep = state.dispatch.reform(Action::Restart);
    let (onnew, ontakeback) = (onstep.reform(|()| Step::NewGame), state.on(Action::TakeBack));
    let set_checking = Callback::from(is_checking.setter());
    let check = html! { <Button label={language.check_marks()} onpress={set_checking.reform(|()| true)} /> };
    let help = marks_help(language, game.rule(), language.phone_computer_goal());

    let controls = match game.status() {
        ComputerStatus::Setup => html! {
            <Outcome>
                <div class="actions">
                    <Button label={language.ready()} look={Look::Main} hook="start" onpress={state.on(Input::Enter.into())} />
                </div>
            </Outcome>
        },
        ComputerStatus::Stuck if stage == Stage::Contradiction => html! {
            <Outcome>
                <div class="actions">
                    { check.clone() }
                    if let Some(rule) = state.diagnosis().other_rule {
                        <Button label={language.go_on_under(rule)} onpress={state.on(Action::ChangeRule(rule))} />
                    }
                </div>
                { computer_ending(language, false, ontakeback, onnew.clone()) }
            </Outcome>
        },
        ComputerStatus::Asking(_) | ComputerStatus::Stuck => html! {
            <Keypad oninput={&entry.send} digits="12">
                <Button label={language.thats_it()} hook="answer-found" onpress={state.on(Action::Found)} />
                if !game.rows().is_empty() {
                    <Button label={language.take_back()} hook="take-back" onpress={focus::then_to_entry(ontakeback)} />
                }
            </Keypad>
        },
        ComputerStatus::Found(number) => html! {
            <Outcome>
                { secret(number.to_string(), spaced_phone(number)) }
                { computer_ending(language, true, ontakeback, onnew.clone()) }
            </Outcome>
        },
    };

    html! {
        <GameFrame {stage} rule={rule_name(game.rule())}>
            <div class="play">
                <Title
                    title={language.computer_guesses()}
                    help={help.clone()}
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
                        <Proposals state={state.clone()} {entry} />
                    }
                </Board>
                <Message entry={state.entry.clone()}>{ news(language, &state) }</Message>
                <Controls {stage}>{ controls }</Controls>
            </div>
            <div class="aside">
                <HelpPanel>
                    { help }
                    if !game.rows().is_empty() && stage != Stage::Contradiction {
                        { check }
                    }
                </HelpPanel>
            </div>
            if *is_checking {
                <CheckMarks state={state.clone()} onclose={set_checking.reform(|()| false)} />
            }
            if state.restart.shows_options() {
                <PhoneOptions settings={state.settings()} fields={Fields::Length} onstep={&onstep} />
            }
            if state.restart.is_asking() {
                { give_up(language, language.answers_are_dropped(), &onstep) }
            }
        </GameFrame>
    }
}

fn news(language: Language, state: &State) -> Html {
    let (game, blamed) = (&state.game, state.blamed_rows());
    let (news, more) = match game.status() {
        ComputerStatus::Setup => (language.think_of_a_phone(game.length().get()), None),
        ComputerStatus::Asking(proposal) => (language.phone_proposal(proposal), None),
        ComputerStatus::Found(_) => (
            language.computer_found(game.rows().len()),
            blamed.first().map(|row| language.mismarked(row + 1)),
        ),
        ComputerStatus::Stuck if state.is_thinking() => (language.thinking(), None),
        ComputerStatus::Stuck => {
            let diagnosis = state.diagnosis();
            let order =
                diagnosis.out_of_order.map(|(row, digit)| language.out_of_order(row, digit));
            let rule = diagnosis.other_rule.map(|rule| language.fits_other_rule(rule));
            let advice: Vec<_> =
                order.into_iter().chain(rule).chain([language.tap_to_correct()]).collect();
            (language.contradictory_rows(&blamed), Some(advice.join(" ")))
        }
    };
    html! { <>{ news }{ " " }<small>{ more }</small></> }
}
