//! The panel beside the editor: Python's state, and what the latest press has given.

use yew::prelude::*;

use super::{
    console::console,
    steps::solution,
    use_program::ProgramHandle,
    verdict::{explanation, verdict_card},
    watch::Watch,
};
use crate::{
    games::exercises::{Action, Exercise, Lesson, Python, Session, Step, StepResult, Task},
    text::Language,
    ui::components::{Button, Look},
};

pub(super) struct Results<'a> {
    pub(super) language: Language,
    pub(super) exercise: Exercise,
    pub(super) lesson: &'a Lesson,
    pub(super) step: &'a Step,
    pub(super) session: &'a Session,
    pub(super) program: &'a ProgramHandle,
    pub(super) dispatch: Callback<Action>,
    pub(super) ask: Callback<Task>,
    pub(super) show_step: Callback<String>,
}

impl Results<'_> {
    pub(super) fn view(&self) -> Html {
        let Self { language, session, .. } = *self;
        let content = match session.task() {
            None | Some(Task::Check) => self.of_check(),
            Some(Task::Run) => self.of_run(),
            Some(Task::Watch(_)) => self.of_watch(),
        };
        let can_stop = session.is_under_way() || session.python == Python::Replaying;
        html! {
            <section class="python-results">
                { content }
                <div class="python-status">
                    <div role="status">{ self.status() }</div>
                    if can_stop {
                        <Button
                            label={language.stop_program()}
                            look={Look::Danger}
                            test_id="stop-program"
                            onpress={self.dispatch.reform(|()| Action::Stop)}
                        />
                    }
                </div>
            </section>
        }
    }

    fn status(&self) -> Html {
        let Self { language, session, .. } = *self;
        if let Some(trouble) = session.trouble {
            return html! { <strong>{ language.python_trouble(trouble) }</strong> };
        }
        let megabytes =
            session.bytes_to_download(&self.program.text).saturating_add(500_000) / 1_000_000;
        match session.python {
            Python::Absent => html! { <strong>{ language.python_absent() }</strong> },
            Python::Loading(percent) if session.is_under_way() => {
                let is_downloading = megabytes > 0 && percent < 100;
                html! {
                    <label>
                        { if is_downloading { language.python_downloading() } else { language.python_starting() } }
                        <progress max="100" value={is_downloading.then(|| percent.to_string())} />
                    </label>
                }
            }
            Python::Working if session.task() != Some(&Task::Run) => {
                language.python_working().into()
            }
            Python::Idle | Python::Ready if megabytes > 0 => {
                language.will_download(megabytes).into()
            }
            Python::Idle
            | Python::Loading(_)
            | Python::Ready
            | Python::Working
            | Python::WaitingForInput
            | Python::Replaying => Html::default(),
        }
    }

    fn of_check(&self) -> Html {
        let Self { language, session, step, .. } = *self;
        let is_solved = self.program.stored.solved().contains(&step.name.as_str());
        let verdict = session.verdict(&step.name);
        let syntax_error =
            session.outcome.as_ref().filter(|outcome| outcome.result.needs_mending());
        let is_right = verdict.is_some_and(|verdict| verdict.result == StepResult::Right);
        html! {
            <>
                <div role="status">
                    if let Some(error) = syntax_error {
                        { verdict_card(language, language.does_not_compile(), error) }
                    } else if let Some(verdict) = verdict {
                        { verdict_card(language, language.step_result(verdict.result), verdict) }
                    } else if !is_solved && session.request.is_none() && session.python != Python::Absent {
                        <p>{ language.how_to_begin(&step.function) }</p>
                    }
                </div>
                if is_right && !session.is_under_way() {
                    { self.way_on() }
                }
                if is_solved && syntax_error.is_none() {
                    { solution(language, step) }
                }
                if let Some(remarks) = session.outcome.as_ref().filter(|_| syntax_error.is_none()) {
                    for remark in &remarks.sentences {
                        <small>{ remark }</small>
                    }
                }
            </>
        }
    }

    /// The button to the first step that is not right yet.
    fn way_on(&self) -> Html {
        let Self { language, session, .. } = *self;
        let passed = session.passed_steps();
        let Some(next) =
            self.lesson.steps.iter().find(|step| !passed.contains(&step.name.as_str()))
        else {
            return html! { <p class="exercise-solved">{ language.exercise_solved() }</p> };
        };
        let name = next.name.clone();
        let onpress = self.show_step.reform(move |()| name.clone());
        html! { <Button label={language.next_step()} look={Look::Main} {onpress} /> }
    }

    fn of_run(&self) -> Html {
        let Self { language, session, .. } = *self;
        html! {
            <>
                { console(language, session, self.dispatch.clone()) }
                <div role="status">
                    if let Some(ending) = &session.outcome {
                        { explanation(language, ending) }
                    }
                </div>
            </>
        }
    }

    fn of_watch(&self) -> Html {
        let Some(game) = &self.session.outcome else { return Html::default() };
        html! {
            <Watch
                key={self.session.request_count}
                exercise={self.exercise}
                game={game.clone()}
                is_playing={self.session.python == Python::Replaying}
                onend={self.dispatch.reform(|()| Action::ReplayEnded)}
                onwatch={self.ask.reform(Task::Watch)}
            />
        }
    }
}

/// What stays above the editor while a phone's keyboard hides the rest of the page: the case that
/// failed, or else the step's example.
pub(super) fn reminder(language: Language, step: &Step, session: &Session) -> String {
    let failure = session.outcome.as_ref().filter(|outcome| outcome.result.needs_mending());
    let failure = failure.or(session.verdict(&step.name));
    match failure.filter(|verdict| verdict.result.needs_mending()) {
        Some(verdict) if !verdict.expected.is_empty() => {
            language.call_should_give(&verdict.call, &verdict.expected)
        }
        Some(verdict) => verdict.sentences.join(" "),
        None => step.example.clone(),
    }
}
