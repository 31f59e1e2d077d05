//! After a puzzle: the steps that solve it.

use yew::prelude::*;

use crate::{rules::puzzle::Puzzle, solver, ui::hooks::use_language};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) puzzle: Puzzle,
}

#[component]
pub(crate) fn Solution(Props { puzzle }: &Props) -> Html {
    let language = use_language();
    html! {
        <section class="panel">
            <h2>{ language.solution() }</h2>
            <ol class="solution">
                for step in solver::solution_steps(puzzle) {
                    <li>{ language.step(&step) }</li>
                }
            </ol>
        </section>
    }
}
