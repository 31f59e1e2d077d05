//! The page on which the player guesses a phone number.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    Advice, DraftRow, Fields, FirstClue, PhoneHelp, PhoneNotes, PhoneOptions, PlayedRow,
    SuggestionSearch, ending::use_ending, hint::suggestion, legend, length_class, numbers_left,
    pad::pad, reply::reply, rows::EmptyRow, rule_name,
};
use crate::{
    browser::location,
    games::{
        Kind, Stage,
        phone::{Action, State},
    },
    profile::{
        Profile,
        saves::{OpenGame, Slot},
    },
    solver::Step,
    text::Language,
    ui::{
        components::{Button, Later, Look, Message, tries_left},
        focus,
        hooks::{GameHandle, use_entry, use_game, use_language},
        pages::game::{Board, GamePage, HostProps, Restarting},
        route::Route,
    },
};

/// What follows a day's game or a challenge: the drawn number, unless its game is over too.
pub(crate) fn on_to_a_drawn_number(language: Language, profile: Rc<Profile>, look: Look) -> Html {
    let onpress = Callback::from(move |()| {
        OpenGame::<State>::open(&profile, Slot::Free(Kind::Phone))
            .dispatch(&profile, Action::MoveOn);
        location::go_to(&Route::Play(Kind::Phone).to_string());
    });
    html! { <Button label={language.new_game()} {look} test_id="new-game" {onpress} /> }
}

#[component]
pub(crate) fn PhonePage(HostProps { host }: &HostProps) -> Html {
    let language = use_language();
    let state = &use_game::<State>(host.slot);
    let entry = use_entry(&state.entry, state.dispatch.reform(Action::Input));
    let ending = use_ending(host, state);
    let game = &state.game;
    let settings = game.settings();
    let length = settings.length();
    let rows = game.rows();
    let stage = Stage::from(game.status());
    // `Advice` works the hint out, which keeps the solver's reasoning out of the app's first part.
    let hinted_step = use_state_eq(|| None::<Step>);
    let step = (*hinted_step).clone().filter(|_| state.shows_hint());
    let advice = state.shows_hint().then(|| {
        let onstep = Callback::from(hinted_step.setter());
        html! { <Later><Advice state={state.clone()} {onstep} /></Later> }
    });
    let onstep = state.dispatch.reform(Action::Restart);
    let ontap = use_callback(state.dispatch.clone(), |(row, place), dispatch| {
        dispatch.emit(Action::Explain { row, place });
    });
    let lit = |index| match state.tapped() {
        Some((row, place)) => (row == index).then(|| vec![place]),
        None => step.as_ref().and_then(|step| step.read_in(index)),
    };
    let status = html! {
        <>
            { numbers_left(language, state.numbers_left(), stage) }
            if !stage.is_an_end() {
                { tries_left(language, game.tries_left(), None) }
                if !state.shows_notes {
                    { legend(language, settings.rule()) }
                }
            }
        </>
    };
    // The name of a rule means nothing to a newcomer. The help states the rule itself.
    let subtitle = if host.slot == Slot::FirstGame {
        format!("{}, {}", language.digits(length.get()), language.tries(settings.tries()))
    } else {
        language.phone_settings(settings)
    };
    let offer = html! { <>{ suggestion(language, state) }{ pencil_switch(language, state) }</> };
    let own_rows = html! {
        <div class="rows" data-noting={state.shows_notes.then_some("")}>
            // Without keys, Yew would add a row at the top and rewrite all the others.
            for (index, &row) in rows.iter().enumerate() {
                <PlayedRow key={index} {row} lit={lit(index)} ontap={(index, ontap.clone())} is_secret={row.clue().is_found()} />
            }
            if !stage.is_an_end() {
                <DraftRow entry={entry.clone()} {length} draft={state.entry.draft(length)} step={step.clone().filter(|_| !state.shows_notes)} />
            }
            if !stage.is_an_end() && state.shows_notes {
                <Later><PhoneNotes state={state.clone()} step={step.clone()} /></Later>
            } else if let (Slot::FirstGame, Stage::Playing, &[row]) = (host.slot, stage, &rows[..]) {
                <Later silent=true><FirstClue rule={settings.rule()} {row} /></Later>
            } else if !stage.is_an_end() {
                for _ in 1..game.tries_left() {
                    <EmptyRow {length} />
                }
            }
        </div>
    };

    html! {
        <GamePage
            host={host.clone()}
            {stage}
            rule={rule_name(settings.rule())}
            settings={subtitle}
            help={html! { <Later><PhoneHelp {settings} /></Later> }}
            restart={Restarting::new(&state.restart, &onstep, language.counts_as_lost())}
            options={state.has_options().then(|| html! { <Later><PhoneOptions {settings} fields={Fields::All} onstep={&onstep} /></Later> })}
            {status}
            class={classes!("phone", length_class(length), state.shows_notes.then_some("noting"), step.is_some().then_some("hinting"))}
            controls={pad(language, state, &entry)}
            {ending}
        >
            <Board moves={rows.len()}>
                if let Some(beside) = &host.beside {
                    <div class="two-boards">{ own_rows }{ beside.clone() }</div>
                } else {
                    { own_rows }
                }
            </Board>
            <Message entry={state.entry.clone()} {offer}>{ reply(language, host.slot, state, advice) }</Message>
            if state.awaits_suggestion {
                <Later silent=true><SuggestionSearch state={state.clone()} /></Later>
            }
        </GamePage>
    }
}

/// Offered while the notes are open, since that is where pencil marks are written.
fn pencil_switch(language: Language, state: &GameHandle<State>) -> Html {
    let is_on = state.shows_pencil();
    html! {
        // A hint needs the room.
        if state.offers_pencil() && !state.game.shows_hint() {
            <button
                type="button"
                class="suggestion"
                aria-pressed={is_on.to_string()}
                onmousedown={focus::keep_in_entry}
                onclick={state.on(Action::TogglePencil).reform(drop)}
            >
                { language.pencil() }
            </button>
        }
    }
}
