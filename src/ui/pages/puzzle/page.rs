//! The page of a puzzle.

use yew::prelude::*;

use super::{board::PuzzleBoard, ladder::use_ladder, solution::Solution};
use crate::{
    browser::location,
    games::{
        Slot, Stage, Step,
        puzzle::{Action, News, State},
    },
    rules::puzzle::Id,
    text::{Language, spaced_phone},
    ui::{
        components::{
            Button, Controls, Extras, GameFrame, HelpPanel, Icon, Keypad, Look, Message, Outcome,
            Title, more_below, secret,
        },
        focus,
        hooks::{GameHandle, use_entry, use_game, use_language},
        pages::{
            phone::{marks_help, reason, rule_name},
            restart::give_up,
        },
        route::Route,
    },
};

#[derive(PartialEq, Properties)]
pub(crate) struct PageProps {
    pub(crate) id: Id,
}

#[component]
pub(crate) fn PuzzlePage(&PageProps { id }: &PageProps) -> Html {
    let (language, ladder) = (use_language(), use_ladder());
    let state = use_game::<State, _>(Slot::Puzzle(id), |_| id);
    let next = Route::Puzzle(ladder.unfinished_from(id.next()));
    use_effect_with(state.is_left, move |&is_left| {
        if is_left {
            location::go_to(&next.to_string());
        }
    });
    let ways_on = html! {
        if let Some(above) = ladder.step_up(id.grade()) {
            <a class="button" href={Route::Puzzle(above)}>{ language.on_to_grade(above.grade()) }</a>
        } else {
            <a class="button" href={Route::Puzzles}>{ language.all_puzzles() }</a>
        }
    };
    let aside = html! {
        <section class="panel"><a class="button" href={Route::Puzzles}>{ language.all_puzzles() }</a></section>
    };
    html! { <PuzzleGameView {state} {ways_on} extras={Extras { aside, ..Extras::default() }} /> }
}

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) state: GameHandle<State>,
    /// What stands beside the way to the next puzzle.
    #[prop_or_default]
    pub(crate) ways_on: Html,
    #[prop_or_default]
    pub(crate) extras: Extras,
}

#[component]
pub(crate) fn PuzzleGameView(Props { state, ways_on, extras }: &Props) -> Html {
    let language = use_language();
    let entry = use_entry(&state.entry, state.dispatch.reform(Action::Input));
    let (game, grade) = (&state.game, state.id().grade());
    let stage = Stage::from(game.status());
    let onstep = state.dispatch.reform(Action::Restart);
    let onnew = onstep.reform(|()| Step::NewGame);
    let help = html! {
        <>
            <p><b>{ language.grade_method(grade) }</b></p>
            { marks_help(language, grade.rule(), language.puzzle_goal(grade.length().get())) }
            if game.allows_hints() {
                <p>{ language.puzzle_hints_help() }</p>
            }
        </>
    };

    html! {
        <GameFrame {stage} rule={rule_name(grade.rule())}>
            <div class="play puzzle">
                <Title
                    title={extras.title.clone().unwrap_or_else(|| language.puzzle(state.id()))}
                    help={help.clone()}
                    onnew={(extras.way_on.is_none() && !stage.is_an_end()).then(|| onnew.clone())}
                >
                    { language.rule(grade.rule()) }
                </Title>
                <div class="status">{ extras.lead.clone() }</div>
                <PuzzleBoard state={state.clone()} entry={entry.clone()} />
                <Message entry={state.entry.clone()} offer={copy_marks(language, state)}>
                    { news(language, state) }
                </Message>
                <Controls {stage}>
                    if stage.is_an_end() {
                        <Outcome>
                            { secret(game.puzzle().solution().to_string(), spaced_phone(game.puzzle().solution())) }
                            <div class="actions">
                                if let Some(way_on) = &extras.way_on {
                                    { way_on.clone() }
                                } else {
                                    <Button label={language.next_puzzle()} look={Look::Main} hook="new-game" onpress={onnew} />
                                    { ways_on.clone() }
                                }
                            </div>
                            { more_below(language.solution()) }
                        </Outcome>
                    } else {
                        <Keypad oninput={&entry.send}>
                            if state.is_walk_through() {
                                <Button label={language.next_step()} icon={Icon::Right} look={Look::Main} hook="hint" repeats=true onpress={state.on(Action::Hint)} />
                            } else if game.allows_hints() {
                                <Button label={language.hint()} icon={Icon::Bulb} hook="hint" repeats=true onpress={state.on(Action::Hint)} />
                            }
                            <Button label={language.undo()} icon={Icon::Undo} idle={!state.can_undo()} repeats=true onpress={state.on(Action::Undo)} />
                        </Keypad>
                    }
                </Controls>
            </div>
            <div class="aside" tabindex="-1">
                if stage.is_an_end() {
                    <Solution puzzle={game.puzzle().clone()} />
                }
                <HelpPanel>{ help }</HelpPanel>
                { extras.aside.clone() }
            </div>
            if state.restart.is_asking() {
                { give_up(language, language.counts_as_lost(), &onstep) }
            }
        </GameFrame>
    }
}

fn news(language: Language, state: &State) -> Html {
    if let Some(ending) = language.puzzle_ending(&state.game) {
        return ending.into();
    }
    match &state.news {
        Some(News::Step(step)) => html! {
            <>
                { reason(language, step) }{ " " }
                { state.is_walk_through().then(|| language.walk_through_aside(step)).flatten() }
            </>
        },
        Some(News::NoStepLeft) => language.no_step_left().into(),
        Some(News::Wrong(conflict)) => {
            html! { <span class="wrong">{ language.wrong_answer(*conflict) }</span> }
        }
        None if state.is_walk_through() && state.game.moves().is_empty() => {
            language.walk_through_welcome().into()
        }
        None if state.has_marks_to_copy() => language.puzzle_prompt().into(),
        None => language.grade_method(state.id().grade()).into(),
    }
}

/// Offered while the page has nothing else to say. The walk-through reads the marks one by one.
fn copy_marks(language: Language, state: &GameHandle<State>) -> Html {
    let is_quiet = state.news.is_none() && !state.game.status().is_over();
    html! {
        if is_quiet && !state.is_walk_through() && state.has_marks_to_copy() {
            <button
                type="button"
                class="suggestion"
                onmousedown={focus::keep_in_entry}
                onclick={focus::then_to_entry(state.on(Action::CopyMarks))}
            >
                { language.copy_marks() }
            </button>
        }
    }
}
