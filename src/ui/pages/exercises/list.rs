//! `#/exercises`: the three exercises with the player's progress, and the files for Thonny.

use yew::prelude::*;

use super::{downloads::PythonFile, use_program::use_stored_program};
use crate::{
    games::exercises::Exercise,
    profile::Program,
    text::Language,
    ui::{hooks::use_language, route::Route},
};

#[component]
pub(crate) fn ExercisesPage() -> Html {
    let language = use_language();
    let programs = [
        use_stored_program(Exercise::Phone),
        use_stored_program(Exercise::Mystery),
        use_stored_program(Exercise::Campaign),
    ];
    html! {
        <div class="exercises">
            <h1 tabindex="-1" data-focus="">{ language.exercises() }</h1>
            <p>{ language.exercises_pitch() }</p>
            <div class="exercise-cards">
                for program in &programs {
                    { card(language, program) }
                }
            </div>
            <div class="halves">
                <section class="panel">
                    <h2>{ language.with_thonny() }</h2>
                    <ol>
                        <li>{ language.how_to_gather() }</li>
                        <li>{ language.how_to_write() }</li>
                        <li>{ language.how_to_check() }</li>
                    </ol>
                    <div>
                        <PythonFile folder="" name="checker.py" test_id="checker" />
                        for exercise in Exercise::ALL {
                            <PythonFile key={language.starter(exercise)} folder="starters/" name={language.starter(exercise)} />
                        }
                    </div>
                </section>
                <section class="panel">
                    <h2>{ language.for_teachers() }</h2>
                    <p>{ language.how_to_collect() }</p>
                    <a href={Route::Check}>{ language.check_title() }</a>
                </section>
            </div>
        </div>
    }
}

fn card(language: Language, program: &Program) -> Html {
    let exercise = program.exercise;
    let total = exercise.steps().len();
    let solved = program.solved().len();
    let progress =
        if solved == 0 { language.step_count(total) } else { language.steps_solved(solved, total) };
    html! {
        <a class="card" href={Route::Exercise(exercise)}>
            <h2>{ language.game(exercise.game()) }</h2>
            <p>{ language.exercise_pitch(exercise) }</p>
            <div>
                for step in exercise.steps() {
                    <i data-solved={program.solved().contains(step).then_some("")} />
                }
                <small>{ progress }</small>
            </div>
        </a>
    }
}
