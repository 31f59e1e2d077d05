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
        Overview, Slot, Stage, Step,
        phone::{Action, Origin, PhoneGame, Start, State},
    },
    profile::{OpenGame, Profile, preferences::wants_pencil},
    rules::{Status, puzzle::Id},
    text::{Language, spaced_phone},
    ui::{
        components::{
            Board, Button, Controls, Extras, GameFrame, HelpPanel, Look, Message, Outcome, Title,
            TriesLeft, more_below, secret,
        },
        hooks::{GameHandle, use_entry, use_game, use_language},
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
pub(crate) fn on_to_a_drawn_number(language: Language, profile: Rc<Profile>, look: Look) -> Html {
    let onpress = Callback::from(move |()| {
        OpenGame::<State>::open(&profile, Slot::Phone, Start::default())
            .dispatch(&profile, Action::MoveOn);
        location::go_to(&Route::Phone.to_string());
    });
    html! { <Button label={language.new_game()} {look} hook="new-game" {onpress} /> }
}

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) state: GameHandle<State>,
    #[prop_or_default]
    pub(crate) extras: Extras,
}

#[component]
pub(crate) fn PhoneGameView(Props { state, extras }: &Props) -> Html {
    let language = use_language();
    let entry = use_entry(&state.entry, state.dispatch.reform(Action::Input));
    use_suggesting(state);
    let (game, settings, rows) = (&state.game, state.game.settings(), state.game.rows());
    let (stage, length) = (Stage::from(game.status()), settings.length());
    let played = PhoneGame::new(state.origin, game.clone());
    let step = state.hint().and_then(|hint| hint.step);
    let onstep = state.dispatch.reform(Action::Restart);
    let onnew = onstep.reform(|()| Step::NewGame);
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

    html! {
        <GameFrame {stage} rule={rule_name(settings.rule())}>
            <div class="play">
                <Title
                    title={extras.title.clone().unwrap_or_else(|| language.slot(played.slot()))}
                    help={help.clone()}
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
                <Controls {stage}>
                    if stage.is_an_end() {
                        <Outcome>
                            { secret(game.secret().to_string(), spaced_phone(game.secret())) }
                            <div class="actions">{ extras.way_on.clone().unwrap_or_else(|| new_game(language, onnew)) }</div>
                            <Sharing played={played.clone()} />
                            { more_below(language.see_review()) }
                        </Outcome>
                    } else {
                        <PhonePad state={state.clone()} {entry} />
                    }
                </Controls>
            </div>
            <div class="aside" tabindex="-1">
                if stage.is_an_end() {
                    <Review game={game.clone()} />
                }
                { extras.aside.clone() }
                <HelpPanel>{ help }</HelpPanel>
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
