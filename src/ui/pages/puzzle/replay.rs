//! A puzzle to look at, with every answer that was given to it.

use yew::prelude::*;

use super::solution::solution;
use crate::{
    rules::{phone::Number, puzzle::Game},
    text::{Language, spaced_phone},
    ui::{
        components::fold,
        pages::{
            game::{Replay, secret},
            phone::{played_rows, rule_name},
        },
    },
};

pub(crate) fn replay(language: Language, game: &Game) -> Replay {
    let puzzle = game.puzzle();
    let answer = |answer: Number| {
        let conflict = puzzle.broken_by(answer);
        html! {
            <li data-wrong={conflict.map(|_| "")}>
                <b>{ answer.to_string() }</b>{ " " }
                { conflict.map_or_else(|| language.right_answer(), |conflict| language.conflict(conflict)) }
            </li>
        }
    };
    let moves = html! {
        <>
            { played_rows(puzzle.rows()) }
            if game.status().is_over() {
                { secret(puzzle.solution().to_string(), spaced_phone(puzzle.solution())) }
            }
            if game.answers().next().is_some() {
                <h3>{ language.answers_given() }</h3>
                <ol class="answers-given">{ for game.answers().map(answer) }</ol>
            }
        </>
    };
    let review = fold(language.solution(), solution(language, puzzle));
    Replay { rule: Some(rule_name(puzzle.rule())), moves, review }
}
