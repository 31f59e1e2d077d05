//! The page on which the player guesses a phone number.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    Fields, Help, PhoneOptions, PlayedRow, Sharing,
    help::legend,
    hint::{advice, suggestion, use_suggesting},
    numbers_left,
    review::Review,
    rows::{DraftRow, empty_row},
};
use crate::{
    browser::location,
    games::{
        Overview, Slot, Stage, Step,
        phone::{Action, Origin, PhoneGame, Start, State},
    },
    profile::{
        OpenGame, Profile,
        preferences::{Pencil, Preference, wants_pencil},
    },
    rules::{Status, phone::Challenge},
    text::{Language, spaced_phone},
    ui::{
        components::{
            Board, Button, Controls, Extras, GameFrame, Icon, Keypad, KnownKey, Message, Outcome,
            Title, TriesLeft, secret,
        },
        hooks::{GameHandle, use_entry, use_game, use_language, use_profile},
        pages::restart::{give_up, new_game},
        route::Route,
    },
};

#[component]
pub(crate) fn PhonePage() -> Html {
    let state = use_phone(Slot::Phone, |_| None);
    html! { <PhoneGameView {state} /> }
}

/// The phone game in `slot`, on a number that is `given` or else drawn.
#[hook]
pub(crate) fn use_phone<F>(slot: Slot, given: F) -> GameHandle<State>
where
    F: FnOnce(&Profile) -> Option<PhoneGame>,
{
    use_game(slot, |profile| Start { given: given(profile), wants_pencil: wants_pencil(profile) })
}

/// What follows a day's game or a challenge: the drawn number, unless its game is over too.
pub(crate) fn on_to_a_drawn_number(language: Language, profile: Rc<Profile>) -> Html {
    let onpress = Callback::from(move |()| {
        OpenGame::<State>::open(&profile, Slot::Phone, Start::default())
            .dispatch(&profile, Action::MoveOn);
        location::go_to(&Route::Phone.to_string());
    });
    new_game(language, onpress)
}

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) state: GameHandle<State>,
    #[prop_or_default]
    pub(crate) extras: Extras,
}

#[component]
pub(crate) fn PhoneGameView(Props { state, extras }: &Props) -> Html {
    let (language, profile) = (use_language(), use_profile());
    let entry = use_entry(&state.entry, state.dispatch.reform(Action::Input));
    use_suggesting(state);
    let (game, settings, rows) = (&state.game, state.game.settings(), state.game.rows());
    let (stage, length) = (Stage::from(game.status()), settings.length());
    let played = PhoneGame { origin: state.origin, game: game.clone() };
    let onstep = state.dispatch.reform(Action::Restart);
    let onnew = onstep.reform(|()| Step::NewGame);
    let pencil = if state.shows_pencil() { Pencil::Off } else { Pencil::On };
    let onpencil = state.on(Action::TogglePencil).reform(move |()| pencil.choose(&profile));

    html! {
        <GameFrame {stage}>
            <div class="play">
                <Title
                    title={extras.title.clone().unwrap_or_else(|| language.slot(played.slot()))}
                    onoptions={state.has_options().then(|| onstep.reform(|()| Step::OpenOptions))}
                    onnew={(extras.way_on.is_none() && !stage.is_an_end()).then(|| onnew.clone())}
                >
                    { language.phone_settings(settings) }
                </Title>
                <div class="status">
                    { numbers_left(language, state.numbers_left()) }
                    if !stage.is_an_end() {
                        <TriesLeft left={game.tries_left()} />
                    }
                    { extras.lead.clone() }
                </div>
                <Board moves={rows.len()}>
                    <div class="rows">
                        for &row in &rows {
                            <PlayedRow {row} />
                        }
                        if !stage.is_an_end() {
                            <DraftRow {length} typed={state.entry.text()} pencil={state.pencil_marks()} />
                            { for (1..game.tries_left()).map(|_| empty_row(length)) }
                        }
                    </div>
                </Board>
                <Message entry={state.entry.clone()} offer={suggestion(language, state)}>
                    { news(language, state) }
                </Message>
                <Controls {stage}>
                    if stage.is_an_end() {
                        <Outcome>
                            { secret(game.secret().to_string(), spaced_phone(game.secret())) }
                            <div class="actions">{ extras.way_on.clone().unwrap_or_else(|| new_game(language, onnew)) }</div>
                            <Sharing challenge={Challenge::of(game)} played={played.clone()} />
                        </Outcome>
                    } else {
                        <Keypad {entry} label={language.your_guess()} known={known_keys(language, state)}>
                            if settings.allows_hints() {
                                <Button label={language.hint()} icon={Icon::Bulb} hook="hint" repeats=true onpress={state.on(Action::Hint)} />
                                <Button label={language.pencil()} icon={Icon::Pencil} pressed={state.shows_pencil()} repeats=true onpress={onpencil} />
                            }
                        </Keypad>
                    }
                </Controls>
            </div>
            <div class="aside">
                if stage.is_an_end() {
                    <Review game={game.clone()} />
                }
                { extras.aside.clone() }
                <Help rule={settings.rule()} goal={language.phone_goal(length.get(), settings.tries())}>
                    if settings.allows_hints() {
                        <p>{ language.hints_help() }</p>
                    }
                </Help>
            </div>
            if state.restart.shows_options() {
                <PhoneOptions
                    {settings}
                    fields={if state.origin == Origin::Drawn { Fields::All } else { Fields::Rule }}
                    onstep={&onstep}
                />
            }
            if state.restart.is_asking() {
                { give_up(language, language.counts_as_lost(), &onstep) }
            }
        </GameFrame>
    }
}

fn known_keys(language: Language, state: &State) -> Vec<KnownKey> {
    let known = |(value, digit)| {
        let mark = state.game.best_mark(value)?;
        Some(KnownKey { digit, mark: mark.numeral(), meaning: language.mark(mark) })
    };
    (0..).zip('0'..='9').filter_map(known).collect()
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
