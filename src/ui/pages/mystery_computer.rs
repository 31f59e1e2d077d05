//! The page on which the computer guesses the player's number.

use yew::prelude::*;

use super::{
    game::{
        Board, EndScreen, GamePage, Host, HostProps, Restarting, computer_actions, focus_group,
    },
    mystery::{MysteryOptions, clue_name, number_line, revealed},
};
use crate::{
    games::{
        Stage,
        mystery_computer::{ANSWER_KEYS, Action, State},
    },
    rules::mystery::{Answer, ComputerStatus, Contradiction, Witness},
    text::{Language, spaced},
    ui::{
        components::{Button, Look, Message},
        hooks::{GameHandle, use_game, use_keys, use_language},
    },
};

#[component]
pub(super) fn MysteryComputerPage(HostProps { host }: &HostProps) -> Html {
    let language = use_language();
    let state = use_game::<State>(host.slot);
    use_keys(state.dispatch.reform(Action::Input));
    let game = &state.game;
    let stage = state.stage();
    let range = game.range();
    let onstep = state.dispatch.reform(Action::Restart);
    let restart = Restarting::new(&state.restart, &onstep, language.answers_are_dropped());
    let ontakeback = state.on(Action::TakeBack);
    let onnew = restart.onnew.clone();
    let (reply, ending) = match game.status() {
        ComputerStatus::Setup => (
            html! { <>{ language.press_enter() }<small>{ language.or_tap_ready() }</small></> },
            None,
        ),
        ComputerStatus::Asking(guess) => (proposal(language, guess), None),
        ComputerStatus::Contradiction(conflict) => (
            language.contradiction(conflict).into(),
            Some(EndScreen {
                actions: Some(ways_out(language, &state, conflict, onnew)),
                ..EndScreen::default()
            }),
        ),
        ComputerStatus::Found(number) => (
            html! { <strong>{ language.computer_found(game.rows().len()) }</strong> },
            Some(EndScreen {
                result: revealed(number),
                actions: Some(computer_actions(language, true, ontakeback.clone(), onnew)),
                ..EndScreen::default()
            }),
        ),
    };
    let controls = focus_group(html! {
        if stage == Stage::Setup {
            <div class="actions">
                <Button label={language.ready()} look={Look::Main} test_id="start" onpress={state.on(Action::Start)} />
            </div>
        } else {
            <div class="answers">
                for (shortcut, answer) in ANSWER_KEYS {
                    <Button label={language.answer(answer)} test_id={test_id(answer)} {shortcut} onpress={state.on(Action::Answer(answer))} />
                }
            </div>
            <div class="actions">
                <Button label={language.take_back()} test_id="take-back" disabled={game.rows().is_empty()} onpress={ontakeback} />
            </div>
        }
    });

    html! {
        <GamePage
            host={Host { title: Some(language.mystery()), ..host.clone() }}
            {stage}
            class="tall-status"
            settings={language.range(range)}
            help={html! { <><p>{ language.mystery_computer_goal() }</p><p>{ language.trace_help() }</p></> }}
            {restart}
            options={html! { <MysteryOptions settings={state.settings()} has_limit=false {onstep} /> }}
            {controls}
            {ending}
        >
            <Board moves={game.rows().len()}>
                <div class="hunt" data-traced="">
                    <div class="pinned">{ number_line(language, range, game.rows()) }</div>
                    if stage != Stage::Setup {
                        { trace(language, &state) }
                    }
                </div>
            </Board>
            <Message>{ reply }</Message>
        </GamePage>
    }
}

/// The computer's sentence, with its number standing out.
fn proposal(language: Language, guess: i32) -> Html {
    let sentence = language.my_try(guess);
    let number = spaced(guess);
    let (before, after) = sentence.split_once(&number).unwrap_or((&sentence, ""));
    html! {
        <>{ before }<span class="proposal"><b data-testid="proposal" data-value={guess.to_string()}>{ &number }</b>{ after }</span></>
    }
}

/// The computer's working, as a pupil traces a loop by hand.
fn trace(language: Language, state: &State) -> Html {
    let turns = state.game.turns();
    let blamed = state.blamed_rows();
    let range = state.game.range();
    let is_long = range.highest().max(-range.lowest()) >= 10_000;
    html! {
        <table class="trace" data-long={is_long.then_some("")}>
            <thead>
                <tr>
                    for head in [language.min_column(), language.max_column(), language.middle(), language.answer_column()] {
                        <th scope="col">{ head }</th>
                    }
                </tr>
            </thead>
            <tbody>
                for (index, &(left, answer)) in turns.iter().enumerate() {
                    <tr
                        key={index}
                        data-testid="trace-row"
                        data-min={left.lowest().to_string()}
                        data-max={left.highest().to_string()}
                        data-guess={left.middle().to_string()}
                        data-blamed={blamed.iter().any(|row| row.guess() == left.middle()).then_some("")}
                        data-in-view={(index + 1 == turns.len()).then_some("")}
                    >
                        <td>{ spaced(left.lowest()) }</td>
                        <td>{ spaced(left.highest()) }</td>
                        <td>{ language.halving_sum(left) }{ " " }<b>{ spaced(left.middle()) }</b></td>
                        if let Some(answer) = answer {
                            <td data-testid="row" data-guess={left.middle().to_string()} data-clue={clue_name(answer)}>
                                { language.answer(answer) }
                            </td>
                        } else {
                            <td>{ "?" }</td>
                        }
                    </tr>
                }
            </tbody>
        </table>
    }
}

/// Back to either of the answers in conflict, or a new game.
fn ways_out(
    language: Language,
    state: &GameHandle<State>,
    conflict: Contradiction,
    onnew: Callback<()>,
) -> Html {
    html! {
        <>
            <div class="go-back">
                if let Witness::Answer(row) = conflict.witness() {
                    <Button label={language.go_back_to(row)} onpress={state.on(Action::GoBackTo(row))} />
                }
                <Button label={language.go_back_to(conflict.last())} test_id="take-back" onpress={state.on(Action::TakeBack)} />
            </div>
            <Button label={language.new_game()} test_id="new-game" onpress={onnew} />
        </>
    }
}

fn test_id(answer: Answer) -> &'static str {
    match answer {
        Answer::Found => "answer-found",
        Answer::Lower => "answer-lower",
        Answer::Higher => "answer-higher",
    }
}
