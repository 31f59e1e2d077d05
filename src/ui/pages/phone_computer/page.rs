//! The page on which the computer guesses the player's phone number.

use yew::prelude::*;

use super::{board::proposals, check::CheckMarks};
use crate::{
    games::{
        Input, Stage,
        phone_computer::{Action, State, next_proposal},
    },
    rules::phone::{ComputerStatus, Mark},
    text::Language,
    ui::{
        components::{Button, Keypad, KnownKey, Look, Message},
        focus,
        hooks::{use_entry, use_game, use_language, use_solver},
        pages::{
            game::{
                Board, EndScreen, GamePage, Host, HostProps, Restarting, computer_actions,
                focus_group,
            },
            phone::{
                Fields, PhoneOptions, legend, length_class, marks_help, numbers_left, rule_name,
                tile, tiles,
            },
        },
    },
};

#[component]
pub(crate) fn PhoneComputerPage(HostProps { host }: &HostProps) -> Html {
    let language = use_language();
    let state = use_game::<State>(host.slot);
    let entry = use_entry(&state.entry, state.dispatch.reform(Action::Input));
    use_solver(
        state.is_thinking().then(|| state.game.clone()),
        |game| game.as_ref().map(next_proposal),
        state.dispatch.reform(Action::Propose),
    );
    let is_checking = use_state(|| false);
    let game = &state.game;
    let stage = state.stage();
    let onstep = state.dispatch.reform(Action::Restart);
    let restart = Restarting::new(&state.restart, &onstep, language.answers_are_dropped());
    let ontakeback = state.on(Action::TakeBack);
    let set_checking = Callback::from(is_checking.setter());
    let check = html! { <Button label={language.check_marks()} onpress={set_checking.reform(|()| true)} /> };
    let result = match game.status() {
        ComputerStatus::Found(_) => Some(Html::default()),
        ComputerStatus::Stuck if stage == Stage::Contradiction => Some(html! {
            <div class="actions">
                { check.clone() }
                if let Some(rule) = state.diagnosis().other_rule {
                    <Button label={language.go_on_under(rule)} onpress={state.on(Action::ChangeRule(rule))} />
                }
            </div>
        }),
        ComputerStatus::Setup | ComputerStatus::Asking(_) | ComputerStatus::Stuck => None,
    };
    let actions = Some(computer_actions(
        language,
        stage == Stage::Won,
        ontakeback.clone(),
        restart.onnew.clone(),
    ));
    let controls = html! {
        if stage == Stage::Setup {
            { focus_group(html! {
                <div class="actions">
                    <Button label={language.ready()} look={Look::Main} test_id="start" onpress={state.on(Input::Enter.into())} />
                </div>
            }) }
        } else {
            <div class="replies" onmousedown={focus::keep_in_entry}>
                <Button label={language.my_number()} test_id="answer-found" onpress={state.on(Action::Found)} />
                if !game.rows().is_empty() {
                    <Button label={language.take_back()} test_id="take-back" onpress={focus::then_to_entry(ontakeback)} />
                }
            </div>
            <Keypad oninput={&entry.send} digits="12" known={mark_keys(language)} />
        }
    };
    let offer = html! {
        if let Some(row) = state.nearly_found {
            <button type="button" class="suggestion" onclick={state.on(Action::FoundAt(row)).reform(drop)}>
                { language.row_is_my_number(row + 1) }
            </button>
        }
    };
    let aside = html! {
        <>
            if !game.rows().is_empty() && stage != Stage::Contradiction {
                { check }
            }
            if *is_checking {
                <CheckMarks state={state.clone()} onclose={set_checking.reform(|()| false)} />
            }
        </>
    };

    html! {
        <GamePage
            host={Host { title: Some(language.phone()), ..host.clone() }}
            {stage}
            rule={rule_name(game.rule())}
            settings={language.phone_settings(state.settings())}
            help={marks_help(language, game.rule(), language.phone_computer_goal())}
            {restart}
            options={html! { <PhoneOptions settings={state.settings()} fields={Fields::Length} {onstep} /> }}
            class={classes!("phone", length_class(game.length()))}
            status={html! { <>{ numbers_left(language, state.numbers_left(), stage) }{ (stage != Stage::Won).then(|| legend(language, game.rule())) }</> }}
            {controls}
            ending={result.map(|result| EndScreen { result, actions, ..EndScreen::default() })}
            {aside}
        >
            <Board moves={game.rows().len()}>
                if stage == Stage::Setup {
                    <div class="unknown" aria-hidden="true">
                        { tiles(game.length(), std::iter::repeat_with(|| tile("?", None))) }
                    </div>
                } else {
                    { proposals(language, &state, &entry) }
                }
            </Board>
            <Message entry={state.entry.clone()} {offer}>{ reply(language, &state) }</Message>
        </GamePage>
    }
}

/// The keys are marks here, so each has the colour and the shape of its own.
fn mark_keys(language: Language) -> Vec<KnownKey> {
    let key = |(digit, mark): (char, Mark)| KnownKey {
        digit,
        mark: mark.numeral(),
        meaning: language.mark(mark),
    };
    [('0', Mark::Absent), ('1', Mark::Exact), ('2', Mark::Misplaced)].map(key).into()
}

fn reply(language: Language, state: &State) -> Html {
    if let Some(row) = state.open_row.filter(|_| state.stage() != Stage::Contradiction) {
        return language.row_is_open(row + 1).into();
    }
    let game = &state.game;
    let blamed = state.blamed_rows();
    let (reply, more) = match game.status() {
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
    html! { <>{ reply }{ " " }<small>{ more }</small></> }
}
