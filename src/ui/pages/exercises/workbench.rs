//! An exercise at work: its step, the editor, the three buttons and their results.

use std::rc::Rc;

use yew::{platform::spawn_local, prelude::*};

use super::{
    editor::{editor, use_file_buttons},
    results::{self, Results},
    steps::{step_buttons, step_card},
    use_program::use_program,
    use_python::use_python,
};
use crate::{
    browser::{Crypto, page::reveal_first, storage},
    games::exercises::{Action, Exercise, Lesson, Python, Request, Task},
    profile::programs::mark_solved,
    ui::{
        components::{Button, Look},
        focus,
        hooks::{use_language, use_profile},
    },
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) exercise: Exercise,
    pub(super) lesson: Rc<Lesson>,
    pub(super) starter: AttrValue,
    pub(super) editor_library: AttrValue,
}

#[component]
pub(super) fn Workbench(props: &Props) -> Html {
    let &Props { exercise, ref lesson, ref starter, ref editor_library } = props;
    let language = use_language();
    let profile = use_profile();
    let program = use_program(exercise, starter);
    let file_buttons = use_file_buttons(exercise, &program, starter);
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
    let is_waiting = session.python == Python::WaitingForInput;
    let progress = (session.is_under_way(), session.python == Python::Replaying, is_waiting);
    use_effect_with(
        (session.request_count, progress, session.console.len()),
        move |(presses, ..)| {
            // The pupil may have gone back to the editor while Python was at work.
            if *presses > 0 && !focus::is_on("textarea") {
                reveal_first(".python-results");
                if is_waiting {
                    focus::to(".console input");
                }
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
            reveal_first(".step-buttons");
        }
    });

    let step = lesson.steps.iter().find(|step| step.name == *shown_step).or(lesson.steps.first());
    let Some(step) = step else { return Html::default() };
    let faulty_line = session.faulty_line(&step.name, &program.text);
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
                <samp class="typing-reminder" aria-hidden="true">{ results::reminder(language, step, &session) }</samp>
                { editor(language, editor_library, &program, &step.function, faulty_line) }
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
            { file_buttons }
        </div>
    }
}
