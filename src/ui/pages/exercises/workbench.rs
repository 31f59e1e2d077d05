//! An exercise at work: its step, the editor, the three buttons and their results.

use std::rc::Rc;

use gloo_utils::document;
use yew::{platform::spawn_local, prelude::*};

use super::{
    editor::{Editor, FileButtons},
    results::{self, Results},
    steps::{step_buttons, step_card},
    use_program::use_program,
    use_python::use_python,
};
use crate::{
    browser::{self, Crypto, storage},
    games::exercises::{Action, Exercise, Lesson, Python, Request, Session, Task},
    profile::programs::mark_solved,
    ui::{
        components::{Button, Look},
        hooks::{use_language, use_profile},
    },
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) exercise: Exercise,
    pub(super) lesson: Rc<Lesson>,
    pub(super) starter: AttrValue,
}

#[component]
pub(super) fn Workbench(&Props { exercise, ref lesson, ref starter }: &Props) -> Html {
    let language = use_language();
    let profile = use_profile();
    let program = use_program(exercise, starter);
    let python = use_python();
    let session = python.session();
    let solved = program.stored.solved();
    let first_unsolved = exercise.steps().iter().find(|step| !solved.contains(step));
    let shown_step = use_state(|| first_unsolved.copied().unwrap_or_default().to_owned());

    use_effect_with((session.request_count, session.is_under_way()), {
        let python = python.clone();
        let stored = program.stored.clone();
        let shown_step = shown_step.clone();
        move |_| {
            let session = python.session();
            if session.task() == Some(&Task::Check) && !session.is_under_way() {
                shown_step.set(session.step_after_check(&shown_step, stored.solved()).to_owned());
                let passed = session.passed_steps();
                mark_solved(&profile, exercise, &passed);
                // From its first right step, a program is worth asking the browser to keep.
                if stored.solved().is_empty() && !passed.is_empty() {
                    spawn_local(storage::persist());
                }
            }
        }
    });
    // On a phone the results lie below the editor.
    use_effect_with(
        (session.request_count, session.python.name(), session.console.len()),
        |deps| {
            if deps.0 > 0 {
                reveal(".python-results");
            }
        },
    );

    let ask = Callback::from({
        let python = python.clone();
        let text = program.text.clone();
        let set_shown_step = shown_step.setter();
        move |task: Task| {
            if let (Task::Watch(_), Some(step)) = (&task, exercise.playing_step()) {
                set_shown_step.set(step.to_owned());
            }
            let files = python.session().files.clone();
            let program = text.to_string();
            let exercise = exercise.name();
            let language = language.tag();
            let request = Request { task, exercise, language, program, files, stuck: Vec::new() };
            python.dispatch(Action::Ask(request));
        }
    });
    let watch_any_secret =
        ask.reform(move |()| Task::Watch(Some(exercise.draw_secret(&mut Crypto))));
    let show_step = Callback::from({
        let python = python.clone();
        let set_shown_step = shown_step.setter();
        move |step| {
            set_shown_step.set(step);
            python.dispatch(Action::ChangeStep);
            reveal(".step-buttons");
        }
    });

    let step = lesson.steps.iter().find(|step| step.name == *shown_step).or(lesson.steps.first());
    let Some(step) = step else { return Html::default() };
    let is_absent = session.python == Python::Absent;
    let results = Results {
        language,
        exercise,
        lesson,
        step,
        session: &session,
        program: &program,
        dispatch: python.callback(),
        ask: ask.clone(),
        show_step: show_step.clone(),
    };
    html! {
        <div
            class="workbench"
            data-testid="python"
            data-state={session.python.name()}
            data-playing={matches!(session.task(), Some(Task::Run | Task::Watch(_))).then_some("")}
        >
            <div class="step-column">
                { step_buttons(language, lesson, step, &session, solved, &show_step) }
                { step_card(language, step) }
            </div>
            <div class="editor-column">
                <samp class="reminder" aria-hidden="true">{ results::reminder(language, step, &session) }</samp>
                <Editor
                    program={program.clone()}
                    function={step.function.clone()}
                    faulty_line={faulty_line(&session, &step.name, &program.text)}
                />
                <div class="python-buttons">
                    <Button
                        label={language.check_program()}
                        look={Look::Main}
                        test_id="check-program"
                        disabled={is_absent}
                        onpress={ask.reform(|()| Task::Check)}
                    />
                    <Button
                        label={language.run_program()}
                        test_id="run-program"
                        disabled={is_absent}
                        onpress={ask.reform(|()| Task::Run)}
                    />
                    if exercise.playing_step().is_some() {
                        <Button
                            label={language.watch_program()}
                            test_id="watch-program"
                            disabled={is_absent}
                            onpress={watch_any_secret}
                        />
                    }
                </div>
            </div>
            { results.view() }
            <FileButtons {exercise} program={program.clone()} {starter} />
        </div>
    }
}

/// The line that the results speak of, until the program changes and its lines may move.
fn faulty_line(session: &Session, step: &str, program: &str) -> Option<u32> {
    let request = session.request.as_ref().filter(|request| request.program == program)?;
    let of_outcome = session.outcome.as_ref().and_then(|outcome| outcome.line);
    match request.task {
        Task::Check => of_outcome.or(session.verdict(step)?.line),
        Task::Run | Task::Watch(_) => of_outcome,
    }
}

fn reveal(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        browser::page::reveal(&element);
    }
}
