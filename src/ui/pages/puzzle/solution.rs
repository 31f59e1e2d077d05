//! After a puzzle: the steps that solve it.

use yew::prelude::*;

use crate::{rules::puzzle::Puzzle, solver, text::Language};

pub(super) fn solution(language: Language, puzzle: &Puzzle) -> Html {
    html! {
        <ol class="solution">
            for step in solver::solution_steps(puzzle) {
                <li>{ language.step(&step) }</li>
            }
        </ol>
    }
}
