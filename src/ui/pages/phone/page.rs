//! The page on which the player guesses a phone number.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    DraftRow, Fields, NotesGrid, PhoneOptions, PlayedRow, Sharing,
    help::legend,
    hint::{advice, suggestion, use_suggesting},
    marks_help, numbers_left,
    pad::PhonePad,
    review::Review,
    rows::EmptyRow,
    rule_name,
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
    rules::{Status, puzzle::Id},
    text::{Language, spaced_phone},
    ui::{
        components::{Button, Look, Message, TriesLeft},
        hooks::{use_entry, use_game, use_language},
        pages::game::{Board, Ending, GamePage, HostProps, Restarting, secret},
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
    html! { <Button label={language.new_game()} {look} hook="new-game" {onpress} /> }
}

#[component]
pub(crate) fn PhonePage(HostProps { host }: &HostProps) -> Html {
    let (language, state) = (use_language(), &use_game::<State>(host.slot));
    let entry = use_entry(&state.entry, state.dispatch.reform(Action::Input));
    use_suggesting(state);
    let (game, settings, rows) = (&state.game, state.game.settings(), state.game.rows());
    let (stage, length) = (Stage::from(game.status()), settings.length());
    let step = state.hint().and_then(|hint| hint.step().cloned());
    let onstep = state.dispatch.reform(Action::Restart);
    let onnote =
        use_callback(state.dispatch.clone(), |cell, dispatch| dispatch.emit(Action::Note(cell)));
    let help = html! {
        <>
            { marks_help(language, settings.rule(), language.phone_goal(length.get(), settings.tries())) }
            <p>{ language.tiles_help() }</p>
            if settings.allows_hints() {
                <p>{ language.hints_help() }</p>
            }
            <p class="links">
                <a href={Route::Puzzle(Id::FIRST)}>{ language.walk_through_offer() }</a>
                <a href={Route::Check}>{ language.check_title() }</a>
            </p>
        </>
    };
    let fields = if host.slot.is_played_once() { Fields::Rule } else { Fields::All };
    let status = html! {
        <>
            { numbers_left(language, state.numbers_left()) }
            if !stage.is_an_end() {
                <TriesLeft left={game.tries_left()} />
            }
        </>
    };
    let ending = stage.is_an_end().then(|| Ending {
        result: secret(game.secret().to_string(), spaced_phone(game.secret())),
        main: None,
        actions: None,
        more: html! { <Sharing slot={host.slot} game={game.clone()} /> },
        review: Some((language.see_review(), html! { <Review game={game.clone()} /> })),
    });

    html! {
        <GamePage
            host={host.clone()}
            {stage}
            rule={rule_name(settings.rule())}
            settings={language.phone_settings(settings)}
            {help}
            restart={Restarting::new(&state.restart, &onstep, language.counts_as_lost())}
            options={state.has_options().then(|| html! { <PhoneOptions {settings} {fields} onstep={&onstep} /> })}
            {status}
            controls={html! { <PhonePad state={state.clone()} entry={entry.clone()} /> }}
            {ending}
        >
            <Board moves={rows.len()} goes_on={state.shows_notes}>
                <div class="rows" data-noting={state.shows_notes.then_some("")}>
                    // Without keys, Yew would add a row at the top and rewrite all the others.
                    for (index, &row) in rows.iter().enumerate() {
                        <PlayedRow key={index} {row} lit={step.as_ref().map(|step| step.read_in(index)).unwrap_or_default()} />
                    }
                    if !stage.is_an_end() {
                        <DraftRow entry={entry.clone()} {length} draft={state.entry.draft(length)} pencil={state.pencil_marks()} />
                    }
                    if !stage.is_an_end() && !state.shows_notes {
                        for _ in 1..game.tries_left() {
                            <EmptyRow {length} />
                        }
                    }
                </div>
                if !stage.is_an_end() && state.shows_notes {
                    <NotesGrid {length} notes={state.notes} step={step.clone()} ontoggle={onnote} />
                }
            </Board>
            <Message entry={state.entry.clone()} offer={suggestion(language, state)}>
                { news(language, state) }
            </Message>
        </GamePage>
    }
}

/// The last clue, a hint, or the ending.
fn news(language: Language, state: &State) -> Html {
    let game = &state.game;
    let row = match (advice(language, state), game.rows().pop()) {
        (Some(advice), _) => return advice,
        (None, None) => return legend(language, game.settings().rule()),
        (None, Some(row)) => row,
    };
    let summary = match game.status() {
        Status::Won => return language.phone_won().into(),
        Status::Lost => language.phone_lost(game.secret()),
        Status::Playing if game.repeats_a_guess() => {
            format!("{} {}", language.clue_summary(&row), language.repeated())
        }
        Status::Playing => match state.ignored_clue() {
            Some(clue) => language.guess_ignored(clue),
            None => language.clue_summary(&row),
        },
    };
    html! { <><span class="unseen">{ language.row_in_words(&row) + ". " }</span>{ summary }</> }
}
