//! A puzzle to look at.

use yew::prelude::*;

use super::solution::Solution;
use crate::{
    rules::puzzle::Game,
    text::spaced_phone,
    ui::pages::{
        game::{Replay, secret},
        phone::{played_rows, rule_name},
    },
};

pub(crate) fn replay(game: &Game) -> Replay {
    let puzzle = game.puzzle();
    let moves = html! {
        <>
            { played_rows(puzzle.rows()) }
            if game.status().is_over() {
                { secret(puzzle.solution().to_string(), spaced_phone(puzzle.solution())) }
            } else {
                for answer in game.answers() {
                    <p>{ spaced_phone(answer) }</p>
                }
            }
        </>
    };
    let review = html! { <Solution puzzle={puzzle.clone()} /> };
    Replay { rule: Some(rule_name(puzzle.rule())), moves, review }
}
